//! Categories, and the players and pairs entered in them.

mod category;
mod category_command;
mod command;
mod enrolment;
mod entering;
mod event;
mod label;
mod leaving;
mod limits;
mod refusal;
mod rules;
mod view;

pub use category::{Category, Entry, Standing};
pub use category_command::CategoryCommand;
pub(crate) use category_command::MAX_CATEGORIES;
pub use command::{EntriesCommand, FeeFate, NewEntry};
pub(crate) use enrolment::{Enrolled, Enrolment};
use entering::MAX_ENTERED;
pub use event::EntriesEvent;
pub use label::EntryLabel;
pub use limits::Limits;
pub use refusal::EntriesRefusal;
pub use rules::{CategoryForm, CategoryRules, Discipline};
pub(crate) use view::choose;
pub use view::{CategoriesView, CategorySummary, CategoryTab, EntriesView, EntryList, EntryRow, ListedEntry};
