//! Adding to a club's log, with the rows that share the transaction.

use std::collections::HashMap;

use domain::{ClubId, CommandId, Detail, DetailKey, Digest, FORMAT_VERSION, Logged, Problem};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::{query, query_as};

use super::{
    Either, Store, StoreError,
    transaction::{Cell, Transaction, text},
};
use crate::failure::Rejection;

/// A whole club is encoded a part at a time.
const EVENTS_AT_ONCE: usize = 10_000;

/// Everything that one decision writes. A detail always comes with an event.
pub struct Append<'a> {
    pub events: &'a [Logged],
    pub details: &'a [Detail],
    pub receipt: Option<(CommandId, Receipt)>,
}

pub struct Receipt {
    pub digest: Digest,
    pub answer: Answer,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Saved(u64),
    Refused(Rejection),
}

/// The right to append to one club's log. While it is held, no other server can.
pub struct Turn<'a> {
    store: &'a Store,
    club: String,
    /// SQLite's begins only at the append, as every club shares its one writer.
    transaction: Option<Transaction>,
}

impl Store {
    pub async fn turn(&self, club: ClubId) -> Result<Turn<'_>, StoreError> {
        let mut turn = Turn { store: self, club: club.to_string(), transaction: None };
        if self.is_shared() {
            let transaction = turn.transaction.insert(self.begin().await?);
            transaction.run("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", &[&turn.club]).await?;
        }
        Ok(turn)
    }

    pub async fn receipt(&self, club: ClubId, command: CommandId) -> Result<Option<Receipt>, StoreError> {
        let sql = "SELECT digest, answer FROM receipts WHERE club = $1 AND command = $2";
        let row: Option<(String, String)> = either!(&self.readers, |pool| {
            query_as(sql).bind(club.to_string()).bind(command.to_string()).fetch_optional(pool).await?
        });
        let Some((digest, answer)) = row else { return Ok(None) };
        Ok(Some(Receipt { digest: Digest(digest), answer: serde_json::from_str(&answer)? }))
    }
}

impl Turn<'_> {
    /// All or nothing, and durable once it returns.
    pub async fn append(self, Append { events, details, receipt }: Append<'_>) -> Result<(), StoreError> {
        let Self { store, club, transaction } = self;
        let mut transaction = match transaction {
            Some(transaction) => transaction,
            None => store.begin().await?,
        };
        if events.first().is_some_and(|first| first.seq == 1) {
            transaction.insert("clubs", &[vec![text(&club)]], "").await?;
        }
        for events in events.chunks(EVENTS_AT_ONCE) {
            transaction.insert("events", &event_rows(&club, events), "").await?;
            transaction.insert("public_codes", &code_rows(&club, events), "").await?;
        }
        let head = events.last().map_or(0, |last| last.seq);
        let replace =
            " ON CONFLICT (club, kind, id) DO UPDATE SET detail = excluded.detail, seq = excluded.seq";
        transaction.insert("details", &detail_rows(&club, details, head), replace).await?;
        if details.iter().any(|detail| matches!(detail, Detail::Erased(DetailKey::Profile(_)))) {
            blank_refusals(&mut transaction, &club).await?;
        }
        if let Some((command, Receipt { digest, answer })) = receipt {
            let row = vec![text(&club), text(command), text(digest.0), text(json!(answer))];
            transaction.insert("receipts", &[row], "").await?;
        }
        if store.is_shared() && head > 0 {
            transaction.run("SELECT pg_notify($1, $2)", &[super::sharing::CHANNEL, &club]).await?;
        }
        transaction.commit().await?;

        // The write-ahead log still holds the erased bytes. If it is busy now, a later checkpoint clears it.
        if let Either::Sqlite(writer) = &store.writers
            && details.iter().any(|detail| matches!(detail, Detail::Erased(_)))
        {
            query("PRAGMA wal_checkpoint(TRUNCATE)").execute(writer).await.ok();
        }
        Ok(())
    }
}

fn event_rows(club: &str, events: &[Logged]) -> Vec<Vec<Cell>> {
    let row = |logged: &Logged| {
        let (kind, fields) = logged.event.encode();
        vec![
            text(club),
            Cell::Integer(logged.seq.cast_signed()),
            text(kind),
            Cell::Integer(FORMAT_VERSION.into()),
            Cell::Text(logged.actor.map(|link| link.to_string())),
            Cell::Integer(logged.at.as_millisecond()),
            text(fields),
        ]
    };
    events.iter().map(row).collect()
}

fn code_rows(club: &str, events: &[Logged]) -> Vec<Vec<Cell>> {
    let codes = events.iter().filter_map(|logged| logged.event.takes_code());
    codes.map(|(code, tournament)| vec![text(code), text(club), text(tournament)]).collect()
}

/// The last for each key, as one statement may not write a row twice.
fn detail_rows(club: &str, details: &[Detail], head: u64) -> Vec<Vec<Cell>> {
    let latest: HashMap<_, _> = details.iter().map(|detail| (detail.key(), detail)).collect();
    let row = |((kind, id), detail)| {
        vec![text(club), text(kind), text(id), text(json!(detail)), Cell::Integer(head.cast_signed())]
    };
    latest.into_iter().map(row).collect()
}

/// The sentence of a stored refusal may name someone who has been erased. The command stays refused.
async fn blank_refusals(transaction: &mut Transaction, club: &str) -> Result<(), StoreError> {
    let problem = Problem {
        code: "refused_earlier".into(),
        message: "This was refused when it was first sent.".into(),
    };
    let answer = json!(Answer::Refused(Rejection { status: 422, problem })).to_string();
    let blank = r#"UPDATE receipts SET answer = $2 WHERE club = $1 AND answer LIKE '{"refused"%'"#;
    transaction.run(blank, &[club, &answer]).await
}
