//! Knockout brackets: the main one, the match for third place, and the plate.

use serde::{Deserialize, Serialize};

use super::{Source, layout::Lines};
use crate::{
    MatchId,
    scoring::{BySide, Side},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BracketKind {
    Main,
    ThirdPlace,
    Plate,
}

#[derive(Clone, Debug)]
pub(super) struct Bracket {
    pub kind: BracketKind,
    /// Round by round, and from the top.
    pub rounds: Vec<Vec<Node>>,
    /// Where its winner comes from, unless it is empty.
    pub title: Option<Source>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Node {
    Match(MatchId),
    /// Not a match: the one side that is there goes through.
    Bye(BySide<Option<Source>>),
}

impl Node {
    fn loser(self) -> Option<Source> {
        if let Self::Match(id) = self { Some(Source::Loser(id)) } else { None }
    }
}

impl Bracket {
    /// `add` makes a match, given how many slots its round has, its index there, its round and its sides.
    pub fn new(
        kind: BracketKind,
        mut lines: Lines,
        mut add: impl FnMut(u16, u16, u16, BySide<Source>) -> MatchId,
    ) -> Self {
        let mut rounds: Vec<Vec<Node>> = Vec::new();
        if lines.iter().flatten().count() < 2 {
            return Self { kind, rounds, title: None };
        }
        while lines.len() > 1 {
            let (of, round) = (lines.len() as u16 / 2, rounds.len() as u16 + 1);
            let pairs = (0..).zip(lines.as_chunks().0).map(|(index, &pair)| match BySide(pair).both() {
                Some(sources) => {
                    let id = add(of, index, round, sources);
                    (Node::Match(id), Some(Source::Winner(id)))
                }
                None => (Node::Bye(BySide(pair)), pair[0].or(pair[1])),
            });
            let nodes;
            (nodes, lines) = pairs.unzip();
            rounds.push(nodes);
        }
        Self { kind, rounds, title: lines[0] }
    }

    pub fn runner_up(&self) -> Option<Source> {
        self.rounds.last()?[0].loser()
    }

    pub fn semi_final_losers(&self) -> Lines {
        self.rounds.iter().rev().nth(1).into_iter().flatten().map(|node| node.loser()).collect()
    }

    /// A line for each first-round slot. Someone with a bye plays their first match in the second round.
    pub fn first_match_losers(&self) -> Lines {
        let [first, second, ..] = &self.rounds[..] else { return Vec::new() };
        let lines = first.as_chunks().0.iter().zip(second).flat_map(|(&pair, &next)| match (pair, next) {
            ([Node::Bye(_), Node::Bye(_)], _) => [next.loser(), None],
            (_, Node::Match(next)) => {
                Side::BOTH.map(|side| BySide(pair)[side].loser().or(Some(Source::LoserAfterBye(next, side))))
            }
            (_, Node::Bye(_)) => pair.map(Node::loser),
        });
        lines.collect()
    }
}
