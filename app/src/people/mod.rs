//! The roster, and choosing someone from it.

mod form;
mod picker;
mod players;

pub use picker::{PersonPicker, Pick, Picked};
pub use players::PlayersScreen;
