//! The roster, choosing someone from it, levels, and check-in.

mod check_in;
mod form;
mod levels;
mod picker;
mod players;
mod row;

pub use check_in::CheckInScreen;
pub use levels::LevelsEditor;
pub use picker::{PersonPicker, Pick, Picked};
pub use players::PlayersScreen;
pub use row::Contact;
