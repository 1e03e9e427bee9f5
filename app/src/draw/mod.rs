//! Draws on screen and on paper. The public page uses the same components.

mod bracket;
mod group;
mod lots;
mod make;
mod match_card;
mod screen;
mod sheet;
mod sheet_pages;

#[cfg(feature = "ssr")]
pub use bracket::Bracket;
#[cfg(feature = "ssr")]
pub use group::Group;
#[cfg(feature = "ssr")]
pub use match_card::{Champion, Part};
pub use match_card::{CrestMark, MatchTile, Sides};
pub use screen::DrawsScreen;
#[cfg(feature = "ssr")]
pub use sheet::sheet;
