//! The club's roster, which its tournaments share.

mod check_in;
mod command;
mod event;
mod level;
mod profile;
mod removal;
mod roster;
mod view;

pub use check_in::{Arrival, CheckInView};
pub(crate) use command::MAX_PEOPLE;
pub use command::{PeopleCommand, PeopleRefusal};
pub use event::PeopleEvent;
pub use level::{Level, LevelMark, MAX_LEVEL_CHARS, MAX_LEVELS};
pub use profile::{Gender, Profile, ProfileChanges};
pub(crate) use profile::{check_birth_year, is_email, is_phone};
pub use roster::{Affiliation, HUES, Person, Roster};
pub use view::{Bar, PersonOption, PersonRow, PlayersView};
