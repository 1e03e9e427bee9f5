//! The server, through real requests and a real database.
#![cfg(test)]

mod claims;
mod club;
mod guards;
mod live;
mod log;
mod public;
mod real_results;
mod roles;
mod site;
