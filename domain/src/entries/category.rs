use std::{collections::HashMap, sync::OnceLock};

use indexmap::IndexMap;

use super::CategoryRules;
use crate::{
    CategoryId, EntryId, MatchId, PersonId, TournamentId,
    draw::{Draw, Fixture, Progress, Slot},
    scoring::{Recorded, ScoringSystem},
};

#[derive(Debug)]
pub struct Category {
    pub id: CategoryId,
    pub tournament: TournamentId,
    pub rules: CategoryRules,
    pub entries: IndexMap<EntryId, Entry>,
    pub draw: Option<Draw>,
    /// The results that stand.
    pub results: HashMap<MatchId, Recorded>,
    progress: OnceLock<Progress>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: EntryId,
    pub people: Vec<PersonId>,
    pub seed: Option<u16>,
}

impl Category {
    pub(super) fn new(id: CategoryId, tournament: TournamentId, rules: CategoryRules) -> Self {
        let (entries, results) = Default::default();
        Self { id, tournament, rules, entries, draw: None, results, progress: OnceLock::new() }
    }

    /// Where the draw stands. Worked out afresh after any change, never adjusted.
    pub fn progress(&self) -> &Progress {
        self.progress.get_or_init(|| Progress::of(self, &self.results))
    }

    pub(crate) fn forget_progress(&mut self) {
        self.progress.take();
    }

    pub fn is_finished(&self) -> bool {
        self.draw.is_some() && self.progress().to_play() == 0
    }

    pub fn scoring(&self, fixture: &Fixture) -> ScoringSystem {
        match fixture.slot {
            Slot::Group { .. } => self.rules.group_scoring,
            Slot::Knockout { .. } => self.rules.knockout_scoring,
        }
    }

    pub fn people(&self, entry: EntryId) -> &[PersonId] {
        self.entries.get(&entry).map_or(&[], |entry| &entry.people)
    }
}
