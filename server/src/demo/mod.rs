//! The demo: an invented tournament in mid-play, built through real commands, with a way in for each role.

mod album;
mod books;
mod cast;
mod league;
mod play;
mod script;
mod season;

use axum::{Router, extract::State, response::Redirect, routing::post};
use domain::{ClubId, LinkId, access::Role, tournament::TournamentHeading};

use crate::{
    Server,
    failure::Failure,
    server::App,
    web::{Device, Path},
};

pub(crate) struct Demo {
    pub heading: TournamentHeading,
    club: ClubId,
    links: Vec<(Role, LinkId)>,
}

/// Fills an empty server, and opens the ways in. Nothing else does.
pub async fn stage(server: &Server) -> anyhow::Result<()> {
    let demo = script::play(&server.app).await?;
    server.app.demo.get_or_init(|| demo);
    Ok(())
}

pub(crate) fn router() -> Router<App> {
    Router::new().route("/demo/{role}", post(enter))
}

async fn enter(
    State(app): State<App>,
    Path(role): Path<Role>,
    mut device: Device,
) -> Result<(Device, Redirect), Failure> {
    let missing = || Failure::not_found("page");
    let demo = app.demo.get().ok_or_else(missing)?;
    let &(_, link) = demo.links.iter().find(|&&(held, _)| held == role).ok_or_else(missing)?;
    device.take(&app, demo.club, link).await?;
    Ok((device, Redirect::to(&app::paths::club(demo.club))))
}
