//! The accounts: what was earned and spent, and how that comes to the money in hand.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::{
    Account, Choices, DuesRow, ExpenseKind, IncomeKind, Money, Pot,
    dues::{Due, Fee},
};
use crate::{access::Permission, page::Viewer, text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct AccountsView {
    pub balance: Money,
    /// Fees count when they fall due, and expenses when they are incurred, paid or not.
    pub income: Vec<Line>,
    pub expenses: Vec<Line>,
    pub surplus: Money,
    /// From the surplus to the balance.
    pub reconciliation: Vec<Line>,
    pub owing: Vec<Line>,
    /// Credit to refund, and expenses to repay.
    pub owed: Vec<Line>,
    pub break_even: String,
    pub rows: u32,
    /// When the last of them was recorded.
    pub as_of: Option<String>,
    pub choices: Choices,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Line {
    pub name: String,
    pub amount: Money,
}

impl Line {
    pub fn total(lines: &[Self]) -> Money {
        lines.iter().map(|line| line.amount).sum()
    }
}

/// Leaves out those that are zero.
fn lines<Name: Into<String>>(figures: impl IntoIterator<Item = (Name, Money)>) -> Vec<Line> {
    let figures = figures.into_iter().filter(|&(_, amount)| amount != Money::ZERO);
    figures.map(|(name, amount)| Line { name: name.into(), amount }).collect()
}

impl Viewer<'_> {
    pub(crate) fn accounts_view(self) -> AccountsView {
        let (books, dues) = (self.club.books(self.tournament.id), self.visible_dues());
        let total = |figure: &dyn Fn(&Due) -> Money| dues.iter().map(|(_, due)| figure(due)).sum::<Money>();
        let fees = |is_wanted: fn(Fee) -> bool| {
            total(&|due| due.fees.iter().filter(|&&(fee, _)| is_wanted(fee)).map(|&(_, it)| it).sum())
        };
        let (entry_fees, difference) =
            (fees(|fee| matches!(fee, Fee::Entry(_) | Fee::Further(_))), books.of(Account::Differences));

        let from_players = [
            ("Entry fees", entry_fees),
            ("Season fees", fees(|fee| fee == Fee::Season)),
            ("Late fees", fees(|fee| fee == Fee::Late)),
            ("Other charges", total(&Due::other_charges)),
            ("Waived", -total(&Due::waived)),
        ];
        let other = IncomeKind::VARIANTS.iter().map(|&kind| (kind.title(), -books.of(Account::Income(kind))));
        let income = lines(
            from_players
                .into_iter()
                .chain(other)
                .chain([("Cash found over", (-difference).max(Money::ZERO))]),
        );
        let spent =
            ExpenseKind::VARIANTS.iter().map(|&kind| (kind.title(), books.of(Account::Expense(kind))));
        let expenses = lines(spent.chain([("Cash found short", difference.max(Money::ZERO))]));

        let each = |suffix: &'static str, figure: fn(&Due) -> Money| {
            dues.iter().map(move |(DuesRow { name, .. }, due)| (format!("{name}{suffix}"), figure(due)))
        };
        let debt = |due: &Due| due.owes().max(Money::ZERO);
        let credit = |due: &Due| (-due.owes()).max(Money::ZERO);
        let surplus = Line::total(&income) - Line::total(&expenses);
        let steps = [
            ("Not yet paid by players", -total(&debt)),
            ("Credit held for players", total(&credit)),
            ("Not yet repaid to volunteers", total(&|it| it.is_owed)),
        ];
        let paid_entries = dues
            .iter()
            .flat_map(|(_, due)| &due.fees)
            .filter(|(fee, _)| matches!(fee, Fee::Entry(_) | Fee::Further(_)));
        AccountsView {
            balance: books.balance(),
            break_even: self.break_even(
                surplus,
                Line::total(&expenses),
                entry_fees,
                paid_entries.count() as i64,
            ),
            reconciliation: lines(steps),
            owing: lines(each("", debt)),
            owed: lines(each(", for expenses", |it| it.is_owed).chain(each(", in credit", credit))),
            rows: books.rows.len() as u32,
            as_of: books.rows.last().map(|(_, row)| self.club.local(row.at, "%-d %B %Y, %H:%M")),
            choices: self.choices(),
            income,
            expenses,
            surplus,
        }
    }

    /// What is left to settle, a sentence for each kind.
    pub(crate) fn unsettled(self) -> Vec<String> {
        if !self.grant.role.may(Permission::KeepBooks) {
            return Vec::new();
        }
        let (AccountsView { owing, owed, choices, .. }, currency) =
            (self.accounts_view(), &self.club.currency);
        let held = choices
            .pots
            .into_iter()
            .filter(|it| matches!(it.pot, Pot::With(_)))
            .map(|it| (it.name, it.holds));
        let kinds = [
            ("is still owed by", owing),
            ("is still owed to", owed),
            ("in cash is still held by", lines(held)),
        ];
        let sentence = |(words, lines): (&str, Vec<Line>)| {
            format!(
                "{} {words} {}.",
                currency.write(Line::total(&lines)),
                text::count(lines.len(), "person", "people")
            )
        };
        kinds.into_iter().filter(|(_, lines)| !lines.is_empty()).map(sentence).collect()
    }

    fn break_even(self, surplus: Money, expenses: Money, entry_fees: Money, entries: i64) -> String {
        let (write, fees) = (
            |amount| self.club.currency.write(amount),
            |count| text::count(count, "entry fee", "entry fees"),
        );
        match (surplus.0, entry_fees.0.checked_div(entries).filter(|&average| average > 0)) {
            _ if expenses == Money::ZERO => "There are no expenses to cover yet.".to_owned(),
            (0, _) => "Income covers the expenses exactly.".to_owned(),
            (short @ ..0, Some(average)) => {
                format!(
                    "{} short. That is {} more, at the average of {}.",
                    write(-surplus),
                    fees((average - 1 - short) / average),
                    write(Money(average))
                )
            }
            (..0, None) => format!("{} short, and there are no entry fees to make it up.", write(-surplus)),
            (spare, Some(average)) => {
                format!("The expenses are covered, with {} to spare.", fees(spare / average))
            }
            (_, None) => "The expenses are covered.".to_owned(),
        }
    }
}
