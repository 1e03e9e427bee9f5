//! The rules, through real commands and views.
#![cfg(test)]

mod amounts;
mod books;
mod cards;
mod changes;
mod corrections;
mod desk;
mod draws;
mod entries;
mod fees;
mod hall;
mod league;
mod ledger;
mod line_ups;
mod match_day;
mod on_court;
mod people;
mod placing;
mod planner;
mod plans;
mod predictions;
mod problems;
mod rallies;
mod ranking;
mod ratings;
mod scores;
mod season;
mod simulation;
mod squads;
mod ties;
