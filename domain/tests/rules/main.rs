//! The rules, through real commands and views.
#![cfg(test)]

mod corrections;
mod draws;
mod entries;
mod hall;
mod ranking;
mod scores;
