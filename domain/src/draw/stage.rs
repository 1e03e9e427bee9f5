//! The parts of a draw that share one scoring system: a group, or a round of a knockout.

use std::{borrow::Cow, collections::HashSet};

use fastrand::Rng;
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::{BracketKind, Draw, DrawStatus, Fixture, Layout, MatchNumber, Slot};
use crate::{DrawId, entries::Category, people::Roster, scoring::ScoringSystem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Group(u16),
    /// `of` is how many slots the round has.
    Round {
        bracket: BracketKind,
        of: u16,
    },
    Tie(crate::TieId),
}

impl Slot {
    pub const fn stage(self) -> Stage {
        match self {
            Self::Group { group, .. } => Stage::Group(group),
            Self::Tie { tie, .. } => Stage::Tie(tie),
            Self::Knockout { bracket, of, .. } => Stage::Round { bracket, of },
        }
    }
}

impl Category {
    pub fn scoring(&self, fixture: &Fixture) -> ScoringSystem {
        self.stage_scoring(fixture.slot.stage())
    }

    pub(crate) fn stage_scoring(&self, stage: Stage) -> ScoringSystem {
        self.rescored(stage).unwrap_or(match stage {
            Stage::Group(_) => self.rules.group_scoring,
            Stage::Tie(tie) => {
                self.league.as_ref().map_or(self.rules.group_scoring, |league| league.scoring(tie))
            }
            Stage::Round { .. } => self.rules.knockout_scoring,
        })
    }

    fn rescored(&self, stage: Stage) -> Option<ScoringSystem> {
        self.draw.as_ref()?.rescored.get(&stage).copied()
    }

    /// Those with a result, or a match that has been called.
    pub(crate) fn begun_stages(&self) -> HashSet<Stage> {
        let has_begun = |it: &&Fixture| self.results.contains_key(&it.id) || self.is_under_way(it.id);
        self.fixtures().filter(has_begun).map(|fixture| fixture.slot.stage()).collect()
    }

    /// The stages that have not begun and that `scoring` would shorten, or with none, that were shortened.
    pub(crate) fn stages_to_rescore(&self, scoring: Option<ScoringSystem>, keep_finals: bool) -> Vec<Stage> {
        let begun = self.begun_stages();
        let stages: IndexSet<_> =
            self.fixtures().filter(|it| self.is_open(it.id)).map(|it| it.slot.stage()).collect();
        let is_changed = |&stage: &Stage| match scoring {
            None => self.rescored(stage).is_some(),
            Some(_) if keep_finals && stage == (Stage::Round { bracket: BracketKind::Main, of: 1 }) => false,
            Some(new) => new.usual_minutes() < self.stage_scoring(stage).usual_minutes(),
        };
        stages.into_iter().filter(|stage| !begun.contains(stage)).filter(is_changed).collect()
    }

    pub(crate) fn rescore(&mut self, stages: &[Stage], scoring: Option<ScoringSystem>) {
        if let Some(draw) = &mut self.draw {
            draw.rescored.retain(|stage, _| !stages.contains(stage));
            draw.rescored.extend(stages.iter().filter_map(|&stage| Some((stage, scoring?))));
        }
    }

    /// "Shortened to 1×21: Group C and Semi-final."
    pub(super) fn rescoring_notes(&self) -> Vec<String> {
        let mut named = indexmap::IndexMap::<ScoringSystem, IndexSet<String>>::new();
        for fixture in self.fixtures() {
            if let Some(scoring) = self.rescored(fixture.slot.stage()) {
                named.entry(scoring).or_default().insert(fixture.slot.to_string());
            }
        }
        named
            .into_iter()
            .map(|(scoring, stages)| format!("Shortened to {scoring}: {}.", crate::text::list(stages, "and")))
            .collect()
    }

    /// With its draw, or a trial one if it could be drawn.
    pub(crate) fn as_drawn(&self, roster: &Roster) -> Option<Cow<'_, Self>> {
        if self.draw.is_some() {
            return Some(Cow::Borrowed(self));
        }
        self.rules.format.check(self.field().count()).ok()?;
        let layout = Layout::draw(self.rules.format, self.field(), roster, &mut Rng::with_seed(0));
        let draw = Draw::new(DrawId(self.id.0), DrawStatus::Draft, layout, |_| MatchNumber(0));
        Some(Cow::Owned(self.supposing(|it| it.draw = Some(draw))))
    }
}
