//! A draw as it was drawn. This is part of the log's permanent format.

use std::fmt;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{Format, apart::Affiliations, groups, knockout};
use crate::{EntryId, MatchId, entries::Entry, people::Roster};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub groups: Vec<Group>,
    /// How many go through from each group.
    pub advance: u16,
    /// The knockout's lines from the top, with none for a bye.
    pub lines: Vec<Option<Source>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub entries: Vec<EntryId>,
    /// Who meets whom in each round, by position in `entries`.
    pub rounds: Vec<Vec<[u8; 2]>>,
}

/// Where a side of a match comes from. Groups and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Entry(EntryId),
    Qualifier { group: u16, place: u16 },
    Winner(MatchId),
}

impl Layout {
    pub(super) fn draw<'a>(
        format: Format,
        entries: impl Iterator<Item = &'a Entry>,
        roster: &Roster,
        rng: &mut Rng,
    ) -> Self {
        let mut entries: Vec<_> = entries.collect();
        rng.shuffle(&mut entries);
        entries.sort_by_key(|entry| entry.seed.unwrap_or(u16::MAX));
        let affiliations = Affiliations::of(&entries, roster);
        if format.groups == 0 {
            return Self {
                groups: Vec::new(),
                advance: 0,
                lines: knockout::place_entries(&entries, &affiliations, rng),
            };
        }
        let groups = groups::deal(format, &entries, &affiliations, rng);
        Self { groups, advance: format.advance, lines: knockout::place_qualifiers(format) }
    }

    pub fn format(&self) -> Format {
        Format { groups: self.groups.len() as u16, advance: self.advance }
    }

    pub fn entries(&self) -> impl Iterator<Item = EntryId> {
        let on_lines = self.lines.iter().filter_map(|line| match line {
            Some(Source::Entry(entry)) => Some(*entry),
            _ => None,
        });
        self.groups.iter().flat_map(|group| group.entries.iter().copied()).chain(on_lines)
    }
}

/// A to Z, then AA, AB and so on.
#[derive(Clone, Copy)]
pub struct GroupName(pub u16);

impl fmt::Display for GroupName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 >= 26 {
            Self(self.0 / 26 - 1).fmt(f)?;
        }
        write!(f, "{}", char::from(b'A' + (self.0 % 26) as u8))
    }
}
