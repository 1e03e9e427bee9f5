//! Scores as people type and read them.

use super::{Game, ScoreRefusal};

/// Reads "15-11 15-9". Any punctuation or space may stand between the numbers.
pub fn read_games(typed: &str) -> Result<Vec<Game>, ScoreRefusal> {
    let numbers = typed.split(|c: char| !c.is_alphanumeric()).filter(|number| !number.is_empty());
    let points: Vec<u8> =
        numbers.map(str::parse).collect::<Result<_, _>>().or(Err(ScoreRefusal::UnreadableScore))?;
    match points.as_chunks() {
        (games, []) => Ok(games.iter().map(|&[first, second]| Game::new(first, second)).collect()),
        _ => Err(ScoreRefusal::UnreadableScore),
    }
}

/// "15–11, 15–9".
pub fn write_games(games: &[Game]) -> String {
    games.iter().map(|game| format!("{}–{}", game.0[0], game.0[1])).collect::<Vec<_>>().join(", ")
}
