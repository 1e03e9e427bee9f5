//! A draw as it was drawn. This is part of the log's permanent format.

use std::fmt;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{Format, apart::Affiliations, groups, knockout};
use crate::{EntryId, MatchId, entries::Entry, people::Roster, scoring::Side};

/// A knockout's lines from the top, with none for a bye.
pub type Lines = Vec<Option<Source>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub format: Format,
    /// As they were when it was drawn.
    pub seeds: Vec<(EntryId, u16)>,
    pub groups: Vec<Group>,
    pub lines: Lines,
    /// For those who do not advance from groups. A knockout's plate follows from its own lines instead.
    pub plate: Lines,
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
    Qualifier {
        group: u16,
        place: u16,
    },
    Winner(MatchId),
    Loser(MatchId),
    /// The side that came to a match by a bye, if it loses.
    LoserAfterBye(MatchId, Side),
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
        let seeds = entries.iter().filter_map(|entry| Some((entry.id, entry.seed?))).collect();
        let mut layout = Self { format, seeds, groups: Vec::new(), lines: Vec::new(), plate: Vec::new() };
        if format.groups == 0 {
            layout.lines = knockout::place_entries(&entries, &affiliations, rng);
        } else {
            layout.groups = groups::deal(format, &entries, &affiliations, rng);
            layout.lines = knockout::place_qualifiers(&layout.groups, 0..format.advance);
            layout.place_plate();
        }
        layout
    }

    pub(super) fn place_plate(&mut self) {
        if self.format.plate {
            self.plate =
                knockout::place_qualifiers(&self.groups, self.format.advance..Format::MAX_GROUP_SIZE as u16);
        }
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
