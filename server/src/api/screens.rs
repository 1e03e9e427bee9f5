//! Each signed-in screen's view, and the stream that keeps it up to date.

use app::wire::Update;
use async_stream::stream;
use axum::{Json, extract::State, response::Response};
use domain::page::{Address, Page, ScreenView};
use futures_util::StreamExt;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;
use utoipa::IntoParams;

use super::history;
use crate::{
    failure::Failure,
    open_club::active,
    server::App,
    web::{Caller, Changes, Query, ScreenAddress, ScreenPath, ScreenQuery, Tick, event},
};

/// Read all that one screen shows
#[utoipa::path(
    get, path = "/clubs/{club}/tournaments/{tournament}/screens/{screen}", params(ScreenPath, ScreenQuery),
    responses((status = OK, body = Page))
)]
pub async fn page(
    State(app): State<App>,
    caller: Caller,
    ScreenAddress(address): ScreenAddress,
) -> Result<Json<Page>, Failure> {
    Ok(Json(build_page(&app, &caller, address).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Since {
    /// The `seq` of the page that the caller already has.
    since: Option<u64>,
}

/// Follow a screen
///
/// Server-sent events: the whole page if the caller's is out of date, then a JSON Patch for each
/// change, and a beat when nothing happens. The stream ends when the link is revoked.
#[utoipa::path(
    get, path = "/clubs/{club}/tournaments/{tournament}/screens/{screen}/live", params(ScreenPath, ScreenQuery, Since),
    responses((status = OK, content_type = "text/event-stream", body = String))
)]
pub async fn live(
    State(app): State<App>,
    caller: Caller,
    ScreenAddress(address): ScreenAddress,
    Query(Since { since }): Query<Since>,
) -> Result<Response, Failure> {
    let mut changes = Changes::of(&caller.club);
    let mut settled = caller.club.read().settled_seq;
    let mut shown = json!(build_page(&app, &caller, address).await?);
    let server = app.clone();
    let updates = stream! {
            yield if shown["seq"].as_u64() == since { Update::Beat } else { Update::Page(shown.clone()) };
            loop {
                let tick = changes.next().await;
                let is_unsettled = { let seq = caller.club.read().settled_seq; std::mem::replace(&mut settled, seq) != seq };
                let is_due = match tick {
                    Tick::Beat => address.screen.follows_the_clock(),
                    Tick::Changed => address.screen.shows_live_scores(),
                };
                if !is_due && !is_unsettled {
                    if tick == Tick::Beat {
                        yield Update::Beat;
                    }
                    continue;
                }
                let Ok(page) = build_page(&app, &caller, address).await.map(|page| json!(page)) else {
                    yield Update::Ended;
                    break;
                };
                yield Update::Patch(json_patch::diff(&shown, &page));
                shown = page;
            }
    };
    server.streams.open(updates.map(|update| event(&update)))
}

/// Looks at the link afresh, as a stream outlives the request that opened it.
pub async fn build_page(app: &App, caller: &Caller, address: Address) -> Result<Page, Failure> {
    let mut page = {
        let club = caller.club.read();
        club.page(&active(&club, caller.grant.link)?, address, Timestamp::now())?
    };
    if let ScreenView::History(view) = &mut page.view {
        *view = history::read_back(app, caller, address.tournament, page.seq).await?;
    }
    Ok(page)
}
