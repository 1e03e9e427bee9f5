//! What match day adds to the screens: a match's taps, and a player's calendar.

use axum::{Json, http::header, response::IntoResponse};
use domain::{MatchId, schedule::Appointment, scoring::SheetView};
use icalendar::{Calendar, Component, Event, EventLike};
use jiff::Timestamp;
use serde::Deserialize;
use utoipa::IntoParams;

use super::views::try_view;
use crate::{
    failure::Failure,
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
pub async fn calendar(caller: Caller, Path(at): Path<TournamentPath>) -> Result<impl IntoResponse, Failure> {
    let appointments =
        caller.club.read().viewer(&caller.grant, at.tournament)?.appointments(Timestamp::now())?;
    let utc = |at: Timestamp| at.strftime("%Y%m%dT%H%M%SZ").to_string();
    let event = |Appointment { id, title, place, from, until }| {
        Event::new()
            .uid(&id.to_string())
            .summary(&title)
            .location(&place)
            .description("The time and the court are estimates. My day has the latest.")
            .add_property("DTSTART", utc(from))
            .add_property("DTEND", utc(until))
            .done()
    };
    let headers = [
        (header::CONTENT_TYPE, "text/calendar; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"my-day.ics\""),
    ];
    Ok((headers, appointments.into_iter().map(event).collect::<Calendar>().to_string()))
}
