//! A club's events, and the rows that are written in the same transaction.

use domain::{
    ClubId, CommandId, Detail, Digest, Event, FORMAT_VERSION, Logged, TournamentId, tournament::PublicCode,
};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::{Row, SqliteConnection, query, query_as, query_scalar, sqlite::SqliteRow};

use super::{Store, StoreError};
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
        for logged in append.events {
            insert_event(&mut transaction, &club, logged).await?;
        }
        for detail in append.details {
            let (kind, id) = detail.key();
            query(
                "INSERT INTO details VALUES ($1, $2, $3, $4)
                 ON CONFLICT (club, kind, id) DO UPDATE SET detail = excluded.detail",
            )
            .bind(&club)
            .bind(kind)
            .bind(id.to_string())
            .bind(serde_json::to_string(detail)?)
            .execute(&mut *transaction)
            .await?;
        }
        if let Some((command, Receipt { digest, answer })) = append.receipt {
            query("INSERT INTO receipts VALUES ($1, $2, $3, $4)")
                .bind(&club)
                .bind(command.to_string())
                .bind(&digest.0)
                .bind(serde_json::to_string(answer)?)
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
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

async fn insert_event(
    connection: &mut SqliteConnection,
    club: &str,
    logged: &Logged,
) -> Result<(), StoreError> {
    if logged.seq == 1 {
        query("INSERT INTO clubs VALUES ($1)").bind(club).execute(&mut *connection).await?;
    }
    let (kind, fields) = logged.event.encode();
    query("INSERT INTO events VALUES ($1, $2, $3, $4, $5, $6, $7)")
        .bind(club)
        .bind(logged.seq.cast_signed())
        .bind(kind)
        .bind(i64::from(FORMAT_VERSION))
        .bind(logged.actor.map(|link| link.to_string()))
        .bind(logged.at.as_millisecond())
        .bind(fields.to_string())
        .execute(&mut *connection)
        .await?;
    if let Some((code, tournament)) = logged.event.takes_code() {
        let insert = query("INSERT INTO public_codes VALUES ($1, $2, $3)");
        insert.bind(code.to_string()).bind(club).bind(tournament.to_string()).execute(connection).await?;
    }
    Ok(())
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
