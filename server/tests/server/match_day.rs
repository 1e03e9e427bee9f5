//! Planning, calling and live scores, over HTTP.

use jiff::Timestamp;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    club::{Club, win},
    site::{Site, items, text},
};

const EIGHT: [&str; 8] = ["Ana, the; first", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

async fn order(club: &Club, site: &Site, kind: &str, fields: Value) {
    club.send(site, crate::club::with(json!({"type": kind, "tournament": club.tournament}), fields))
        .await
        .ok();
}

#[tokio::test]
async fn a_plan_gives_every_match_a_court_and_a_time_that_outlast_a_restart() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    club.drawn(&site, json!({"match_minutes": 30}), &EIGHT).await;
    order(&club, &site, "schedule.plan", json!({})).await;
    let planned = club.matches(&site).await;
    let times: Vec<_> = planned.iter().map(|it| text(&it["starts_at"])[11..16].to_owned()).collect();
    assert_eq!(times, ["08:00", "08:00", "08:00", "08:00", "08:45", "08:45", "09:30"]);
    assert!(planned.iter().all(|it| (1..=4).contains(&it["court"].as_u64().unwrap())));
    assert_eq!(club.matches(&site.restart().await).await, planned);
}

#[tokio::test]
async fn automatic_mode_calls_the_next_match_when_a_court_frees() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    order(
        &club,
        &site,
        "tournament.edit",
        json!({"name": "Open", "starts_at": Timestamp::now(), "courts": 1}),
    )
    .await;
    club.drawn(&site, json!({}), &EIGHT[..4]).await;
    order(&club, &site, "schedule.set_rules", json!({"calls_automatically": true})).await;
    let mut desk = site.stream(&club.token, &club.tournament_path("/screens/desk/live")).await;
    for calls in 1..=2 {
        let called = loop {
            let called: Vec<_> =
                club.log(&site).await.into_iter().filter(|it| it["type"] == "court.called").collect();
            if called.len() >= calls {
                break called;
            }
            desk.next().await;
        };
        assert_eq!((called.len(), &called[0]["actor"]), (calls, &Value::Null));
        club.send(&site, win(&called[calls - 1])).await.ok();
    }
}

#[tokio::test]
async fn a_rally_reaches_the_public_as_one_small_part_and_counts_once() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    club.drawn(&site, json!({}), &EIGHT).await;
    let (page, id, turn) =
        (club.publish(&site).await, club.matches(&site).await[0]["match"].take(), Uuid::new_v4());
    club.send(&site, json!({"type": "match.take", "match": id, "turn": turn, "taps": 0, "court": 3}))
        .await
        .ok();
    club.send(&site, json!({"type": "court.call", "match": id, "court": 3})).await.ok();
    let mut stream = site.stream("", &format!("{page}/now/live")).await;
    assert_eq!(stream.next().await.unwrap()["kind"], "parts");

    let tap = json!({"id": Uuid::new_v4(), "type": "match.tap", "match": id, "turn": turn, "index": 0, "tap": {"rally": "second"}, "at_ms": 0});
    assert_eq!(club.send(&site, tap.clone()).await.ok(), club.send(&site, tap).await.ok());
    let update = stream.next().await.unwrap();
    assert_eq!(update["kind"], "parts");
    assert!(
        items(&update["parts"]).iter().any(|part| part[0] == 2 && text(&part[1]).len() < 2500),
        "{update}"
    );
    let public = site.get("", &page.replace("/p/", "/api/v1/public/")).await.ok();
    assert_eq!(public["courts"][2]["state"]["taken"]["live"]["games"], json!([[0, 1]]));
    assert!(site.get("", &format!("{page}/court?court=3")).await.text.contains("Game 1"));
}

#[tokio::test]
async fn the_public_sees_estimates_but_not_who_is_late_or_absent() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let (category, page) = (club.drawn(&site, json!({}), &EIGHT).await, club.publish(&site).await);
    assert!(site.get("", &format!("{page}/times")).await.text.contains("once the day is planned"));
    order(&club, &site, "person.check_in", json!({"person": category.people[1]})).await;
    order(&club, &site, "schedule.plan", json!({})).await;
    assert!(site.get("", &format!("{page}/find?name=flo")).await.text.contains("About "));
    assert!(club.view(&site, "/screens/desk").await.text.contains("has not checked in"));
    for path in [page.replace("/p/", "/api/v1/public/"), format!("{page}/times"), format!("{page}/hall")] {
        assert!(!site.get("", &path).await.text.contains("checked in"), "{path}");
    }
}

#[tokio::test]
async fn a_players_calendar_holds_their_own_matches_with_names_escaped() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let category = club.drawn(&site, json!({"name": "Singles"}), &EIGHT).await;
    order(&club, &site, "schedule.plan", json!({})).await;
    let (player, _) = club.joined_as(&site, "player", Some(category.people[0])).await;
    let calendar = player.view(&site, "/calendar").await;
    assert_eq!(
        (calendar.header("content-type"), calendar.text.matches("BEGIN:VEVENT").count()),
        ("text/calendar; charset=utf-8", 1)
    );
    assert!(
        calendar.text.contains(r"Ana\, the\; first") && calendar.text.contains("\r\nDTSTART:20"),
        "{}",
        calendar.text
    );
    assert_eq!(club.view(&site, "/calendar").await.status, 403);
}
