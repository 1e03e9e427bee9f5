//! The server, through real requests and a real database.
#![cfg(test)]

mod access;
mod claims;
mod club;
mod faults;
mod fuzz;
mod guards;
mod home;
mod imports;
mod invent;
mod keeping;
mod league;
mod limits;
mod live;
mod log;
mod match_day;
mod money;
mod postgres;
mod public;
mod ratings;
mod real_results;
mod records;
mod roles;
mod signups;
mod simulation;
mod site;
mod stored;
