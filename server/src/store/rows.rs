//! The statements inside an append's transaction. An import writes thousands of rows, so they go in batches.

use domain::{Detail, DetailKey, FORMAT_VERSION, Logged, Problem};
use sqlx::{QueryBuilder, SqliteConnection, query};

use super::{Answer, StoreError};
use crate::failure::Rejection;

const BATCH: usize = 200;

pub async fn insert_events(
    connection: &mut SqliteConnection,
    club: &str,
    events: &[Logged],
) -> Result<(), StoreError> {
    if events.first().is_some_and(|first| first.seq == 1) {
        query("INSERT INTO clubs VALUES ($1)").bind(club).execute(&mut *connection).await?;
    }
    for batch in events.chunks(BATCH) {
        let mut insert = QueryBuilder::new("INSERT INTO events ");
        insert.push_values(batch, |mut row, logged| {
            let (kind, fields) = logged.event.encode();
            row.push_bind(club)
                .push_bind(logged.seq.cast_signed())
                .push_bind(kind)
                .push_bind(i64::from(FORMAT_VERSION));
            row.push_bind(logged.actor.map(|link| link.to_string()))
                .push_bind(logged.at.as_millisecond())
                .push_bind(fields.to_string());
        });
        insert.build().execute(&mut *connection).await?;
    }
    for (code, tournament) in events.iter().filter_map(|logged| logged.event.takes_code()) {
        let insert = query("INSERT INTO public_codes VALUES ($1, $2, $3)");
        insert
            .bind(code.to_string())
            .bind(club)
            .bind(tournament.to_string())
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

pub async fn upsert_details(
    connection: &mut SqliteConnection,
    club: &str,
    details: &[&Detail],
) -> Result<(), StoreError> {
    for batch in details.chunks(BATCH) {
        let mut upsert = QueryBuilder::new("INSERT INTO details ");
        upsert.push_values(batch, |mut row, detail| {
            let (kind, id) = detail.key();
            row.push_bind(club)
                .push_bind(kind)
                .push_bind(id.to_string())
                .push_bind(serde_json::json!(detail).to_string());
        });
        upsert.push(" ON CONFLICT (club, kind, id) DO UPDATE SET detail = excluded.detail");
        upsert.build().execute(&mut *connection).await?;
    }
    Ok(())
}

pub async fn erase_details(
    connection: &mut SqliteConnection,
    club: &str,
    erased: &[&Detail],
) -> Result<(), StoreError> {
    for (kind, id) in erased.iter().map(|detail| detail.key()) {
        let delete = query("DELETE FROM details WHERE club = $1 AND kind = $2 AND id = $3");
        delete.bind(club).bind(kind).bind(id.to_string()).execute(&mut *connection).await?;
    }
    // The sentence of a stored refusal may name the person. The command stays refused.
    if erased.iter().any(|detail| matches!(detail, Detail::Erased(DetailKey::Profile(_)))) {
        let problem = Problem {
            code: "refused_earlier".into(),
            message: "This was refused when it was first sent.".into(),
        };
        let answer = serde_json::to_string(&Answer::Refused(Rejection { status: 422, problem }))?;
        let scrub = query(r#"UPDATE receipts SET answer = $2 WHERE club = $1 AND answer LIKE '{"refused"%'"#);
        scrub.bind(club).bind(answer).execute(connection).await?;
    }
    Ok(())
}
