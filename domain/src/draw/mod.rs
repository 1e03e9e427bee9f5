//! Draws: making one, the matches in it, and who stands where as results come in.
//!
//! A [`Layout`] is what was drawn, and is stored. [`Fixture`]s follow from it, and [`Progress`]
//! follows from those and the results.

mod amendment;
mod apart;
mod bracket;
mod card;
mod command;
mod event;
mod fixture;
mod format;
mod groups;
mod knockout;
mod layout;
mod lines;
mod listing;
mod order;
mod podium;
mod progress;
mod ranking;
mod stage;
mod table_view;
mod view;

pub use amendment::{Amendment, Place};
pub use bracket::BracketKind;
pub use card::{Billed, MatchCard, Seat};
pub use command::{DrawCommand, DrawRefusal};
pub use event::{DrawEvent, DrawStatus};
pub use fixture::{Draw, Fixture, MatchNumber, Slot};
pub use format::{Format, MAX_ENTRIES, MissedMatch, suggested_seeds};
pub(crate) use groups::rounds;
pub use layout::{GroupName, Layout, Source};
pub(crate) use lines::line_of_rank;
pub use listing::{ListedGroup, ListedMatch};
pub use order::{PartedBy, Parting, Ranking};
pub use podium::{Honour, Podium, WinnersView};
pub use progress::{MatchState, Occupant, Progress, Tally, Verdict};
pub use stage::Stage;
pub use table_view::{GroupView, Outlook, StandingRow};
pub use view::{BracketView, Cell, DrawView, DrawsView, RoundView};
