//! Categories, and the players and pairs entered in them.

mod category;
mod command;
mod event;
mod label;
mod rules;
mod view;

pub use category::{Category, Entry};
pub use command::{EntriesCommand, EntriesRefusal};
pub use event::EntriesEvent;
pub use label::EntryLabel;
pub use rules::{CategoryForm, CategoryRules, Discipline};
pub(crate) use view::choose;
pub use view::{CategoriesView, CategorySummary, CategoryTab, EntriesView, EntryList, EntryRow, ListedEntry};
