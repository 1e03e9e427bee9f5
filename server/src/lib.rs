//! SmashDay's server: the store, one writer for each club, the HTTP API and the pages.

pub mod demo;

mod api;
mod clubs;
mod failure;
mod files;
mod open_club;
mod secrets;
mod server;
mod store;
mod timer;
mod web;

pub use server::{Server, Settings};
