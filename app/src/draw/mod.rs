//! Draws on screen and on paper. The public page uses the same components.

mod arrange;
mod bracket;
mod format_fields;
mod group;
mod lots;
mod make;
mod match_card;
mod podium;
mod preview;
mod screen;
mod sheet;
mod sheet_pages;

#[cfg(feature = "ssr")]
pub use bracket::Bracket;
pub use format_fields::{FormatFields, Shape};
#[cfg(feature = "ssr")]
pub use group::Group;
pub use group::difference;
#[cfg(feature = "ssr")]
pub use match_card::{Champion, Part};
pub use match_card::{CrestMark, MatchTile, Names, Sides};
pub use podium::WinnersScreen;
#[cfg(feature = "ssr")]
pub use podium::podiums;
pub use preview::{Preview, Reason};
pub use screen::DrawsScreen;
#[cfg(feature = "ssr")]
pub use sheet::sheet;
