//! Founding clubs, and the host's view of them.

use app::wire::{Granted, HostedClub, Invitation};
use axum::{Json, extract::State, http::StatusCode};
use domain::{Club, ClubId, NewClub, Outcome};
use uuid::Uuid;

use crate::{
    failure::Failure,
    open_club::Author,
    secrets::{self, digest},
    server::App,
    web::{Body, ClubPath, Device, Host, Origin, Path},
};

/// Start a club
///
/// Needs the host link's token, unless the server has open sign-up. The reply has the organizer's token.
#[utoipa::path(post, path = "/clubs", request_body = NewClub, responses((status = CREATED, body = Granted)))]
pub async fn create(
    State(app): State<App>,
    host: Result<Host, Failure>,
    mut device: Device,
    origin: Origin,
    Body(new): Body<NewClub>,
) -> Result<(StatusCode, Device, Json<Granted>), Failure> {
    if let Err(not_the_host) = host {
        app.open_signup.as_ref().ok_or(not_the_host)?.check().or(Err(Failure::TooFast))?;
    }
    let granted = found(&app, &origin, new).await?;
    device.take(&app, granted.club, granted.link).await?;
    Ok((StatusCode::CREATED, device, Json(granted)))
}

pub async fn found(app: &App, origin: &Origin, new: NewClub) -> Result<Granted, Failure> {
    let (club, token) = app.key.founding(new.id.unwrap_or_else(Uuid::new_v4));
    // Decided first, so that a refused request leaves nothing in memory.
    let outcome = new.decide(digest(&token), secrets::seed())?;
    let open = app.clubs.get_or_empty(club).await?;
    open.change(Author::Server, |club, _| Ok(if club.seq == 0 { outcome } else { Outcome::default() }))
        .await?;
    let link = open.read().links.of_token(&digest(&token)).ok_or(Failure::SignedOut)?;
    Ok(Granted { club, link, url: origin.link(&token), token })
}

/// List the clubs on this server, for the host
#[utoipa::path(get, path = "/clubs", responses((status = OK, body = Vec<HostedClub>)))]
pub async fn list(State(app): State<App>, _: Host) -> Result<Json<Vec<HostedClub>>, Failure> {
    let mut hosted = Vec::new();
    for id in app.store.clubs().await? {
        hosted.push(HostedClub {
            club: id,
            name: founding_name(&app, id).await.unwrap_or_else(|_| format!("Unreadable club {id}")),
        });
    }
    hosted.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(Json(hosted))
}

/// A club's first event names it, so listing clubs loads none of them.
async fn founding_name(app: &App, id: ClubId) -> Result<String, Failure> {
    let mut club = Club::new(id);
    app.store.events(id, 0, 1).await?.iter().for_each(|first| club.apply(first));
    Ok(club.name)
}

/// Invite an organizer who has lost their link, as the host
#[utoipa::path(
    post, path = "/clubs/{club}/organizer-links", params(ClubPath), responses((status = CREATED, body = Invitation))
)]
pub async fn recover(
    State(app): State<App>,
    _: Host,
    origin: Origin,
    Path(ClubPath { club }): Path<ClubPath>,
) -> Result<(StatusCode, Json<Invitation>), Failure> {
    let secret = secrets::new_invitation(club);
    let invitation = digest(&secret);
    let open = app.clubs.get(club).await?;
    open.change(Author::Server, |club, seed| Ok(club.issue_organizer_link(invitation, seed)?)).await?;
    Ok((StatusCode::CREATED, Json(Invitation { url: origin.link(&secret), secret })))
}
