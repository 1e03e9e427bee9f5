use std::{collections::HashMap, sync::OnceLock};

use indexmap::IndexMap;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::CategoryRules;
use crate::{
    CategoryId, EntryId, MatchId, NoteId, PersonId, TournamentId,
    draw::{Draw, Progress, Verdict},
    league::{League, LeagueRefusal},
    money::Price,
    scoring::{BySide, Recorded, Side},
};

#[derive(Clone, Debug)]
pub struct Category {
    pub id: CategoryId,
    pub tournament: TournamentId,
    pub rules: CategoryRules,
    pub entries: IndexMap<EntryId, Entry>,
    pub(crate) price: Price,
    pub draw: Option<Draw>,
    /// Present if it is played by teams.
    pub(crate) league: Option<Box<League>>,
    /// The results that stand.
    pub results: HashMap<MatchId, Recorded>,
    /// Matches that have been called or partly scored, with the sides that they had then.
    pub(crate) begun: HashMap<MatchId, BySide<EntryId>>,
    progress: OnceLock<Progress>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: EntryId,
    /// One alone in a doubles category wants a partner.
    pub people: Vec<PersonId>,
    pub seed: Option<u16>,
    pub standing: Standing,
    /// Why the category's limits were waived, if they were.
    pub waiver: Option<NoteId>,
    /// The event that made it, and when, which settle its price.
    pub seq: u64,
    pub at: Timestamp,
    /// Not while it waits for a place, nor once its fee has been cancelled.
    pub is_charged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    In,
    /// On the waiting list.
    Reserve,
    Withdrawn,
    Disqualified,
}

impl Standing {
    pub const fn is_out(self) -> bool {
        matches!(self, Self::Withdrawn | Self::Disqualified)
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::In => "Entered",
            Self::Reserve => "Waiting list",
            Self::Withdrawn => "Withdrawn",
            Self::Disqualified => "Disqualified",
        }
    }
}

impl Category {
    pub(crate) fn new(id: CategoryId, tournament: TournamentId, rules: CategoryRules) -> Self {
        let (entries, results, begun, price) = Default::default();
        Self {
            id,
            tournament,
            rules,
            entries,
            price,
            draw: None,
            league: None,
            results,
            begun,
            progress: OnceLock::new(),
        }
    }

    /// Where the draw stands. Worked out afresh after any change, never adjusted.
    pub fn progress(&self) -> &Progress {
        self.progress.get_or_init(|| Progress::of(self))
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        self.progress.take();
    }

    /// The category as it would be after a change.
    pub(crate) fn supposing(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut supposed = self.clone();
        supposed.change(change);
        supposed
    }

    pub fn is_finished(&self) -> bool {
        match &self.league {
            Some(league) => self.progress().season.is_over() && !league.awaits_play_offs(),
            None => self.draw.is_some() && self.progress().to_play() == 0,
        }
    }

    pub(crate) fn require_no_teams(&self) -> Result<(), LeagueRefusal> {
        self.league.as_ref().map_or(Ok(()), |_| Err(LeagueRefusal::PlayedByTeams(self.rules.name.clone())))
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.results.is_empty() || self.begun.keys().any(|&id| self.is_under_way(id))
    }

    pub fn sides(&self, id: MatchId) -> Option<BySide<EntryId>> {
        self.progress().matches.get(&id)?.sides()
    }

    /// Whether a match is still to be decided.
    pub fn is_open(&self, id: MatchId) -> bool {
        self.progress().matches.get(&id).is_some_and(|state| state.verdict == Verdict::Open)
    }

    /// Whether it has been called or partly scored, between the sides that it still has.
    pub(crate) fn is_under_way(&self, id: MatchId) -> bool {
        self.begun.get(&id).is_some_and(|&sides| self.is_open(id) && self.sides(id) == Some(sides))
    }

    /// The side that someone plays on, or played on.
    pub(crate) fn side_of(&self, id: MatchId, person: Option<PersonId>) -> Option<Side> {
        let (person, seats) = (person?, self.progress().matches.get(&id)?.seats);
        Side::BOTH.into_iter().find(|&side| match self.results.get(&id) {
            Some(recorded) => recorded.result.people[side].contains(&person),
            None => seats[side].entry().is_some_and(|entry| self.people(entry).contains(&person)),
        })
    }

    pub fn people(&self, entry: EntryId) -> &[PersonId] {
        let in_a_tie = || Some(&self.league.as_ref()?.sides.get(&entry)?.1);
        self.entries.get(&entry).map(|entry| &entry.people).or_else(in_a_tie).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn entry_of(&self, person: PersonId) -> Option<&Entry> {
        self.entries.values().find(|entry| entry.people.contains(&person))
    }

    pub(crate) fn is_complete(&self, entry: &Entry) -> bool {
        entry.people.len() == self.rules.discipline.players()
    }

    /// The entries that a draw would take.
    pub(crate) fn field(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values().filter(|entry| entry.standing == Standing::In && self.is_complete(entry))
    }

    /// How many more fit before the waiting list starts. Someone who still wants a partner holds a place,
    /// and nobody passes those who are already waiting.
    pub(crate) fn places_left(&self) -> usize {
        let count = |standing| self.entries.values().filter(|entry| entry.standing == standing).count();
        match self.rules.limits.cap {
            None => usize::MAX,
            Some(_) if count(Standing::Reserve) > 0 => 0,
            Some(cap) => usize::from(cap).saturating_sub(count(Standing::In)),
        }
    }

    pub(crate) fn set_standing(&mut self, entry: EntryId, standing: Standing) {
        self.entries.entry(entry).and_modify(|entry| entry.standing = standing);
    }
}
