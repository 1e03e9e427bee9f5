//! Player cards and albums. A card is derived from results. Only opening one and placing one are stored.

mod album;
mod command;
mod event;
mod face;
mod placing;
mod state;
mod view;

pub(crate) use album::Stored as StoredAlbum;
pub use album::{Find, REPEATS_FOR_A_STAMP, Relation};
pub use command::CardCommand;
pub use event::CardEvent;
pub use face::{CardFace, Figures, Tier};
pub use placing::{Move, Placing};
pub use state::{CardState, Input, Motion};
pub use view::{AlbumPage, AlbumSlot, AlbumView, Pack, PackCard};
