//! Scoring on court, typing results, and correcting them.

mod correction;
mod diagram;
mod fields;
mod incidents;
mod on_court;
mod results;
mod rows;
mod scorebook;
mod scorer;
mod service;

pub use correction::CorrectionPreview;
pub use fields::ScoreFields;
pub use on_court::OnCourtScreen;
pub use scorebook::Scorebook;

pub use results::ResultsScreen;
