//! Team leagues on screen and on paper. The public page uses the same ties, tables and draft board.

mod availability;
mod board;
mod calendar;
mod draft;
mod fixtures;
mod line_ups;
mod picker;
mod season_steps;
mod squad;
mod standings;
mod table;
mod team_form;
mod teams;
mod template_form;
mod tie;
mod tie_steps;

pub use availability::next_tie;
#[cfg(feature = "ssr")]
pub use board::board;
pub use fixtures::FixturesScreen;
pub use line_ups::LineUpsScreen;
#[cfg(feature = "ssr")]
pub use standings::{records, standings};
pub use table::TableScreen;
pub use teams::TeamsScreen;
#[cfg(feature = "ssr")]
pub use tie::{TeamName, TieCard};

stylance::import_style!(css, "league.module.css");
