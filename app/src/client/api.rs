//! Calls to the HTTP API.

use domain::{Problem, page::Address};
use gloo_net::http::{Method, RequestBuilder};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use wasm_bindgen::JsValue;
use web_sys::AbortSignal;

use crate::wire::Holding;

/// Hall wifi often swallows a request rather than failing it.
const TIMEOUT_MS: u32 = 15_000;
const UPLOAD_TIMEOUT_MS: u32 = 600_000;

#[derive(Clone, Debug)]
pub enum Trouble {
    /// No answer came, so the request may or may not have been carried out.
    Network,
    Answered {
        status: u16,
        problem: Problem,
    },
}

impl Trouble {
    /// Whether sending the same request again could not help.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Answered { status: 400 | 402..=407 | 409..=428, .. })
    }

    pub fn message(&self) -> String {
        match self {
            Self::Network => "The server cannot be reached. Check the connection, and try again.".to_owned(),
            Self::Answered { problem, .. } => problem.message.clone(),
        }
    }
}

pub struct Call {
    request: RequestBuilder,
    body: Option<JsValue>,
    timeout_ms: u32,
}

impl Call {
    pub fn new(method: Method, path: &str) -> Self {
        Self {
            request: RequestBuilder::new(&format!("/api/v1{path}")).method(method),
            body: None,
            timeout_ms: TIMEOUT_MS,
        }
    }

    pub fn get(path: &str) -> Self {
        Self::new(Method::GET, path)
    }

    pub fn post(path: &str, body: &impl Serialize) -> Self {
        Self::new(Method::POST, path).json(body)
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        self.text(serde_json::to_string(body).unwrap_or_default())
    }

    pub fn text(self, json: String) -> Self {
        Self {
            request: self.request.header("content-type", "application/json"),
            body: Some(json.into()),
            ..self
        }
    }

    /// A file, or pasted text.
    pub fn upload(self, content: JsValue) -> Self {
        Self { body: Some(content), timeout_ms: UPLOAD_TIMEOUT_MS, ..self }
    }

    pub fn bearer(self, token: &str) -> Self {
        Self { request: self.request.header("authorization", &format!("Bearer {token}")), ..self }
    }

    pub async fn send<T: DeserializeOwned>(self) -> Result<T, Trouble> {
        T::deserialize(&self.exchange().await?).or(Err(Trouble::Network))
    }

    /// An answer that is not the API's own, such as a wifi sign-in page, counts as none.
    pub async fn exchange(self) -> Result<Value, Trouble> {
        let request = self.request.abort_signal(Some(&AbortSignal::timeout_with_u32(self.timeout_ms)));
        let reply = async { request.body(self.body.unwrap_or(JsValue::NULL))?.send().await }
            .await
            .or(Err(Trouble::Network))?;
        let json: Value =
            serde_json::from_str(&reply.text().await.unwrap_or_default()).or(Err(Trouble::Network))?;
        if reply.ok() {
            return Ok(json);
        }
        let problem = serde::Deserialize::deserialize(&json).or(Err(Trouble::Network))?;
        Err(Trouble::Answered { status: reply.status(), problem })
    }
}

impl Holding {
    /// A path within the club, acting as this link.
    pub(crate) fn path(self, rest: &str) -> String {
        format!("/clubs/{}/{rest}?link={}", self.club, self.link)
    }

    /// `suffix` is empty for the page, and `/live` for its stream.
    pub(crate) fn screen_path(self, address: Address, suffix: &str) -> String {
        let path = self.path(&format!(
            "tournaments/{}/screens/{}{suffix}",
            address.tournament,
            <&str>::from(address.screen)
        ));
        address.category.iter().fold(path, |path, category| format!("{path}&category={category}"))
    }
}
