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
mod ledger_row;
mod ledger_view;
mod prices;
mod recording;
mod refusal;
mod reversal_view;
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
pub use ledger_row::LedgerRow;
pub use ledger_view::{Choices, LedgerFilter, LedgerPage, LedgerQuery, LedgerView, PotBalance};
pub(crate) use prices::Price;
pub use refusal::MoneyRefusal;
pub use reversal_view::{ReversalPreview, Shift};
pub use row::{Account, ExpenseKind, IncomeKind, Method, Pot, RowKind};
pub use statement::{OwnDuesView, Statement, StatementLine};
