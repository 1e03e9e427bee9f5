//! Reading a request's parts. Whatever cannot be read is refused in the API's own shape.

use axum::{
    extract::{FromRequest, FromRequestParts},
    http::request::Parts,
};
use domain::{CategoryId, ClubId, TournamentId, page::Address, screen::Screen};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{failure::Failure, server::App};

#[derive(FromRequest)]
#[from_request(via(axum::Json), rejection(Failure))]
pub struct Body<T>(pub T);

#[derive(FromRequestParts)]
#[from_request(via(axum::extract::Path), rejection(Failure))]
pub struct Path<T>(pub T);

#[derive(FromRequestParts)]
#[from_request(via(axum::extract::Query), rejection(Failure))]
pub struct Query<T>(pub T);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct ClubPath {
    pub club: ClubId,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct TournamentPath {
    pub tournament: TournamentId,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct ScreenPath {
    club: ClubId,
    tournament: TournamentId,
    screen: Screen,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ScreenQuery {
    /// For screens that show one category. The first, unless given.
    category: Option<CategoryId>,
}

pub struct ScreenAddress(pub Address);

impl FromRequestParts<App> for ScreenAddress {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let Path(ScreenPath { club, tournament, screen }) = Path::from_request_parts(parts, app).await?;
        let Query(ScreenQuery { category }) = Query::from_request_parts(parts, app).await?;
        Ok(Self(Address { club, tournament, screen, category }))
    }
}
