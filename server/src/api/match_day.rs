//! What match day adds to the screens: a match's taps, and the calendars of a player and of a team.

use axum::{
    Json,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use domain::{MatchId, TeamId, schedule::Appointment, scoring::SheetView};
use icalendar::{Calendar, Component, Event, EventLike};
use jiff::Timestamp;
use serde::Deserialize;
use utoipa::IntoParams;

use super::views::{CodePath, try_view};
use crate::{
    failure::Failure,
    server::App,
    web::{Caller, ClubPath, Path, TournamentPath},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct MatchPath {
    id: MatchId,
}

/// Read a match's taps, to take its scoring over
#[utoipa::path(
    get,
    path = "/clubs/{club}/tournaments/{tournament}/matches/{id}/taps",
    params(ClubPath, TournamentPath, MatchPath),
    responses((status = OK, body = SheetView))
)]
pub async fn taps(
    caller: Caller,
    Path(at): Path<TournamentPath>,
    Path(MatchPath { id }): Path<MatchPath>,
) -> Result<Json<SheetView>, Failure> {
    try_view(&caller, at, |viewer| viewer.sheet_view(id))
}

/// Download a player's coming matches as a calendar
#[utoipa::path(
    get,
    path = "/clubs/{club}/tournaments/{tournament}/calendar",
    params(ClubPath, TournamentPath),
    responses((status = OK, body = String, content_type = "text/calendar"))
)]
pub async fn calendar(caller: Caller, Path(at): Path<TournamentPath>) -> Result<Response, Failure> {
    let appointments =
        caller.club.read().viewer(&caller.grant, at.tournament)?.appointments(Timestamp::now())?;
    Ok(calendar_file(appointments, "The time and the court are estimates. My day has the latest."))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct TeamPath {
    team: TeamId,
}

const TEAM_NOTE: &str = "Fixtures has the latest, and the line-ups once they are revealed.";

/// Download a team's ties as a calendar
#[utoipa::path(
    get, path = "/clubs/{club}/tournaments/{tournament}/teams/{team}/calendar",
    params(ClubPath, TournamentPath, TeamPath), responses((status = OK, body = String, content_type = "text/calendar"))
)]
pub async fn team_calendar(
    caller: Caller,
    Path(at): Path<TournamentPath>,
    Path(TeamPath { team }): Path<TeamPath>,
) -> Result<Response, Failure> {
    Ok(calendar_file(try_view(&caller, at, |viewer| viewer.team_appointments(team))?.0, TEAM_NOTE))
}

/// Download or subscribe to the ties of a team in a published league
#[utoipa::path(
    get, path = "/public/{code}/teams/{team}/calendar", security(),
    params(CodePath, TeamPath), responses((status = OK, body = String, content_type = "text/calendar"))
)]
pub async fn public_calendar(
    State(app): State<App>,
    Path(at): Path<CodePath>,
    Path(TeamPath { team }): Path<TeamPath>,
) -> Result<Response, Failure> {
    let (club, tournament) = app.public_pages.locate(&app, &at.code).await?;
    let appointments = club.read().public_appointments(tournament, team);
    Ok(calendar_file(appointments.ok_or(Failure::not_found("public page"))?, TEAM_NOTE))
}

fn calendar_file(appointments: Vec<Appointment>, note: &str) -> Response {
    let utc = |at: Timestamp| at.strftime("%Y%m%dT%H%M%SZ").to_string();
    let event = |Appointment { id, title, place, from, until }| {
        Event::new()
            .uid(&id.to_string())
            .summary(&title)
            .location(&place)
            .description(note)
            .add_property("DTSTART", utc(from))
            .add_property("DTEND", utc(until))
            .done()
    };
    let headers = [
        (header::CONTENT_TYPE, "text/calendar; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"smashday.ics\""),
    ];
    (headers, appointments.into_iter().map(event).collect::<Calendar>().to_string()).into_response()
}
