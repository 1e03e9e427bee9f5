//! The ledger's events: one for recording each kind of row, and one for reversing it.

use serde::{Deserialize, Serialize};

use super::{RowKind, books::Linked, row::Entry};
use crate::{
    Club, Logged, RowId,
    event::Apply,
    history::{Reversal, Telling, Topic},
};

macro_rules! row_events {
    ($($kind:ident: $recorded:literal, $reversal:ident: $reversed:literal;)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum MoneyEvent {
            $(
                #[serde(rename = $recorded)]
                $kind(Entry),
                #[serde(rename = $reversed)]
                $reversal { reverses: RowId, entry: Entry },
            )*
        }

        impl MoneyEvent {
            pub(super) fn recorded(kind: RowKind, entry: Entry) -> Self {
                match kind {
                    $(RowKind::$kind => Self::$kind(entry),)*
                }
            }

            pub(super) fn reversed(kind: RowKind, reverses: RowId, entry: Entry) -> Self {
                match kind {
                    $(RowKind::$kind => Self::$reversal { reverses, entry },)*
                }
            }

            fn parts(&self) -> (RowKind, &Entry, Option<RowId>) {
                match self {
                    $(
                        Self::$kind(entry) => (RowKind::$kind, entry, None),
                        Self::$reversal { reverses, entry } => (RowKind::$kind, entry, Some(*reverses)),
                    )*
                }
            }
        }
    };
}

row_events! {
    Collection: "collection.recorded", CollectionReversed: "collection.reversed";
    Expense: "expense.recorded", ExpenseReversed: "expense.reversed";
    Income: "income.recorded", IncomeReversed: "income.reversed";
    Refund: "refund.recorded", RefundReversed: "refund.reversed";
    Repayment: "repayment.recorded", RepaymentReversed: "repayment.reversed";
    Handover: "handover.recorded", HandoverReversed: "handover.reversed";
    Count: "count.recorded", CountReversed: "count.reversed";
    Charge: "charge.recorded", ChargeReversed: "charge.reversed";
    Waiver: "waiver.recorded", WaiverReversed: "waiver.reversed";
}

impl Apply for MoneyEvent {
    fn apply(&self, club: &mut Club, logged: &Logged) {
        let (kind, entry, reverses) = self.parts();
        club.row_tournaments.insert(entry.row, entry.tournament);
        club.books.entry(entry.tournament).or_default().post(kind, entry, reverses, logged);
    }

    fn topic(&self, _: &Club) -> Topic {
        let (_, entry, _) = self.parts();
        Topic::of_money(entry.tournament, entry.people())
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        let (_, entry, reverses) = self.parts();
        let Ok(row) = club.row(reverses.unwrap_or(entry.row)) else { return String::new().into() };
        let verb = if reverses.is_some() { "Reversed" } else { "Recorded" };
        let is_explained = reverses.is_some() || row.kind == RowKind::Waiver;
        Telling::from(format!(
            "{verb} no. {}: {}, {}",
            row.number,
            club.row_title(row),
            club.currency.write(entry.size())
        ))
        .because(club, entry.note.filter(|_| is_explained))
        .reversed_by(row.link == Linked::Stands, Reversal::Row(entry.row))
    }
}
