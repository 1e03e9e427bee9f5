//! Invitations, and turning one into a personal link.

use std::sync::Arc;

use app::wire::{ClaimRequest, Granted, Invitation, Slip};
use axum::{Json, extract::State, http::StatusCode};
use domain::{
    LinkId,
    access::{Claim, NewLink, Peek},
};

use crate::{
    failure::Failure,
    open_club::{Author, OpenClub, active},
    secrets::{self, digest},
    server::App,
    web::{Body, Caller, ClubPath, Device, Origin, Path, TournamentPath},
};

/// Issue an invitation
///
/// The secret is shown once. Only its hash is kept.
#[utoipa::path(
    post, path = "/clubs/{club}/links", params(ClubPath), request_body = NewLink,
    responses((status = CREATED, body = Invitation))
)]
pub async fn issue(
    caller: Caller,
    origin: Origin,
    Body(new): Body<NewLink>,
) -> Result<(StatusCode, Json<Invitation>), Failure> {
    let secret = invite(&caller.club, caller.grant.link, new).await?;
    Ok((StatusCode::CREATED, Json(Invitation { url: origin.link(&secret), secret })))
}

pub async fn invite(club: &Arc<OpenClub>, by: LinkId, new: NewLink) -> Result<String, Failure> {
    let secret = secrets::new_invitation(club.id);
    let invitation = digest(&secret);
    club.change(Author::Link(by), move |club, seed| {
        Ok(club.issue_link(&active(club, by)?, &new, invitation, seed)?)
    })
    .await?;
    Ok(secret)
}

/// Invite every entrant who has no player's link, for printing as slips
///
/// Each replaces any invitation of theirs that has not been accepted.
#[utoipa::path(
    post, path = "/clubs/{club}/tournaments/{tournament}/slips", params(ClubPath, TournamentPath),
    responses((status = CREATED, body = Vec<Slip>))
)]
pub async fn slips(
    Caller { club, grant }: Caller,
    origin: Origin,
    Path(TournamentPath { tournament }): Path<TournamentPath>,
) -> Result<(StatusCode, Json<Vec<Slip>>), Failure> {
    let players = club.read().players_without_links(&grant, tournament)?;
    let slip = |(person, name)| {
        let secret = secrets::new_invitation(club.id);
        ((person, digest(&secret)), Slip { name, url: origin.link(&secret) })
    };
    let (invitations, slips) = players.into_iter().map(slip).unzip();
    club.change(Author::Link(grant.link), move |club, seed| {
        Ok(club.issue_player_links(&active(club, grant.link)?, tournament, invitations, seed)?)
    })
    .await?;
    Ok((StatusCode::CREATED, Json(slips)))
}

/// See what a link offers, changing nothing
#[utoipa::path(
    post, path = "/claims/peek", security(), request_body = ClaimRequest, responses((status = OK, body = Peek))
)]
pub async fn peek(State(app): State<App>, Body(request): Body<ClaimRequest>) -> Result<Json<Peek>, Failure> {
    let (club, claim, _) = present(&app, &request).await?;
    let (_, peek) = club.read().peek(&claim)?;
    Ok(Json(peek))
}

/// Accept an invitation, or sign a browser in with a personal link
///
/// An invitation works once. The same `id` may retry, and gets the same token.
#[utoipa::path(post, path = "/claims", security(), request_body = ClaimRequest, responses((status = OK, body = Granted)))]
pub async fn claim(
    State(app): State<App>,
    mut device: Device,
    origin: Origin,
    Body(request): Body<ClaimRequest>,
) -> Result<(Device, Json<Granted>), Failure> {
    let granted = accept(&app, &origin, request).await?;
    device.take(&app, granted.club, granted.link).await?;
    Ok((device, Json(granted)))
}

pub async fn accept(app: &App, origin: &Origin, request: ClaimRequest) -> Result<Granted, Failure> {
    let (club, claim, token) = present(app, &request).await?;
    let (link, peek) = club.read().peek(&claim)?;
    club.change(Author::Link(link), move |club, _| Ok(club.accept(&claim)?)).await?;
    let token = if let Peek::Personal(_) = peek { request.secret } else { token };
    Ok(Granted { club: club.id, link, url: origin.link(&token), token })
}

/// The club that a secret names, the claim as it sees it, and the token that accepting would give.
async fn present(
    app: &App,
    ClaimRequest { id, secret }: &ClaimRequest,
) -> Result<(Arc<OpenClub>, Claim, String), Failure> {
    let club = secrets::club_of(secret).ok_or(Failure::not_found("link"))?;
    let token = app.key.personal_token(club, secret, *id);
    Ok((app.clubs.get(club).await?, Claim { secret: digest(secret), token: digest(&token) }, token))
}
