//! Input past a limit is refused, and the server carries on.

use std::io::{Cursor, Write};

use reqwest::Method;
use smashday::{
    connections,
    failure::Failure,
    open_club::{Author, OpenClub},
};
use tokio::{
    io::AsyncReadExt,
    net::{TcpListener, TcpStream},
};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    club::{Club, new_club},
    home::Home,
    site::{Reply, Site},
};

/// A kilobyte that asks for a hundred million cells.
fn vast_spreadsheet() -> Vec<u8> {
    let content = r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="A">
        <table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="99"
        office:value-type="float" office:value="1"/></table:table-row></table:table></office:spreadsheet></office:body></office:document-content>"#;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let parts = [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<a/>"),
        ("content.xml", content),
    ];
    for (name, text) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[tokio::test]
async fn a_small_file_that_asks_for_gigabytes_is_refused() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let upload = site.request(Method::POST, &club.tournament_path("/imports")).bearer_auth(&club.token);
    assert_eq!(Reply::to(upload.body(vast_spreadsheet())).await.refusal(), (422, "too_many_cells"));
    club.view(&site, "").await.ok();
}

#[tokio::test]
async fn deep_nesting_and_long_headers_are_refused() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let command = || {
        site.request(Method::POST, &club.path("/commands"))
            .bearer_auth(&club.token)
            .header("content-type", "application/json")
    };
    assert_eq!(Reply::to(command().body("[".repeat(200_000))).await.refusal(), (400, "malformed"));
    let long = command().header("x-padding", "a".repeat(200_000)).send().await;
    assert!(long.is_err() || long.unwrap().status() == 431);
}

#[tokio::test]
async fn strangers_can_start_only_so_many_clubs_and_the_host_is_not_held_up() {
    let site = Site::start_on(Home::new().await, &["--open-signup"]).await;
    let (nameless, mut taken) = (crate::club::with(new_club(), serde_json::json!({"name": ""})), 0);
    while site.post("", "/api/v1/clubs", &nameless).await.refusal() != (429, "too_fast") {
        taken += 1;
        assert!(taken < 2000);
    }
    assert!(taken >= 1000);
    Club::found(&site).await;
}

#[tokio::test]
async fn a_connection_past_the_limit_is_told_so_at_once() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (address, mut said) = (listener.local_addr().unwrap(), String::new());
    tokio::spawn(connections::serve(listener, axum::Router::new(), 1, std::future::pending()));
    let _held = TcpStream::connect(address).await.unwrap();
    TcpStream::connect(address).await.unwrap().read_to_string(&mut said).await.unwrap();
    assert!(said.starts_with("HTTP/1.1 503") && said.contains("too many connections"), "{said}");
}

#[tokio::test]
async fn a_runaway_link_is_slowed_and_others_are_not() {
    let site = Site::start_on(Home::on_sqlite(), &[]).await;
    let id = Club::found(&site).await.id.parse().unwrap();
    let club = OpenClub::load(site.home.store().await, id).await.unwrap();
    let change = |link| {
        club.change(Author::Link(domain::LinkId(uuid::Uuid::from_u128(link))), |_, _| Err(Failure::Busy))
    };
    let mut taken = 0;
    while !matches!(change(1).await, Err(Failure::TooFast)) {
        taken += 1;
        assert!(taken < 100_000);
    }
    assert!(taken >= 50_000 && !matches!(change(2).await, Err(Failure::TooFast)));
}
