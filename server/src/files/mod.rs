//! Spreadsheets and text files, in and out. What their cells mean is the domain's business.

mod apart;
mod read;
mod write;

pub use apart::{read_apart, read_for_parent};
pub use read::{Read, read};
pub use write::FileFormat;
