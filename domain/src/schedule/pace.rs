//! How long matches take: by their scoring at first, and then by how the day has gone.

use std::collections::HashMap;

use super::{hours::minute, planner::Minute};
use crate::{
    CategoryId, Club,
    draw::Fixture,
    entries::Category,
    scoring::{Ending, ScoringSystem},
    tournament::Tournament,
};

/// What was expected counts for as much as this many minutes of play.
const PRIOR_MINUTES: f64 = 75.0;

/// A match that seems to take this much more or less was called or recorded at the wrong time.
const BELIEVABLE: std::ops::RangeInclusive<f64> = 0.3..=3.0;

impl ScoringSystem {
    /// With the changeover, to five minutes: 25 for 3x15, 35 for 3x21 and 15 for 1x21.
    pub fn usual_minutes(self) -> u16 {
        let games_in_tenths = 10 + 15 * u32::from(self.best_of / 2);
        let minutes_in_hundredths = 27 * games_in_tenths * u32::from(self.target) / 4;
        ((minutes_in_hundredths + 250) / 500).max(1) as u16 * 5
    }
}

impl Category {
    /// A length set for the category is that of its first stage. Others keep in proportion.
    pub(super) fn expected_minutes(&self, fixture: &Fixture) -> Minute {
        let usual = Minute::from(self.scoring(fixture).usual_minutes());
        let first_stage = if self.rules.format.groups == 0 {
            self.rules.knockout_scoring
        } else {
            self.rules.group_scoring
        };
        let scale = |set: u16| (Minute::from(set) * usual / Minute::from(first_stage.usual_minutes())).max(1);
        self.rules.match_minutes.map_or(usual, scale)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Timings {
    matches: u32,
    expected: f64,
    taken: f64,
}

impl Timings {
    fn ratio(self, prior: f64) -> f64 {
        (self.taken + prior * PRIOR_MINUTES) / (self.expected + PRIOR_MINUTES)
    }
}

#[derive(Debug, Default)]
pub(super) struct Pace {
    all: Timings,
    by_category: HashMap<CategoryId, Timings>,
}

impl Pace {
    pub fn of(club: &Club, tournament: &Tournament) -> Self {
        let mut pace = Self::default();
        for (id, stint) in &tournament.day.stints {
            let Some((category, fixture)) = club.fixture(*id) else { continue };
            let was_played =
                category.results.get(id).is_some_and(|it| it.result.score.ending == Ending::Played);
            let (expected, taken) = (
                category.expected_minutes(fixture) as f64,
                (minute(stint.until) - minute(stint.from)) as f64,
            );
            if was_played && BELIEVABLE.contains(&(taken / expected)) {
                for timings in [&mut pace.all, pace.by_category.entry(category.id).or_default()] {
                    timings.matches += 1;
                    timings.expected += expected;
                    timings.taken += taken;
                }
            }
        }
        pace
    }

    pub fn minutes(&self, category: &Category, fixture: &Fixture) -> Minute {
        let ratio =
            self.by_category.get(&category.id).copied().unwrap_or_default().ratio(self.all.ratio(1.0));
        ((category.expected_minutes(fixture) as f64 * ratio).round() as Minute).max(1)
    }

    pub fn average_minutes(&self) -> Option<u32> {
        (self.all.matches > 0).then(|| (self.all.taken / f64::from(self.all.matches)).round() as u32)
    }
}
