//! A group's table: matches won, then game difference, then point difference, then lots. After each
//! step, where exactly two are level, the winner of their match is higher.

use std::cmp::Reverse;

use super::MissedMatch;
use crate::{
    EntryId,
    scoring::{BySide, Ending, Score, ScoringSystem, Side},
};

#[derive(Clone, Debug)]
pub struct Table {
    /// In rank order.
    pub rows: Vec<Row>,
    pub ties: Vec<Tie>,
    /// Whether every match has ended.
    pub is_complete: bool,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub entry: EntryId,
    pub matches: Balance,
    pub games: Balance,
    pub points: Balance,
    /// It did not complete its matches, so none of them count.
    pub is_struck_out: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Balance {
    pub won: u16,
    pub lost: u16,
}

impl Balance {
    pub fn difference(self) -> i32 {
        i32::from(self.won) - i32::from(self.lost)
    }

    fn add(&mut self, won: impl Into<u16>, lost: impl Into<u16>) {
        self.won += won.into();
        self.lost += lost.into();
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Matches,
    Games,
    Points,
}

impl Step {
    fn of(self, row: &Row) -> i32 {
        match self {
            Self::Matches => row.matches.won.into(),
            Self::Games => row.games.difference(),
            Self::Points => row.points.difference(),
        }
    }

    fn next(self) -> Option<Self> {
        match self {
            Self::Matches => Some(Self::Games),
            Self::Games => Some(Self::Points),
            Self::Points => None,
        }
    }
}

/// Entries that were level up to and including a step, and what parted them.
#[derive(Clone, Debug)]
pub struct Tie {
    /// In rank order.
    pub entries: Vec<EntryId>,
    pub wins: u16,
    pub level_after: Step,
    pub decider: Decider,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decider {
    OwnMatch,
    Step(Step),
    Lots,
    /// Nothing parts them until lots are recorded.
    Nothing,
}

impl Tie {
    pub fn is_between(&self, entries: &[EntryId]) -> bool {
        entries.len() == self.entries.len() && self.entries.iter().all(|entry| entries.contains(entry))
    }
}

/// What a table is worked out from.
pub struct GroupPlay<'a> {
    pub entries: &'a [EntryId],
    pub results: Vec<(BySide<EntryId>, Score)>,
    pub is_complete: bool,
    pub scoring: ScoringSystem,
    pub missed_match: MissedMatch,
    pub lots: &'a [Vec<EntryId>],
}

impl GroupPlay<'_> {
    pub fn table(mut self) -> Table {
        let unfinished = self.results.iter().filter(|(_, score)| score.ending != Ending::Played);
        let struck_out: Vec<EntryId> = match self.missed_match {
            MissedMatch::StrikeOut => unfinished
                .flat_map(|(sides, score)| {
                    Side::BOTH.into_iter().filter(|&side| score.winner != Some(side)).map(|side| sides[side])
                })
                .collect(),
            MissedMatch::LossToNil => Vec::new(),
        };
        self.results.retain(|(sides, _)| !sides.0.iter().any(|entry| struck_out.contains(entry)));

        let rows = self.entries.iter().map(|entry| self.row(*entry, struck_out.contains(entry)));
        let (last, mut rows): (Vec<_>, Vec<_>) = rows.partition(|row| row.is_struck_out);
        let mut ties = Vec::new();
        self.rank(&mut rows, Step::Matches, &mut ties);
        rows.extend(last);
        Table { rows, ties, is_complete: self.is_complete }
    }

    fn row(&self, entry: EntryId, is_struck_out: bool) -> Row {
        let (matches, games, points) = Default::default();
        let mut row = Row { entry, matches, games, points, is_struck_out };
        for (score, side) in
            self.results.iter().filter_map(|(sides, score)| Some((score, sides.side_of(&entry)?)))
        {
            row.matches.add(score.winner == Some(side), score.winner != Some(side));
            for game in score.played_out(self.scoring) {
                row.games.add(game[side] > game[!side], game[side] < game[!side]);
                row.points.add(game[side], game[!side]);
            }
        }
        row
    }

    fn rank(&self, rows: &mut [Row], step: Step, ties: &mut Vec<Tie>) {
        rows.sort_by_key(|row| Reverse(step.of(row)));
        for level in
            rows.chunk_by_mut(|one, other| step.of(one) == step.of(other)).filter(|level| level.len() > 1)
        {
            self.part(level, step, ties);
        }
    }

    fn part(&self, level: &mut [Row], level_after: Step, ties: &mut Vec<Tie>) {
        let position = ties.len();
        let decider = match (self.own_match_winner(level), level_after.next()) {
            (Some(winner), _) => {
                level.sort_by_key(|row| row.entry != winner);
                Decider::OwnMatch
            }
            (None, Some(step)) => {
                self.rank(level, step, ties);
                if level.iter().all(|row| step.of(row) == step.of(&level[0])) {
                    return;
                }
                Decider::Step(step)
            }
            (None, None) => self.apply_lots(level),
        };
        let entries = level.iter().map(|row| row.entry).collect();
        ties.insert(position, Tie { entries, wins: level[0].matches.won, level_after, decider });
    }

    fn own_match_winner(&self, level: &[Row]) -> Option<EntryId> {
        let [one, other] = level else { return None };
        let (sides, score) = self
            .results
            .iter()
            .find(|(sides, _)| sides.0.contains(&one.entry) && sides.0.contains(&other.entry))?;
        score.winner.map(|side| sides[side])
    }

    fn apply_lots(&self, level: &mut [Row]) -> Decider {
        let is_theirs = |order: &&Vec<EntryId>| {
            order.len() == level.len() && level.iter().all(|row| order.contains(&row.entry))
        };
        let Some(order) = self.lots.iter().rfind(is_theirs) else { return Decider::Nothing };
        level.sort_by_key(|row| order.iter().position(|&entry| entry == row.entry));
        Decider::Lots
    }
}

impl Table {
    pub fn awaiting_lots(&self) -> impl Iterator<Item = &Tie> {
        self.ties.iter().filter(|tie| self.is_complete && tie.decider == Decider::Nothing)
    }

    /// Whoever finished in a place, once that is beyond doubt.
    pub fn settled(&self, place: u16) -> Option<&Row> {
        let row = self.rows.get(usize::from(place)).filter(|_| self.is_complete)?;
        self.awaiting_lots().all(|tie| !tie.entries.contains(&row.entry)).then_some(row)
    }
}
