//! Ratings. Nothing about them is stored but imported results: they are a fold of the club's results in
//! the order played, so a correction re-rates what follows.

mod book;
mod cache;
mod grade;
mod leaderboard;
mod model;
mod past;
mod past_columns;
mod past_import;
mod past_rows;
mod profile;
mod summary;

pub use book::{Origin, Played, Ratings, Track};
pub(crate) use cache::RatingCache;
pub use grade::{Grade, Tei};
pub use leaderboard::{ListedRating, PastImport, RatingRow, RatingsView};
pub use model::{Skill, plain_update};
pub(crate) use past::Batch;
pub use past::{PastCommand, PastEvent};
pub use past_import::PastReport;
pub use profile::{ChartPoint, ProfileView, Record, TrackView};
pub use summary::{MatchSummary, RatingChange};
