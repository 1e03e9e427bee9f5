//! What has happened, as sentences and as spreadsheets.

mod export;
mod screen;

pub use export::{ExportScreen, downloads};
pub use screen::HistoryScreen;
