//! Putting a table in order, for groups and leagues alike. Rows are compared by one figure after another.
//! After each, where exactly two are level, the winner between them is higher. Lots come last.

use std::cmp::Reverse;

pub struct Ranking<'a, Row, Id> {
    pub id: fn(&Row) -> Id,
    /// The one that counts most comes first.
    pub figures: &'a dyn Fn(&Row) -> Vec<i32>,
    pub own_winner: &'a dyn Fn(Id, Id) -> Option<Id>,
    /// Orders that lots have given, latest last.
    pub lots: &'a [Vec<Id>],
}

/// Those who were level up to and including a figure, and what parted them.
#[derive(Clone, Debug)]
pub struct Parting<Id> {
    /// In rank order.
    pub who: Vec<Id>,
    /// The first figure, which they share.
    pub first: i32,
    pub level_after: usize,
    pub by: PartedBy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PartedBy {
    OwnResult,
    NextFigure,
    Lots,
    /// Nothing parts them until lots are recorded.
    Nothing,
}

impl<Id: PartialEq> Parting<Id> {
    pub fn is_between(&self, others: &[Id]) -> bool {
        others.len() == self.who.len() && self.who.iter().all(|id| others.contains(id))
    }

    pub fn awaits_lots(&self) -> bool {
        self.by == PartedBy::Nothing
    }
}

impl<Row, Id: Copy + PartialEq> Ranking<'_, Row, Id> {
    pub fn rank(&self, rows: &mut [Row]) -> Vec<Parting<Id>> {
        self.rank_by(rows, 0)
    }

    fn rank_by(&self, rows: &mut [Row], step: usize) -> Vec<Parting<Id>> {
        let figure = |row: &Row| (self.figures)(row)[step];
        rows.sort_by_cached_key(|row| Reverse(figure(row)));
        let levels =
            rows.chunk_by_mut(|one, other| figure(one) == figure(other)).filter(|level| level.len() > 1);
        levels.flat_map(|level| self.part(level, step)).collect()
    }

    fn part(&self, level: &mut [Row], level_after: usize) -> Vec<Parting<Id>> {
        let (id, figures, next) = (self.id, (self.figures)(&level[0]), level_after + 1);
        let own_winner = if let [one, other] = level { (self.own_winner)(id(one), id(other)) } else { None };
        let (by, later) = match (own_winner, figures.get(next)) {
            (Some(winner), _) => {
                level.sort_by_key(|row| id(row) != winner);
                (PartedBy::OwnResult, Vec::new())
            }
            (None, Some(&figure)) if level.iter().all(|row| (self.figures)(row)[next] == figure) => {
                return self.part(level, next);
            }
            (None, Some(_)) => (PartedBy::NextFigure, self.rank_by(level, next)),
            (None, None) => (self.apply_lots(level), Vec::new()),
        };
        let parting = Parting { who: level.iter().map(id).collect(), first: figures[0], level_after, by };
        [parting].into_iter().chain(later).collect()
    }

    fn apply_lots(&self, level: &mut [Row]) -> PartedBy {
        let is_theirs = |order: &&Vec<Id>| {
            order.len() == level.len() && level.iter().all(|row| order.contains(&(self.id)(row)))
        };
        let Some(order) = self.lots.iter().rfind(is_theirs) else { return PartedBy::Nothing };
        level.sort_by_key(|row| order.iter().position(|&id| id == (self.id)(row)));
        PartedBy::Lots
    }
}
