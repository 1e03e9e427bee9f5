//! What every request must pass, and every reply carries.

use axum::{
    extract::{Request, State},
    http::{HeaderName, HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::caller::bearer;
use crate::{failure::Failure, server::App};

/// Scripts come last, so that a page which hydrates can add to them.
const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self' data:; font-src 'self'; connect-src 'self'; \
                      manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; script-src 'self'";

/// A handler may set its own value for any of these.
const DEFAULTS: [(HeaderName, HeaderValue); 5] = [
    (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
    (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
    (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    // `no-referrer` would make a form's POST carry `Origin: null`.
    (header::REFERRER_POLICY, HeaderValue::from_static("same-origin")),
    (HeaderName::from_static("x-robots-tag"), HeaderValue::from_static("noindex")),
];

/// The policy for a page that hydrates, which takes WASM and the inline scripts that carry its data.
pub fn hydrating_policy(nonce: &str) -> String {
    format!("{POLICY} 'wasm-unsafe-eval' 'nonce-{nonce}'")
}

pub async fn guard(State(app): State<App>, request: Request, next: Next) -> Response {
    let mut reply = if request.method().is_safe() || is_from_here(&app, &request) {
        next.run(request).await
    } else {
        Failure::OtherOrigin.into_response()
    };
    for (name, value) in DEFAULTS {
        reply.headers_mut().entry(name).or_insert(value);
    }
    reply
}

/// Browsers name their origin on every write. A write without one may not lean on a cookie.
fn is_from_here(app: &App, request: &Request) -> bool {
    let headers = request.headers();
    match headers.get(header::ORIGIN) {
        Some(origin) => origin.to_str().is_ok_and(|origin| app.origins.is_own(origin, headers)),
        None => !headers.contains_key(header::COOKIE) || bearer(headers).is_some(),
    }
}
