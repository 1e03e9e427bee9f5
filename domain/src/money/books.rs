//! One tournament's ledger in memory.

use std::sync::LazyLock;

use indexmap::IndexMap;
use jiff::Timestamp;

use super::{Account, Money, Pot, Price, RowKind, row::Entry};
use crate::{Club, LinkId, Logged, NoteId, NoticeId, PersonId, Refusal, RowId, TournamentId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Books {
    pub(super) rows: IndexMap<RowId, Row>,
    /// The sum of every row's postings, by account.
    pub(super) balances: IndexMap<Account, Money>,
    /// The numbers of the charges and waivers.
    pub(super) adjustments: Vec<u32>,
    pub(super) tariff: Tariff,
    pub(super) instructions: Option<NoteId>,
    /// Players who say that they have paid.
    pub(super) notices: IndexMap<PersonId, Notice>,
}

/// The prices that hold across a tournament. Each category has its own besides.
#[derive(Clone, Debug, Default)]
pub(super) struct Tariff {
    /// The most that a second or later category costs.
    pub further: Price,
    /// Once for each person.
    pub season: Price,
    /// Once for each team, charged to its captain.
    pub team: Price,
    /// With the time after which an entry is late.
    pub late: Price<(Money, Timestamp)>,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    /// From 1, with no gaps.
    pub number: u32,
    pub seq: u64,
    pub kind: RowKind,
    pub entry: Entry,
    pub by: Option<LinkId>,
    pub at: Timestamp,
    pub balance_after: Money,
    pub link: Linked,
}

/// By row number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Linked {
    Stands,
    ReversedBy(u32),
    Reverses(u32),
}

#[derive(Clone, Debug)]
pub(super) struct Notice {
    pub id: NoticeId,
    pub amount: Money,
    pub reference: Option<NoteId>,
    pub at: Timestamp,
}

impl Books {
    pub(super) fn post(&mut self, kind: RowKind, entry: &Entry, reverses: Option<RowId>, logged: &Logged) {
        let (number, balance_after) = (self.rows.len() as u32 + 1, self.balance() + entry.cash());
        let link = reverses.and_then(|id| self.rows.get_mut(&id)).map_or(Linked::Stands, |original| {
            original.link = Linked::ReversedBy(number);
            Linked::Reverses(original.number)
        });
        entry
            .postings
            .iter()
            .for_each(|&(account, amount)| *self.balances.entry(account).or_default() += amount);
        let row = Row {
            number,
            seq: logged.seq,
            kind,
            entry: entry.clone(),
            by: logged.actor,
            at: logged.at,
            balance_after,
            link,
        };
        self.rows.insert(entry.row, row);
        self.adjustments.extend(matches!(kind, RowKind::Charge | RowKind::Waiver).then_some(number));
    }

    /// Money in, less money out.
    pub(super) fn balance(&self) -> Money {
        self.rows.last().map_or(Money::ZERO, |(_, row)| row.balance_after)
    }

    pub(super) fn of(&self, account: Account) -> Money {
        self.balances.get(&account).copied().unwrap_or_default()
    }

    pub(super) fn numbered(&self, number: u32) -> &Row {
        &self.rows[number as usize - 1]
    }
}

impl Club {
    /// Whether every row's postings add up to zero, and every running balance equals what the pots hold.
    pub fn do_the_books_balance(&self) -> bool {
        self.books.values().all(|books| {
            let total = |row: &Row| row.entry.postings.iter().map(|posting| posting.1).sum::<Money>();
            let pots = books.balances.iter().filter(|(account, _)| account.pot().is_some());
            books.rows.values().all(|row| total(row) == Money::ZERO)
                && pots.map(|(_, &amount)| amount).sum::<Money>() == books.balance()
        })
    }

    pub(super) fn books(&self, tournament: TournamentId) -> &Books {
        static EMPTY: LazyLock<Books> = LazyLock::new(Books::default);
        self.books.get(&tournament).unwrap_or(&EMPTY)
    }

    pub(super) fn row(&self, id: RowId) -> Result<&Row, Refusal> {
        let row = self.row_tournaments.get(&id).and_then(|&tournament| self.books(tournament).rows.get(&id));
        row.ok_or(Refusal::NotFound("ledger row"))
    }

    pub(super) fn pot_name(&self, pot: Pot) -> String {
        match pot {
            Pot::Bank => "Bank account".to_owned(),
            Pot::CashBox => "Cash box".to_owned(),
            Pot::With(link) => format!("Cash with {}", self.actor_name(Some(link))),
        }
    }
}
