//! The public page's routes.

use app::public::{self, Choice, Tab};
use async_stream::stream;
use axum::{
    Router,
    extract::State,
    http::{HeaderMap, HeaderValue, header},
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use domain::{CategoryId, text::MAX_NAME_CHARS, tournament::PublicCode};

use serde::Deserialize;

use super::{
    Changes, Origin, Path, Query, Tick, assets, encoding::Encoding, event, public_cache::Slot,
    rendered::Update,
};
use crate::{failure::Failure, server::App};

pub fn router() -> Router<App> {
    Router::new()
        .route("/p", get(look_up))
        .route("/p/{code}", get(page))
        .route("/p/{code}/{tab}", get(page))
        .route("/p/{code}/{tab}/live", get(live))
}

#[derive(Deserialize)]
struct At {
    code: String,
    #[serde(default)]
    tab: Tab,
}

#[derive(Deserialize)]
struct Asked {
    category: Option<CategoryId>,
    court: Option<u16>,
    #[serde(default)]
    name: String,
    /// The version of the page that a stream's browser already has.
    have: Option<String>,
}

#[derive(Deserialize)]
struct Typed {
    code: String,
}

async fn look_up(Query(Typed { code }): Query<Typed>) -> Response {
    match PublicCode::read(&code) {
        Some(code) => Redirect::to(&app::paths::public(&code)).into_response(),
        None => apology(&Failure::not_found("public page"), &code),
    }
}

async fn page(
    State(app): State<App>,
    Path(at): Path<At>,
    Query(asked): Query<Asked>,
    request: HeaderMap,
) -> Response {
    let encoding = Encoding::accepted(&request);
    let current = async { slot(&app, &at, &asked, app.origins.of(&request)).await?.page(encoding).await };
    match current.await {
        Ok(body) => {
            let mut reply = Html(body).into_response();
            reply.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
            encoding.label(reply.headers_mut());
            reply
        }
        Err(failure) => apology(&failure, &at.code),
    }
}

async fn live(
    State(app): State<App>,
    origin: Origin,
    Path(at): Path<At>,
    Query(asked): Query<Asked>,
) -> Result<Response, Failure> {
    let slot = slot(&app, &at, &asked, origin).await?;
    let mut changes = Changes::of(&slot.club);
    let mut shown = slot.current().await?;
    let updates = stream! {
            yield shown.greeting(asked.have.as_deref());
            loop {
                let tick = changes.next().await;
                let Ok(rendered) = slot.current().await else {
                    yield event(&Update::Ended);
                    break;
                };
                if let Some(update) = rendered.update_from(&shown).or_else(|| (tick == Tick::Beat).then(|| event(&Update::Beat))) {
                yield update;
            }
            shown = rendered;
            }
    };
    app.streams.open(updates)
}

async fn slot(app: &App, at: &At, asked: &Asked, origin: Origin) -> Result<Slot, Failure> {
    let name = asked.name.trim().chars().take(MAX_NAME_CHARS).collect();
    app.public_pages
        .slot(
            app,
            &at.code,
            Choice { tab: at.tab, category: asked.category, court: asked.court, name },
            origin,
        )
        .await
}

/// An unpublished tournament gets the same answer as a code that nobody has.
pub fn apology(failure: &Failure, typed: &str) -> Response {
    let trouble = failure.status().is_server_error().then(|| failure.report().message);
    (failure.status(), Html(public::missing(assets::FOLDER, typed, trouble))).into_response()
}
