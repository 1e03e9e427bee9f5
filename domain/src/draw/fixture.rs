//! The matches that a layout calls for.

use std::fmt;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{DrawStatus, GroupName, Layout, Source};
use crate::{DrawId, EntryId, MatchId, Refusal, entries::Category, scoring::BySide};

#[derive(Debug)]
pub struct Draw {
    pub id: DrawId,
    pub status: DrawStatus,
    pub layout: Layout,
    /// Each match comes after those that feed it.
    pub fixtures: IndexMap<MatchId, Fixture>,
    /// The knockout, round by round and from the top.
    pub(super) rounds: Vec<Vec<Node>>,
    /// Orders settled by lots, latest last.
    pub lots: Vec<Vec<EntryId>>,
}

#[derive(Debug)]
pub(super) enum Node {
    Match(MatchId),
    /// Not a match: the one side that is there goes through.
    Bye(BySide<Option<Source>>),
}

#[derive(Clone, Debug)]
pub struct Fixture {
    pub id: MatchId,
    pub number: MatchNumber,
    pub slot: Slot,
    /// Within its stage, from 1.
    pub round: u16,
    pub sources: BySide<Source>,
}

/// What the hall calls a match: M1, M2 and so on, unique in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct MatchNumber(pub u32);

impl fmt::Display for MatchNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "M{}", self.0)
    }
}

/// A match's place in its draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Group {
        group: u16,
        positions: [u8; 2],
    },
    /// `of` is how many slots the round has: 1 for the final.
    Knockout {
        of: u16,
        index: u16,
    },
}

impl Slot {
    /// Stored results name matches by this id, so the derivation must never change.
    fn match_id(self, draw: DrawId) -> MatchId {
        let name = match self {
            Self::Group { group, positions: [one, other] } => format!("group/{group}/{one}/{other}"),
            Self::Knockout { of, index } => format!("knockout/{of}/{index}"),
        };
        MatchId(Uuid::new_v5(&draw.0, name.as_bytes()))
    }

    pub fn group(self) -> Option<u16> {
        match self {
            Self::Group { group, .. } => Some(group),
            Self::Knockout { .. } => None,
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Group { group, .. } => write!(f, "Group {}", GroupName(group)),
            Self::Knockout { of: 1, .. } => f.write_str("Final"),
            Self::Knockout { of: 2, .. } => f.write_str("Semi-final"),
            Self::Knockout { of: 4, .. } => f.write_str("Quarter-final"),
            Self::Knockout { of, .. } => write!(f, "Round of {}", 2 * of),
        }
    }
}

impl Fixture {
    /// Whether this match has a say in who fills a place.
    pub fn feeds(&self, source: Source) -> bool {
        match source {
            Source::Entry(_) => false,
            Source::Qualifier { group, .. } => self.slot.group() == Some(group),
            Source::Winner(id) => id == self.id,
        }
    }
}

impl Draw {
    pub(super) fn new(
        id: DrawId,
        status: DrawStatus,
        layout: Layout,
        mut number: impl FnMut(MatchId) -> MatchNumber,
    ) -> Self {
        let mut fixtures = IndexMap::new();
        let mut add = |slot: Slot, round, sources| {
            let id = slot.match_id(id);
            fixtures.insert(id, Fixture { id, number: number(id), slot, round, sources });
            id
        };

        // Round by round across the groups, which is the order that a hall plays them in.
        let group_rounds = layout.groups.iter().map(|group| group.rounds.len()).max().unwrap_or(0);
        for round in 0..group_rounds {
            for (group, drawn) in (0..).zip(&layout.groups) {
                for &positions in drawn.rounds.get(round).into_iter().flatten() {
                    let sources = BySide(positions).map(|at| Source::Entry(drawn.entries[usize::from(at)]));
                    add(Slot::Group { group, positions }, round as u16 + 1, sources);
                }
            }
        }

        let mut rounds: Vec<Vec<Node>> = Vec::new();
        let mut lines = layout.lines.clone();
        while lines.len() > 1 {
            let (of, round) = (lines.len() as u16 / 2, rounds.len() as u16 + 1);
            let pairs = (0..).zip(lines.as_chunks().0).map(|(index, &pair)| match BySide(pair).both() {
                Some(sources) => {
                    let id = add(Slot::Knockout { of, index }, round, sources);
                    (Node::Match(id), Some(Source::Winner(id)))
                }
                None => (Node::Bye(BySide(pair)), pair[0].or(pair[1])),
            });
            let nodes;
            (nodes, lines) = pairs.unzip();
            rounds.push(nodes);
        }
        Self { id, status, layout, fixtures, rounds, lots: Vec::new() }
    }
}

impl Category {
    pub fn fixtures(&self) -> impl Iterator<Item = &Fixture> {
        self.draw.iter().flat_map(|draw| draw.fixtures.values())
    }

    pub fn fixture(&self, id: MatchId) -> Result<&Fixture, Refusal> {
        self.draw.as_ref().and_then(|draw| draw.fixtures.get(&id)).ok_or(Refusal::NotFound("match"))
    }
}
