use futures_util::future::join_all;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    club::{Club, PHONE, win, with},
    home::{cluster, run_sql},
    site::{Site, text},
};

const FOUR: &[&str] = &["Ana Lim", "Bo Chen", "Cara Diaz", "Dev Patel"];

pub fn add_person(name: &str) -> Value {
    json!({"id": Uuid::new_v4(), "type": "person.add", "person": Uuid::new_v4(), "name": name})
}

#[tokio::test]
async fn a_repeated_command_gets_its_first_answer_even_after_a_restart() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let command = add_person("Ana Lim");
    let answers = join_all((0..8).map(|_| club.send(&site, command.clone()))).await;
    let first = answers[0].json.clone();
    assert!(answers.into_iter().all(|answer| answer.ok() == first));

    let site = site.restart().await;
    assert_eq!(club.send(&site, command.clone()).await.ok(), first);
    assert_eq!(club.log(&site).await.last().unwrap()["seq"], first["seq"]);
    let altered = with(command, json!({"name": "Bo Chen"}));
    assert_eq!(club.send(&site, altered).await.refusal(), (409, "command_id_reused"));
}

#[tokio::test]
async fn a_refused_command_stays_refused_when_a_late_copy_arrives() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let (category, person) = (club.category(&site, json!({}), &[]).await.id, add_person("Ana Lim"));
    let entry = json!({"id": Uuid::new_v4(), "type": "entry.add", "category": category, "entry": Uuid::new_v4(), "people": [person["person"]]});
    assert_eq!(club.send(&site, entry.clone()).await.refusal(), (404, "not_found"));
    club.send(&site, person).await.ok();
    assert_eq!(club.send(&site, entry).await.refusal(), (404, "not_found"));
}

#[tokio::test]
async fn of_many_results_for_one_match_at_once_exactly_one_is_saved() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    club.drawn(&site, json!({}), FOUR).await;
    let result = win(&club.matches(&site).await[0]);
    let answers = join_all((0..16).map(|_| club.send(&site, result.clone()))).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 1);
    assert_eq!(answers.iter().filter(|answer| answer.refusal() == (422, "already_recorded")).count(), 15);
}

#[tokio::test]
async fn a_burst_of_commands_makes_a_gapless_log_that_is_read_a_page_at_a_time() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    for _ in 0..6 {
        join_all((0..100).map(|_| club.send(&site, add_person("Ana Lim"))))
            .await
            .into_iter()
            .for_each(|reply| drop(reply.ok()));
    }
    let log = club.log(&site).await;
    assert!(log.iter().map(|event| event["seq"].as_u64().unwrap()).eq(1..=605));
    assert_eq!([&log[0]["type"], &log[604]["type"]], ["club.created", "person.added"]);
}

#[tokio::test]
async fn a_restart_gives_the_same_state() {
    async fn everything(site: &Site, club: &Club) -> Vec<Value> {
        let screens = [
            "categories",
            "draws",
            "results",
            "players",
            "entries",
            "settings",
            "links",
            "winners",
            "check-in",
            "history",
        ]
        .map(|it| format!("/screens/{it}"));
        let views = screens.iter().map(String::as_str).chain(["", "/entries", "/matches", "/standings"]);
        join_all(views.map(|view| club.view(site, view))).await.into_iter().map(|reply| reply.ok()).collect()
    }

    let site = Site::start().await;
    let club = Club::found(&site).await;
    let category = club.drawn(&site, json!({"groups": 1}), FOUR).await;
    club.joined_as(&site, "player", Some(category.people[0])).await;
    club.send(&site, json!({"type": "person.edit", "person": category.people[1], "name": "Bo Chen-Li"}))
        .await
        .ok();
    let matches = club.matches(&site).await;
    for card in &matches[..6] {
        club.send(&site, win(card)).await.ok();
    }
    let correction = json!({"type": "result.correct", "games": [[1, 15], [2, 15]], "reason": "Misheard"});
    club.send(&site, with(win(&matches[0]), correction)).await.ok();

    let before = everything(&site, &club).await;
    assert_eq!(everything(&site.restart().await, &club).await, before);
}

#[tokio::test]
async fn the_database_refuses_to_change_the_log() {
    let site = Site::start().await;
    Club::found(&site).await;

    for tampering in [
        "UPDATE events SET fields = '{}'",
        "DELETE FROM events",
        if cluster().is_some() {
            "TRUNCATE events"
        } else {
            "INSERT OR REPLACE INTO events SELECT * FROM events"
        },
        "INSERT INTO events SELECT club, seq + 100, type, version, actor, at_ms, fields FROM events",
    ] {
        let error = run_sql(&site.home.database, tampering).await.unwrap_err();
        assert!(error.to_string().contains("append-only"), "{tampering}: {error}");
    }
}

#[tokio::test]
async fn a_command_that_cannot_be_stored_changes_nothing_and_can_be_sent_again() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let command = add_person("Ana Lim");
    site.home.block("receipts", true).await;
    assert_eq!(club.send(&site, command.clone()).await.refusal(), (503, "store_unavailable"));
    assert!(!club.view(&site, "/screens/players").await.text.contains("Ana Lim"));

    site.home.block("receipts", false).await;
    assert_eq!(club.send(&site, command).await.ok()["seq"], 6);
}

#[tokio::test]
async fn the_log_holds_no_personal_details_and_the_data_folder_no_secrets() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    club.drawn(&site, json!({}), FOUR).await;
    let result = win(&club.matches(&site).await[0]);
    club.send(&site, result.clone()).await.ok();
    club.send(&site, with(result, json!({"type": "result.correct", "reason": "Misheard"}))).await.ok();
    let invitation = text(&club.invite(&site, "referee", None).await.ok()["secret"]);

    let log = site.home.store().await.events(club.id.parse().unwrap(), 0, 500).await.unwrap();
    for detail in ["Ana Lim", "Ingrid", PHONE, "Misheard"] {
        assert!(!format!("{log:?}").contains(detail), "{detail}");
    }
    let stored = site.home.everything_stored().await;
    assert!(stored.contains(PHONE));
    assert!([&club.token, &invitation, &site.host_token].iter().all(|secret| !stored.contains(*secret)));
}

#[tokio::test]
async fn matches_name_their_sides_and_what_must_end_first() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    club.drawn(&site, json!({"groups": 2, "advance": 1}), FOUR).await;
    let [a, b, the_final] = &club.matches(&site).await[..] else { panic!("three matches") };
    assert_eq!(json!([a["group"], b["group"], the_final["group"]]), json!(["A", "B", null]));
    assert_eq!(
        json!([the_final["after"], the_final["sides"]]),
        json!([[a["match"], b["match"]], [null, null]])
    );

    club.send(&site, win(a)).await.ok();
    let matches = club.matches(&site).await;
    assert_eq!(
        json!([matches[0]["winner"], matches[0]["games"]]),
        json!([a["sides"][0], [[15, 11], [15, 9]]])
    );
    assert_eq!(matches[2]["sides"], json!([a["sides"][0], null]));
}
