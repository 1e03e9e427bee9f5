//! Each signed-in screen's view, and the stream that keeps it up to date.

use app::wire::Update;
use async_stream::stream;
use axum::{Json, extract::State, response::Response};
use domain::page::{Address, Page};
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::IntoParams;

use crate::{
    failure::Failure,
    open_club::active,
    server::App,
    web::{Caller, Changes, Query, ScreenAddress, ScreenPath, ScreenQuery, Tick, event_stream},
};

/// Read all that one screen shows
#[utoipa::path(
    get, path = "/clubs/{club}/tournaments/{tournament}/screens/{screen}", params(ScreenPath, ScreenQuery),
    responses((status = OK, body = Page))
)]
pub async fn page(caller: Caller, ScreenAddress(address): ScreenAddress) -> Result<Json<Page>, Failure> {
    Ok(Json(caller.club.read().page(&caller.grant, address)?))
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
    let mut shown = current(&caller, address)?;
    Ok(event_stream(
        &app,
        stream! {
            yield if shown["seq"].as_u64() == since { Update::Beat } else { Update::Page(shown.clone()) };
            loop {
                if changes.next().await == Tick::Beat {
                    yield Update::Beat;
                    continue;
                }
                let Ok(page) = current(&caller, address) else {
                    yield Update::Ended;
                    break;
                };
                yield Update::Patch(json_patch::diff(&shown, &page));
                shown = page;
            }
        },
    ))
}

fn current(caller: &Caller, address: Address) -> Result<Value, Failure> {
    let page = {
        let club = caller.club.read();
        club.page(&active(&club, caller.grant.link)?, address)?
    };
    Ok(json!(page))
}
