//! The files that the build script embedded.

use axum::{
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};

use super::encoding::Encoding;

struct Asset {
    name: &'static str,
    plain: &'static [u8],
    packed: Option<Packed>,
}

pub struct Packed {
    gzip: &'static [u8],
    brotli: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub async fn serve(uri: Uri, request: HeaderMap) -> Response {
    let name = uri.path().strip_prefix(FOLDER).and_then(|name| name.strip_prefix('/'));
    let Some(asset) = ASSETS.iter().find(|asset| Some(asset.name) == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let (encoding, body) = match (Encoding::accepted(&request), &asset.packed) {
        (Encoding::Brotli, Some(packed)) => (Encoding::Brotli, packed.brotli),
        (Encoding::Gzip, Some(packed)) => (Encoding::Gzip, packed.gzip),
        _ => (Encoding::Plain, asset.plain),
    };
    let kind = mime_guess::from_path(asset.name).first_raw().unwrap_or("application/octet-stream");
    let headers =
        [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "public, max-age=31536000, immutable")];
    let mut reply = (headers, body).into_response();
    encoding.label(reply.headers_mut());
    reply
}

/// The service worker, at the root so that it covers every page. It changes with each build, which is
/// how a browser learns of one.
pub async fn worker() -> impl IntoResponse {
    let common = ASSETS.iter().filter(|asset| !asset.name.contains(".wasm") && asset.name != "public.css");
    let files: Vec<_> = common.map(|asset| format!("{FOLDER}/{}", asset.name)).collect();
    let script = ASSETS.iter().find(|asset| asset.name == "worker.js").map_or(&[][..], |asset| asset.plain);
    let body = [format!("self.FILES = {};\n", serde_json::json!(files)).as_bytes(), script].concat();
    ([(header::CONTENT_TYPE, "text/javascript"), (header::CACHE_CONTROL, "no-cache")], body)
}
