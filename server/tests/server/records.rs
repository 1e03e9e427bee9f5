//! History, exports, check-in and erasure.

use std::io::Cursor;

use calamine::{Data, Reader};
use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    club::{Club, win, with},
    site::{Site, items, text},
};

async fn history(site: &Site, club: &Club) -> Vec<Value> {
    items(&club.view(site, "/history").await.ok()["lines"])
}

#[tokio::test]
async fn the_history_tells_each_role_its_part_and_offers_to_reverse_only_what_stands() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let category = club.category(&site, json!({"name": "Singles"}), &["Ana Lim", "Bo Chen"]).await;
    club.send(&site, json!({"type": "entry.seed", "entry": category.entries[0], "seed": 1})).await.ok();
    club.send(&site, json!({"type": "draw.make", "category": category.id})).await.ok();
    let (player, _) = club.joined_as(&site, "player", Some(category.people[1])).await;
    let result = win(&club.matches(&site).await[0]);
    club.send(&site, result.clone()).await.ok();
    club.send(
        &site,
        with(result, json!({"type": "result.correct", "games": [[1, 15], [2, 15]], "reason": "Misheard"})),
    )
    .await
    .ok();

    let told =
        |line: &Value| json!([line["who"], line["sentence"], line["reason"], !line["reversal"].is_null()]);
    let (corrected, recorded) = (
        "Corrected M1 in Singles: Bo Chen beat Ana Lim, 15–1, 15–2",
        "Recorded M1 in Singles: Ana Lim beat Bo Chen, 15–11, 15–9",
    );
    let lines = history(&site, &club).await;
    assert_eq!(told(&lines[0]), json!(["Ingrid Castellanos", corrected, "Misheard", true]));
    assert_eq!(told(&lines[1]), json!(["Ingrid Castellanos", recorded, null, false]));
    assert_eq!(lines.last().unwrap()["sentence"], "Started Open");

    let own = history(&site, &player).await;
    assert_eq!(told(&own[0]), json!(["Ingrid Castellanos", corrected, null, false]));
    assert!(own.iter().all(|line| text(&line["sentence"]).contains("Bo Chen")));
    assert_eq!(club.joined_as(&site, "spectator", None).await.0.view(&site, "/history").await.status, 403);
}

#[tokio::test]
async fn a_long_history_is_read_back_a_page_at_a_time_with_nothing_missed() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    club.category(&site, json!({}), &["Player"; 110]).await;
    let (mut seen, mut from) = (Vec::new(), json!(u32::MAX));
    while !from.is_null() {
        let mut page = club.view(&site, &format!("/history?from={from}")).await.ok();
        seen.extend(items(&page["lines"]).iter().map(|line| line["seq"].as_u64().unwrap()));
        from = page["older"].take();
    }
    assert!(seen.into_iter().eq((5..=226).rev()));
}

#[tokio::test]
async fn exports_agree_with_the_results_and_no_cell_is_a_formula() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let category = club.category(&site, json!({"name": "Singles"}), &["=1+1", "Søren; K"]).await;
    club.send(&site, json!({"type": "entry.seed", "entry": category.entries[0], "seed": 1})).await.ok();
    club.send(&site, json!({"type": "draw.make", "category": category.id})).await.ok();
    club.send(&site, win(&club.matches(&site).await[0])).await.ok();

    let csv = club.view(&site, "/exports/results/csv").await.text;
    assert_eq!(
        csv.lines().nth(1).unwrap(),
        r#""Singles","M1","Final",1,"'=1+1","Søren; K","15–11, 15–9","Played","'=1+1""#
    );
    for (export, column) in [("entries", 1), ("draws", 3), ("results", 4)] {
        let request = site
            .request(Method::GET, &club.tournament_path(&format!("/exports/{export}/xlsx")))
            .bearer_auth(&club.token);
        let mut workbook =
            calamine::Xlsx::new(Cursor::new(request.send().await.unwrap().bytes().await.unwrap())).unwrap();
        assert_eq!(
            workbook.worksheet_range("Sheet1").unwrap().get((1, column)),
            Some(&Data::String("=1+1".into()))
        );
        assert!(workbook.worksheet_formula("Sheet1").unwrap().is_empty());
    }
    assert_eq!(
        club.joined_as(&site, "referee", None).await.0.view(&site, "/exports/entries/csv").await.status,
        403
    );
}

#[tokio::test]
async fn two_desks_check_someone_in_once_and_slips_go_to_those_without_a_link() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let people = club.category(&site, json!({}), &["Ana Lim", "Bo Chen"]).await.people;
    let (other_desk, _) = club.joined_as(&site, "co-organizer", None).await;
    let check_in = json!({"type": "person.check_in", "tournament": club.tournament, "person": people[0]});
    let (one, other) = tokio::join!(club.send(&site, check_in.clone()), other_desk.send(&site, check_in));
    assert_eq!(one.ok(), other.ok());

    club.joined_as(&site, "player", Some(people[0])).await;
    let slips = items(&site.post(&club.token, &club.tournament_path("/slips"), &json!({})).await.ok());
    let [slip] = &slips[..] else { panic!("one slip") };
    let claim = json!({"id": Uuid::new_v4(), "secret": text(&slip["url"]).split_once('#').unwrap().1});
    assert_eq!(site.post("", "/api/v1/claims/peek", &claim).await.ok()["offered"]["holder"], "Bo Chen");
}

#[tokio::test]
async fn erasing_a_person_leaves_their_results_and_no_trace_of_them_even_on_disk() {
    const TRACES: [&str; 4] = ["Zenobia", "0199 123456", "zen@example.org", "asthma"];
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let category = club.drawn(&site, json!({}), &["Zenobia Quill", "Bo Chen"]).await;
    let person = category.people[0];
    club.send(
        &site,
        json!({"type": "person.edit", "person": person, "phone": TRACES[1], "email": TRACES[2]}),
    )
    .await
    .ok();
    let result = win(&club.matches(&site).await[0]);
    club.send(&site, result.clone()).await.ok();
    assert!(club.send(&site, result.clone()).await.text.contains("Zenobia"), "a stored refusal names her");
    club.send(&site, with(result, json!({"type": "result.correct", "reason": "Paused for asthma"})))
        .await
        .ok();
    let labelled =
        json!({"tournament": club.tournament, "role": "referee", "label": "Mother of zenobia quill"});
    site.post(&club.token, &club.path("/links"), &labelled).await.ok();
    let ((player, _), public) =
        (club.joined_as(&site, "player", Some(person)).await, club.publish(&site).await);

    let erase = json!({"type": "person.erase", "person": person});
    assert_eq!(
        club.joined_as(&site, "co-organizer", None).await.0.send(&site, erase.clone()).await.status,
        403
    );
    club.send(&site, erase).await.ok();
    assert_eq!(player.view(&site, "").await.status, 401);
    let mut everything = site.home.everything_stored().await;
    for view in [
        "/entries",
        "/history",
        "/exports/results/csv",
        "/screens/results",
        "/screens/links",
        "/screens/players",
    ] {
        everything += &club.view(&site, view).await.text;
    }
    let page = site.restart().await.get("", &public).await.text;
    assert!(page.contains("Former player 1"));
    everything += &page;
    assert_eq!(TRACES.map(|trace| everything.to_lowercase().contains(&trace.to_lowercase())), [false; 4]);
}
