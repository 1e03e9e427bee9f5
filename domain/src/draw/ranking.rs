//! A group's table: matches won, then game difference, then point difference, then lots.

use super::{MissedMatch, Parting, Ranking};
use crate::{
    EntryId,
    scoring::{BySide, Ending, Score, ScoringSystem, Side},
};

#[derive(Clone, Debug)]
pub struct Table {
    /// In rank order.
    pub rows: Vec<Row>,
    pub partings: Vec<Parting<EntryId>>,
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
        let partings = Ranking {
            id: |row: &Row| row.entry,
            figures: &|row| vec![row.matches.won.into(), row.games.difference(), row.points.difference()],
            own_winner: &|one, other| self.own_match_winner(one, other),
            lots: self.lots,
        }
        .rank(&mut rows);
        rows.extend(last);
        Table { rows, partings, is_complete: self.is_complete }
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

    fn own_match_winner(&self, one: EntryId, other: EntryId) -> Option<EntryId> {
        let (sides, score) =
            self.results.iter().find(|(sides, _)| sides.0.contains(&one) && sides.0.contains(&other))?;
        score.winner.map(|side| sides[side])
    }
}

impl Table {
    pub fn awaiting_lots(&self) -> impl Iterator<Item = &Parting<EntryId>> {
        self.partings.iter().filter(|parting| self.is_complete && parting.awaits_lots())
    }

    /// Whoever finished in a place, once that is beyond doubt.
    pub fn settled(&self, place: u16) -> Option<&Row> {
        let row = self.rows.get(usize::from(place)).filter(|_| self.is_complete)?;
        self.awaiting_lots().all(|parting| !parting.who.contains(&row.entry)).then_some(row)
    }
}
