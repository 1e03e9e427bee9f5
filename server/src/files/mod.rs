//! Spreadsheets and text files, in and out. What their cells mean is the domain's business.

mod read;
mod write;

pub use read::read;
pub use write::FileFormat;
