//! The address by which people reach this server, for links and QR codes.

use std::{
    convert::Infallible,
    net::{IpAddr, SocketAddr},
};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, header, request::Parts, uri::Authority},
};
use url::Url;

use crate::server::App;

pub enum Origins {
    /// Given on the command line, as behind a proxy.
    Fixed(String),
    /// Whatever a request names. This is the address to fall back on, and to use in place of
    /// `localhost` when phones can reach the server but not by that name.
    Requested { announced: String, is_shared: bool },
}

impl Origins {
    pub fn new(public_url: Option<Url>, listening: SocketAddr) -> anyhow::Result<Self> {
        if let Some(url) = public_url {
            let is_origin = matches!(url.scheme(), "http" | "https") && url.path() == "/";
            anyhow::ensure!(
                is_origin,
                "--public-url takes an address with no path, like https://smash.example.org"
            );
            return Ok(Self::Fixed(url.origin().ascii_serialization()));
        }
        let ip = match listening.ip() {
            any if any.is_unspecified() => {
                local_ip_address::local_ip().unwrap_or(IpAddr::from([127, 0, 0, 1]))
            }
            ip => ip,
        };
        let announced = format!("http://{}", SocketAddr::new(ip, listening.port()));
        Ok(Self::Requested { announced, is_shared: !ip.is_loopback() })
    }

    pub fn announced(&self) -> &str {
        let (Self::Fixed(announced) | Self::Requested { announced, .. }) = self;
        announced
    }

    pub fn of(&self, request: &HeaderMap) -> Origin {
        let is_local = |host: &Authority| matches!(host.host(), "localhost" | "127.0.0.1" | "[::1]");
        Origin(match (self, host(request)) {
            (Self::Requested { is_shared, .. }, Some(host)) if !(*is_shared && is_local(&host)) => {
                format!("http://{host}")
            }
            _ => self.announced().to_owned(),
        })
    }

    /// Whether a browser's `Origin` is one of this server's own.
    pub fn is_own(&self, origin: &str, request: &HeaderMap) -> bool {
        let authority = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
        origin == self.announced() || host(request).is_some_and(|host| authority.is_some_and(|it| host == it))
    }
}

fn host(request: &HeaderMap) -> Option<Authority> {
    request.get(header::HOST)?.as_bytes().try_into().ok()
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Origin(pub String);

impl Origin {
    /// The secret goes after the `#`, which browsers never send, so no log or link preview sees it.
    pub fn link(&self, secret: &str) -> String {
        format!("{}/link#{secret}", self.0)
    }
}

impl FromRequestParts<App> for Origin {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(app.origins.of(&parts.headers))
    }
}
