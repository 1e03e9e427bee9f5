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
mod signup;

use axum::{Router, middleware, routing::get};
pub use caller::{Caller, Host};
pub use device::Device;
pub use extract::{Body, ClubPath, Path, Query, ScreenAddress, ScreenPath, ScreenQuery, TournamentPath};
pub use live::{Changes, Tick, event_stream};
pub use origin::{Origin, Origins};
pub use public_cache::PublicPages;
use tower_http::{
    catch_panic::CatchPanicLayer,
    compression::{CompressionLayer, CompressionLevel},
};

use crate::{api, demo, server::App};

pub fn router(app: App) -> Router {
    let compression = CompressionLayer::new().quality(CompressionLevel::Precise(3));
    let compressed_on_the_way_out =
        api::router().merge(pages::router()).merge(signup::router()).merge(demo::router()).layer(compression);
    Router::new()
        .route("/healthz", get("ok"))
        .route("/assets/{build}/{*name}", get(assets::serve))
        .route("/worker.js", get(assets::worker))
        .merge(public::router())
        .merge(compressed_on_the_way_out)
        .layer(CatchPanicLayer::new())
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}
