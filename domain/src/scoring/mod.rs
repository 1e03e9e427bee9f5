//! Scores, rally by rally or typed whole, and the results that they make.

mod board;
mod command;
mod correction;
mod event;
mod on_court;
mod report;
mod score;
mod sheet;
mod side;
mod system;
mod tap;
mod tapping;
mod typed;
mod view;

pub use board::{Board, ServiceCourt, Stoppage};
pub use command::{ResultCommand, ResultForm, ResultRefusal};
pub use event::{MatchResult, Recorded, ResultEvent};
pub use on_court::{LiveScore, OnCourtView, Scorable, SheetView};
pub use report::{Report, ReportCommand, ReportEvent};
pub use score::{Ending, Game, Score, ScoreRefusal};
pub use sheet::{Sheet, SheetEvent};
pub use side::{BySide, Side};
pub use system::ScoringSystem;
pub use tap::{Card, Pause, Tap, TimedTap, standing};
pub use tapping::{SheetCommand, SheetRefusal, Taking};
pub use typed::{read_games, write_games};
pub use view::{ResultRow, ResultsView};
