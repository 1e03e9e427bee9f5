//! The rules, through real commands and views.
#![cfg(test)]

mod changes;
mod corrections;
mod draws;
mod entries;
mod hall;
mod people;
mod ranking;
mod scores;
