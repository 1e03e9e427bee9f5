//! Importing entries: choose or paste, check the preview, then save.

mod report;
mod screen;

pub use screen::ImportScreen;
