//! A tournament as tables, for a spreadsheet. They hold no contact details.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use utoipa::ToSchema;

use crate::{
    Refusal,
    access::Permission,
    draw::{DrawView, MatchCard},
    entries::Category,
    page::Viewer,
    scoring::{Side, write_games},
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Export {
    Entries,
    Draws,
    Results,
    Ledger,
    Dues,
    Accounts,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ExportView {
    /// Whether the role may download the whole club.
    pub offers_club: bool,
}

/// Text stays text, whatever it looks like.
pub enum Field {
    Text(String),
    Number(i64),
    /// An amount, such as `-12.50`.
    Decimal(String),
}

pub struct Table {
    pub headers: &'static [&'static str],
    pub rows: Vec<Vec<Field>>,
}

pub(crate) fn text(text: impl Into<String>) -> Field {
    Field::Text(text.into())
}

pub(crate) fn number(number: Option<impl Into<i64>>) -> Field {
    number.map_or(text(""), |number| Field::Number(number.into()))
}

impl Viewer<'_> {
    pub fn export(self, export: Export) -> Result<Table, Refusal> {
        let is_money = matches!(export, Export::Ledger | Export::Dues | Export::Accounts);
        self.grant.role.require(if is_money { Permission::KeepBooks } else { Permission::SetUp })?;
        let draws = self
            .categories()
            .filter_map(|category| Some(self.club.draw_view(category, category.own_draw()?)));
        let (headers, rows): (&[_], _) = match export {
            Export::Ledger => return Ok(self.ledger_table()),
            Export::Dues => return Ok(self.dues_table()),
            Export::Accounts => return Ok(self.accounts_table()),
            Export::Entries => (
                &[
                    "Category",
                    "Player 1",
                    "Player 1 club",
                    "Player 1 level",
                    "Player 2",
                    "Player 2 club",
                    "Player 2 level",
                    "Seed",
                    "Status",
                ],
                self.categories().flat_map(|category| self.entry_rows(category)).collect(),
            ),
            Export::Draws => (
                &[
                    "Category",
                    "Stage",
                    "Place or line",
                    "Entry",
                    "Seed",
                    "Won",
                    "Lost",
                    "Game difference",
                    "Point difference",
                ],
                draws.flat_map(|draw| draw_rows(&draw)).collect(),
            ),
            Export::Results => (
                &["Category", "Match", "Stage", "Round", "Side 1", "Side 2", "Score", "Ending", "Winner"],
                self.categories()
                    .flat_map(|it| {
                        it.fixtures()
                            .map(|fixture| result_row(&it.rules.name, &self.club.match_card(it, fixture)))
                    })
                    .collect(),
            ),
        };
        Ok(Table { headers, rows })
    }

    fn entry_rows(self, category: &Category) -> impl Iterator<Item = Vec<Field>> {
        let roster = &self.club.roster;
        category.entries.values().map(move |entry| {
            let people = (0..2).map(|at| entry.people.get(at).copied()).flat_map(|person| {
                let level = person.and_then(|person| roster.level_mark(person)).map(|level| level.name);
                let affiliation = person.and_then(|person| roster.affiliation(person));
                [
                    text(person.map(|person| roster.name(person)).unwrap_or_default()),
                    text(affiliation.unwrap_or_default()),
                    text(level.unwrap_or_default()),
                ]
            });
            [text(&category.rules.name)]
                .into_iter()
                .chain(people)
                .chain([number(entry.seed), text(entry.standing.title())])
                .collect()
        })
    }
}

fn draw_rows(draw: &DrawView) -> Vec<Vec<Field>> {
    let mut rows = Vec::new();
    for group in &draw.groups {
        for (place, row) in (1..).zip(&group.rows) {
            let difference = |[won, lost]: [u16; 2]| i64::from(won) - i64::from(lost);
            let figures =
                [row.matches[0].into(), row.matches[1].into(), difference(row.games), difference(row.points)];
            let who = [
                text(&draw.name),
                text(format!("Group {}", group.name)),
                Field::Number(place),
                text(row.label.name()),
                number(row.label.seed),
            ];
            rows.push(who.into_iter().chain(figures.map(Field::Number)).collect());
        }
    }
    for bracket in &draw.brackets {
        let seats =
            bracket.rounds.iter().take(1).flat_map(|round| &round.cells).flat_map(|cell| &cell.seats().0);
        for (line, seat) in (1..).zip(seats) {
            let who = [
                text(&draw.name),
                text(&bracket.name),
                Field::Number(line),
                text(seat.name()),
                number(seat.label().and_then(|it| it.seed)),
            ];
            rows.push(who.into_iter().chain([""; 4].map(text)).collect());
        }
    }
    rows
}

fn result_row(category: &str, card: &MatchCard) -> Vec<Field> {
    let score = card.score.as_ref();
    vec![
        text(category),
        text(card.number.to_string()),
        text(&card.stage),
        number(Some(card.round)),
        text(card.seats[Side::First].name()),
        text(card.seats[Side::Second].name()),
        text(score.map(|score| write_games(&score.games)).unwrap_or_default()),
        text(score.map_or("", |score| score.ending.title())),
        text(score.and_then(|score| score.winner).map(|side| card.seats[side].name()).unwrap_or_default()),
    ]
}
