//! Writing in the ledger. Each command makes one row, under an id that its sender chose.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{ExpenseKind, IncomeKind, Method, Money, Pot, RowKind, recording::Recorder};
use crate::{
    Club, NoticeId, PersonId, Refusal, RowId, TournamentId,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
};

/// What every row has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Particulars {
    pub tournament: TournamentId,
    pub amount: Money,
    /// Such as `2027-03-13`. Today, unless given.
    pub date: Option<String>,
    /// Cash, unless given.
    pub method: Option<Method>,
    /// Where the money goes to or comes from. Unless given, cash is the sender's and the rest is the bank's.
    pub pot: Option<Pot>,
    pub reference: Option<String>,
    /// What it is for. An expense, other income, a charge and a waiver need one.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum MoneyCommand {
    /// It settles what `person` owes, then what those in `also` do. Anything over is `person`'s credit.
    #[serde(rename = "collection.record")]
    Collect {
        collection: RowId,
        person: PersonId,
        #[serde(default)]
        also: Vec<PersonId>,
        /// What the sender saw `person` owe. The payment is refused if that has changed.
        owed: Option<Money>,
        /// The player's notice that this confirms.
        notice: Option<NoticeId>,
        #[serde(flatten)]
        row: Particulars,
    },
    #[serde(rename = "expense.record")]
    Spend {
        expense: RowId,
        kind: Option<ExpenseKind>,
        /// A volunteer who paid it, and is owed it until repaid.
        paid_by: Option<PersonId>,
        /// Adds that volunteer to the roster, if they are new.
        paid_by_name: Option<String>,
        #[serde(flatten)]
        row: Particulars,
    },
    #[serde(rename = "income.record")]
    Receive {
        income: RowId,
        kind: Option<IncomeKind>,
        #[serde(flatten)]
        row: Particulars,
    },
    /// Gives back some of a person's credit.
    #[serde(rename = "refund.record")]
    Refund {
        refund: RowId,
        person: PersonId,
        #[serde(flatten)]
        row: Particulars,
    },
    /// Pays a volunteer back.
    #[serde(rename = "repayment.record")]
    Repay {
        repayment: RowId,
        person: PersonId,
        #[serde(flatten)]
        row: Particulars,
    },
    /// From `pot`.
    #[serde(rename = "handover.record")]
    HandOver {
        handover: RowId,
        to: Pot,
        #[serde(flatten)]
        row: Particulars,
    },
    /// `amount` is what was found in `pot`. The row records any difference.
    #[serde(rename = "count.record")]
    Count {
        count: RowId,
        #[serde(flatten)]
        row: Particulars,
    },
    /// Charges each person the amount, or if it is shared, their part of it.
    #[serde(rename = "charge.record")]
    Charge {
        charge: RowId,
        people: Vec<PersonId>,
        is_shared: Option<bool>,
        #[serde(flatten)]
        row: Particulars,
    },
    #[serde(rename = "waiver.record")]
    Waive {
        waiver: RowId,
        person: PersonId,
        #[serde(flatten)]
        row: Particulars,
    },
    #[serde(rename = "collection.reverse")]
    ReverseCollection { collection: RowId, reason: String },
    #[serde(rename = "expense.reverse")]
    ReverseExpense { expense: RowId, reason: String },
    /// Reverses a row of any kind.
    #[serde(rename = "ledger.reverse")]
    Reverse { row: RowId, reason: String },
}

enum Intent<'a> {
    Record(RowKind, RowId, &'a Particulars),
    Reverse(Option<RowKind>, RowId, &'a str),
}

impl MoneyCommand {
    fn intent(&self) -> Intent<'_> {
        use Intent::{Record, Reverse};
        match self {
            Self::Collect { collection, row, .. } => Record(RowKind::Collection, *collection, row),
            Self::Spend { expense, row, .. } => Record(RowKind::Expense, *expense, row),
            Self::Receive { income, row, .. } => Record(RowKind::Income, *income, row),
            Self::Refund { refund, row, .. } => Record(RowKind::Refund, *refund, row),
            Self::Repay { repayment, row, .. } => Record(RowKind::Repayment, *repayment, row),
            Self::HandOver { handover, row, .. } => Record(RowKind::Handover, *handover, row),
            Self::Count { count, row } => Record(RowKind::Count, *count, row),
            Self::Charge { charge, row, .. } => Record(RowKind::Charge, *charge, row),
            Self::Waive { waiver, row, .. } => Record(RowKind::Waiver, *waiver, row),
            Self::ReverseCollection { collection, reason } => {
                Reverse(Some(RowKind::Collection), *collection, reason)
            }
            Self::ReverseExpense { expense, reason } => Reverse(Some(RowKind::Expense), *expense, reason),
            Self::Reverse { row, reason } => Reverse(None, *row, reason),
        }
    }

    pub(crate) fn subject(&self) -> Option<Uuid> {
        if let Intent::Record(_, id, _) = self.intent() { Some(id.0) } else { None }
    }
}

impl Decide for MoneyCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        let (tournament, permission) = match (self, self.intent()) {
            (Self::Collect { notice: None, .. }, Intent::Record(.., row)) if row.pot.is_none() => {
                (row.tournament, Permission::TakePayments)
            }
            (_, Intent::Record(.., row)) => (row.tournament, Permission::KeepBooks),
            // Whether a row exists is no business of a role that may not reverse one.
            (_, Intent::Reverse(_, id, _)) => match club.row(id) {
                Ok(row) => (row.entry.tournament, Permission::KeepBooks),
                Err(_) => return Ok(Demand::anywhere(Permission::KeepBooks)),
            },
        };
        Ok(Demand::within(club.tournament(tournament)?.id, permission).even_if_closed())
    }

    fn decide(&self, club: &Club, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        match self.intent() {
            Intent::Reverse(kind, id, reason) => club.reverse_row(kind, id, reason, decision),
            Intent::Record(kind, id, row) => {
                Recorder { club, grant, tournament: club.tournament(row.tournament)?, row, decision }
                    .record(kind, id, self)
            }
        }
    }
}
