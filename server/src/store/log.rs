//! A club's events, and the rows that are written in the same transaction.

use domain::{
    ClubId, CommandId, Detail, Digest, Event, FORMAT_VERSION, Logged, TournamentId, tournament::PublicCode,
};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::{Row, query, query_as, query_scalar, sqlite::SqliteRow};

use super::{
    Store, StoreError,
    rows::{erase_details, insert_events, upsert_details},
};
use crate::failure::Rejection;

/// Everything that one decision writes.
pub struct Append<'a> {
    pub club: ClubId,
    pub events: &'a [Logged],
    pub details: &'a [Detail],
    pub receipt: Option<(CommandId, &'a Receipt)>,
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

impl Store {
    /// All or nothing, and durable once it returns.
    pub async fn append(&self, append: Append<'_>) -> Result<(), StoreError> {
        let club = append.club.to_string();
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let (erased, kept): (Vec<_>, Vec<_>) =
            append.details.iter().partition(|it| matches!(it, Detail::Erased(_)));
        insert_events(&mut transaction, &club, append.events).await?;
        upsert_details(&mut transaction, &club, &kept).await?;
        erase_details(&mut transaction, &club, &erased).await?;
        if let Some((command, Receipt { digest, answer })) = append.receipt {
            query("INSERT INTO receipts VALUES ($1, $2, $3, $4)")
                .bind(&club)
                .bind(command.to_string())
                .bind(&digest.0)
                .bind(serde_json::to_string(answer)?)
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        // The write-ahead log still holds the erased bytes. If it is busy now, a later checkpoint clears it.
        if !erased.is_empty() {
            query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer).await.ok();
        }
        Ok(())
    }

    pub async fn events(&self, club: ClubId, after: u64, limit: u32) -> Result<Vec<Logged>, StoreError> {
        let rows = query(
            "SELECT seq, type, version, actor, at_ms, fields FROM events
             WHERE club = $1 AND seq > $2 ORDER BY seq LIMIT $3",
        );
        let rows =
            rows.bind(club.to_string()).bind(i64::try_from(after).unwrap_or(i64::MAX)).bind(i64::from(limit));
        rows.fetch_all(&self.readers).await?.iter().map(read_event).collect()
    }

    pub async fn details(&self, club: ClubId) -> Result<Vec<Detail>, StoreError> {
        let rows = query_scalar("SELECT detail FROM details WHERE club = $1").bind(club.to_string());
        let rows: Vec<String> = rows.fetch_all(&self.readers).await?;
        Ok(rows.iter().map(|detail| serde_json::from_str(detail)).collect::<Result<_, _>>()?)
    }

    pub async fn receipt(&self, club: ClubId, command: CommandId) -> Result<Option<Receipt>, StoreError> {
        let row = query_as("SELECT digest, answer FROM receipts WHERE club = $1 AND command = $2");
        let row: Option<(String, String)> =
            row.bind(club.to_string()).bind(command.to_string()).fetch_optional(&self.readers).await?;
        row.map(|(digest, answer)| {
            Ok(Receipt { digest: Digest(digest), answer: serde_json::from_str(&answer)? })
        })
        .transpose()
    }

    pub async fn clubs(&self) -> Result<Vec<ClubId>, StoreError> {
        let rows: Vec<String> = query_scalar("SELECT club FROM clubs").fetch_all(&self.readers).await?;
        Ok(rows.iter().map(|club| club.parse()).collect::<Result<_, _>>()?)
    }

    pub async fn find_code(&self, code: &PublicCode) -> Result<Option<(ClubId, TournamentId)>, StoreError> {
        let row =
            query_as("SELECT club, tournament FROM public_codes WHERE code = $1").bind(code.to_string());
        let row: Option<(String, String)> = row.fetch_optional(&self.readers).await?;
        row.map(|(club, tournament)| Ok((club.parse()?, tournament.parse()?))).transpose()
    }
}

fn read_event(row: &SqliteRow) -> Result<Logged, StoreError> {
    let version: i64 = row.try_get(2)?;
    if version > FORMAT_VERSION.into() {
        return Err(StoreError::NewerFormat(version));
    }
    Ok(Logged {
        seq: row.try_get::<i64, _>(0)?.cast_unsigned(),
        event: Event::decode(row.try_get(1)?, row.try_get(5)?)?,
        actor: row.try_get::<Option<&str>, _>(3)?.map(str::parse).transpose()?,
        at: Timestamp::from_millisecond(row.try_get(4)?)?,
    })
}
