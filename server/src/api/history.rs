//! A tournament's history, read backwards from the store.

use axum::{Json, extract::State};
use domain::{TournamentId, history::HistoryView};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    failure::Failure,
    server::App,
    web::{Caller, ClubPath, Path, Query, TournamentPath},
};

const BATCH: u64 = 250;
const ENOUGH_LINES: usize = 50;
/// A role that may see little could otherwise have the whole log read for one page.
const MOST_BATCHES: usize = 40;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Back {
    /// The `older` of the page before. Without it, the history starts from now.
    from: Option<u64>,
}

/// Read a tournament's history in sentences, as the role may see it
#[utoipa::path(
    get, path = "/clubs/{club}/tournaments/{tournament}/history", params(ClubPath, TournamentPath, Back),
    responses((status = OK, body = HistoryView))
)]
pub async fn history(
    State(app): State<App>,
    caller: Caller,
    Path(at): Path<TournamentPath>,
    Query(Back { from }): Query<Back>,
) -> Result<Json<HistoryView>, Failure> {
    Ok(Json(read_back(&app, &caller, at.tournament, from.unwrap_or(u64::MAX)).await?))
}

pub async fn read_back(
    app: &App,
    caller: &Caller,
    tournament: TournamentId,
    from: u64,
) -> Result<HistoryView, Failure> {
    let (start, mut last) = {
        let club = caller.club.read();
        (club.viewer(&caller.grant, tournament)?.first_seq() - 1, from.min(club.seq))
    };
    let mut lines = Vec::new();
    for _ in 0..MOST_BATCHES {
        let after = last.saturating_sub(BATCH).max(start);
        let events = app.store.events(caller.club.id, after, last.saturating_sub(after) as u32).await?;
        lines.extend(caller.club.read().viewer(&caller.grant, tournament)?.history_lines(&events)?);
        last = after;
        if last == start || lines.len() >= ENOUGH_LINES {
            break;
        }
    }
    Ok(HistoryView { lines, older: (last > start).then_some(last) })
}
