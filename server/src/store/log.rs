//! Reading a club's events and details.

use domain::{ClubId, Detail, Event, FORMAT_VERSION, Logged, TournamentId, tournament::PublicCode};
use futures_util::{
    StreamExt,
    stream::{self, BoxStream},
};
use jiff::Timestamp;
use sqlx::{Row, query, query_as, query_scalar};
use tokio::time::timeout;

use super::{PATIENCE, Store, StoreError};

const BATCH: u64 = 4000;
/// Batches that are fetched and decoded side by side.
const BATCHES_AHEAD: usize = 3;

/// What has been written after some event, as of one moment.
pub struct Changed {
    pub head: u64,
    pub details: Vec<Detail>,
    /// In order, up to `head`.
    pub events: BoxStream<'static, Result<Vec<Logged>, StoreError>>,
}

impl Store {
    /// The last sequence number, or 0 for a club that is not here.
    pub async fn head(&self, club: ClubId) -> Result<u64, StoreError> {
        let sql = "SELECT coalesce(max(seq), 0) FROM events WHERE club = $1";
        let head = async {
            either!(&self.readers, |pool| query_scalar(sql).bind(club.to_string()).fetch_one(pool).await)
        };
        Ok(i64::cast_unsigned(timeout(PATIENCE, head).await??))
    }

    pub async fn events(&self, club: ClubId, after: u64, limit: u32) -> Result<Vec<Logged>, StoreError> {
        let sql = "SELECT seq, type, version, actor, at_ms, fields FROM events WHERE club = $1 AND seq > $2 AND seq <= $3 ORDER BY seq";
        let after = i64::try_from(after).unwrap_or(i64::MAX);
        either!(&self.readers, |pool| {
            let rows = query(sql).bind(club.to_string()).bind(after).bind(after.saturating_add(limit.into()));
            let rows = rows.fetch_all(pool).await?;
            let read = rows.iter().map(|row| match row.try_get::<i64, _>(2)? {
                version if version > FORMAT_VERSION.into() => Err(StoreError::NewerFormat(version)),
                _ => Ok(Logged {
                    seq: row.try_get::<i64, _>(0)?.cast_unsigned(),
                    event: Event::decode(row.try_get(1)?, row.try_get(5)?)?,
                    actor: row.try_get::<Option<&str>, _>(3)?.map(str::parse).transpose()?,
                    at: Timestamp::from_millisecond(row.try_get(4)?)?,
                }),
            });
            read.collect()
        })
    }

    pub async fn changed(&self, club: ClubId, after: u64) -> Result<Changed, StoreError> {
        // One statement, so that the details are those of that head.
        let sql = "SELECT seq, detail FROM details WHERE club = $1 AND seq > $2
                   UNION ALL SELECT coalesce(max(seq), 0), NULL FROM events WHERE club = $1";
        let rows: Vec<(i64, Option<String>)> = either!(&self.readers, |pool| {
            query_as(sql).bind(club.to_string()).bind(after.cast_signed()).fetch_all(pool).await?
        });
        let head = rows.iter().map(|row| row.0.cast_unsigned()).max().unwrap_or(0);
        let details = rows.iter().filter_map(|row| row.1.as_deref()).map(serde_json::from_str);

        let store = self.clone();
        let batch = move |after: u64| {
            let (store, count) = (store.clone(), BATCH.min(head - after));
            let fetching = tokio::spawn(async move { store.events(club, after, count as u32).await });
            async move {
                Some(fetching.await??).filter(|it| it.len() as u64 == count).ok_or(StoreError::Gap(after))
            }
        };
        let events = stream::iter((after..head).step_by(BATCH as usize)).map(batch).buffered(BATCHES_AHEAD);
        Ok(Changed { head, details: details.collect::<Result<_, _>>()?, events: events.boxed() })
    }

    pub async fn clubs(&self) -> Result<Vec<ClubId>, StoreError> {
        let rows: Vec<String> =
            either!(&self.readers, |pool| query_scalar("SELECT club FROM clubs").fetch_all(pool).await?);
        Ok(rows.iter().map(|club| club.parse()).collect::<Result<_, _>>()?)
    }

    pub async fn find_code(&self, code: &PublicCode) -> Result<Option<(ClubId, TournamentId)>, StoreError> {
        let sql = "SELECT club, tournament FROM public_codes WHERE code = $1";
        let row: Option<(String, String)> =
            either!(&self.readers, |pool| query_as(sql).bind(code.to_string()).fetch_optional(pool).await?);
        row.map(|(club, tournament)| Ok((club.parse()?, tournament.parse()?))).transpose()
    }
}
