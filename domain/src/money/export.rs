//! The money screens as tables. They are made from the same views, so they cannot disagree.

use super::{LedgerRow, Line, Method, Money};
use crate::{
    export::{Field, Table, number, text},
    page::Viewer,
};

/// Excel's limit.
const MAX_CELL_CHARS: usize = 32_000;

impl Viewer<'_> {
    fn money(self, amount: Money) -> Field {
        Field::Decimal(self.club.currency.plain(amount))
    }

    pub(crate) fn ledger_table(self) -> Table {
        let some = |amount: Money| if amount.is_positive() { self.money(amount) } else { text("") };
        let fields = |row: LedgerRow| {
            vec![
                number(Some(row.number)),
                text(row.date),
                text(row.kind.title()),
                text(row.title),
                self.money(row.size),
                some(row.cash),
                some(-row.cash),
                self.money(row.balance),
                text(&self.club.currency.code),
                text(row.method.map_or("", Method::title)),
                text(row.pot.unwrap_or_default()),
                text(row.reference.unwrap_or_default()),
                text(row.note.unwrap_or_default()),
                text(row.author),
                text(row.recorded),
                number(row.reverses),
                number(row.reversed_by),
                text(row.shares.unwrap_or_default().chars().take(MAX_CELL_CHARS).collect::<String>()),
            ]
        };
        let headers = &[
            "No.",
            "Date",
            "Kind",
            "Entry",
            "Amount",
            "In",
            "Out",
            "Balance",
            "Currency",
            "Method",
            "Where",
            "Reference",
            "Note or reason",
            "Author",
            "Recorded",
            "Reverses",
            "Reversed by",
            "Shares",
        ];
        Table {
            headers,
            rows: self
                .club
                .books(self.tournament.id)
                .rows
                .values()
                .map(|row| fields(self.club.ledger_row(row)))
                .collect(),
        }
    }

    pub(crate) fn dues_table(self) -> Table {
        let rows = self.visible_dues().into_iter().map(|(row, due)| {
            let figures = [due.charged(), due.waived(), due.paid, due.owes(), due.is_owed]
                .map(|amount| self.money(amount));
            [text(row.name)].into_iter().chain(figures).collect()
        });
        Table {
            headers: &["Name", "Charged", "Waived", "Paid, less refunds", "Owes", "Is owed for expenses"],
            rows: rows.collect(),
        }
    }

    pub(crate) fn accounts_table(self) -> Table {
        let view = self.accounts_view();
        let line = |name: &str, amount| Line { name: name.to_owned(), amount };
        let pots = view
            .choices
            .pots
            .iter()
            .filter(|it| it.holds != Money::ZERO)
            .map(|it| line(&it.name, it.holds))
            .collect();
        let totals = [
            line("Income", Line::total(&view.income)),
            line("Expenses", Line::total(&view.expenses)),
            line("Surplus", view.surplus),
        ];
        let summary =
            totals.into_iter().chain(view.reconciliation).chain([line("Balance", view.balance)]).collect();
        let sections = [
            ("Income", view.income),
            ("Expenses", view.expenses),
            ("Summary", summary),
            ("Where it is", pots),
            ("Owes", view.owing),
            ("Is owed", view.owed),
        ];
        let rows = sections.into_iter().flat_map(|(section, lines): (_, Vec<Line>)| {
            lines.into_iter().map(move |line| vec![text(section), text(line.name), self.money(line.amount)])
        });
        Table { headers: &["Section", "Line", "Amount"], rows: rows.collect() }
    }
}
