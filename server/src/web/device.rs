//! A browser, known by an HttpOnly cookie, and the links that it holds.

use std::convert::Infallible;

use axum::{
    extract::FromRequestParts,
    http::{header, request::Parts},
    response::{IntoResponseParts, ResponseParts},
};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use domain::{ClubId, LinkId};

use crate::{
    failure::Failure,
    secrets::{self, digest},
    server::App,
};

/// Returning it from a handler sends any change to its cookie.
pub struct Device {
    /// The one chosen last comes first.
    pub links: Vec<(ClubId, LinkId)>,
    secret: Option<String>,
    cookies: CookieJar,
    /// The origin that a browser sends with every write. A script sends none, and needs no cookie.
    origin: Option<String>,
}

impl FromRequestParts<App> for Device {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let cookies = CookieJar::from_headers(&parts.headers);
        let secret = cookies.get(&app.key.cookie_name()).map(|cookie| cookie.value().to_owned());
        let links = match &secret {
            Some(secret) => app.store.device_links(&digest(secret)).await?,
            None => Vec::new(),
        };
        let origin =
            parts.headers.get(header::ORIGIN).and_then(|origin| origin.to_str().ok()).map(str::to_owned);
        // A value that the server did not issue is never adopted.
        Ok(Self { secret: secret.filter(|_| !links.is_empty()), links, cookies, origin })
    }
}

impl Device {
    /// Gives the browser a link, as its first choice.
    pub async fn take(&mut self, app: &App, club: ClubId, link: LinkId) -> Result<(), Failure> {
        let Some(origin) = &self.origin else { return Ok(()) };
        let secret = self.secret.get_or_insert_with(secrets::random_text);
        app.store.choose_link(&digest(secret), club, link).await?;
        let cookie = Cookie::build((app.key.cookie_name(), secret.clone()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(origin.starts_with("https:"))
            .permanent();
        self.cookies = self.cookies.clone().add(cookie);
        Ok(())
    }

    pub async fn forget(&mut self, app: &App) -> Result<(), Failure> {
        if let Some(secret) = self.secret.take() {
            app.store.forget_device(&digest(&secret)).await?;
        }
        self.cookies = self.cookies.clone().remove(Cookie::build(app.key.cookie_name()).path("/"));
        Ok(())
    }
}

impl IntoResponseParts for Device {
    type Error = Infallible;

    fn into_response_parts(self, parts: ResponseParts) -> Result<ResponseParts, Infallible> {
        self.cookies.into_response_parts(parts)
    }
}
