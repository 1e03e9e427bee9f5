//! Addresses that the API reserves for features that are not built. Each says so.

use domain::Refusal;

use crate::{
    failure::Failure,
    web::{Caller, ClubPath, TournamentPath},
};

/// Ratings are not built
#[utoipa::path(get, path = "/clubs/{club}/ratings", params(ClubPath), responses())]
pub async fn ratings(_: Caller) -> Failure {
    Refusal::NotBuilt("Rating").into()
}

/// Money is not built
#[utoipa::path(
    get,
    path = "/clubs/{club}/tournaments/{tournament}/money",
    params(ClubPath, TournamentPath),
    responses()
)]
pub async fn money(_: Caller) -> Failure {
    Refusal::NotBuilt("Money").into()
}
