//! A match as every screen shows it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Fixture, GroupName, MatchNumber, Occupant, Source};
use crate::{
    Club, EntryId, MatchId,
    entries::{Category, EntryLabel},
    scoring::{BySide, Score, ScoringSystem},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct MatchCard {
    #[serde(rename = "match")]
    pub id: MatchId,
    pub number: MatchNumber,
    /// Such as "Group A" or "Semi-final".
    pub stage: String,
    pub round: u16,
    #[schema(value_type = [Seat; 2])]
    pub seats: BySide<Seat>,
    pub score: Option<Score>,
    /// Where it is, if it is on court.
    pub court: Option<u16>,
    /// When it was played, in milliseconds since 1970, for putting results in order.
    pub played_at_ms: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Entry(EntryLabel),
    /// Where the side will come from, such as "Winner of M12".
    Awaited(String),
    Bye,
    Nobody,
}

/// A match away from its draw, with what it takes to name and score it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Billed {
    pub category: String,
    pub card: MatchCard,
    pub scoring: ScoringSystem,
}

impl Billed {
    /// "Mixed doubles · Group A".
    pub fn context(&self) -> String {
        format!("{} · {}", self.category, self.card.stage)
    }
}

impl Seat {
    pub fn label(&self) -> Option<&EntryLabel> {
        match self {
            Self::Entry(label) => Some(label),
            _ => None,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Entry(label) => label.name(),
            Self::Awaited(source) => source.clone(),
            Self::Bye => "Bye".to_owned(),
            Self::Nobody => "Nobody".to_owned(),
        }
    }
}

impl MatchCard {
    pub fn sides(&self) -> Option<BySide<EntryId>> {
        BySide::from_fn(|side| self.seats[side].label().map(|label| label.entry)).both()
    }

    pub fn is_ready(&self) -> bool {
        self.score.is_none() && self.sides().is_some()
    }

    pub fn has_ended(&self) -> bool {
        self.score.is_some()
    }

    /// "Ana Lim v Bo Chen".
    pub fn title(&self) -> String {
        self.seats.0.each_ref().map(Seat::name).join(" v ")
    }
}

impl Club {
    pub(crate) fn match_card(&self, category: &Category, fixture: &Fixture) -> MatchCard {
        let recorded = category.results.get(&fixture.id);
        let seats = BySide::from_fn(|side| match recorded {
            Some(recorded) => {
                let entry = recorded.result.sides[side];
                Seat::Entry(self.label_people(category, entry, &recorded.result.people[side]))
            }
            None => self.seat(category, fixture.sources[side]),
        });
        let score = category.progress().score(category, fixture.id);
        let (id, number, round) = (fixture.id, fixture.number, fixture.round);
        let played_at_ms = recorded.map(|recorded| recorded.played_at.as_millisecond());
        let court = self.tournament(category.tournament).ok().and_then(|it| self.call_of(it, id)?.court);
        MatchCard {
            id,
            number,
            stage: category.stage_name(fixture),
            round,
            seats,
            score,
            court,
            played_at_ms,
        }
    }

    pub(crate) fn billed(&self, category: &Category, fixture: &Fixture) -> Billed {
        Billed {
            category: category.rules.name.clone(),
            card: self.match_card(category, fixture),
            scoring: category.scoring(fixture),
        }
    }

    pub(super) fn seat(&self, category: &Category, source: Source) -> Seat {
        match category.progress().occupant(source) {
            Occupant::Entry(entry) => Seat::Entry(self.entry_label(category, entry)),
            Occupant::Nobody => Seat::Nobody,
            Occupant::Awaited => Seat::Awaited(category.describe(source)),
        }
    }
}

impl Category {
    pub(super) fn describe(&self, source: Source) -> String {
        let number = |id| self.fixture(id).map(|fixture| fixture.number.to_string()).unwrap_or_default();
        match source {
            Source::Entry(_) => "Entry".to_owned(),
            Source::Qualifier { group, place: 0 } => format!("Winner of group {}", GroupName(group)),
            Source::Qualifier { group, place: 1 } => format!("Runner-up of group {}", GroupName(group)),
            Source::Qualifier { group, place } => {
                format!("Place {} in group {}", place + 1, GroupName(group))
            }
            Source::Winner(id) => format!("Winner of {}", number(id)),
            Source::Loser(id) => format!("Loser of {}", number(id)),
            Source::LoserAfterBye(id, _) => format!("Loser of {}, if it is their first", number(id)),
        }
    }
}
