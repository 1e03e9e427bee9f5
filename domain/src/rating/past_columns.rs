//! Which column of a sheet of past results holds what.

use crate::{
    scoring::{BySide, Side},
    text,
};

pub(super) struct Columns {
    pub date: usize,
    /// Each side's first player, and the partner if they have a column of their own.
    pub sides: BySide<Vec<usize>>,
    /// Whom each side played for, where its players have other columns.
    pub teams: BySide<Option<usize>>,
    pub scores: Vec<usize>,
    pub winner: Option<usize>,
    /// Where a walkover or a retirement may be noted.
    pub remarks: Vec<usize>,
}

/// A header's cells, folded, with only their letters and digits.
struct Headings(Vec<String>);

impl Headings {
    /// Every column with one of these space-separated headings.
    fn all(&self, names: &str) -> Vec<usize> {
        (0..self.0.len()).filter(|&at| names.split(' ').any(|name| name == self.0[at])).collect()
    }

    /// The column with the earliest of these headings that there is.
    fn best(&self, names: &str) -> Option<usize> {
        names.split(' ').find_map(|name| self.0.iter().position(|heading| heading == name))
    }

    /// Each side's columns, where `#` in a heading stands for 1 or A, and for 2 or B.
    fn numbered(&self, names: &str) -> BySide<Vec<usize>> {
        BySide::new(["1", "a"], ["2", "b"])
            .map(|marks| self.all(&marks.map(|mark| names.replace('#', mark)).join(" ")))
    }

    /// Adds each partner column that has no side yet to the side that it follows.
    fn with_partners(&self, mut sides: BySide<Vec<usize>>) -> BySide<Vec<usize>> {
        for at in (0..self.0.len()).filter(|&at| self.0[at].contains("partner")) {
            let nearest = |&side: &Side| sides[side].iter().copied().filter(|&it| it <= at).max();
            let side = Side::BOTH.into_iter().max_by_key(nearest).unwrap_or(Side::First);
            if !sides[side].contains(&at) {
                sides[side].push(at);
            }
        }
        sides
    }
}

fn is_whole(sides: &BySide<Vec<usize>>) -> bool {
    sides.0.iter().all(|side| !side.is_empty())
}

impl Columns {
    pub fn find(cells: &[String]) -> Option<Self> {
        let header = Headings(
            cells.iter().map(|cell| text::fold(cell).replace(|c: char| !c.is_alphanumeric(), "")).collect(),
        );
        let teams =
            [header.numbered("side# team# pair#"), BySide::new(header.all("home"), header.all("away"))];
        let teams = teams.into_iter().find(is_whole).unwrap_or_default();
        let layouts = [
            BySide::new(header.all("player1 player2"), header.all("player3 player4")),
            header.numbered("player# players# player#1 player#2 team#player1 team#player2"),
            teams.clone(),
            BySide::new(
                header.all("winner winners winner1 winner2"),
                header.all("loser losers loser1 loser2"),
            ),
        ];
        let (mut sides, partners) = (layouts.into_iter().find(is_whole)?, header.numbered("partner#"));
        Side::BOTH.into_iter().for_each(|side| sides[side].extend(&partners[side]));
        let scores =
            ["game1 game2 game3 game4 game5 set1 set2 set3 set4 set5", "score scores", "games", "result"];
        Some(Self {
            date: header.best("date datetime played when day time")?,
            sides: header.with_partners(sides),
            teams: teams.map(|columns| columns.first().copied()),
            scores: scores.into_iter().map(|names| header.all(names)).find(|it| !it.is_empty())?,
            winner: header.best("winner winners winner1"),
            remarks: header.all("ending status result score note notes comment comments remarks"),
        })
    }
}
