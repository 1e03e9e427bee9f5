//! Moving a whole club to another server.

use app::wire::HostedClub;
use axum::{
    Json,
    body::to_bytes,
    extract::{Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use domain::{Refusal, access::Permission};
use tokio::{sync::Semaphore, task::spawn_blocking};

use crate::{
    failure::Failure,
    keeping::{ClubFile, ClubFileRefusal, export_club},
    limits,
    server::App,
    web::{Caller, ClubPath, Host},
};

/// A large club takes a core for seconds.
static EXPORTS: Semaphore = Semaphore::const_new(1);

/// Download the whole club
///
/// It leaves out line-ups and availability that have not been revealed.
#[utoipa::path(
    get, path = "/clubs/{club}/export", params(ClubPath),
    responses((status = OK, body = Vec<u8>, content_type = "application/octet-stream"))
)]
pub async fn export(State(app): State<App>, caller: Caller) -> Result<Response, Failure> {
    caller.grant.role.require(Permission::RunClub).map_err(Refusal::from)?;
    let _turn = EXPORTS.acquire().await;
    let saved_as =
        caller.club.read().local(jiff::Timestamp::now(), "attachment; filename=\"club-%F.smashday\"");
    let headers =
        [(header::CONTENT_TYPE, "application/octet-stream"), (header::CONTENT_DISPOSITION, &saved_as)];
    Ok((headers, export_club(&app.store, caller.club.id).await?).into_response())
}

/// Bring in a club that another server exported, as the host
///
/// Its personal links and public codes keep working, at this server's address.
#[utoipa::path(
    post, path = "/club-imports",
    request_body(content = Vec<u8>, content_type = "application/octet-stream"),
    responses((status = CREATED, body = HostedClub))
)]
pub async fn import(
    State(app): State<App>,
    _: Host,
    request: Request,
) -> Result<(StatusCode, Json<HostedClub>), Failure> {
    let bytes = to_bytes(request.into_body(), limits::CLUB_FILE_BYTES).await.or(Err(Failure::TooLarge))?;
    // An event that panics when it is applied is one that no server wrote.
    let read =
        spawn_blocking(move || ClubFile::read(&bytes)).await.unwrap_or(Err(ClubFileRefusal::DamagedClubFile));
    let ClubFile { club, name, events, details } = read?;
    let codes: Vec<_> = events.iter().filter_map(|logged| logged.event.takes_code()).collect();
    for (code, _) in codes {
        if app.store.find_code(code).await?.is_some_and(|(owner, _)| owner != club) {
            Err(ClubFileRefusal::PublicCodeTaken(code.to_string()))?;
        }
    }
    app.clubs.get_or_empty(club).await?.adopt(&events, &details).await?;
    Ok((StatusCode::CREATED, Json(HostedClub { club, name })))
}
