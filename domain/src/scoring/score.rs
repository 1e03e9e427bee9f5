//! Checking a score against its scoring system.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use thiserror::Error;
use utoipa::ToSchema;

use super::{BySide, ScoringSystem, Side, system::GameState, write_games};
use crate::text;

/// Each side's points.
pub type Game = BySide<u8>;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    #[default]
    Played,
    Retired,
    Walkover,
    /// Neither side came.
    DoubleWalkover,
    Disqualified,
}

impl Ending {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Played => "Played",
            Self::Retired => "Retired",
            Self::Walkover => "Walkover",
            Self::DoubleWalkover => "Double walkover",
            Self::Disqualified => "Disqualified",
        }
    }

    pub const fn has_score(self) -> bool {
        !matches!(self, Self::Walkover | Self::DoubleWalkover)
    }
}

/// A score that its scoring system allows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Score {
    #[schema(value_type = Vec<[u8; 2]>)]
    pub games: Vec<Game>,
    pub ending: Ending,
    /// None after a double walkover.
    pub winner: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ScoreRefusal {
    #[error("A scoring system needs an odd number of games up to 9, and a cap from the target up to 99.")]
    UnplayableSystem,
    #[error("Type each game as two numbers, like 15-11 15-9.")]
    UnreadableScore,
    #[error("{} is not a finished game. Games go {}.", write_games(&[*.0]), .1.game_rule())]
    GameUnfinished(Game, ScoringSystem),
    #[error("No game reaches {}. Games go {}.", write_games(&[*.0]), .1.game_rule())]
    GameUnreachable(Game, ScoringSystem),
    #[error("Nobody has won {} yet. Add the next game, or record a retirement.", text::count(.0, "game", "games"))]
    MatchUnfinished(u8),
    #[error("The match was over after {}. Remove what follows.", text::count(.0, "game", "games"))]
    GameAfterTheEnd(usize),
    #[error("That score finishes the match, so record it as played.")]
    RetiredAfterTheEnd,
    #[error("A walkover has no score. Remove it, or record a retirement.")]
    WalkoverWithScore,
    #[error("Say who won.")]
    WinnerNeeded,
    #[error("The score gives the match to the other side. Check the order of the points.")]
    WinnerContradictsScore,
}

impl Score {
    pub fn walkover(winner: Option<Side>) -> Self {
        Self {
            games: Vec::new(),
            ending: winner.map_or(Ending::DoubleWalkover, |_| Ending::Walkover),
            winner,
        }
    }

    pub fn check(
        system: ScoringSystem,
        games: &[Game],
        ending: Ending,
        named_winner: Option<Side>,
    ) -> Result<Self, ScoreRefusal> {
        if !ending.has_score() && !games.is_empty() {
            return Err(ScoreRefusal::WalkoverWithScore);
        }
        let mut won = BySide::<u8>::default();
        for (played, &game) in games.iter().enumerate() {
            if won.0.contains(&system.games_to_win()) {
                return Err(ScoreRefusal::GameAfterTheEnd(played));
            }
            match system.state(game) {
                GameState::Won(side) => won[side] += 1,
                GameState::InPlay if ending != Ending::Played && played + 1 == games.len() => {}
                GameState::InPlay => return Err(ScoreRefusal::GameUnfinished(game, system)),
                GameState::Unreachable => return Err(ScoreRefusal::GameUnreachable(game, system)),
            }
        }
        let winner = match (ending, won.side_of(&system.games_to_win()), named_winner) {
            (Ending::Played, None, _) => Err(ScoreRefusal::MatchUnfinished(system.games_to_win())),
            (Ending::Played, Some(side), Some(named)) if named != side => {
                Err(ScoreRefusal::WinnerContradictsScore)
            }
            (Ending::Played, side, _) => Ok(side),
            (Ending::DoubleWalkover, ..) => Ok(None),
            (_, Some(_), _) => Err(ScoreRefusal::RetiredAfterTheEnd),
            (_, None, named) => named.ok_or(ScoreRefusal::WinnerNeeded).map(Some),
        }?;
        Ok(Self { games: games.to_vec(), ending, winner })
    }

    /// The games as if the winner had taken every rally that was never played.
    pub fn played_out(&self, system: ScoringSystem) -> Vec<Game> {
        let (mut games, Some(winner)) = (self.games.clone(), self.winner) else { return Vec::new() };
        let finish = |game: &mut Game| game[winner] = system.winning_points(game[!winner]);
        games.iter_mut().filter(|game| matches!(system.state(**game), GameState::InPlay)).for_each(finish);
        while games.iter().filter(|game| game.leader() == Some(winner)).count() < system.games_to_win().into()
        {
            let mut game = Game::default();
            finish(&mut game);
            games.push(game);
        }
        games
    }

    /// Whether play could have passed through `part` on the way to this score.
    pub fn continues(&self, part: &[Game]) -> bool {
        let Some((last, whole)) = part.split_last() else { return true };
        let reached = |game: &Game| Side::BOTH.into_iter().all(|side| last[side] <= game[side]);
        self.games.starts_with(whole) && self.games.get(whole.len()).is_some_and(reached)
    }

    /// The side that took a game, unless it was cut short.
    pub fn game_winner(&self, index: usize) -> Option<Side> {
        let was_cut_short = self.ending != Ending::Played && index + 1 == self.games.len();
        self.games.get(index).filter(|_| !was_cut_short)?.leader()
    }

    /// "Ana Lim beat Bo Chen, 15–11, 15–9".
    pub(crate) fn told(&self, name: impl Fn(Side) -> String) -> String {
        match self.winner {
            Some(side) => format!("{} beat {}, {}", name(side), name(!side), self.from_winner()),
            None => format!("neither {} nor {} played", name(Side::First), name(Side::Second)),
        }
    }

    /// "15–11, 15–9", from the winner's side, as a draw sheet has it.
    pub fn from_winner(&self) -> String {
        let winner = self.winner.unwrap_or(Side::First);
        let games = write_games(
            &self.games.iter().map(|game| Game::new(game[winner], game[!winner])).collect::<Vec<_>>(),
        );
        match self.ending {
            Ending::Played => games,
            ending => format!("{games} {}", ending.title().to_lowercase()).trim_start().to_owned(),
        }
    }
}
