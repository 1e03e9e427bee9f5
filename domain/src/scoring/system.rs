use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Game, ScoreRefusal, Side};

const MAX_GAMES: u8 = 9;
const MAX_POINTS: u8 = 99;

/// A game is won at the target with two clear points, or at the cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct ScoringSystem {
    pub best_of: u8,
    pub target: u8,
    pub cap: u8,
}

pub(super) enum GameState {
    InPlay,
    Won(Side),
    /// The game would have ended before reaching this score.
    Unreachable,
}

impl ScoringSystem {
    pub const THREE_TO_15: Self = Self { best_of: 3, target: 15, cap: 21 };
    pub const THREE_TO_21: Self = Self { best_of: 3, target: 21, cap: 30 };
    pub const ONE_TO_21: Self = Self { best_of: 1, target: 21, cap: 30 };
    pub const FIVE_TO_11: Self = Self { best_of: 5, target: 11, cap: 15 };
    pub const PRESETS: [Self; 6] = [
        Self::THREE_TO_15,
        Self::THREE_TO_21,
        Self::ONE_TO_21,
        Self { best_of: 1, target: 31, cap: 31 },
        Self { best_of: 3, target: 11, cap: 15 },
        Self::FIVE_TO_11,
    ];

    pub fn check(self) -> Result<Self, ScoreRefusal> {
        let is_playable = self.best_of % 2 == 1
            && self.best_of <= MAX_GAMES
            && (1..=self.cap).contains(&self.target)
            && self.cap <= MAX_POINTS;
        is_playable.then_some(self).ok_or(ScoreRefusal::UnplayableSystem)
    }

    pub const fn games_to_win(self) -> u8 {
        self.best_of / 2 + 1
    }

    /// The score at which a side wins a game in which its opponent has `against`.
    pub fn winning_points(self, against: u8) -> u8 {
        against.saturating_add(2).clamp(self.target, self.cap)
    }

    /// The leader's score at the interval. Games to 11 or fewer have one only when they decide the match.
    pub fn interval(self, is_decider: bool) -> Option<u8> {
        (is_decider || self.target > 11).then_some(self.target.div_ceil(2))
    }

    pub(super) fn state(self, game: Game) -> GameState {
        let ahead = game.leader().unwrap_or(Side::First);
        let to_win = self.winning_points(game[!ahead]);
        match game[ahead] {
            points if points < to_win => GameState::InPlay,
            points if points == to_win && game.leader().is_some() => GameState::Won(ahead),
            _ => GameState::Unreachable,
        }
    }

    /// "to 15, by two clear points, up to 21".
    pub(super) fn game_rule(self) -> String {
        let Self { target, cap, .. } = self;
        if cap == target {
            format!("to {target}")
        } else {
            format!("to {target}, by two clear points, up to {cap}")
        }
    }

    /// "Best of 3 games to 15, by two clear points, up to 21."
    pub fn sentence(self) -> String {
        match self.best_of {
            1 => format!("One game {}.", self.game_rule()),
            games => format!("Best of {games} games {}.", self.game_rule()),
        }
    }
}

impl Default for ScoringSystem {
    fn default() -> Self {
        Self::THREE_TO_15
    }
}

impl fmt::Display for ScoringSystem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.best_of, self.target)
    }
}
