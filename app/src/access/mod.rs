//! Links: accepting one, saving one, and issuing them.

mod claim;
mod host;
mod issue;
mod links;
mod save_link;

pub use claim::ClaimScreen;
pub use host::HostScreen;
pub use links::LinksScreen;
pub use save_link::SaveLink;
