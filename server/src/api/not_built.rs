//! Addresses that the API reserves for features that are not built. Each says so.

use domain::Refusal;

use crate::{
    failure::Failure,
    web::{Caller, ClubPath},
};

/// Ratings are not built
#[utoipa::path(get, path = "/clubs/{club}/ratings", params(ClubPath), responses())]
pub async fn ratings(_: Caller) -> Failure {
    Refusal::NotBuilt("Rating").into()
}
