//! Reading a sheet of past results: its columns, its dates and its scores.

use jiff::civil::{Date, DateTime, Time};

use super::past_columns::Columns;
use crate::{
    import::{ImportRefusal, Sheet, split_pair},
    scoring::{BySide, Game, Side, read_games},
    text,
};

/// A row that can be rated.
pub(super) struct Row<'a> {
    pub at: DateTime,
    pub names: BySide<Vec<&'a str>>,
    pub games: Vec<Game>,
    pub winner: Side,
}

pub(super) enum Reading<'a> {
    Played(Row<'a>),
    /// A walkover or a retirement.
    Unfinished,
    Faulty(String),
}

/// Each row under the header, with its line number.
pub(super) fn read<'a>(sheet: &'a Sheet) -> Result<Vec<(u32, Reading<'a>)>, ImportRefusal> {
    let header = sheet.iter().enumerate().find_map(|(at, (_, cells))| Some((at, Columns::find(cells)?)));
    let (at, columns) = header.ok_or(ImportRefusal::NoResultColumns)?;
    let rows = &sheet[at + 1..];
    let order = day_order(rows.iter().filter_map(|(_, cells)| Some(figures(cells.get(columns.date)?)?.0)))?;
    let mut day = "";
    let read_row = |(line, cells): &'a (u32, Vec<String>)| {
        // A date is often written only on its day's first row.
        day = cells.get(columns.date).filter(|it| !it.is_empty()).map_or(day, String::as_str);
        (*line, columns.read(cells, date_time(day, order)).unwrap_or_else(Reading::Faulty))
    };
    Ok(rows.iter().map(read_row).collect())
}

impl Columns {
    fn read<'a>(&self, cells: &'a [String], at: Option<DateTime>) -> Result<Reading<'a>, String> {
        let cell = |at: usize| cells.get(at).map_or("", String::as_str);
        let joined = |columns: &[usize]| columns.iter().map(|&at| cell(at)).collect::<Vec<_>>().join(" ");
        let score = joined(&self.scores);
        let remarks = text::fold(&format!("{score} {}", joined(&self.remarks)));
        if ["ret", "retired", "rtd", "walkover", "w/o", "w.o", "wo", "dq", "disqualified", "bye"]
            .iter()
            .any(|word| text::has_phrase(&remarks, word))
        {
            return Ok(Reading::Unfinished);
        }
        let at = at.ok_or("Its date cannot be read. Write it like 2026-03-14.")?;
        let names = BySide::from_fn(|side| {
            self.sides[side]
                .iter()
                .flat_map(|&at| split_pair(cell(at)))
                .filter(|name| !name.is_empty())
                .collect::<Vec<_>>()
        });
        if !matches!(names.0.each_ref().map(Vec::len), [1, 1] | [2, 2]) {
            return Err("Each side needs one player, or each two.".to_owned());
        }
        let games = read_games(&score).map_err(|refusal| refusal.to_string())?;
        let won = BySide::from_fn(|side| games.iter().filter(|game| game.leader() == Some(side)).count());
        let winner = won
            .leader()
            .filter(|_| won.0.iter().sum::<usize>() == games.len())
            .ok_or("Its score gives no winner.")?;
        if games.iter().any(|game| game.0[0].max(game.0[1]) < SHORTEST_GAME) {
            return Err("Give each game's points, like 21-15 21-18, and not the games won.".to_owned());
        }
        if games.iter().any(|game| game.0[0].max(game.0[1]) > LONGEST_GAME) {
            return Err(format!("One of its games runs past {LONGEST_GAME} points."));
        }
        let named = text::fold(self.winner.map_or("", cell));
        let is_named = |side: Side| {
            let is_player = |it: &&str| names[side].iter().any(|name| text::fold(name) == *it);
            let label =
                ["side ", "team ", "pair ", "player "].iter().find_map(|noun| named.strip_prefix(noun));
            [["1", "a", "home"], ["2", "b", "away"]][side as usize].contains(&label.unwrap_or(&named))
                || split_pair(&named).iter().any(is_player)
                || self.teams[side].is_some_and(|at| text::fold(cell(at)) == named)
        };
        if named.is_empty() || is_named(winner) {
            return Ok(Reading::Played(Row { at, names, games, winner }));
        }
        if is_named(!winner) {
            return Err(
                "Its score gives the match to the other side. Put the first side's points first.".to_owned()
            );
        }
        Err("Its winner is neither of its sides.".to_owned())
    }
}

/// Clubs use many scoring systems, so these are all that a past game's length is held to.
const SHORTEST_GAME: u8 = 7;
const LONGEST_GAME: u8 = 60;

const EARLIEST_YEAR: i16 = 1950;
const DATES_IN_WORDS: [&str; 6] = ["%d-%b-%y", "%d-%b-%Y", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y"];

#[derive(Clone, Copy, PartialEq)]
enum DayOrder {
    DayFirst,
    MonthFirst,
}

/// A date's three numbers as written, and whatever follows them.
fn figures(cell: &str) -> Option<([i16; 3], &str)> {
    let (date, time) = cell.split_once([' ', 'T']).unwrap_or((cell, ""));
    let numbers: Vec<i16> =
        date.split(['-', '/', '.']).map(|number| number.parse().ok()).collect::<Option<_>>()?;
    Some((numbers.try_into().ok()?, time))
}

/// One date such as 25/03/2026 settles the whole sheet. Without one, 04/03/2026 could be either.
fn day_order(dates: impl Iterator<Item = [i16; 3]>) -> Result<DayOrder, ImportRefusal> {
    let dates: Vec<_> = dates.filter(|&[first, second, _]| first <= 31 && first != second).collect();
    match [0, 1].map(|place| dates.iter().any(|date| date[place] > 12)) {
        [false, true] => Ok(DayOrder::MonthFirst),
        [true, false] => Ok(DayOrder::DayFirst),
        _ if dates.is_empty() => Ok(DayOrder::DayFirst),
        _ => Err(ImportRefusal::AmbiguousDates),
    }
}

fn date_time(cell: &str, order: DayOrder) -> Option<DateTime> {
    let in_words =
        || DATES_IN_WORDS.iter().find_map(|format| Date::strptime(format, cell).ok()).map(DateTime::from);
    figures(cell).map_or_else(in_words, |it| in_figures(it, order)).filter(|at| at.year() >= EARLIEST_YEAR)
}

fn in_figures((numbers, time): ([i16; 3], &str), order: DayOrder) -> Option<DateTime> {
    let (year, month, day) = match numbers {
        [year, month, day] if year > 31 => (year, month, day),
        [day, month, year] if order == DayOrder::DayFirst => (year, month, day),
        [month, day, year] => (year, month, day),
    };
    let date =
        Date::new(if year < 100 { year + 2000 } else { year }, month.try_into().ok()?, day.try_into().ok()?)
            .ok()?;
    // The time only orders a day's matches, which the rows' own order does otherwise.
    Some(date.to_datetime(time.parse().unwrap_or(Time::midnight())))
}
