//! Writing to a club's log, and reading it.

use app::wire::Saved;
use axum::{Json, extract::State};
use domain::{Command, Consequences, Envelope, history::LogLine};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use crate::{
    failure::Failure,
    server::App,
    web::{Body, Caller, ClubPath, Query},
};

const LOG_PAGE: u32 = 500;

/// Send a command
///
/// The reply comes once the change is on disk. Sending the same command again gets the first answer.
#[utoipa::path(
    post, path = "/clubs/{club}/commands", params(ClubPath), request_body = Envelope,
    responses((status = OK, body = Saved))
)]
pub async fn submit(
    State(app): State<App>,
    caller: Caller,
    Body(json): Body<Value>,
) -> Result<Json<Saved>, Failure> {
    let seq = caller.club.submit(&app.key, caller.grant.link, Envelope::try_from(&json)?).await?;
    Ok(Json(Saved { seq }))
}

/// See what a change to an entry or a result would do to its draw
#[utoipa::path(
    post, path = "/clubs/{club}/previews", params(ClubPath), request_body = Command,
    responses((status = OK, body = Consequences))
)]
pub async fn preview(caller: Caller, Body(json): Body<Value>) -> Result<Json<Consequences>, Failure> {
    Ok(Json(caller.club.read().preview(&caller.grant, &Command::try_from(&json)?)?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct After {
    /// The last sequence number already seen.
    #[serde(default)]
    after: u64,
}

#[derive(Serialize, ToSchema)]
pub struct LogPage {
    events: Vec<LogLine>,
}

/// Read the log, as the role may see it
///
/// An empty page is the end.
#[utoipa::path(get, path = "/clubs/{club}/log", params(ClubPath, After), responses((status = OK, body = LogPage)))]
pub async fn log(
    State(app): State<App>,
    caller: Caller,
    Query(After { mut after }): Query<After>,
) -> Result<Json<LogPage>, Failure> {
    loop {
        let stored = app.store.events(caller.club.id, after, LOG_PAGE).await?;
        let events = caller.club.read().log_lines(&caller.grant, &stored)?;
        match stored.last() {
            Some(last) if events.is_empty() => after = last.seq,
            _ => return Ok(Json(LogPage { events })),
        }
    }
}
