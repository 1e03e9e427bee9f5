//! Why something was not done: a code for programs, and a sentence for people.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;
use utoipa::ToSchema;

use crate::{
    access::{Denied, LinkRefusal},
    draw::DrawRefusal,
    entries::EntriesRefusal,
    import::ImportRefusal,
    league::LeagueRefusal,
    money::MoneyRefusal,
    people::PeopleRefusal,
    schedule::ScheduleRefusal,
    scoring::{ResultRefusal, ScoreRefusal, SheetRefusal},
    signup::SignupRefusal,
    text::TextRefusal,
    tournament::TournamentRefusal,
};

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    #[error("That {0} does not exist here. Reload to see what has changed.")]
    NotFound(&'static str),
    #[error("That id already names another {0}. Make a new id.")]
    IdTaken(&'static str),
    #[error("The request cannot be read: {0}.")]
    Malformed(String),
    #[error("The {field} must be from {least} to {most}.")]
    OutOfRange { field: &'static str, least: u32, most: u32 },
    #[error("The limit of {limit} {what} has been reached.")]
    LimitReached { what: &'static str, limit: usize },

    #[error(transparent)]
    #[strum(transparent)]
    Denied(#[from] Denied),
    #[error(transparent)]
    #[strum(transparent)]
    Text(#[from] TextRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Link(#[from] LinkRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    People(#[from] PeopleRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Tournament(#[from] TournamentRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Entries(#[from] EntriesRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Draw(#[from] DrawRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Score(#[from] ScoreRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Result(#[from] ResultRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Sheet(#[from] SheetRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Schedule(#[from] ScheduleRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Money(#[from] MoneyRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Signup(#[from] SignupRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Import(#[from] ImportRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    League(#[from] LeagueRefusal),
}

impl Refusal {
    pub fn code(&self) -> &'static str {
        self.into()
    }

    pub(crate) fn unless_within(
        field: &'static str,
        value: impl Into<u32>,
        least: u32,
        most: u32,
    ) -> Result<(), Self> {
        (least..=most).contains(&value.into()).then_some(()).ok_or(Self::OutOfRange { field, least, most })
    }

    pub(crate) fn unless_room(what: &'static str, held: usize, limit: usize) -> Result<(), Self> {
        (held < limit).then_some(()).ok_or(Self::LimitReached { what, limit })
    }
}

/// A refusal as it travels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Problem {
    pub code: String,
    pub message: String,
}

impl From<&Refusal> for Problem {
    fn from(refusal: &Refusal) -> Self {
        Self { code: refusal.code().into(), message: refusal.to_string() }
    }
}
