//! Views for outside programs, and the details that screens fetch a row at a time.

use axum::{Json, extract::State};
use domain::{
    ApplicationId, PersonId, Refusal,
    draw::{ListedGroup, ListedMatch},
    entries::ListedEntry,
    page::Viewer,
    people::Profile,
    public::PublicView,
    tournament::TournamentHeading,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    failure::Failure,
    server::App,
    web::{Caller, ClubPath, Path, TournamentPath},
};

fn view<T>(caller: &Caller, at: TournamentPath, build: impl FnOnce(Viewer) -> T) -> Result<Json<T>, Failure> {
    Ok(Json(build(caller.club.read().viewer(&caller.grant, at.tournament)?)))
}

pub fn try_view<T>(
    caller: &Caller,
    at: TournamentPath,
    build: impl FnOnce(Viewer) -> Result<T, Refusal>,
) -> Result<Json<T>, Failure> {
    Ok(Json(view(caller, at, build)?.0?))
}

/// Read a tournament's name and public code
#[utoipa::path(
    get, path = "/clubs/{club}/tournaments/{tournament}", params(ClubPath, TournamentPath),
    responses((status = OK, body = TournamentHeading))
)]
pub async fn tournament(
    caller: Caller,
    Path(at): Path<TournamentPath>,
) -> Result<Json<TournamentHeading>, Failure> {
    view(&caller, at, |viewer| viewer.heading())
}

#[derive(Serialize, ToSchema)]
pub struct Entries {
    entries: Vec<ListedEntry>,
}

/// List the entries
#[utoipa::path(
    get, path = "/clubs/{club}/tournaments/{tournament}/entries", params(ClubPath, TournamentPath),
    responses((status = OK, body = Entries))
)]
pub async fn entries(caller: Caller, Path(at): Path<TournamentPath>) -> Result<Json<Entries>, Failure> {
    view(&caller, at, |viewer| Entries { entries: viewer.listed_entries() })
}

#[derive(Serialize, ToSchema)]
pub struct Matches {
    matches: Vec<ListedMatch>,
}

/// List the matches
#[utoipa::path(
    get, path = "/clubs/{club}/tournaments/{tournament}/matches", params(ClubPath, TournamentPath),
    responses((status = OK, body = Matches))
)]
pub async fn matches(caller: Caller, Path(at): Path<TournamentPath>) -> Result<Json<Matches>, Failure> {
    view(&caller, at, |viewer| Matches { matches: viewer.listed_matches() })
}

#[derive(Serialize, ToSchema)]
pub struct GroupTables {
    groups: Vec<ListedGroup>,
}

/// List the group tables
#[utoipa::path(
    get, path = "/clubs/{club}/tournaments/{tournament}/standings", params(ClubPath, TournamentPath),
    responses((status = OK, body = GroupTables))
)]
pub async fn standings(caller: Caller, Path(at): Path<TournamentPath>) -> Result<Json<GroupTables>, Failure> {
    view(&caller, at, |viewer| GroupTables { groups: viewer.listed_groups() })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct PersonPath {
    person: PersonId,
}

/// Read one person's details, contacts included
#[utoipa::path(
    get, path = "/clubs/{club}/people/{person}", params(ClubPath, PersonPath),
    responses((status = OK, body = Profile))
)]
pub async fn person(caller: Caller, Path(at): Path<PersonPath>) -> Result<Json<Profile>, Failure> {
    Ok(Json(caller.club.read().profile(&caller.grant, at.person)?.clone()))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct ApplicationPath {
    application: ApplicationId,
}

/// Read the details of a sign-up that waits for an answer
#[utoipa::path(
    get, path = "/clubs/{club}/signups/{application}", params(ClubPath, ApplicationPath),
    responses((status = OK, body = Profile))
)]
pub async fn applicant(caller: Caller, Path(at): Path<ApplicationPath>) -> Result<Json<Profile>, Failure> {
    Ok(Json(caller.club.read().applicant(&caller.grant, at.application)?.clone()))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct CodePath {
    pub code: String,
}

/// Read a published tournament by its public code
#[utoipa::path(
    get, path = "/public/{code}", security(), params(CodePath), responses((status = OK, body = PublicView))
)]
pub async fn public(State(app): State<App>, Path(at): Path<CodePath>) -> Result<Json<PublicView>, Failure> {
    let (club, tournament) = app.public_pages.locate(&app, &at.code).await?;
    let view = club.read().public_view(tournament, jiff::Timestamp::now());
    view.map(Json).ok_or(Failure::not_found("public page"))
}
