//! What surrounds every signed-in screen: the menu, the switcher, who you are, and the sync strip.

mod frame;
mod menu;
mod parts;
mod person;
mod screens;
mod session;
mod switcher;
mod sync;

stylance::import_style!(css, "popover.module.css");

pub use frame::SignedIn;
#[cfg(feature = "ssr")]
pub use frame::page_title;
pub use parts::{Part, if_loaded};
pub use person::PlaceList;
pub use session::Session;
pub use sync::{PendingAbout, SyncStrip};
