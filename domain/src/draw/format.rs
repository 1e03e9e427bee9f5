//! The shapes that a draw can take.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::DrawRefusal;
use crate::text;

pub const MAX_ENTRIES: usize = 256;

/// No groups makes a knockout. Groups from which nobody advances stand alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Format {
    pub groups: u16,
    /// From each group.
    pub advance: u16,
}

/// What a walkover or a retirement does to a group's table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MissedMatch {
    /// All of the entry's results are struck out, and it is listed last.
    #[default]
    StrikeOut,
    /// The opponent takes every point that was not played.
    LossToNil,
}

impl Format {
    pub const MAX_GROUP_SIZE: usize = 32;

    pub fn new(groups: u16, advance: u16) -> Self {
        // One qualifier has nobody to play.
        let has_knockout = u32::from(groups) * u32::from(advance) > 1;
        Self { groups, advance: if has_knockout { advance } else { 0 } }
    }

    pub fn check(self, entries: usize) -> Result<(), DrawRefusal> {
        let Self { groups, advance } = self;
        match self.group_sizes(entries).collect::<Vec<_>>()[..] {
            _ if entries < 2 => Err(DrawRefusal::TooFewEntries),
            _ if entries > MAX_ENTRIES => Err(DrawRefusal::TooManyEntries(entries)),
            [.., smallest] if smallest < 2 => Err(DrawRefusal::TooManyGroups { entries, groups }),
            [.., smallest] if smallest < advance.into() => {
                Err(DrawRefusal::TooManyAdvance { smallest, advance })
            }
            [largest, ..] if largest > Self::MAX_GROUP_SIZE => Err(DrawRefusal::GroupTooLarge(largest)),
            _ => Ok(()),
        }
    }

    /// Largest first, and differing by one at most.
    pub fn group_sizes(self, entries: usize) -> impl Iterator<Item = usize> {
        let groups = usize::from(self.groups);
        (0..groups).map(move |group| entries / groups + usize::from(group < entries % groups))
    }

    pub fn matches(self, entries: usize) -> usize {
        let in_groups: usize = self.group_sizes(entries).map(|size| size * size.saturating_sub(1) / 2).sum();
        let in_knockout =
            if self.groups == 0 { entries } else { usize::from(self.groups) * usize::from(self.advance) };
        in_groups + in_knockout.saturating_sub(1)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = text::count(self.groups, "group", "groups");
        match self {
            Self { groups: 0, .. } => f.write_str("Knockout"),
            Self { advance: 0, .. } => write!(f, "{groups}, all play all"),
            Self { advance, .. } => write!(f, "{groups}, top {advance} to a knockout"),
        }
    }
}

/// How many entries it is usual to seed.
pub const fn suggested_seeds(entries: usize) -> usize {
    match entries {
        0..16 => 2,
        16..32 => 4,
        32..64 => 8,
        _ => 16,
    }
}
