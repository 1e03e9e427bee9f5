//! SmashDay's rules. Nothing here does IO, reads a clock or draws its own randomness.
//!
//! A [`Command`] is decided against a [`Club`], giving an [`Outcome`] or a [`Refusal`]. The outcome's
//! events are stored and then applied. Views are built from the club, for one grant.

pub mod access;
pub mod cards;
pub mod draw;
pub mod entries;
pub mod export;
pub mod history;
pub mod import;
pub mod league;
pub mod money;
pub mod page;
pub mod people;
pub mod public;
pub mod rating;
pub mod schedule;
pub mod scoring;
pub mod screen;
pub mod signup;
pub mod text;
pub mod tournament;

mod club;
mod command;
mod decision;
mod details;
mod event;
mod founding;
mod ids;
mod preview;
mod refusal;

pub use club::Club;
pub use command::{Command, Envelope};
pub use decision::Outcome;
pub use details::{Detail, DetailKey, Digest, Note};
pub use event::{Event, FORMAT_VERSION, Logged};
pub use founding::NewClub;
pub use ids::*;
pub use preview::{Choice, Confirmation, Consequences};
pub use refusal::{Problem, Refusal};
