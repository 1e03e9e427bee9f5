//! Who is asking: the grant behind a token or a cookie, or the host.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, header, request::Parts},
};
use domain::{ClubId, LinkId, TournamentId, access::Grant};
use serde::Deserialize;

use super::{Device, Path, Query};
use crate::{failure::Failure, open_club::OpenClub, secrets::digest, server::App};

/// A valid grant in the club that the URL names. No handler can read a club without one.
pub struct Caller {
    pub club: Arc<OpenClub>,
    pub grant: Grant,
}

#[derive(Deserialize)]
struct Scope {
    club: ClubId,
    tournament: Option<TournamentId>,
}

/// A browser may hold several links. An open screen, or a queued command, names the one it uses.
#[derive(Deserialize)]
struct Acting {
    link: Option<LinkId>,
}

impl FromRequestParts<App> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let Path(scope) = Path::<Scope>::from_request_parts(parts, app).await?;
        let club = app.clubs.get(scope.club).await?;
        let held: Vec<LinkId> = match bearer(&parts.headers) {
            Some(token) => club.read().links.of_token(&digest(token)).into_iter().collect(),
            None => {
                let Query(Acting { link: named }) = Query::from_request_parts(parts, app).await?;
                let links = Device::from_request_parts(parts, app).await?.links.into_iter();
                let here = links
                    .filter(|&(club, link)| club == scope.club && named.is_none_or(|named| named == link));
                here.map(|(_, link)| link).collect()
            }
        };
        let grant = {
            let state = club.read();
            let grants = held.into_iter().filter_map(|link| state.links.active(link));
            grants.min_by_key(|grant| {
                scope.tournament.is_some_and(|tournament| !state.covers(grant, tournament))
            })
        };
        Ok(Self { club, grant: grant.ok_or(Failure::SignedOut)? })
    }
}

/// Whoever runs the server, known by the host link's token.
pub struct Host;

impl FromRequestParts<App> for Host {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        // Comparing hashes gives nothing away by how long it takes.
        let is_host =
            bearer(&parts.headers).is_some_and(|token| digest(token) == digest(&app.key.host_token()));
        is_host.then_some(Self).ok_or(Failure::HostLinkNeeded)
    }
}

pub fn bearer(request: &HeaderMap) -> Option<&str> {
    let (scheme, token) = request.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}
