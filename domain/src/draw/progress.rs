//! Who stands where, worked out from the draw, its results and who is out.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Draw, Fixture, Source, Stage,
    ranking::{GroupPlay, Table},
};
use crate::{
    EntryId, MatchId,
    entries::Category,
    league::Season,
    scoring::{BySide, Score, Side},
};

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub matches: HashMap<MatchId, MatchState>,
    /// One for each group.
    pub tables: Vec<Table>,
    pub champion: Option<EntryId>,
    /// Empty unless the category is a league.
    pub(crate) season: Season,
    left_standing: HashMap<Source, Option<EntryId>>,
    /// Those who play no more.
    out: HashSet<EntryId>,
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
        self.settled().flatten()
    }

    /// Who is here, if anyone, once that is known.
    pub fn settled(self) -> Option<Option<EntryId>> {
        match self {
            Self::Awaited => None,
            Self::Entry(entry) => Some(Some(entry)),
            Self::Nobody => Some(None),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct MatchState {
    pub seats: BySide<Occupant>,
    pub verdict: Verdict,
}

/// Each ending names the side that goes on, if either does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Open,
    Played(Option<Side>),
    /// A side is missing or out, so no result is needed.
    Unopposed(Option<Side>),
    /// Its tie does not need it.
    Dead,
}

impl MatchState {
    pub fn sides(&self) -> Option<BySide<EntryId>> {
        self.seats.map(Occupant::entry).both()
    }

    pub fn is_played(&self) -> bool {
        matches!(self.verdict, Verdict::Played(_))
    }

    pub fn winner(&self) -> Occupant {
        self.once_ended(Some)
    }

    /// The seat that `choose` picks, given the winner's.
    fn once_ended(&self, choose: impl FnOnce(Side) -> Option<Side>) -> Occupant {
        match self.verdict {
            Verdict::Open | Verdict::Dead => Occupant::Awaited,
            Verdict::Played(winner) | Verdict::Unopposed(winner) => {
                winner.and_then(choose).map_or(Occupant::Nobody, |side| self.seats[side])
            }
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
    /// A result between other sides than those who belong in its match is passed over. That happens
    /// only in a category that is being supposed.
    pub fn of(category: &Category) -> Self {
        let out =
            category.entries.values().filter(|entry| entry.standing.is_out()).map(|entry| entry.id).collect();
        let mut progress = Self { out, ..Self::default() };
        let Some(draw) = &category.draw else { return progress };
        let (in_groups, in_knockouts): (Vec<_>, Vec<_>) =
            draw.fixtures.values().partition(|it| it.slot.group().is_some());

        // A group's matches are played in any order, so its results come before the walkovers they cause.
        let (played, unplayed): (Vec<&Fixture>, _) =
            in_groups.iter().partition(|it| category.results.contains_key(&it.id));
        played.into_iter().chain(unplayed).for_each(|fixture| progress.settle(category, fixture));
        progress.tables = progress.rank(category, draw, &in_groups);

        in_knockouts.into_iter().for_each(|fixture| progress.settle(category, fixture));
        if let Some(league) = &category.league {
            progress.season = Season::of(category, league, &mut progress.matches);
        }
        progress.champion = draw.title().and_then(|title| progress.occupant(title).entry());
        progress
    }

    fn settle(&mut self, category: &Category, fixture: &Fixture) {
        let seats = fixture.sources.map(|source| self.occupant(source));
        let recorded =
            category.results.get(&fixture.id).filter(|it| it.result.sides.map(Occupant::Entry) == seats);
        let can_play =
            seats.map(|seat| Some(seat.settled()?.is_some_and(|entry| !self.out.contains(&entry))));
        let verdict = match (recorded, can_play.both()) {
            (Some(recorded), _) => {
                self.left_standing.extend(recorded.left_standing.iter().copied());
                self.out.extend(recorded.result.losers().filter(|_| recorded.result.loser_is_out));
                Verdict::Played(recorded.result.score.winner)
            }
            (None, None | Some(BySide([true, true]))) => Verdict::Open,
            (None, Some(can_play)) => Verdict::Unopposed(can_play.leader()),
        };
        self.matches.insert(fixture.id, MatchState { seats, verdict });
    }

    fn rank(&self, category: &Category, draw: &Draw, in_groups: &[&Fixture]) -> Vec<Table> {
        let group_play = draw.layout.groups.iter().zip(0..).map(|(group, position)| GroupPlay {
            entries: &group.entries,
            results: Vec::new(),
            is_complete: true,
            scoring: category.stage_scoring(Stage::Group(position)),
            missed_match: category.rules.missed_match,
            lots: &draw.lots,
        });
        let mut groups: Vec<_> = group_play.collect();
        for fixture in in_groups {
            let group = &mut groups[usize::from(fixture.slot.group().unwrap_or_default())];
            match self.matches[&fixture.id].sides().zip(self.score(category, fixture.id)) {
                Some(result) => group.results.push(result),
                None => group.is_complete = false,
            }
        }
        groups.into_iter().map(GroupPlay::table).collect()
    }

    /// The recorded score, or the walkover that follows from a side being out.
    pub fn score(&self, category: &Category, id: MatchId) -> Option<Score> {
        match self.matches.get(&id)?.verdict {
            Verdict::Open | Verdict::Dead => None,
            Verdict::Played(_) => Some(category.results.get(&id)?.result.score.clone()),
            Verdict::Unopposed(winner) => Some(Score::walkover(winner)),
        }
    }

    pub fn occupant(&self, source: Source) -> Occupant {
        self.left_standing
            .get(&source)
            .map_or_else(|| self.earned(source), |held| held.map_or(Occupant::Nobody, Occupant::Entry))
    }

    /// Whom the results put in a place, whatever the organizer has let stand.
    pub fn earned(&self, source: Source) -> Occupant {
        let from = |id, choose: &dyn Fn(Side) -> Option<Side>| {
            self.matches.get(&id).map_or(Occupant::Awaited, |it| it.once_ended(choose))
        };
        match source {
            Source::Entry(entry) => Occupant::Entry(entry),
            Source::Winner(id) => from(id, &Some),
            Source::Loser(id) => from(id, &|winner| Some(!winner)),
            Source::LoserAfterBye(id, side) => from(id, &|winner| (winner != side).then_some(side)),
            Source::Qualifier { group, place } => match self.tables[usize::from(group)].settled(place) {
                None => Occupant::Awaited,
                Some(row) if row.is_struck_out => Occupant::Nobody,
                Some(row) => Occupant::Entry(row.entry),
            },
        }
    }

    pub fn tally(&self) -> Tally {
        self.matches
            .values()
            .filter(|it| it.verdict != Verdict::Dead)
            .map(|it| it.verdict != Verdict::Open)
            .collect()
    }

    pub fn to_play(&self) -> u32 {
        let Tally { ended, total } = self.tally();
        total - ended
    }
}
