//! The ledger, a page at a time.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Account, Method, Money, Pot, RowKind,
    books::{Linked, Row},
};
use crate::{Club, NoteId, Refusal, RowId, access::Permission, page::Viewer, people::PersonOption, text};

const PAGE_ROWS: usize = 50;

/// A row for more people than this gives their number instead of their names.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LedgerView {
    pub balance: Money,
    /// Of the rows that stand.
    pub money_in: Money,
    pub money_out: Money,
    pub still_owed: Money,
    pub rows: u32,
    pub latest: LedgerPage,
    pub choices: Choices,
}

/// What the forms that write in the ledger choose from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Choices {
    pub people: Vec<PersonOption>,
    pub pots: Vec<PotBalance>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PotBalance {
    pub pot: Pot,
    pub name: String,
    pub holds: Money,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LedgerPage {
    /// Latest first.
    pub rows: Vec<LedgerRow>,
    /// The `before` of the next page, if there is one.
    pub earlier: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct LedgerRow {
    pub row: RowId,
    pub number: u32,
    pub kind: RowKind,
    /// Such as `2027-03-13`.
    pub date: String,
    pub title: String,
    /// A note, or the reason for a waiver or a reversal.
    pub note: Option<String>,
    /// Each person's part, where there are several.
    pub shares: Option<String>,
    pub method: Option<Method>,
    pub reference: Option<String>,
    /// Where the money went to or came from.
    pub pot: Option<String>,
    pub author: String,
    /// When it was recorded, on the club's clock.
    pub recorded: String,
    /// How much it moves, even if the balance stays.
    pub size: Money,
    /// What it adds to the balance.
    pub cash: Money,
    pub balance: Money,
    pub reversed_by: Option<u32>,
    pub reverses: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct LedgerQuery {
    /// Words, an amount, or `no. 12` for a row and its reversal.
    pub search: String,
    pub filter: LedgerFilter,
    /// Only rows with lower numbers.
    pub before: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum LedgerFilter {
    #[default]
    All,
    In,
    Out,
    Dues,
    Reversals,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ReversalPreview {
    pub shifts: Vec<Shift>,
    /// A later count of the same cash, which may already have made up for the mistake.
    pub counted_since: Option<u32>,
}

/// A figure before and after a reversal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Shift {
    pub name: String,
    pub before: Money,
    pub after: Money,
}

impl Club {
    pub(super) fn note_text(&self, note: Option<NoteId>) -> Option<String> {
        note.map(|note| self.note(note).unwrap_or("(erased)").to_owned())
    }

    /// For a row that is not a reversal.
    pub(super) fn row_title(&self, row: &Row) -> String {
        let entry = &row.entry;
        let who = match entry.people().count() {
            many if many > MOST_NAMED => format!("{many} people"),
            _ => text::list(entry.people().map(|person| self.roster.distinct_name(person)), "and"),
        };
        let what = || self.note_text(entry.note).unwrap_or_default();
        let pot = |at: usize| entry.postings[at].0.pot().map(|pot| self.pot_name(pot)).unwrap_or_default();
        match row.kind {
            RowKind::Collection => format!("Payment for {who}"),
            RowKind::Refund => format!("Refund to {who}"),
            RowKind::Repayment => format!("Repayment to {who}"),
            RowKind::Waiver => format!("Waiver for {who}"),
            RowKind::Charge => format!("{}, charged to {who}", what()),
            RowKind::Expense if !who.is_empty() => format!("{}, paid by {who}", what()),
            RowKind::Expense | RowKind::Income => what(),
            RowKind::Handover => format!("Hand-over: {} to {}", pot(1), pot(0)),
            RowKind::Count => {
                let verdict = match entry.cash().0 {
                    0 => "as expected",
                    ..0 => "short",
                    _ => "over",
                };
                format!(
                    "Count: {} held {}, {verdict}",
                    pot(0),
                    self.currency.write(entry.counted.unwrap_or_default())
                )
            }
        }
    }

    pub(super) fn ledger_row(&self, row: &Row) -> LedgerRow {
        let (entry, books) = (&row.entry, self.books(row.entry.tournament));
        let (reversed_by, reverses) = match row.link {
            Linked::Stands => (None, None),
            Linked::ReversedBy(number) => (Some(number), None),
            Linked::Reverses(number) => (None, Some(number)),
        };
        let is_titled_by_note =
            reverses.is_none() && matches!(row.kind, RowKind::Expense | RowKind::Income | RowKind::Charge);
        let pot =
            entry.postings.iter().find_map(|(account, _)| account.pot()).filter(|_| entry.method.is_some());
        let share = |&(account, amount): &(Account, Money)| {
            Some(format!(
                "{} {}",
                self.roster.distinct_name(account.person()?),
                self.currency.write(Money(amount.0.abs()))
            ))
        };
        LedgerRow {
            row: entry.row,
            shares: entry
                .people()
                .nth(1)
                .map(|_| entry.postings.iter().filter_map(share).collect::<Vec<_>>().join("; ")),
            number: row.number,
            kind: row.kind,
            date: entry.date.to_string(),
            title: reverses.map_or_else(
                || self.row_title(row),
                |it| format!("Reversal of no. {it}: {}", self.row_title(books.numbered(it))),
            ),
            note: self.note_text(entry.note.filter(|_| !is_titled_by_note)),
            method: entry.method,
            reference: self.note_text(entry.reference),
            pot: pot.map(|pot| self.pot_name(pot)),
            author: self.actor_name(row.by),
            recorded: self.local(row.at, "%Y-%m-%d %H:%M"),
            size: entry.size(),
            cash: entry.cash(),
            balance: row.balance_after,
            reversed_by,
            reverses,
        }
    }
}

impl Viewer<'_> {
    pub(crate) fn ledger_view(self) -> LedgerView {
        let books = self.club.books(self.tournament.id);
        let standing =
            || books.rows.values().filter(|row| row.link == Linked::Stands).map(|row| row.entry.cash());
        LedgerView {
            balance: books.balance(),
            money_in: standing().map(|cash| cash.max(Money::ZERO)).sum(),
            money_out: standing().map(|cash| (-cash).max(Money::ZERO)).sum(),
            still_owed: self.club.dues(self.tournament).values().map(|due| due.owes().max(Money::ZERO)).sum(),
            rows: books.rows.len() as u32,
            latest: self.page_of(&LedgerQuery::default()),
            choices: self.choices(),
        }
    }

    pub(super) fn choices(self) -> Choices {
        Choices { people: self.person_options(|_, _| None), pots: self.pots() }
    }

    /// Wherever money is, and wherever it could be put.
    pub(super) fn pots(self) -> Vec<PotBalance> {
        let (club, books) = (self.club, self.club.books(self.tournament.id));
        let staff = club.links.iter().filter_map(|link| club.links.active(link.grant.link));
        let staff = staff.filter(|grant| {
            grant.role.may(Permission::TakePayments) && club.covers(grant, self.tournament.id)
        });
        let held = books
            .balances
            .iter()
            .filter(|&(_, &holds)| holds != Money::ZERO)
            .filter_map(|(account, _)| account.pot());
        let pots: IndexSet<_> = [Pot::Bank, Pot::CashBox]
            .into_iter()
            .chain(staff.map(|grant| Pot::With(grant.link)))
            .chain(held)
            .collect();
        pots.into_iter()
            .map(|pot| PotBalance { pot, name: club.pot_name(pot), holds: books.of(Account::Pot(pot)) })
            .collect()
    }

    pub fn ledger_page(self, query: &LedgerQuery) -> Result<LedgerPage, Refusal> {
        self.grant.role.require(Permission::KeepBooks)?;
        Ok(self.page_of(query))
    }

    fn page_of(self, query: &LedgerQuery) -> LedgerPage {
        let (club, books, words) =
            (self.club, self.club.books(self.tournament.id), text::fold(query.search.trim()));
        let number = words.strip_prefix("no.").and_then(|number| number.trim().parse().ok());
        let amount = club.currency.read(&query.search).ok();
        let is_kept = |row: &&Row| match query.filter {
            LedgerFilter::All => true,
            LedgerFilter::In => row.entry.cash().is_positive(),
            LedgerFilter::Out => (-row.entry.cash()).is_positive(),
            LedgerFilter::Dues => matches!(row.kind, RowKind::Charge | RowKind::Waiver),
            LedgerFilter::Reversals => row.link != Linked::Stands,
        };
        let is_found = |row: &&Row| match number {
            Some(number) => {
                row.number == number
                    || [Linked::ReversedBy(number), Linked::Reverses(number)].contains(&row.link)
            }
            None => {
                words.is_empty()
                    || amount == Some(row.entry.size())
                    || text::has_words(&self.searched(row), &words)
            }
        };
        let before = query.before.map_or(usize::MAX, |number| number.saturating_sub(1) as usize);
        let mut found = books.rows.values().take(before).rev().filter(is_kept).filter(is_found);
        let rows: Vec<_> = found.by_ref().take(PAGE_ROWS).map(|row| club.ledger_row(row)).collect();
        LedgerPage { earlier: found.next().and(rows.last()).map(|last| last.number), rows }
    }

    /// A row's words, folded. A reversal is found by those of the row that it cancels.
    fn searched(self, row: &Row) -> String {
        let club = self.club;
        let original = if let Linked::Reverses(number) = row.link {
            club.books(self.tournament.id).numbered(number)
        } else {
            row
        };
        let notes = [row.entry.note, original.entry.note, original.entry.reference].into_iter().flatten();
        let mut words = vec![
            row.kind.title().into(),
            row.entry.method.map_or("", Method::title).into(),
            club.actor_name(row.by).into(),
        ];
        words.extend(
            row.entry
                .people()
                .map(|person| club.roster.name(person))
                .chain(notes.filter_map(|note| club.note(note).map(Into::into))),
        );
        text::fold(&words.join(" "))
    }

    /// Every balance that reversing a row would move.
    pub fn reversal_preview(self, id: RowId) -> Result<ReversalPreview, Refusal> {
        self.grant.role.require(Permission::KeepBooks)?;
        let (club, books, dues) =
            (self.club, self.club.books(self.tournament.id), self.club.dues(self.tournament));
        let row = books.rows.get(&id).ok_or(Refusal::NotFound("ledger row"))?;
        let entry = &row.entry;
        let shift = |&(account, amount): &(Account, Money)| {
            if let Some(pot) = account.pot() {
                return Some(Shift {
                    name: club.pot_name(pot),
                    before: books.of(account),
                    after: books.of(account) - amount,
                });
            }
            let person = club.roster.surviving(account.person()?);
            let (name, before) = (club.roster.distinct_name(person), dues.get(&person)?);
            let after = before.without(account, amount, row.seq);
            Some(match account {
                Account::Volunteer(_) => {
                    Shift { name: format!("Owed to {name}"), before: before.is_owed, after: after.is_owed }
                }
                _ => Shift { name: format!("{name} owes"), before: before.owes(), after: after.owes() },
            })
        };
        let balance = Shift {
            name: "Balance".to_owned(),
            before: books.balance(),
            after: books.balance() - entry.cash(),
        };
        let is_count_of_it = |later: &&Row| {
            let counted = later.entry.postings[0].0;
            later.kind == RowKind::Count
                && later.link == Linked::Stands
                && entry.postings.iter().any(|it| it.0 == counted)
        };
        let counted_since =
            books.rows.values().skip(row.number as usize).rfind(is_count_of_it).map(|count| count.number);
        Ok(ReversalPreview {
            shifts: [balance].into_iter().chain(entry.postings.iter().filter_map(shift)).collect(),
            counted_since,
        })
    }
}
