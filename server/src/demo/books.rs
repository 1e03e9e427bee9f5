//! The demo's money: fees, most of them paid, a few expenses, and one mistake put right.

use anyhow::Result;
use domain::{CategoryId, LinkId, PersonId};
use serde_json::{Value, json};
use uuid::Uuid;

use super::script::Script;
use crate::open_club::active;

impl Script<'_> {
    pub(super) async fn keep_the_books(
        &self,
        treasurer: LinkId,
        categories: &[CategoryId],
        people: &[PersonId],
    ) -> Result<()> {
        let order = async |mut command: Value| {
            command["tournament"] = json!(self.tournament);
            self.send_as(treasurer, command).await
        };
        let record = async |noun: &str, mut fields: Value| {
            let id = Uuid::new_v4();
            (fields["type"], fields[noun]) = (json!(format!("{noun}.record")), json!(id));
            order(fields).await.map(|_| id)
        };
        let fees: Vec<_> = categories.iter().map(|category| json!([category, 1500])).collect();
        order(json!({"type": "fees.set", "categories": fees, "further": 1000})).await?;
        let instructions =
            "Pay Farid at the desk, or at https://pay.example.org/eastquay with your name as the reference.";
        order(json!({"type": "fees.instruct", "instructions": instructions})).await?;
        record("income", json!({"amount": 25000, "kind": "sponsorship", "method": "transfer", "note": "Quayside Deli banner"})).await?;
        record("expense", json!({"amount": 56000, "kind": "hall", "method": "transfer", "note": "Hall hire", "reference": "INV-2041"})).await?;
        record(
            "charge",
            json!({"amount": 3000, "people": people[..7], "is_shared": true, "note": "Practice shuttles"}),
        )
        .await?;
        record("waiver", json!({"amount": 1500, "person": people[9], "note": "Helps at the desk all day"}))
            .await?;

        let dues = {
            let club = self.club.read();
            club.viewer(&active(&club, treasurer)?, self.tournament)?.money_view()?.dues
        };
        let payers = dues.iter().filter(|it| it.owes.is_positive() && Some(it.person) != self.player);
        for (turn, due) in payers.enumerate().filter(|(turn, _)| turn % 7 != 3) {
            let method = if turn % 3 == 0 { "cash" } else { "transfer" };
            record("collection", json!({"person": due.person, "amount": due.owes, "method": method})).await?;
        }
        record(
            "expense",
            json!({"amount": 13200, "kind": "shuttles", "method": "card", "note": "Shuttles, 6 tubes"}),
        )
        .await?;
        let twice = record("collection", json!({"person": people[12], "amount": 2500})).await?;
        order(json!({"type": "collection.reverse", "collection": twice, "reason": "Entered twice"})).await?;
        record(
            "expense",
            json!({"amount": 9600, "kind": "prizes", "paid_by": people[20], "note": "Trophies"}),
        )
        .await?;
        record("handover", json!({"amount": 15000, "to": "cash_box"})).await?;
        Ok(())
    }
}
