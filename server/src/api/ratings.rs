//! Ratings, and importing the past results that start them.

use axum::{
    Json,
    extract::{Request, State},
};
use domain::{
    MatchId, PersonId,
    rating::{ListedRating, MatchSummary, PastReport, ProfileView},
};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::files::{plan_and_apply, read_upload};
use crate::{
    failure::Failure,
    open_club::active,
    secrets,
    server::App,
    web::{Caller, ClubPath, Path, Query},
};

#[derive(Serialize, ToSchema)]
pub struct Ratings {
    ratings: Vec<ListedRating>,
}

/// List everyone's ratings, strongest first in each track
#[utoipa::path(get, path = "/clubs/{club}/ratings", params(ClubPath), responses((status = OK, body = Ratings)))]
pub async fn list(caller: Caller) -> Result<Json<Ratings>, Failure> {
    Ok(Json(Ratings { ratings: caller.club.read().listed_ratings(&caller.grant, Timestamp::now())? }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct PlayerPath {
    person: PersonId,
}

/// Read one player's ratings, records and latest matches
#[utoipa::path(get, path = "/clubs/{club}/ratings/people/{person}", params(ClubPath, PlayerPath), responses((status = OK, body = ProfileView)))]
pub async fn profile(caller: Caller, Path(at): Path<PlayerPath>) -> Result<Json<ProfileView>, Failure> {
    Ok(Json(caller.club.read().rating_profile(&caller.grant, at.person, Timestamp::now())?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct RatedPath {
    id: MatchId,
}

/// Read what a match did to its players' ratings
#[utoipa::path(get, path = "/clubs/{club}/ratings/matches/{id}", params(ClubPath, RatedPath), responses((status = OK, body = MatchSummary)))]
pub async fn summary(caller: Caller, Path(at): Path<RatedPath>) -> Result<Json<MatchSummary>, Failure> {
    Ok(Json(caller.club.read().match_summary(&caller.grant, at.id)?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PastQuery {
    /// Reports what would happen, and adds nothing.
    #[serde(default)]
    preview: bool,
}

/// Import past results
///
/// The body is a CSV, TSV, XLSX, XLS or ODS file. Results that are already there are left out.
#[utoipa::path(
    post,
    path = "/clubs/{club}/ratings/imports",
    params(ClubPath, PastQuery),
    request_body(content = Vec<u8>, content_type = "application/octet-stream"),
    responses((status = OK, body = PastReport))
)]
pub async fn import(
    State(app): State<App>,
    Caller { club, grant }: Caller,
    Query(query): Query<PastQuery>,
    request: Request,
) -> Result<Json<PastReport>, Failure> {
    club.read().may_import_results(&grant)?;
    let (sheet, unread) = read_upload(&app, request).await?;
    let plan = move |club: &domain::Club| {
        let (outcome, mut report) =
            club.import_results(&active(club, grant.link)?, &sheet, Timestamp::now(), secrets::seed())?;
        report.doubts.extend(
            unread
                .iter()
                .map(|name| format!("The sheet “{name}” is not read. Save it as a file of its own.")),
        );
        Ok((outcome, report))
    };
    Ok(Json(plan_and_apply(&club, grant.link, query.preview, plan).await?))
}
