//! How long each request took, in its reply and in the log.

use std::time::Instant;

use axum::{
    extract::{MatchedPath, Request},
    http::HeaderValue,
    middleware::Next,
    response::Response,
};

const SLOW_MS: f64 = 1000.0;

/// The log gets a route's pattern, and never its ids, query, headers or body.
pub async fn time(request: Request, next: Next) -> Response {
    let (start, method, route) =
        (Instant::now(), request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let mut reply = next.run(request).await;
    let (ms, status) = (start.elapsed().as_micros() as f64 / 1000.0, reply.status().as_u16());
    let route = route.as_ref().map_or("unknown", MatchedPath::as_str);
    if ms < SLOW_MS {
        tracing::debug!(%method, route, status, ms, "request");
    } else {
        tracing::warn!(%method, route, status, ms, "slow request");
    }
    if let Ok(timing) = HeaderValue::try_from(format!("app;dur={ms}")) {
        reply.headers_mut().insert("server-timing", timing);
    }
    reply
}
