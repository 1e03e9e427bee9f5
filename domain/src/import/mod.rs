//! Entries from a spreadsheet or a pasted list.
//!
//! The server turns bytes into a [`Sheet`]. Here its [`Column`]s are guessed, its rows are read, their
//! names are matched to the roster, and the result is an outcome with a message for each row.

mod categories;
mod columns;
mod list;
mod mapping;
mod names;
mod people;
mod plan;
mod report;
mod row;
mod wanted;

pub use columns::{Column, Mapping, find_header};
pub(crate) use names::NearNames;
pub use report::{Answer, ImportOptions, ImportReport, ImportView, Question, RowReport, Verdict};
pub(crate) use row::split_pair;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;

pub const MAX_FILE_MB: usize = 5;
pub const MAX_ROWS: usize = 30_000;
pub const MAX_COLUMNS: usize = 200;

/// Rows of tidy cells, each with its line number in the file. Empty rows are left out.
pub type Sheet = Vec<(u32, Vec<String>)>;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum ImportRefusal {
    #[error("There is nothing in it. Choose another file, or paste the names.")]
    EmptyFile,
    #[error(
        "The file is over {MAX_FILE_MB} MB, or unpacks to far more. Save only the sheet with the entries."
    )]
    FileTooLarge,
    #[error(
        "It has more than {MAX_ROWS} rows or {MAX_COLUMNS} columns. Split it, or remove what is not entries."
    )]
    TooManyCells,
    #[error("That is a {0} file. Import takes CSV, TSV, XLSX, XLS or ODS, or pasted text.")]
    WrongKindOfFile(String),
    #[error("The spreadsheet is damaged, or has a password. Open it, and save a copy as XLSX or CSV.")]
    DamagedFile,
    #[error("The text is not in UTF-8, so names could come out wrong. Save it again as “CSV UTF-8” or XLSX.")]
    UnknownEncoding,
    #[error(
        "A quotation mark on line {0} is never closed, so the rows after it run together. Close it or remove it."
    )]
    UnclosedQuote(u32),
    #[error("No names were found. Head their column “Name”, or put one entry on each line.")]
    NoNames,
    #[error("No header was found. Head the columns Date, Side 1, Side 2 and Score.")]
    NoResultColumns,
    #[error(
        "The dates could be day first or month first. Write them like 2026-03-14, or save the file as XLSX."
    )]
    AmbiguousDates,
    #[error("The entries or the roster have changed since the preview. Look at the new one, then import.")]
    ImportOutdated,
}
