//! Who stands where, worked out from the draw and its results.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Draw, Fixture, Source,
    fixture::Node,
    ranking::{GroupPlay, Table},
};
use crate::{
    EntryId, MatchId,
    entries::Category,
    scoring::{BySide, Recorded},
};

#[derive(Debug, Default)]
pub struct Progress {
    pub matches: HashMap<MatchId, MatchState>,
    /// One for each group.
    pub tables: Vec<Table>,
    pub champion: Option<EntryId>,
    left_standing: HashMap<Source, EntryId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occupant {
    Awaited,
    Entry(EntryId),
    /// Whoever should have come here is out.
    Nobody,
}

impl Occupant {
    pub fn entry(self) -> Option<EntryId> {
        match self {
            Self::Entry(entry) => Some(entry),
            Self::Awaited | Self::Nobody => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct MatchState {
    pub seats: BySide<Occupant>,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Open,
    Played {
        winner: EntryId,
    },
    /// A side is missing, so the other, if any, goes through without playing.
    Unopposed(Option<EntryId>),
}

impl MatchState {
    pub fn sides(&self) -> Option<BySide<EntryId>> {
        self.seats.map(Occupant::entry).both()
    }

    pub fn is_played(&self) -> bool {
        matches!(self.verdict, Verdict::Played { .. })
    }

    pub fn winner(&self) -> Occupant {
        match self.verdict {
            Verdict::Open => Occupant::Awaited,
            Verdict::Played { winner } | Verdict::Unopposed(Some(winner)) => Occupant::Entry(winner),
            Verdict::Unopposed(None) => Occupant::Nobody,
        }
    }
}

/// How many matches have ended, out of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Tally {
    pub ended: u32,
    pub total: u32,
}

impl FromIterator<bool> for Tally {
    fn from_iter<I: IntoIterator<Item = bool>>(have_ended: I) -> Self {
        have_ended.into_iter().map(|has_ended| Self { ended: has_ended.into(), total: 1 }).sum()
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, next| Self {
            ended: sum.ended + next.ended,
            total: sum.total + next.total,
        })
    }
}

impl Progress {
    /// `results` may be the category's own, or what they would be after a correction. A result between
    /// other sides than those who belong in its match is passed over.
    pub fn of(category: &Category, results: &HashMap<MatchId, Recorded>) -> Self {
        let mut progress = Self::default();
        let Some(draw) = &category.draw else { return progress };
        let (in_groups, in_knockout): (Vec<_>, Vec<_>) =
            draw.fixtures.values().partition(|fixture| fixture.slot.group().is_some());

        let group_play = draw.layout.groups.iter().map(|group| GroupPlay {
            entries: &group.entries,
            results: Vec::new(),
            is_complete: true,
            scoring: category.rules.group_scoring,
            missed_match: category.rules.missed_match,
            lots: &draw.lots,
        });
        let mut groups: Vec<_> = group_play.collect();
        for fixture in in_groups {
            let state = progress.settle(fixture, results);
            let group = &mut groups[usize::from(fixture.slot.group().unwrap_or_default())];
            group.is_complete &= state.verdict != Verdict::Open;
            group.results.extend(
                results.get(&fixture.id).filter(|_| state.is_played()).map(|recorded| &recorded.result),
            );
        }
        progress.tables = groups.into_iter().map(GroupPlay::table).collect();

        for fixture in in_knockout {
            progress.settle(fixture, results);
        }
        progress.champion = draw.title().and_then(|title| progress.occupant(title).entry());
        progress
    }

    fn settle(&mut self, fixture: &Fixture, results: &HashMap<MatchId, Recorded>) -> MatchState {
        let seats = fixture.sources.map(|source| self.occupant(source));
        let recorded =
            results.get(&fixture.id).filter(|recorded| recorded.result.sides.map(Occupant::Entry) == seats);
        let verdict = match (recorded, seats.0) {
            (Some(recorded), _) => {
                self.left_standing.extend(recorded.left_standing.iter().copied());
                Verdict::Played { winner: recorded.result.winner() }
            }
            (None, [Occupant::Nobody, other] | [other, Occupant::Nobody]) if other != Occupant::Awaited => {
                Verdict::Unopposed(other.entry())
            }
            (None, _) => Verdict::Open,
        };
        let state = MatchState { seats, verdict };
        self.matches.insert(fixture.id, state);
        state
    }

    pub fn occupant(&self, source: Source) -> Occupant {
        self.left_standing.get(&source).map_or_else(|| self.earned(source), |&entry| Occupant::Entry(entry))
    }

    /// Whom the results put in a place, whatever the organizer has let stand.
    pub fn earned(&self, source: Source) -> Occupant {
        match source {
            Source::Entry(entry) => Occupant::Entry(entry),
            Source::Winner(id) => self.matches.get(&id).map_or(Occupant::Awaited, MatchState::winner),
            Source::Qualifier { group, place } => match self.tables[usize::from(group)].settled(place) {
                None => Occupant::Awaited,
                Some(row) if row.is_struck_out => Occupant::Nobody,
                Some(row) => Occupant::Entry(row.entry),
            },
        }
    }

    pub fn tally(&self) -> Tally {
        self.matches.values().map(|state| state.verdict != Verdict::Open).collect()
    }

    pub fn to_play(&self) -> u32 {
        let Tally { ended, total } = self.tally();
        total - ended
    }
}

impl Draw {
    /// Where the champion comes from. Several groups with no knockout have none.
    fn title(&self) -> Option<Source> {
        match (self.rounds.last().map(Vec::as_slice), self.layout.groups.len()) {
            (Some(&[Node::Match(the_final)]), _) => Some(Source::Winner(the_final)),
            (_, 1) => Some(Source::Qualifier { group: 0, place: 0 }),
            _ => None,
        }
    }
}
