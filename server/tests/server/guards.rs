//! Origins, cookies, headers, bad input, and the API's own description.

use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    club::{Club, with},
    site::{Reply, Site},
};

#[tokio::test]
async fn a_cookie_writes_only_from_the_servers_own_origin_and_not_after_signing_out() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let claim = json!({"id": Uuid::new_v4(), "secret": club.token});
    let signed_in =
        Reply::to(site.request(Method::POST, "/api/v1/claims").header("origin", &site.url).json(&claim))
            .await;
    let (cookie, attributes) = signed_in.header("set-cookie").split_once(';').unwrap();
    assert!(
        attributes.contains("HttpOnly")
            && attributes.contains("SameSite=Lax")
            && !cookie.contains(&club.token)
    );

    let publish = |origin: Option<&str>| {
        let command =
            json!({"id": Uuid::new_v4(), "type": "tournament.publish", "tournament": club.tournament});
        let request =
            site.request(Method::POST, &club.path("/commands")).header("cookie", cookie).json(&command);
        Reply::to(origin.into_iter().fold(request, |request, origin| request.header("origin", origin)))
    };
    for origin in [Some("https://elsewhere.example"), Some("http://127.0.0.1:1"), Some("null"), None] {
        assert_eq!(publish(origin).await.refusal(), (403, "other_origin"), "{origin:?}");
    }
    publish(Some(&site.url)).await.ok();

    Reply::to(
        site.request(Method::DELETE, "/api/v1/device").header("origin", &site.url).header("cookie", cookie),
    )
    .await
    .ok();
    assert_eq!(publish(Some(&site.url)).await.refusal(), (401, "signed_out"));
}

#[tokio::test]
async fn every_page_has_a_strict_policy_that_its_own_markup_keeps() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    club.drawn(&site, json!({}), &["Ana Lim", "</script><script>alert(1)</script>"]).await;
    let (screen, public) = (format!("/c/{}/t/{}/draws", club.id, club.tournament), club.publish(&site).await);
    for path in ["/", "/link", "/host", "/nowhere", &screen, &public] {
        let page = site.get(&club.token, path).await;
        let policy = page.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe-inline"), "{path}");
        assert!(!page.text.contains(" style=") && !page.text.contains("<script>"), "{path}");
        let nonce = policy.split_once("'nonce-").map_or("", |(_, nonce)| nonce.trim_end_matches('\''));
        let mut tags = page.text.split("<script").skip(1).map(|rest| rest.split_once('>').unwrap().0);
        assert!(
            tags.all(|tag| tag.contains(" src=") || tag.contains(&format!("nonce=\"{nonce}\""))),
            "{path}"
        );
    }
}

#[tokio::test]
async fn bad_input_gets_a_code_and_a_sentence_and_changes_nothing() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let person = json!({"type": "person.add", "person": Uuid::new_v4()});
    let events = club.log(&site).await.len();
    for (fields, expected) in [
        (json!({"name": " \u{a0} "}), (422, "text_empty")),
        (json!({"name": "x".repeat(121)}), (422, "text_too_long")),
        (json!({"name": "x".repeat(300_000)}), (413, "too_large")),
        (json!({"name": 7}), (400, "malformed")),
        (json!({"name": "Ana", "id": "7"}), (400, "malformed")),
        (json!({"type": "schedule.plan"}), (400, "malformed")),
        (json!({"type": "person.teleport"}), (400, "malformed")),
        (json!({"type": "draw.make", "category": Uuid::new_v4()}), (404, "not_found")),
    ] {
        let reply = club.send(&site, with(person.clone(), fields)).await;
        assert_eq!(reply.refusal(), expected);
        assert!(reply.json["message"].as_str().unwrap().ends_with('.'));
    }
    assert_eq!(
        site.post(&club.token, &club.path("/commands"), &json!([])).await.refusal(),
        (400, "malformed")
    );
    assert_eq!(site.get(&club.token, &club.path("/log?after=x")).await.refusal(), (400, "malformed"));
    assert_eq!(club.log(&site).await.len(), events);
}

#[tokio::test]
async fn the_demos_way_in_does_not_exist_on_a_real_server() {
    let site = Site::start().await;
    Club::found(&site).await;
    let reply = Reply::to(site.request(Method::POST, "/demo/organizer").header("origin", &site.url)).await;
    assert_eq!((reply.status, reply.header("set-cookie")), (404, ""));
}

#[tokio::test]
async fn the_openapi_document_is_whole() {
    fn references(value: &Value) -> Vec<&str> {
        match value {
            Value::Object(fields) => {
                fields.values().flat_map(references).chain(value["$ref"].as_str()).collect()
            }
            Value::Array(items) => items.iter().flat_map(references).collect(),
            _ => Vec::new(),
        }
    }

    let site = Site::start().await;
    assert_eq!(site.get("", "/healthz").await.status, 200);
    let reply = site.get("", "/api/v1/openapi.json").await;
    let dangling: Vec<_> =
        references(&reply.json).into_iter().filter(|it| reply.json.pointer(&it[1..]).is_none()).collect();
    assert_eq!(dangling, [""; 0]);
    assert!(reply.json["paths"]["/api/v1/clubs/{club}/commands"]["post"].is_object());
    assert!(
        ["tournament.create", "entry.add", "result.correct"]
            .iter()
            .all(|command| reply.text.contains(command))
    );
}
