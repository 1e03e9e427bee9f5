//! A row while it is being typed, and the command that it makes.

use super::{
    parts::{amount, particulars},
    several::Several,
};
use crate::{
    client::browser,
    people::{Pick, Picked},
    shell::Session,
};
use domain::{
    NoticeId,
    money::{ExpenseKind, IncomeKind, Method, Money, MoneyCommand, Particulars, Pot, RowKind},
};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Typed {
    pub kind: RowKind,
    pub notice: Option<NoticeId>,
    pub owed: RwSignal<Option<Money>>,
    pub pick: Pick,
    pub others: Several,
    pub amount: RwSignal<String>,
    pub date: RwSignal<String>,
    pub reference: RwSignal<String>,
    pub note: RwSignal<String>,
    pub method: RwSignal<Method>,
    pub pot: RwSignal<Pot>,
    pub to: RwSignal<Pot>,
    pub expense: RwSignal<ExpenseKind>,
    pub income: RwSignal<IncomeKind>,
    pub is_volunteers: RwSignal<bool>,
    pub is_shared: RwSignal<bool>,
}

impl Typed {
    pub fn names_a_pot(self) -> bool {
        matches!(self.kind, RowKind::Handover | RowKind::Count)
    }

    pub fn has_method(self) -> bool {
        !(self.names_a_pot()
            || matches!(self.kind, RowKind::Charge | RowKind::Waiver)
            || self.is_volunteers.get())
    }

    pub fn command(self, session: Session) -> Result<(Money, MoneyCommand), String> {
        let (id, amount) = (browser::new_id(), amount(session, self.amount)?);
        let is_cash = self.has_method() && self.method.get() == Method::Cash;
        let row = Particulars {
            date: Some(self.date.get()),
            method: Some(self.method.get()),
            pot: Some(self.pot.get())
                .filter(|&pot| self.names_a_pot() || is_cash && pot != Pot::With(session.holding.link)),
            reference: Some(self.reference.get()),
            note: Some(self.note.get()),
            ..particulars(session, amount)
        };
        let person = || self.pick.known()?.ok_or_else(|| "Choose the person from the list.".to_owned());
        let command = match self.kind {
            RowKind::Collection => MoneyCommand::Collect {
                collection: id,
                person: person()?,
                also: self.others.people()?,
                owed: self.owed.get(),
                notice: self.notice,
                row,
            },
            RowKind::Expense => {
                let (paid_by, paid_by_name) =
                    match self.is_volunteers.get().then(|| self.pick.picked()).transpose()? {
                        None => (None, None),
                        Some(None) => return Err("Say who paid it.".to_owned()),
                        Some(Some(Picked::Known(person))) => (Some(person), None),
                        Some(Some(Picked::New)) => (Some(browser::new_id()), Some(self.pick.typed())),
                    };
                MoneyCommand::Spend {
                    expense: id,
                    kind: Some(self.expense.get()),
                    paid_by,
                    paid_by_name,
                    row,
                }
            }
            RowKind::Income => MoneyCommand::Receive { income: id, kind: Some(self.income.get()), row },
            RowKind::Refund => MoneyCommand::Refund { refund: id, person: person()?, row },
            RowKind::Repayment => MoneyCommand::Repay { repayment: id, person: person()?, row },
            RowKind::Handover => MoneyCommand::HandOver { handover: id, to: self.to.get(), row },
            RowKind::Count => MoneyCommand::Count { count: id, row },
            RowKind::Charge => MoneyCommand::Charge {
                charge: id,
                people: self.others.people()?,
                is_shared: Some(self.is_shared.get()),
                row,
            },
            RowKind::Waiver => MoneyCommand::Waive { waiver: id, person: person()?, row },
        };
        Ok((amount, command))
    }
}
