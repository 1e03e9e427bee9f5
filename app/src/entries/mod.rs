//! Categories, and who is entered in them.

mod add;
mod categories;
mod category_form;
mod limit_fields;
mod list;
mod progress;
mod quick;
mod row;

pub use categories::CategoriesScreen;
pub use category_form::ScoringFields;
pub use list::{EntriesScreen, NoCategories};
