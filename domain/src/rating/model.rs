//! How one match moves the ratings in it. The constants were fitted on results from before 2025.

use openskill::{
    constant::KAPPA,
    model::{model::Model, plackett_luce::PlackettLuce},
    rating::Rating,
};

use crate::scoring::{BySide, Game, Side};

pub(super) const MEAN: f64 = 25.0;
const STARTING_SIGMA: f64 = 6.0;
const BETA: f64 = 25.0 / 6.0;

/// How sharply the ratio of points turns into a share of the win.
const MARGIN: f64 = 7.0;

/// A match counts for one update for each this many rallies, up to a full match's four.
const RALLIES_AN_UPDATE: f64 = 14.0;
const MOST_UPDATES: f64 = 4.0;

/// The points say something even when the winner was never in doubt, so sigma falls at least as it would
/// in a match of odds whose p(1 - p) is this.
const LEAST_SUSPENSE: f64 = 0.1;

/// Each year away multiplies sigma by more than the width of any grade, and sets it a floor.
const GROWTH_A_YEAR: f64 = 1.85;
const FLOOR_A_YEAR: f64 = 1.4;

/// Those whom little is known about play below their mu, by this many sigmas.
const DOUBT: f64 = 0.9;
const SHARPNESS: f64 = 1.07;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub mu: f64,
    pub sigma: f64,
}

impl Skill {
    pub(super) const fn starting(mu: f64) -> Self {
        Self { mu, sigma: STARTING_SIGMA }
    }

    /// What they are almost surely as good as.
    pub fn ordinal(self) -> f64 {
        self.mu - 3.0 * self.sigma
    }

    /// From 0 for a newcomer towards 1.
    pub(super) fn certainty(self) -> f64 {
        1.0 - self.sigma / STARTING_SIGMA
    }

    pub(super) fn after_days_away(self, days: i64) -> Self {
        let years = days.max(0) as f64 / 365.0;
        Self {
            sigma: (self.sigma * GROWTH_A_YEAR.powf(years)).max(FLOOR_A_YEAR * years).min(STARTING_SIGMA),
            ..self
        }
    }
}

/// OpenSkill's Plackett-Luce update for one win, with beta 25/6, gamma 1 and no tau.
pub fn plain_update(sides: &BySide<Vec<Skill>>, winner: Side) -> BySide<Vec<Skill>> {
    let teams =
        sides.0.iter().map(|side| side.iter().map(|it| Rating::new(it.mu, it.sigma)).collect()).collect();
    let ranks = Side::BOTH.map(|side| usize::from(side != winner)).into();
    let rated = PlackettLuce::new(BETA, KAPPA, |_, _, _| 1.0).rate(teams, ranks);
    BySide::from_fn(|side| {
        rated[side as usize].iter().map(|it| Skill { mu: it.mu, sigma: it.sigma }).collect()
    })
}

/// Blends the updates for a win and for a loss by the points, and repeats that by the match's length.
pub(super) fn update(before: &BySide<Vec<Skill>>, games: &[Game], winner: Side) -> BySide<Vec<Skill>> {
    // Half a point each keeps a whitewash finite.
    let points = BySide::from_fn(|side| games.iter().map(|game| f64::from(game[side])).sum::<f64>().max(0.5));
    let share = logistic(MARGIN * (points[winner] / points[!winner]).ln());
    let weight = ((points[winner] + points[!winner]) / RALLIES_AN_UPDATE).min(MOST_UPDATES);
    let (passes, mut after) = (weight.ceil(), before.clone());
    for _ in 0..passes as u8 {
        let (won, lost) = (plain_update(&after, winner), plain_update(&after, !winner));
        let least_learned = LEAST_SUSPENSE / variance(&after);
        let outcomes = won.0.iter().flatten().zip(lost.0.iter().flatten());
        for (skill, (won, lost)) in after.0.iter_mut().flatten().zip(outcomes) {
            skill.mu += weight / passes * (share * won.mu + (1.0 - share) * lost.mu - skill.mu);
            let sigma = won.sigma.min(skill.sigma * (1.0 - least_learned * skill.sigma.powi(2)).sqrt());
            skill.sigma += weight / passes * (sigma - skill.sigma);
        }
    }
    // A win never lowers what someone is shown, however narrow it was.
    for (skill, before) in after[winner].iter_mut().zip(&before[winner]) {
        skill.mu += (before.ordinal() + 1e-9 - skill.ordinal()).max(0.0);
    }
    after
}

/// The first side's chance.
pub(super) fn win_chance(sides: &BySide<Vec<Skill>>) -> f64 {
    let strength = |side: Side| sides[side].iter().map(|it| it.mu - DOUBT * it.sigma).sum::<f64>();
    logistic(SHARPNESS * (strength(Side::First) - strength(Side::Second)) / variance(sides).sqrt())
}

fn variance(sides: &BySide<Vec<Skill>>) -> f64 {
    sides.0.iter().flatten().map(|it| it.sigma.powi(2)).sum::<f64>() + 2.0 * BETA.powi(2)
}

fn logistic(x: f64) -> f64 {
    1.0 / (1.0 + (-x).exp())
}
