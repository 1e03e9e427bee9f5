//! The server, through real requests and a real database.
#![cfg(test)]

mod claims;
mod club;
mod guards;
mod imports;
mod league;
mod live;
mod log;
mod match_day;
mod money;
mod public;
mod ratings;
mod real_results;
mod records;
mod roles;
mod signups;
mod site;
