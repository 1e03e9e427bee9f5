//! The rules, through real commands and views.
#![cfg(test)]

mod changes;
mod corrections;
mod desk;
mod draws;
mod entries;
mod hall;
mod match_day;
mod on_court;
mod people;
mod planner;
mod plans;
mod problems;
mod rallies;
mod ranking;
mod scores;
mod simulation;
