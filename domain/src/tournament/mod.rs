//! A tournament's own facts: its name, day, courts and public code.

mod code;
mod command;
mod event;
mod view;

use std::collections::HashSet;

pub use code::PublicCode;
pub use command::{TournamentCommand, TournamentForm, TournamentRefusal};
pub use event::{TournamentEvent, TournamentFacts};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
pub use view::{Phase, SettingsView, TournamentHeading};

use crate::{CategoryId, PersonId, TournamentId, schedule::Day, signup::Window};

#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    pub code: PublicCode,
    pub facts: TournamentFacts,
    pub publicity: Publicity,
    pub is_closed: bool,
    /// Whether its public page shows its players' cards, and so their ratings.
    pub shows_cards: bool,
    pub signup: Window,
    pub categories: Vec<CategoryId>,
    pub checked_in: HashSet<PersonId>,
    pub day: Day,
    /// The event that created it.
    pub first_seq: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Publicity {
    Private,
    Public,
}
