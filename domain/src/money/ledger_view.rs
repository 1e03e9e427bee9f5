//! The ledger, a page at a time.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Account, LedgerRow, Method, Money, Pot, RowKind,
    books::{Linked, Row},
};
use crate::{Refusal, access::Permission, page::Viewer, people::PersonOption, text};

const PAGE_ROWS: usize = 50;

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
}
