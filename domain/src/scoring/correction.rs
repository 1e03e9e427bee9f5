//! Changing a result that stands, and what follows from it further down the draw.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{MatchResult, Recorded, ResultCommand, ResultEvent, ResultRefusal};
use crate::{
    Club, EntryId, MatchId, Refusal,
    access::Grant,
    decision::{Decide, Decision},
    draw::{Fixture, MatchCard, Progress, Source},
    entries::Category,
    text::{self, MAX_NOTE_CHARS},
};

/// What a change of result would do, for the organizer to see first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Consequences {
    /// Later matches with results, which other entries should have played.
    pub affected: Vec<MatchCard>,
}

/// The organizer's answer to a preview.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Confirmation {
    /// The matches that the preview named. The command is refused if they have changed.
    pub affected: Vec<MatchId>,
    pub choice: Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// Reverse the affected results, so that the right entries play.
    Replay,
    /// Keep whoever went through where they are.
    Stand,
}

pub(super) struct Correction<'a> {
    category: &'a Category,
    fixture: &'a Fixture,
    old: &'a Recorded,
    /// None reverses the result.
    new: Option<MatchResult>,
    affected: Vec<&'a Fixture>,
}

impl<'a> Correction<'a> {
    pub fn new(category: &'a Category, id: MatchId, new: Option<MatchResult>) -> Result<Self, Refusal> {
        let fixture = category.fixture(id)?;
        let old = category.results.get(&id).ok_or(ResultRefusal::NothingRecorded(fixture.number))?;
        let mut results = category.results.clone();
        match new.clone() {
            Some(result) => results.insert(id, Recorded { result, left_standing: Vec::new(), ..*old }),
            None => results.remove(&id),
        };
        let after = Progress::of(category, &results);
        let is_affected =
            |later: &&Fixture| results.contains_key(&later.id) && !after.matches[&later.id].is_played();
        let affected = category.fixtures().filter(is_affected).collect();
        Ok(Self { category, fixture, old, new, affected })
    }

    pub fn decide(
        self,
        reason: &str,
        confirmed: Option<&Confirmation>,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        let reason = decision.note(text::required("reason", reason, MAX_NOTE_CHARS)?);
        let choice = self.choice(confirmed)?;
        let (category, id) = (self.category.id, self.fixture.id);
        let reversal = |id, recorded: &Recorded| ResultEvent::Reversed {
            category,
            id,
            reverses: recorded.seq,
            people: recorded.result.people.clone(),
            reason,
        };
        let left_standing = match choice {
            Choice::Stand => self.places_filled(),
            Choice::Replay => {
                for later in self.affected.iter().rev() {
                    decision.emit(reversal(later.id, &self.category.results[&later.id]));
                }
                Vec::new()
            }
        };
        decision.emit(match (self.new, choice) {
            (Some(result), _) => {
                ResultEvent::Corrected { category, id, replaces: self.old.seq, result, reason, left_standing }
            }
            (None, Choice::Replay) => reversal(id, self.old),
            (None, Choice::Stand) => Err(ResultRefusal::CannotStand)?,
        });
        Ok(())
    }

    fn choice(&self, confirmed: Option<&Confirmation>) -> Result<Choice, ResultRefusal> {
        let affected = self.affected.iter();
        match confirmed {
            Some(seen) if !affected.clone().map(|later| &later.id).eq(&seen.affected) => {
                Err(ResultRefusal::PreviewOutdated)
            }
            _ if self.affected.is_empty() => Ok(Choice::Replay),
            Some(seen) => Ok(seen.choice),
            None => Err(ResultRefusal::ConfirmationNeeded(affected.map(|later| later.number).collect())),
        }
    }

    /// Every place that this match, or its group, fills today. Holding them all keeps anyone from
    /// standing in two.
    fn places_filled(&self) -> Vec<(Source, EntryId)> {
        let progress = self.category.progress();
        let places = self
            .category
            .fixtures()
            .flat_map(|later| later.sources.0.into_iter().zip(progress.matches[&later.id].seats.0));
        places
            .filter(|(source, _)| self.fixture.feeds(*source))
            .filter_map(|(source, seat)| Some((source, seat.entry()?)))
            .collect()
    }
}

impl Club {
    pub fn preview_correction(
        &self,
        grant: &Grant,
        command: &ResultCommand,
    ) -> Result<Consequences, Refusal> {
        self.authorize(grant, command.demand(self)?)?;
        let Correction { category, affected, .. } = command.correction(self)?;
        Ok(Consequences {
            affected: affected.into_iter().map(|later| self.match_card(category, later)).collect(),
        })
    }
}
