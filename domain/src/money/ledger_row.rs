//! One row of the ledger, in words.

use super::{
    Account, Method, Money, RowKind,
    books::{Linked, Row},
};
use crate::{Club, NoteId, RowId, text};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A row for more people than this gives their number instead of their names.
const MOST_NAMED: usize = 4;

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
