//! Links, the roles that they grant, and the one table of who may do what.

mod claim;
mod command;
mod event;
mod grant;
mod permission;
mod role;
mod view;

pub use claim::{Claim, Offer, Peek};
pub use command::{LinkCommand, LinkRefusal, NewLink};
pub use event::LinkEvent;
pub(crate) use grant::Demand;
pub use grant::{Grant, Link, Links};
pub use permission::{Denied, Permission};
pub use role::Role;
pub use view::{LinkRow, LinkStatus, LinksView};
