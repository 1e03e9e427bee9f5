//! Categories, and who is entered in them.

mod add;
mod categories;
mod category_form;
mod list;

pub use categories::CategoriesScreen;
pub use category_form::FormatFields;
pub use list::{EntriesScreen, NoCategories};
