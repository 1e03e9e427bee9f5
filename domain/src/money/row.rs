//! One row of the ledger. This is part of the log's permanent format.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::Money;
use crate::{LinkId, NoteId, PersonId, RowId, TournamentId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub tournament: TournamentId,
    pub row: RowId,
    /// They add up to zero. A positive one is a debit.
    pub postings: Vec<(Account, Money)>,
    pub date: Date,
    pub method: Option<Method>,
    pub reference: Option<NoteId>,
    /// What it was for, or why it was done.
    pub note: Option<NoteId>,
    /// What a count found.
    pub counted: Option<Money>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Account {
    Pot(Pot),
    /// What someone has paid or been refunded.
    Paid(PersonId),
    /// What they have been charged, besides their fees.
    Charged(PersonId),
    Waived(PersonId),
    /// What the club owes them for expenses.
    Volunteer(PersonId),
    Income(IncomeKind),
    Expense(ExpenseKind),
    /// The other side of every charge and waiver.
    Dues,
    /// What counts have found over or short.
    Differences,
}

impl Account {
    pub const fn person(self) -> Option<PersonId> {
        match self {
            Self::Paid(person) | Self::Charged(person) | Self::Waived(person) | Self::Volunteer(person) => {
                Some(person)
            }
            _ => None,
        }
    }

    pub const fn pot(self) -> Option<Pot> {
        if let Self::Pot(pot) = self { Some(pot) } else { None }
    }
}

/// Where money is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pot {
    Bank,
    CashBox,
    /// Cash in the hands of whoever holds a link.
    With(LinkId),
}

/// Declares an enum whose variants each have a title.
macro_rules! titled {
    ($name:ident { $($variant:ident => $title:literal),* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, VariantArray)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($variant),*
        }

        impl $name {
            pub const fn title(self) -> &'static str {
                match self {
                    $(Self::$variant => $title),*
                }
            }
        }
    };
}

titled!(RowKind {
    Collection => "Payment",
    Expense => "Expense",
    Income => "Other income",
    Refund => "Refund",
    Repayment => "Repayment",
    Handover => "Hand-over",
    Count => "Cash count",
    Charge => "Charge",
    Waiver => "Waiver"
});

titled!(Method { Cash => "Cash", Transfer => "Transfer", Card => "Card", Other => "Other" });

titled!(ExpenseKind {
    Hall => "Hall",
    Shuttles => "Shuttles",
    Prizes => "Trophies and prizes",
    Officials => "Officials",
    Catering => "Food and drink",
    Other => "Other expenses"
});

titled!(IncomeKind {
    Sponsorship => "Sponsorship",
    Sales => "Sales",
    Donations => "Donations",
    Other => "Other income"
});

impl Entry {
    /// What it adds to the balance.
    pub fn cash(&self) -> Money {
        self.postings.iter().filter(|(account, _)| account.pot().is_some()).map(|&(_, amount)| amount).sum()
    }

    /// How much it moves.
    pub fn size(&self) -> Money {
        self.postings.iter().map(|&(_, amount)| amount.max(Money::ZERO)).sum()
    }

    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        self.postings.iter().filter_map(|(account, _)| account.person())
    }
}
