//! What each person has been charged, has paid, and so owes.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::{
    Account, Money, Price,
    books::{Linked, Tariff},
};
use crate::{
    CategoryId, Club, PersonId,
    entries::{Category, Entry},
    tournament::Tournament,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fee {
    Entry(CategoryId),
    /// At the lower price for a further category.
    Further(CategoryId),
    Late,
    Season,
    Team,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Due {
    pub is_entered: bool,
    pub fees: Vec<(Fee, Money)>,
    /// Every fee and standing charge, with the event that made it.
    charges: Vec<(u64, Money)>,
    waivers: Vec<(u64, Money)>,
    /// Less refunds.
    pub paid: Money,
    /// By the club, for expenses that they paid.
    pub is_owed: Money,
}

pub(super) type Dues = IndexMap<PersonId, Due>;

impl Due {
    pub fn charged(&self) -> Money {
        self.charged_before(u64::MAX)
    }

    fn charged_before(&self, seq: u64) -> Money {
        self.charges.iter().filter(|it| it.0 < seq).map(|it| it.1).sum()
    }

    /// One-off charges and shares of a cost.
    pub fn other_charges(&self) -> Money {
        self.charged() - self.fees.iter().map(|&(_, amount)| amount).sum()
    }

    /// A waiver covers only what was charged before it. If that goes, it lapses.
    pub fn waived(&self) -> Money {
        self.waivers
            .iter()
            .fold(Money::ZERO, |waived, &(seq, amount)| (waived + amount).min(self.charged_before(seq)))
    }

    pub fn lapsed_waivers(&self) -> Money {
        self.waivers.iter().map(|&(_, amount)| amount).sum::<Money>() - self.waived()
    }

    /// Less than zero for someone in credit.
    pub fn owes(&self) -> Money {
        self.charged() - self.waived() - self.paid
    }

    fn post(&mut self, account: Account, amount: Money, seq: u64) {
        match account {
            Account::Charged(_) => self.charges.push((seq, amount)),
            Account::Waived(_) => self.waivers.push((seq, -amount)),
            Account::Paid(_) => self.paid += -amount,
            Account::Volunteer(_) => self.is_owed += -amount,
            _ => {}
        }
    }

    /// As it would be if a posting of the row made by event `seq` were reversed.
    pub fn without(&self, account: Account, amount: Money, seq: u64) -> Self {
        let mut due = self.clone();
        match account {
            Account::Charged(_) => due.charges.retain(|it| it.0 != seq),
            Account::Waived(_) => due.waivers.retain(|it| it.0 != seq),
            _ => due.post(account, -amount, seq),
        }
        due
    }
}

impl Club {
    pub(super) fn dues(&self, tournament: &Tournament) -> Dues {
        self.dues_under(tournament, &self.books(tournament.id).tariff, |category| &category.price)
    }

    pub(super) fn dues_under<'a>(
        &'a self,
        tournament: &'a Tournament,
        tariff: &Tariff,
        price: impl Fn(&'a Category) -> &'a Price,
    ) -> Dues {
        let mut entered = IndexMap::<PersonId, Vec<_>>::new();
        for category in self.categories_of(tournament) {
            for entry in category.entries.values().filter(|entry| entry.is_charged) {
                let fee = price(category).at(entry.seq).unwrap_or_default();
                entry
                    .people
                    .iter()
                    .for_each(|&person| entered.entry(person).or_default().push((category.id, entry, fee)));
            }
        }
        let mut dues: Dues = entered.into_iter().map(|(person, own)| (person, tariff.due(own))).collect();
        for team in self.offices(tournament.id).flat_map(|office| office.league.teams.values()) {
            let due = dues.entry(team.captain).or_default();
            if let Some(fee) = tariff.team.at(team.seq) {
                due.fees.push((Fee::Team, fee));
                due.charges.push((team.seq, fee));
            }
        }
        let books = self.books(tournament.id);
        let totals = books
            .balances
            .iter()
            .filter(|(account, _)| matches!(account, Account::Paid(_) | Account::Volunteer(_)));
        let adjustments = books
            .adjustments
            .iter()
            .map(|&number| books.numbered(number))
            .filter(|row| row.link == Linked::Stands);
        let adjustments = adjustments
            .flat_map(|row| row.entry.postings.iter().map(|&(account, amount)| (account, amount, row.seq)));
        for (account, amount, seq) in
            totals.map(|(&account, &amount)| (account, amount, 0)).chain(adjustments)
        {
            if let Some(person) = account.person() {
                dues.entry(self.roster.surviving(person)).or_default().post(account, amount, seq);
            }
        }
        dues
    }

    pub(super) fn due(&self, tournament: &Tournament, person: PersonId) -> Due {
        self.dues(tournament).swap_remove(&self.roster.surviving(person)).unwrap_or_default()
    }

    pub(crate) fn people_with_fees(&self, tournament: &Tournament) -> HashSet<PersonId> {
        self.dues(tournament)
            .into_iter()
            .filter(|(_, due)| !due.fees.is_empty())
            .map(|(person, _)| person)
            .collect()
    }

    /// What everyone owes, for screens that are not about money.
    pub(crate) fn balances(&self, tournament: &Tournament) -> IndexMap<PersonId, Money> {
        self.dues(tournament).into_iter().map(|(person, due)| (person, due.owes())).collect()
    }
}

impl Tariff {
    /// The dearest category is the one at full price, so the order of entering makes no difference.
    fn due(&self, mut entered: Vec<(CategoryId, &Entry, Money)>) -> Due {
        entered.sort_by_key(|&(_, entry, fee)| (-fee, entry.seq));
        let by_category = entered.iter().enumerate().map(|(place, &(category, entry, fee))| {
            match self.further.at(entry.seq).filter(|&further| place > 0 && further < fee) {
                Some(further) => (entry.seq, Fee::Further(category), further),
                None => (entry.seq, Fee::Entry(category), fee),
            }
        });
        let entries = || entered.iter().map(|&(_, entry, _)| entry);
        let season = entries()
            .map(|entry| entry.seq)
            .min()
            .and_then(|seq| Some((seq, Fee::Season, self.season.at(seq)?)));
        let late = entries().filter_map(|entry| {
            Some((entry.seq, Fee::Late, self.late.at(entry.seq).filter(|it| entry.at > it.1)?.0))
        });
        let all = by_category.chain(season).chain(late.min_by_key(|it| it.0)).filter(|it| it.2.is_positive());
        let (fees, charges) = all.map(|(seq, fee, amount)| ((fee, amount), (seq, amount))).unzip();
        Due { is_entered: true, fees, charges, ..Due::default() }
    }
}
