//! Turning a command into a row of postings that balance.

use indexmap::IndexSet;
use jiff::{ToSpan, civil::Date};

use super::{
    Account, ExpenseKind, FeeEvent, IncomeKind, Method, Money, MoneyCommand, MoneyEvent, MoneyRefusal,
    Particulars, Pot, RowKind, books::Linked, row::Entry,
};
use crate::{
    Club, NoticeId, PersonId, Refusal, RowId,
    access::{Grant, Permission},
    decision::Decision,
    people::{MAX_PEOPLE, Profile},
    text::{self, MAX_NAME_CHARS, MAX_NOTE_CHARS},
    tournament::Tournament,
};

const MAX_ROWS: usize = 200_000;
const MAX_PEOPLE_IN_A_ROW: usize = 5_000;

type Postings = Vec<(Account, Money)>;

pub(super) struct Recorder<'a> {
    pub club: &'a Club,
    pub grant: &'a Grant,
    pub tournament: &'a Tournament,
    pub row: &'a Particulars,
    pub decision: &'a mut Decision,
}

fn transfer(amount: Money, from: Account, to: Account) -> Postings {
    vec![(to, amount), (from, -amount)]
}

impl Recorder<'_> {
    pub fn record(mut self, kind: RowKind, id: RowId, command: &MoneyCommand) -> Result<(), Refusal> {
        let (club, row) = (self.club, self.row);
        if club.row(id).is_ok() {
            return Err(Refusal::IdTaken("ledger row"));
        }
        Refusal::unless_room("rows in a ledger", club.books(row.tournament).rows.len(), MAX_ROWS)?;
        let amount = if kind == RowKind::Count {
            club.currency.check_or_zero(row.amount)
        } else {
            club.currency.check(row.amount)
        }?;
        let postings = self.postings(command, amount)?;

        let people: Vec<_> = postings.iter().filter_map(|(account, _)| account.person()).collect();
        let typed = |text: &Option<String>| text.clone().unwrap_or_default();
        let note = match kind {
            RowKind::Waiver => Some(text::required("reason", &typed(&row.note), MAX_NOTE_CHARS)?),
            RowKind::Expense | RowKind::Income | RowKind::Charge => {
                Some(text::required("description", &typed(&row.note), MAX_NOTE_CHARS)?)
            }
            _ => text::optional("note", &typed(&row.note), MAX_NOTE_CHARS)?,
        };
        let reference = text::optional("reference", &typed(&row.reference), MAX_NAME_CHARS)?;
        let has_method = !matches!(kind, RowKind::Count | RowKind::Handover)
            && postings.iter().any(|it| it.0.pot().is_some());
        // What an expense or a shared cost was for is the club's record, and outlasts anyone's erasure.
        let about = if matches!(kind, RowKind::Expense | RowKind::Charge) { &[][..] } else { &people };
        let entry = Entry {
            tournament: row.tournament,
            row: id,
            postings,
            date: self.date()?,
            method: has_method.then(|| row.method.unwrap_or(Method::Cash)),
            reference: reference.map(|text| self.decision.note(text, about)),
            note: note.map(|text| self.decision.note(text, about)),
            counted: (kind == RowKind::Count).then_some(amount),
        };
        self.decision.emit(MoneyEvent::recorded(kind, entry));
        Ok(())
    }

    fn postings(&mut self, command: &MoneyCommand, amount: Money) -> Result<Postings, Refusal> {
        let (club, pot) = (self.club, self.pot()?);
        let (held, write) =
            (club.books(self.tournament.id).of(Account::Pot(pot)), |amount| club.currency.write(amount));
        let tournament = self.tournament;
        let due = |person| {
            club.known_payer(person)
                .map(|person| (person, club.roster.distinct_name(person), club.due(tournament, person)))
        };
        Ok(match *command {
            MoneyCommand::Collect { person, ref also, owed, notice, .. } => {
                let mut postings = self.shares(club.known_payer(person)?, also, amount, owed)?;
                self.answer_notices(notice, &postings)?;
                postings.insert(0, (Account::Pot(pot), amount));
                postings
            }
            MoneyCommand::Spend { kind, paid_by, ref paid_by_name, .. } => {
                let volunteer =
                    paid_by.map(|person| self.volunteer(person, paid_by_name.as_deref())).transpose()?;
                transfer(
                    amount,
                    volunteer.map_or(Account::Pot(pot), Account::Volunteer),
                    Account::Expense(kind.unwrap_or(ExpenseKind::Other)),
                )
            }
            MoneyCommand::Receive { kind, .. } => {
                transfer(amount, Account::Income(kind.unwrap_or(IncomeKind::Other)), Account::Pot(pot))
            }
            MoneyCommand::Refund { person, .. } => match due(person)? {
                (_, name, due) if amount > -due.owes() => Err(MoneyRefusal::RefundExceedsCredit {
                    name,
                    credit: write((-due.owes()).max(Money::ZERO)),
                })?,
                (person, ..) => transfer(amount, Account::Pot(pot), Account::Paid(person)),
            },
            MoneyCommand::Repay { person, .. } => match due(person)? {
                (_, name, due) if amount > due.is_owed => {
                    Err(MoneyRefusal::RepaymentExceedsDebt { name, owed: write(due.is_owed) })?
                }
                (person, ..) => transfer(amount, Account::Pot(pot), Account::Volunteer(person)),
            },
            MoneyCommand::Waive { person, .. } => match due(person)? {
                (_, name, due) if amount > due.charged() - due.waived() => {
                    Err(MoneyRefusal::WaiverExceedsCharges {
                        name,
                        charged: write(due.charged() - due.waived()),
                    })?
                }
                (person, ..) => transfer(amount, Account::Waived(person), Account::Dues),
            },
            MoneyCommand::HandOver { to, .. } if to == pot => Err(MoneyRefusal::SamePot)?,
            // The bank may lend a float from the club's other funds.
            MoneyCommand::HandOver { .. } if pot != Pot::Bank && amount > held => {
                Err(MoneyRefusal::NotEnoughHeld { pot: club.pot_name(pot), held: write(held) })?
            }
            MoneyCommand::HandOver { to, .. } => {
                transfer(amount, Account::Pot(pot), Account::Pot(self.check_pot(to)?))
            }
            MoneyCommand::Count { .. } => transfer(amount - held, Account::Differences, Account::Pot(pot)),
            MoneyCommand::Charge { ref people, is_shared, .. } => {
                self.charges(people, amount, is_shared == Some(true))?
            }
            MoneyCommand::ReverseCollection { .. }
            | MoneyCommand::ReverseExpense { .. }
            | MoneyCommand::Reverse { .. } => Vec::new(),
        })
    }

    fn people(&self, people: impl ExactSizeIterator<Item = PersonId>) -> Result<IndexSet<PersonId>, Refusal> {
        Refusal::unless_room("people in one row", people.len().saturating_sub(1), MAX_PEOPLE_IN_A_ROW)?;
        people.map(|person| self.club.known_payer(person)).collect()
    }

    fn shares(
        &self,
        payer: PersonId,
        also: &[PersonId],
        amount: Money,
        seen: Option<Money>,
    ) -> Result<Postings, Refusal> {
        let mut others = self.people(also.iter().copied())?;
        others.shift_remove(&payer);
        let dues = if others.is_empty() && seen.is_none() {
            Default::default()
        } else {
            self.club.balances(self.tournament)
        };
        let owes = |person| dues.get(&person).copied().unwrap_or_default();
        if seen.is_some_and(|seen| seen != owes(payer)) {
            let (name, owes) = (self.club.roster.distinct_name(payer), self.club.currency.write(owes(payer)));
            Err(MoneyRefusal::BalanceMovedOn { name, owes })?;
        }
        let mut spare = amount - owes(payer).clamp(Money::ZERO, amount);
        let mut postings = vec![(Account::Paid(payer), -amount)];
        for other in others {
            let share = owes(other).clamp(Money::ZERO, spare);
            spare += -share;
            postings[0].1 += share;
            postings.extend(share.is_positive().then_some((Account::Paid(other), -share)));
        }
        Ok(postings)
    }

    fn charges(&self, people: &[PersonId], amount: Money, is_shared: bool) -> Result<Postings, Refusal> {
        let people = self.people(people.iter().copied())?;
        let total = if is_shared {
            amount
        } else {
            self.club.currency.check_or_zero(Money(amount.0 * people.len() as i64))?
        };
        if people.is_empty() {
            Err(MoneyRefusal::NobodyChosen)?;
        } else if total.0 < people.len() as i64 {
            Err(MoneyRefusal::TooLittleToShare(self.club.currency.write(total), people.len()))?;
        }
        let shares =
            total.split(people.len()).zip(people).map(|(share, person)| (Account::Charged(person), share));
        Ok(shares.chain([(Account::Dues, -total)]).collect())
    }

    /// A payment that settles someone answers their notice too, or it could be confirmed a second time.
    fn answer_notices(&mut self, named: Option<NoticeId>, shares: &Postings) -> Result<(), MoneyRefusal> {
        let (club, tournament) = (self.club, self.tournament);
        let named = named.map(|notice| club.notice_sender(tournament.id, notice)).transpose()?;
        for (&person, notice) in &club.books(tournament.id).notices {
            let share =
                shares.iter().find(|it| it.0 == Account::Paid(club.roster.surviving(person))).map(|it| -it.1);
            let is_met = |share| share == notice.amount || share >= club.due(tournament, person).owes();
            if named == Some(person) || share.is_some_and(is_met) {
                self.decision.emit(FeeEvent::NoticeAnswered {
                    tournament: tournament.id,
                    person,
                    is_confirmed: true,
                });
            }
        }
        Ok(())
    }

    fn volunteer(&mut self, person: PersonId, name: Option<&str>) -> Result<PersonId, Refusal> {
        let Some(name) = name.filter(|_| !self.club.roster.people.contains_key(&person)) else {
            return self.club.known_payer(person);
        };
        Refusal::unless_room("people in a club", self.club.roster.people.len(), MAX_PEOPLE)?;
        self.decision.add_person(
            person,
            Profile { name: text::required("name", name, MAX_NAME_CHARS)?, ..Profile::default() },
        );
        Ok(person)
    }

    fn pot(&self) -> Result<Pot, Refusal> {
        match (self.row.pot, self.row.method) {
            (Some(pot), _) => self.check_pot(pot),
            (None, None | Some(Method::Cash)) => Ok(Pot::With(self.grant.link)),
            (None, Some(_)) => Ok(Pot::Bank),
        }
    }

    fn check_pot(&self, pot: Pot) -> Result<Pot, Refusal> {
        let Pot::With(link) = pot else { return Ok(pot) };
        let holder = self.club.links.get(link)?.grant;
        let may_hold =
            holder.role.may(Permission::TakePayments) && self.club.covers(&holder, self.tournament.id);
        may_hold.then_some(pot).ok_or(Refusal::NotFound("holder of cash"))
    }

    fn date(&self) -> Result<Date, MoneyRefusal> {
        let today = self.club.today(self.decision);
        let Some(typed) = self.row.date.as_deref().filter(|typed| !typed.trim().is_empty()) else {
            return Ok(today);
        };
        let is_usable =
            |date: &Date| (today.saturating_sub(10.years())..=today.saturating_add(1.day())).contains(date);
        typed.trim().parse().ok().filter(is_usable).ok_or(MoneyRefusal::DateUnusable)
    }
}

impl Club {
    /// Someone who has been erased can still be settled with.
    fn known_payer(&self, person: PersonId) -> Result<PersonId, Refusal> {
        self.roster
            .people
            .contains_key(&person)
            .then(|| self.roster.surviving(person))
            .ok_or(Refusal::NotFound("person"))
    }

    fn today(&self, decision: &Decision) -> Date {
        self.time_zone.to_datetime(decision.now).date()
    }

    pub(super) fn reverse_row(
        &self,
        kind: Option<RowKind>,
        id: RowId,
        reason: &str,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        let row = Some(self.row(id)?)
            .filter(|row| kind.is_none_or(|kind| kind == row.kind))
            .ok_or(Refusal::NotFound("ledger row"))?;
        match row.link {
            Linked::Stands => {}
            Linked::ReversedBy(by) => Err(MoneyRefusal::AlreadyReversed(row.number, by))?,
            Linked::Reverses(_) => Err(MoneyRefusal::ReversalOfReversal(row.number))?,
        }
        for &(account, amount) in &row.entry.postings {
            if let Account::Volunteer(person) = account
                && self.due(self.tournament(row.entry.tournament)?, person).is_owed + amount < Money::ZERO
            {
                Err(MoneyRefusal::ExpenseRepaid(self.roster.distinct_name(person)))?;
            }
        }
        let reason = text::required("reason", reason, MAX_NOTE_CHARS)?;
        let entry = Entry {
            row: decision.new_id(),
            postings: row.entry.postings.iter().map(|&(account, amount)| (account, -amount)).collect(),
            date: self.today(decision),
            reference: None,
            note: Some(decision.note(reason, &row.entry.people().collect::<Vec<_>>())),
            counted: None,
            ..row.entry.clone()
        };
        decision.emit(MoneyEvent::reversed(row.kind, id, entry));
        Ok(())
    }
}
