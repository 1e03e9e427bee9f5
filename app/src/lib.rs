//! SmashDay's screens. The server renders them (`ssr`), and the browser takes them over (`hydrate`).
//!
//! Screens show views and send commands. They decide nothing: where one checks input early, it calls
//! the same rule that the server will.

// `cargo install --git` builds without `erase_components`, and view types then nest deeply.
#![recursion_limit = "512"]

pub mod paths;
#[cfg(feature = "ssr")]
pub mod public;
pub mod wire;

mod access;
mod cards;
mod client;
#[cfg(feature = "ssr")]
mod document;
mod draw;
mod entries;
mod history;
mod import;
mod kit;
mod league;
mod money;
mod people;
mod rating;
mod root;
mod schedule;
mod scoring;
mod shell;
mod signup;
mod tournament;

#[cfg(feature = "ssr")]
pub use document::document;
pub use root::{Opening, load, root};
