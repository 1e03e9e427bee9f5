//! The real program, running on its own data, and requests to it.

use std::{fs, process::Stdio};

use reqwest::{Client, Method, RequestBuilder, Response, redirect::Policy};
use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

use crate::home::Home;

pub struct Site {
    pub url: String,
    pub host_token: String,
    pub process: Child,
    pub home: Home,
    client: Client,
}

impl Site {
    pub async fn start() -> Self {
        Self::start_on(Home::new().await, &["--log", "debug"]).await
    }

    pub async fn start_on(home: Home, options: &[&str]) -> Self {
        let log = fs::File::options().create(true).append(true).open(home.path().join("log")).unwrap();
        let mut serve = home.program();
        serve.args(["serve", "--listen", "127.0.0.1:0"]).args(options).stdout(Stdio::piped()).stderr(log);
        let mut process = serve.spawn().unwrap();
        let mut said = BufReader::new(process.stdout.take().unwrap()).lines();
        said.next_line().await.unwrap();
        let line = said.next_line().await.unwrap();
        let line = line.unwrap_or_else(|| panic!("{}", fs::read_to_string(home.path().join("log")).unwrap()));
        let (url, token) = line.rsplit_once(' ').unwrap().1.split_once("/host#").unwrap();
        let client = Client::builder().no_proxy().redirect(Policy::none()).build().unwrap();
        Self { url: url.to_owned(), host_token: token.to_owned(), process, home, client }
    }

    /// As a service manager would, with SIGTERM.
    pub async fn stop(mut self) -> Home {
        let terminate = format!("kill {}", self.process.id().unwrap());
        Command::new("sh").args(["-c", &terminate]).status().await.unwrap();
        assert!(self.process.wait().await.unwrap().success());
        self.home
    }

    pub async fn restart(self) -> Self {
        Self::start_on(self.stop().await, &[]).await
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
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
        assert_ne!(status, 500, "{text}");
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
