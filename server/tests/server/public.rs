use reqwest::Method;
use serde_json::json;

use crate::{
    club::{Club, PHONE, win},
    site::{Site, items, text},
};

const MARKUP: &str = "<img src=x onerror=alert(1)></live-part>";

#[tokio::test]
async fn nothing_is_public_until_it_is_published() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    club.drawn(&site, json!({}), &["Ana Lim", "Bo Chen"]).await;
    let code = text(&club.view(&site, "").await.ok()["code"]);
    let paths = [format!("/p/{code}"), format!("/p/{code}/sheet"), format!("/api/v1/public/{code}")];
    for (command, status) in
        [(None, 404), (Some("tournament.publish"), 200), (Some("tournament.unpublish"), 404)]
    {
        if let Some(command) = command {
            club.send(&site, json!({"type": command, "tournament": club.tournament})).await.ok();
        }
        for path in &paths {
            let page = site.get("", path).await;
            assert_eq!((page.status, page.text.contains("Ana Lim")), (status, status == 200), "{path}");
            assert_eq!(page.header("x-robots-tag"), "noindex");
        }
    }
}

#[tokio::test]
async fn public_pages_hold_names_in_published_draws_as_text_and_nothing_else() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    club.drawn(&site, json!({"groups": 1, "name": MARKUP}), &["Ana Lim", MARKUP]).await;
    club.category(&site, json!({}), &["Hidden Entrant"]).await;
    let draft = club.category(&site, json!({}), &["Hidden One", "Hidden Two"]).await;
    club.send(&site, json!({"type": "draw.make", "category": draft.id, "draft": true})).await.ok();
    let page = club.publish(&site).await;
    for tab in ["", "/groups", "/draws", "/results", "/sheet", "/find?name=n", "/find?name=\"><img src=x>"] {
        let html = site.get("", &format!("{page}{tab}")).await.text;
        assert!(html.contains("Ana Lim") && html.contains("&lt;img src=x"), "{tab}");
        for absent in ["<img", "Hidden", "Ingrid", PHONE, &club.id, ".wasm"] {
            assert!(!html.contains(absent), "{tab} has {absent}");
        }
    }
}

#[tokio::test]
async fn a_result_is_on_the_page_at_once_and_reaches_a_watcher_as_a_few_parts() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    club.drawn(&site, json!({}), &["Player"; 32]).await;
    let draws = club.publish(&site).await + "/draws";
    let mut stream = site.stream("", &format!("{draws}/live")).await;
    assert_eq!(stream.next().await.unwrap()["kind"], "parts");
    assert!(site.get("", &draws).await.text.contains("0 of 16 played"));

    club.send(&site, win(&club.matches(&site).await[0])).await.ok();
    let html = site.get("", &draws).await.text;
    assert!(html.contains("1 of 16 played"));
    let update = stream.next().await.unwrap();
    let parts: Vec<_> = items(&update["parts"]).iter().map(|part| text(&part[1])).collect();
    assert!(parts.iter().all(|part| html.contains(part)));
    assert!(
        (1..html.len() / 8).contains(&parts.concat().len()),
        "{} of {}",
        parts.concat().len(),
        html.len()
    );

    let mut late = site.stream("", &format!("{draws}/live?have=old")).await;
    assert_eq!(late.next().await.unwrap(), json!({"kind": "stale"}));

    club.send(&site, json!({"type": "tournament.unpublish", "tournament": club.tournament})).await.ok();
    assert_eq!(stream.next().await.unwrap()["kind"], "ended");
}

#[tokio::test]
async fn a_page_comes_in_an_encoding_that_the_browser_offered() {
    let site = Site::start().await;
    let page = Club::found(&site).await.publish(&site).await;
    for (offered, used) in
        [("gzip, deflate, br", Some("br")), ("gzip, br;q=0", Some("gzip")), ("identity", None)]
    {
        let reply = site.request(Method::GET, &page).header("accept-encoding", offered).send().await.unwrap();
        assert_eq!(reply.headers().get("content-encoding").map(|used| used.to_str().unwrap()), used);
    }
}

#[tokio::test]
async fn someone_shown_by_initials_is_named_on_no_public_page() {
    let site = Site::start().await;
    let tie = crate::league::Tie::stage(&site, Club::found(&site).await).await;
    let (club, page) = (&tie.club, tie.club.publish(&site).await);
    let person = club.drawn(&site, json!({"groups": 1}), &["Zed Quill", "Gus Hale"]).await.people[0];
    tie.send(&site, club, "squad.add", json!({"team": tie.teams[0], "person": person})).await;
    let line_up = json!({"team": tie.teams[0], "line_up": [[tie.people[0], person]], "lock": true});
    tie.send(&site, club, "lineup.save", line_up).await;
    tie.name(&site, 1, [3, 4], true).await;
    club.send(
        &site,
        json!({"type": "tournament.show_cards", "tournament": club.tournament, "are_shown": true}),
    )
    .await
    .ok();
    club.send(&site, json!({"type": "person.edit", "person": person, "by_initials": true})).await.ok();
    for card in club.matches(&site).await {
        club.send(&site, win(&card)).await.ok();
    }
    let view = site.get("", &format!("/api/v1/public/{}", &page[3..])).await.text;
    assert!(view.contains("Z. Q.") && !view.contains("Quill"));
    assert!(club.view(&site, "/screens/players").await.text.contains("Zed Quill"));
}
