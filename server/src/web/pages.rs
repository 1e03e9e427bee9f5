//! The pages that hydrate. Each handler works out an [`Opening`], and Leptos renders it.

use std::sync::Arc;

use any_spawner::Executor;
use app::{
    Opening,
    wire::{Holding, StartView},
};
use axum::{
    Router,
    body::to_bytes,
    extract::{Request, State},
    http::{StatusCode, header},
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use domain::{Refusal, access::Permission, page::Address, screen::Screen};
use leptos::{context::provide_context, nonce::Nonce};

use parking_lot::Mutex;
use tokio::{runtime::Handle, sync::Semaphore, task::spawn_blocking};

use super::{Caller, Device, ScreenAddress, assets, guard};
use crate::{api, failure::Failure, secrets, server::App};

static RENDERERS: Semaphore = Semaphore::const_new(4);

pub fn router() -> Router<App> {
    // It fails only if an earlier server in this process has done it.
    Executor::init_tokio().ok();
    Router::new()
        .route("/", get(start))
        .route("/host", get(|State(app): State<App>, request| render(app, Ok(Opening::Host), request)))
        .route("/link", get(|State(app): State<App>, request| render(app, Ok(Opening::Link), request)))
        .route("/c/{club}", get(club_home))
        .route("/c/{club}/new", get(new_tournament))
        .route("/c/{club}/t/{tournament}/{screen}", get(screen))
        .fallback(|State(app): State<App>, request| render(app, Err(Failure::not_found("page")), request))
}

async fn start(State(app): State<App>, device: Device, request: Request) -> Response {
    let demo = app.demo.get().map(|demo| demo.heading.clone());
    let view =
        StartView { places: api::places(&app, &device).await, open_signup: app.open_signup.is_some(), demo };
    render(app, Ok(Opening::Start(view)), request).await
}

/// Sends a grant to its first screen, in the latest tournament that it covers.
async fn club_home(State(app): State<App>, caller: Result<Caller, Failure>, request: Request) -> Response {
    let Caller { club, grant } = match caller {
        Ok(caller) => caller,
        Err(failure) => return render(app, Err(failure), request).await,
    };
    let latest = {
        let club = club.read();
        club.covered_tournaments(&grant).next().map(|tournament| club.heading(tournament))
    };
    let home = |heading: domain::tournament::TournamentHeading| Address {
        club: club.id,
        tournament: heading.tournament,
        screen: Screen::home(grant.role, &heading),
        category: None,
    };
    let path = latest.map_or_else(|| app::paths::new_tournament(club.id), |it| app::paths::screen(home(it)));
    Redirect::to(&path).into_response()
}

async fn new_tournament(
    State(app): State<App>,
    caller: Result<Caller, Failure>,
    request: Request,
) -> Response {
    let opening = caller.and_then(|Caller { club, grant }| {
        grant.role.require(Permission::RunClub).map_err(Refusal::from)?;
        let club = club.read();
        let earlier = club.covered_tournaments(&grant).map(|tournament| club.heading(tournament)).collect();
        Ok(Opening::NewTournament {
            holding: Holding { club: club.id, link: grant.link },
            club_name: club.name.clone(),
            earlier,
        })
    });
    render(app, opening, request).await
}

async fn screen(
    State(app): State<App>,
    caller: Result<Caller, Failure>,
    address: Result<ScreenAddress, Failure>,
    request: Request,
) -> Response {
    let opening = async {
        let (ScreenAddress(address), caller) = (address?, caller?);
        Ok(Opening::Screen(serde_json::json!(api::build_page(&app, &caller, address).await?)))
    };
    let opening = opening.await;
    render(app, opening, request).await
}

async fn render(app: App, opening: Result<Opening, Failure>, request: Request) -> Response {
    let (status, opening) = match opening {
        Ok(opening) => (StatusCode::OK, opening),
        Err(failure) => (failure.status(), Opening::Stopped(failure.report())),
    };
    let (origin, nonce) = (app.origins.of(request.headers()).0, secrets::random_text());
    let policy = [(header::CONTENT_SECURITY_POLICY, guard::hydrating_policy(&nonce))];
    let context = move || provide_context(Nonce::from_value(nonce.as_str()));
    // Leptos asks for a function that it could call again, and calls it once.
    let opening = Arc::new(Mutex::new(Some(opening)));
    let document =
        move || opening.lock().take().map(|opening| app::document(assets::FOLDER, origin.clone(), opening));
    let render = leptos_axum::render_app_async_with_context(context, document);
    // Leptos keeps a page's signals in a thread-local, across awaits. On one thread, and
    // never cancelled, a page can neither meet another's signals nor leave its own behind.
    let turn = RENDERERS.acquire().await;
    let whole = async move { (to_bytes(render(request).await.into_body(), usize::MAX).await, turn).0 };
    match spawn_blocking(|| Handle::current().block_on(whole)).await {
        Ok(html) => (status, policy, Html(html.unwrap_or_default())).into_response(),
        Err(panic) => Failure::from(panic).into_response(),
    }
}
