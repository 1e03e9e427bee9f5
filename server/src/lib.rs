//! SmashDay's server: the store, one writer for each club, the HTTP API and the pages.

pub mod connections;
pub mod demo;
pub mod failure;
pub mod files;
pub mod keeping;
pub mod open_club;
pub mod secrets;
pub mod store;

mod api;
mod clubs;
mod limits;
mod server;
mod timer;
mod web;

pub use server::{Server, Settings};
