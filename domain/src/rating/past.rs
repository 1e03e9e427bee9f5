//! Results from before the club used SmashDay. They are rated, and belong to no tournament.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Origin, Played};
use crate::{
    BatchId, Club, Logged, PersonId, Refusal,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
    event::Apply,
    history::{Reversal, Telling, Topic},
    scoring::{BySide, Game, Side},
    text,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PastResult {
    pub at: Timestamp,
    pub sides: BySide<Vec<PersonId>>,
    pub games: Vec<Game>,
    pub winner: Side,
}

/// One import that stands.
#[derive(Debug)]
pub(crate) struct Batch {
    pub(super) results: Vec<PastResult>,
    pub(super) at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum PastCommand {
    /// Takes an import of past results out of the ratings. The people whom it added stay.
    #[serde(rename = "past.reverse")]
    Reverse { batch: BatchId },
}

impl PastCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        None
    }
}

impl Decide for PastCommand {
    fn demand(&self, _: &Club) -> Result<Demand, Refusal> {
        Ok(Demand::anywhere(Permission::ImportResults))
    }

    fn decide(&self, club: &Club, _: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let Self::Reverse { batch } = *self;
        club.past.get(&batch).ok_or(Refusal::NotFound("import"))?;
        decision.emit(PastEvent::Reversed { batch });
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PastEvent {
    #[serde(rename = "past.imported")]
    Imported { batch: BatchId, results: Vec<PastResult> },
    #[serde(rename = "past.reversed")]
    Reversed { batch: BatchId },
}

impl Apply for PastEvent {
    fn apply(&self, club: &mut Club, logged: &Logged) {
        match self {
            Self::Imported { batch, results } => {
                club.past.insert(*batch, Batch { results: results.clone(), at: logged.at })
            }
            Self::Reversed { batch } => club.past.shift_remove(batch),
        };
        club.rating_cache.drop_all();
    }

    fn topic(&self, _: &Club) -> Topic {
        Topic::Club
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        match self {
            Self::Imported { batch, results } => Telling::from(format!(
                "Imported {}",
                text::count(results.len(), "past result", "past results")
            ))
            .reversed_by(club.past.contains_key(batch), Reversal::PastImport(*batch)),
            Self::Reversed { .. } => "Reversed an import of past results".to_owned().into(),
        }
    }
}

impl Club {
    pub(super) fn past_results(&self) -> impl Iterator<Item = Played> {
        self.past.values().flat_map(|batch| &batch.results).filter_map(
            |PastResult { at, sides, games, winner }| {
                Some(Played {
                    origin: Origin::Imported,
                    at: *at,
                    sides: self.rateable(sides)?,
                    games: games.clone(),
                    winner: *winner,
                })
            },
        )
    }
}
