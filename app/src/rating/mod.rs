//! Ratings on screen: TEI's three components, the leaderboard, profiles and match summaries.

mod change;
mod chart;
mod import;
mod leaderboard;
mod profile;
mod summary;
mod tei;

pub use leaderboard::RatingsScreen;
pub use summary::{RatingChanges, Summary, chance_words};
pub use tei::{BadgeSize, TeiDisplay, TeiGradeBadge};
