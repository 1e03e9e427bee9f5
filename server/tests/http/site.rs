//! A running server on its own data, and requests to it.

use reqwest::{Client, Method, RequestBuilder, Response, redirect::Policy};
use serde_json::Value;
use smashday::{Server, Settings};
use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;
use tokio::{sync::oneshot, task::JoinHandle};

pub struct Site {
    pub url: String,
    pub host_token: String,
    pub data: TempDir,
    client: Client,
    stop: oneshot::Sender<()>,
    running: JoinHandle<anyhow::Result<()>>,
}

impl Site {
    pub async fn start() -> Self {
        Self::start_on(tempfile::tempdir().unwrap(), false).await
    }

    pub async fn start_on(data: TempDir, open_signup: bool) -> Self {
        let listen = "127.0.0.1:0".parse().unwrap();
        let settings =
            Settings { data: data.path().into(), database: None, listen, public_url: None, open_signup };
        let server = Server::bind(settings).await.unwrap();
        let (stop, stopped) = oneshot::channel();
        Self {
            url: server.url().to_owned(),
            host_token: server.host_link().split_once('#').unwrap().1.to_owned(),
            data,
            client: Client::builder().no_proxy().redirect(Policy::none()).build().unwrap(),
            stop,
            running: tokio::spawn(server.run(async { drop(stopped.await) })),
        }
    }

    pub async fn restart(self) -> Self {
        self.stop.send(()).unwrap();
        self.running.await.unwrap().unwrap();
        Self::start_on(self.data, false).await
    }

    pub async fn database(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.data.path().join("smashday.db"));
        SqliteConnection::connect_with(&options).await.unwrap()
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("{}{path}", self.url))
    }

    pub async fn get(&self, token: &str, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path).bearer_auth(token)).await
    }

    pub async fn post(&self, token: &str, path: &str, body: &Value) -> Reply {
        Reply::to(self.request(Method::POST, path).bearer_auth(token).json(body)).await
    }

    pub async fn stream(&self, token: &str, path: &str) -> Stream {
        let response = self.request(Method::GET, path).bearer_auth(token).send().await.unwrap();
        Stream { response: response.error_for_status().unwrap(), unread: Vec::new() }
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: reqwest::header::HeaderMap,
    pub text: String,
    pub json: Value,
}

impl Reply {
    pub async fn to(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await.unwrap();
        Self { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text }
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert!((200..300).contains(&self.status), "{}: {}", self.status, self.text);
        self.json
    }

    pub fn refusal(&self) -> (u16, &str) {
        (self.status, self.json["code"].as_str().unwrap_or_default())
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

pub struct Stream {
    response: Response,
    unread: Vec<u8>,
}

impl Stream {
    /// The next server-sent event's data, or nothing once the stream has closed.
    pub async fn next(&mut self) -> Option<Value> {
        loop {
            if let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") {
                let event: Vec<u8> = self.unread.drain(..end + 2).collect();
                return Some(serde_json::from_slice(event.strip_prefix(b"data: ").unwrap()).unwrap());
            }
            self.unread.extend(self.response.chunk().await.unwrap()?);
        }
    }
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

#[track_caller]
pub fn items(value: &Value) -> Vec<Value> {
    value.as_array().unwrap().clone()
}
