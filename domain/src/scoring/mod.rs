//! Scores, and the results that they make.

mod command;
mod correction;
mod event;
mod score;
mod side;
mod system;
mod typed;
mod view;

pub use command::{ResultCommand, ResultForm, ResultRefusal};
pub use event::{MatchResult, Recorded, ResultEvent};
pub use score::{Ending, Game, Score, ScoreRefusal};
pub use side::{BySide, Side};
pub use system::ScoringSystem;
pub use typed::{read_games, write_games};
pub use view::{ResultRow, ResultsView};
