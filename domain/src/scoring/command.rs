use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{BySide, Ending, Game, MatchResult, Recorded, ResultEvent, Score, correction::Correction};
use crate::{
    Club, Confirmation, EntryId, MatchId, Refusal,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
    draw::{DrawStatus, Fixture, MatchNumber},
    entries::Category,
    schedule::PlayerScoring,
    text,
};

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ResultRefusal {
    #[error("The draw of {0} is still a draft. It takes results once an organizer publishes it.")]
    DrawIsDraft(String),
    #[error("{0} does not have both its sides yet. Record the matches before it first.")]
    SidesUnknown(MatchNumber),
    #[error(
        "{number} is between {sides}, not the sides that this result was typed for. Check it and type it again."
    )]
    SidesDiffer { number: MatchNumber, sides: String },
    #[error("The winner named is not one of the sides of {0}.")]
    WinnerNotInMatch(MatchNumber),
    #[error("{number} already has a result: {result}. An organizer can correct it.")]
    AlreadyRecorded { number: MatchNumber, result: String },
    #[error("{0} counts as a walkover, as one of its sides is out. An organizer can reinstate them.")]
    NotToBePlayed(MatchNumber),
    #[error("{0} has no result to change. Record one instead.")]
    NothingRecorded(MatchNumber),
    #[error("{0} counts as a walkover, and later matches have been played since. Reinstate the entry first.")]
    PlayHasMovedOn(MatchNumber),
    #[error(
        "This changes who should have played {}. Preview it, then replay from there or let the draw stand.",
        text::list(.0, "and")
    )]
    ConfirmationNeeded(Vec<MatchNumber>, Vec<MatchId>),
    #[error("The draw has moved on since the preview. Preview the change again.")]
    PreviewOutdated,
    #[error("The draw cannot stand after this change. Replay from there, or leave things as they are.")]
    CannotStand,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct ResultForm {
    #[serde(rename = "match")]
    pub id: MatchId,
    /// In the order of the match's sides.
    #[schema(value_type = Vec<[u8; 2]>)]
    pub games: Vec<Game>,
    /// The sides that the sender saw. The result is refused if they differ.
    #[schema(value_type = Option<[EntryId; 2]>)]
    pub sides: Option<BySide<EntryId>>,
    pub ending: Option<Ending>,
    /// Needed unless the match was played to its end.
    pub winner: Option<EntryId>,
    /// Whoever did not finish plays no more in the category, so their other matches are walkovers.
    pub loser_is_out: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum ResultCommand {
    #[serde(rename = "result.record")]
    Record(ResultForm),
    #[serde(rename = "result.correct")]
    Correct {
        #[serde(flatten)]
        form: ResultForm,
        reason: String,
        /// Needed only where the change reaches later matches that have results.
        confirmation: Option<Confirmation>,
    },
    /// Leaves the match unplayed.
    #[serde(rename = "result.reverse")]
    Reverse {
        #[serde(rename = "match")]
        id: MatchId,
        /// The event whose result the sender means. It is refused if another has taken its place.
        reverses: Option<u64>,
        reason: String,
        confirmation: Option<Confirmation>,
    },
}

impl ResultCommand {
    pub(crate) fn match_id(&self) -> MatchId {
        let (Self::Record(ResultForm { id, .. })
        | Self::Correct { form: ResultForm { id, .. }, .. }
        | Self::Reverse { id, .. }) = self;
        *id
    }

    pub(crate) fn subject(&self) -> Option<Uuid> {
        Some(self.match_id().0)
    }

    pub(crate) fn confirmation(&mut self) -> Option<&mut Option<Confirmation>> {
        match self {
            Self::Record(_) => None,
            Self::Correct { confirmation, .. } | Self::Reverse { confirmation, .. } => Some(confirmation),
        }
    }
}

impl Decide for ResultCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        let permission =
            if let Self::Record(_) = self { Permission::Score } else { Permission::CorrectResults };
        Ok(Demand::within(club.category_of_match(self.match_id())?.tournament, permission))
    }

    fn decide(&self, club: &Club, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let category = club.category_of_match(self.match_id())?;
        let fixture = category.fixture(self.match_id())?;
        let (new, reason, confirmed) = match self {
            Self::Record(form) => {
                club.require_scorer(grant, category, form.id, None, PlayerScoring::Report)?;
                return form.record(club, category, decision);
            }
            Self::Correct { form, reason, confirmation } => {
                (Some(form.check(club, category)?), reason, confirmation)
            }
            Self::Reverse { reverses: Some(seq), .. }
                if category.results.get(&fixture.id).is_some_and(|it| it.seq != *seq) =>
            {
                return Err(ResultRefusal::PreviewOutdated.into());
            }
            Self::Reverse { reason, confirmation, .. } => (None, reason, confirmation),
        };
        Correction { category, fixture, new, reason, confirmed: confirmed.as_ref() }.decide(decision)
    }
}

impl Club {
    /// A match's sides, unless they are unknown or differ from those that the sender was shown.
    pub(super) fn shown_sides(
        &self,
        category: &Category,
        fixture: &Fixture,
        shown: Option<BySide<EntryId>>,
    ) -> Result<BySide<EntryId>, ResultRefusal> {
        if category.draw.as_ref().is_some_and(|draw| draw.status == DrawStatus::Draft) {
            return Err(ResultRefusal::DrawIsDraft(category.rules.name.clone()));
        }
        let (number, sides) =
            (fixture.number, category.sides(fixture.id).ok_or(ResultRefusal::SidesUnknown(fixture.number))?);
        if shown.is_some_and(|shown| shown != sides) {
            let sides = text::list(sides.0.map(|entry| self.entry_name(category, entry)), "and");
            return Err(ResultRefusal::SidesDiffer { number, sides });
        }
        Ok(sides)
    }
}

impl ResultForm {
    pub fn of(id: MatchId, sides: BySide<EntryId>, score: Score) -> Self {
        let winner = score.winner.map(|side| sides[side]);
        Self {
            id,
            games: score.games,
            sides: Some(sides),
            ending: Some(score.ending),
            winner,
            loser_is_out: None,
        }
    }

    fn record(&self, club: &Club, category: &Category, decision: &mut Decision) -> Result<(), Refusal> {
        let (id, number, result) = (self.id, category.fixture(self.id)?.number, self.check(club, category)?);
        if let Some(first) = category.results.get(&id) {
            Err(ResultRefusal::AlreadyRecorded { number, result: first.result.words(club) })?;
        }
        // A match that counted as a walkover has sent someone on, who may have played since.
        if category.progress().score(category, id).is_some() || result.loser_is_out {
            let after =
                category.supposing(|it| drop(it.results.insert(id, Recorded::supposed(result.clone()))));
            if category.upset_by(&after).next().is_some() {
                Err(ResultRefusal::PlayHasMovedOn(number))?;
            }
        }
        decision.emit(ResultEvent::Recorded { category: category.id, id, result });
        Ok(())
    }

    pub(super) fn check(&self, club: &Club, category: &Category) -> Result<MatchResult, Refusal> {
        let fixture = category.fixture(self.id)?;
        let (number, sides) = (fixture.number, club.shown_sides(category, fixture, self.sides)?);
        let winner =
            self.winner.map(|entry| sides.side_of(&entry).ok_or(ResultRefusal::WinnerNotInMatch(number)));
        let score = Score::check(
            category.scoring(fixture),
            &self.games,
            self.ending.unwrap_or_default(),
            winner.transpose()?,
        )?;
        // A correction keeps whoever played, even if the entry has changed since.
        let people = match category.results.get(&self.id) {
            Some(recorded) => recorded.result.people.clone(),
            None => sides.map(|entry| category.people(entry).to_vec()),
        };
        Ok(MatchResult {
            sides,
            people,
            loser_is_out: self.loser_is_out == Some(true) && score.ending != Ending::Played,
            score,
        })
    }
}
