//! The public entry form. It is plain HTML, and needs no account and no scripts.

use std::sync::Arc;

use app::public::{Typed, entry_form, signed_up};
use axum::{
    Form, Router,
    extract::{DefaultBodyLimit, State},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use domain::{TournamentId, signup::EntryForm};
use jiff::Timestamp;

use super::{Origin, Path, assets, public::apology};
use crate::{
    failure::Failure,
    limits,
    open_club::{Author, OpenClub},
    secrets::{self, digest},
    server::App,
};

pub fn router() -> Router<App> {
    Router::new()
        .route("/p/{code}/enter", get(show).post(submit))
        .layer(DefaultBodyLimit::max(limits::FORM_BYTES))
}

async fn find(app: &App, code: &str) -> Result<(Arc<OpenClub>, TournamentId, EntryForm), Failure> {
    let (club, tournament) = app.public_pages.locate(app, code).await?;
    let form =
        club.read().entry_form(tournament, Timestamp::now()).ok_or(Failure::not_found("entry form"))?;
    Ok((club, tournament, form))
}

async fn show(State(app): State<App>, Path(code): Path<String>) -> Response {
    match find(&app, &code).await {
        Ok((.., form)) => {
            Html(entry_form(assets::FOLDER, &form, &Typed::blank(secrets::random_text()), None))
                .into_response()
        }
        Err(failure) => apology(&failure, &code),
    }
}

async fn submit(
    State(app): State<App>,
    origin: Origin,
    Path(code): Path<String>,
    Form(typed): Form<Typed>,
) -> Response {
    let (club, tournament, form) = match find(&app, &code).await {
        Ok(found) => found,
        Err(failure) => return apology(&failure, &code),
    };
    // The same form sent twice is one sign-up with one link. Changed and sent again, it is another.
    let token = app.key.signup_token(club.id, &serde_json::json!([tournament, typed]).to_string());
    let (application, link) = (typed.read(&form), digest(&token));
    let sign_up = move |club: &domain::Club, seed| {
        Ok(club.sign_up(tournament, &application?, link, Timestamp::now(), seed)?)
    };
    let saved = async {
        app.sign_ups.check_key(&tournament).or(Err(Failure::TooFast))?;
        club.change(Author::Server, sign_up).await
    };
    match saved.await {
        Ok(_) => Html(signed_up(assets::FOLDER, &form, origin.link(&token))).into_response(),
        Err(failure) => (
            failure.status(),
            Html(entry_form(assets::FOLDER, &form, &typed, Some(failure.report().message))),
        )
            .into_response(),
    }
}
