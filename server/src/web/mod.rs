//! HTTP: who is asking, what every reply carries, and the pages.

mod assets;
mod caller;
mod compress;
mod device;
mod encoding;
mod extract;
mod guard;
mod live;
mod origin;
mod pages;
mod public;
mod public_cache;
mod rendered;
mod signup;
mod timing;

use axum::{Router, extract::State, middleware, response::IntoResponse, routing::get};
pub use caller::{Caller, Host};
pub use device::Device;
pub use extract::{Body, ClubPath, Path, Query, ScreenAddress, ScreenPath, ScreenQuery, TournamentPath};
pub use live::{Changes, Streams, Tick, event};
pub use origin::{Origin, Origins};
pub use public_cache::PublicPages;
use tower_http::{
    catch_panic::CatchPanicLayer,
    compression::{CompressionLayer, CompressionLevel},
    timeout::RequestBodyTimeoutLayer,
};

use crate::{api, demo, failure::Failure, limits, server::App};

pub fn router(app: App) -> Router {
    let compression = CompressionLayer::new().quality(CompressionLevel::Precise(3));
    let compressed_on_the_way_out =
        api::router().merge(pages::router()).merge(signup::router()).merge(demo::router()).layer(compression);
    Router::new()
        .route("/healthz", get(health))
        .route("/assets/{build}/{*name}", get(assets::serve))
        .route("/worker.js", get(assets::worker))
        .merge(public::router())
        .merge(compressed_on_the_way_out)
        .layer(RequestBodyTimeoutLayer::new(limits::SILENCE))
        .layer(CatchPanicLayer::custom(|_| {
            Failure::from(anyhow::anyhow!("a handler panicked")).into_response()
        }))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .layer(middleware::from_fn(timing::time))
        .with_state(app)
}

async fn health(State(app): State<App>) -> Result<&'static str, Failure> {
    app.store.ping().await?;
    Ok("ok")
}
