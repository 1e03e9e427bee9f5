//! Addresses that the API reserves for features that are not built. Each says so.

use crate::{
    failure::Failure,
    web::{Caller, ClubPath, TournamentPath},
};

/// Ratings are not built
#[utoipa::path(get, path = "/clubs/{club}/ratings", params(ClubPath), responses())]
pub async fn ratings(_: Caller) -> Failure {
    Failure::NotBuilt("Rating")
}

/// Money is not built
#[utoipa::path(
    get,
    path = "/clubs/{club}/tournaments/{tournament}/money",
    params(ClubPath, TournamentPath),
    responses()
)]
pub async fn money(_: Caller) -> Failure {
    Failure::NotBuilt("Money")
}

/// Import is not built
#[utoipa::path(
    post,
    path = "/clubs/{club}/tournaments/{tournament}/imports",
    params(ClubPath, TournamentPath),
    responses()
)]
pub async fn imports(_: Caller) -> Failure {
    Failure::NotBuilt("Import")
}
