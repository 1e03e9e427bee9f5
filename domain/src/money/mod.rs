//! A tournament's money. Rows of balanced postings are stored. Fees follow from the entries and the
//! prices that they were made under, and every balance follows from those two.

mod accounts;
mod amount;
mod books;
mod command;
mod currency;
mod dues;
mod dues_view;
mod event;
mod export;
mod fee_command;
mod fee_event;
mod ledger_view;
mod prices;
mod recording;
mod refusal;
mod row;
mod statement;

pub use accounts::{AccountsView, Line};
pub use amount::Money;
pub(crate) use books::Books;
pub use command::{MoneyCommand, Particulars};
pub use currency::Currency;
pub use dues_view::{DuesRow, DuesView, Keeping, MoneyView, NoticeRow};
pub use event::MoneyEvent;
pub use fee_command::{FeeCommand, FeeEffect, FeeForm, FeePreview};
pub use fee_event::FeeEvent;
pub use ledger_view::{
    Choices, LedgerFilter, LedgerPage, LedgerQuery, LedgerRow, LedgerView, PotBalance, ReversalPreview, Shift,
};
pub(crate) use prices::Price;
pub use refusal::MoneyRefusal;
pub use row::{Account, ExpenseKind, IncomeKind, Method, Pot, RowKind};
pub use statement::{OwnDuesView, Statement, StatementLine};
