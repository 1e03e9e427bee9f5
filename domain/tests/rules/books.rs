//! The treasurer's side of a test.

use serde_json::{Value, json};
use smashday_domain::{
    PersonId, Refusal, RowId,
    money::{AccountsView, FeePreview, LedgerView},
    page::{ScreenView, Viewer},
    screen::Screen,
};

use crate::hall::{Hall, with};

impl Hall {
    pub fn viewer(&self) -> Viewer<'_> {
        self.club.viewer(&self.organizer, self.tournament).unwrap()
    }

    /// A category at a fee, with everyone entered in it alone.
    pub fn enter_all(&mut self, fee: Option<i64>, people: &[PersonId]) {
        self.add_category(json!({"fee": fee}));
        for &person in people {
            let entry = self.entry_of(&[person]);
            self.must(entry);
        }
    }

    pub fn try_record(&mut self, noun: &str, fields: Value) -> Result<RowId, Refusal> {
        let id: RowId = self.id();
        let command = json!({"type": format!("{noun}.record"), "tournament": self.tournament, noun: id, "note": "Noted"});
        self.send(with(command, fields)).map(|()| id)
    }

    #[track_caller]
    pub fn record(&mut self, noun: &str, fields: Value) -> RowId {
        self.try_record(noun, fields).unwrap()
    }

    pub fn reverse(&mut self, row: RowId) -> Result<(), Refusal> {
        self.send(json!({"type": "ledger.reverse", "row": row, "reason": "A slip"}))
    }

    pub fn owed_by(&self, people: &[PersonId]) -> Vec<i64> {
        let dues = self.viewer().money_view().unwrap().dues;
        people
            .iter()
            .map(|person| dues.iter().find(|it| it.person == *person).map_or(0, |it| it.owes.0))
            .collect()
    }

    pub fn accounts(&self) -> AccountsView {
        let ScreenView::Accounts(view) = self.screen(Screen::Accounts) else { panic!("not the accounts") };
        view
    }

    pub fn ledger(&self) -> LedgerView {
        let ScreenView::Ledger(view) = self.screen(Screen::Ledger) else { panic!("not the ledger") };
        view
    }

    pub fn fee_preview(&self, fees: &Value) -> FeePreview {
        self.viewer().fee_preview(&serde_json::from_value(fees.clone()).unwrap()).unwrap()
    }
}
