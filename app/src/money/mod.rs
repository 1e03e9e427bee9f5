//! Money on screen: the ledger, dues, the accounts, and what one player owes.

mod accounts;
mod dues;
mod fees;
mod ledger;
mod ledger_row;
mod own;
mod parts;
mod payer;
mod record;
mod reversal;
mod several;
mod typed;

pub use accounts::AccountsScreen;
pub use dues::DuesScreen;
pub use ledger::LedgerScreen;
pub use own::OwnDuesScreen;
pub use parts::{TakeCash, optional_amount, standing};

stylance::import_style!(css, "money.module.css");
