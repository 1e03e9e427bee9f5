//! The club's roster, which its tournaments share.

mod command;
mod event;
mod profile;
mod roster;
mod view;

pub use command::{PeopleCommand, PeopleRefusal};
pub use event::PeopleEvent;
pub use profile::{Gender, Profile, ProfileChanges};
pub use roster::{Affiliation, Person, Roster};
pub use view::{PersonOption, PersonRow, PlayersView};
