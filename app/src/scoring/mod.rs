//! Typing results, and correcting them.

mod correction;
mod fields;
mod results;
mod rows;

pub use results::ResultsScreen;
