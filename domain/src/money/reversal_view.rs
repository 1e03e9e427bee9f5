//! What reversing a row would do.

use super::{
    Account, Money, RowKind,
    books::{Linked, Row},
};
use crate::{Refusal, RowId, access::Permission, page::Viewer};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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

impl Viewer<'_> {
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
