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
    pub third_place: bool,
    /// A second knockout, for first-match losers or for those who do not advance from groups.
    pub plate: bool,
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
        Self { groups, advance: if has_knockout { advance } else { 0 }, third_place: false, plate: false }
    }

    /// Groups that stand alone can have neither.
    pub fn with_extras(self, third_place: bool, plate: bool) -> Self {
        let has_knockout = self.groups == 0 || self.advance > 0;
        Self { third_place: third_place && has_knockout, plate: plate && has_knockout, ..self }
    }

    /// The usual ways to play this many entries, fewest matches first.
    pub fn usual(entries: usize) -> Vec<Self> {
        let groups_of = |size: usize| Self::new((entries / size).max(1) as u16, 2);
        let knockout = Self::new(0, 0);
        let mut formats = vec![
            knockout,
            knockout.with_extras(false, entries >= 4),
            groups_of(3),
            groups_of(4),
            groups_of(5),
        ];
        formats.extend((entries <= 10).then(|| Self::new(1, 0)));
        formats.retain(|format| format.check(entries).is_ok());
        formats.sort_by_key(|format| (format.matches(entries), format.groups, format.plate));
        formats.dedup();
        formats
    }

    /// The fewest matches that anyone is drawn to play.
    pub fn least_each(self, entries: usize) -> usize {
        self.group_sizes(entries).last().map_or(1, |smallest| smallest - 1) + usize::from(self.plate)
    }

    pub fn check(self, entries: usize) -> Result<(), DrawRefusal> {
        let Self { groups, advance, .. } = self;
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
        let in_plate = match (self.plate, self.groups) {
            (false, _) => 0,
            (true, 0) => first_match_loser_lines(entries),
            (true, _) => entries.saturating_sub(in_knockout),
        };
        in_groups
            + in_knockout.saturating_sub(1)
            + in_plate.saturating_sub(1)
            + usize::from(self.third_place && in_knockout >= 4)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = text::count(self.groups, "group", "groups");
        match self {
            Self { groups: 0, .. } => f.write_str("Knockout"),
            Self { advance: 0, .. } => write!(f, "{groups}, all play all"),
            Self { advance, .. } => write!(f, "{groups}, top {advance} to a knockout"),
        }?;
        let extras = [(self.third_place, ", third-place match"), (self.plate, ", plate")];
        extras.into_iter().filter(|&(has, _)| has).try_for_each(|(_, words)| f.write_str(words))
    }
}

/// One for each first-round slot, except that two byes side by side give a single loser.
fn first_match_loser_lines(entries: usize) -> usize {
    let lines = entries.next_power_of_two();
    lines / 2 - (lines - entries).saturating_sub(lines / 4)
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
