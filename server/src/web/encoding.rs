//! Choosing among forms of a reply that were compressed ahead of time.

use axum::http::{HeaderMap, HeaderValue, header};

#[derive(Clone, Copy)]
pub enum Encoding {
    Brotli,
    Gzip,
    Plain,
}

impl Encoding {
    /// Browsers offer Brotli only over HTTPS and on localhost, so a hall's phones get gzip.
    pub fn accepted(request: &HeaderMap) -> Self {
        let offered =
            request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let accepts = |name| {
            offered.split(',').map(|offer| offer.split_once(";q=").unwrap_or((offer, "1"))).any(
                |(offer, weight)| {
                    offer.trim() == name && weight.trim().parse().is_ok_and(|weight: f32| weight > 0.0)
                },
            )
        };
        [("br", Self::Brotli), ("gzip", Self::Gzip)]
            .into_iter()
            .find(|&(name, _)| accepts(name))
            .map_or(Self::Plain, |(_, it)| it)
    }

    pub fn label(self, reply: &mut HeaderMap) {
        reply.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
        let name = match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
            Self::Plain => return,
        };
        reply.insert(header::CONTENT_ENCODING, HeaderValue::from_static(name));
    }
}
