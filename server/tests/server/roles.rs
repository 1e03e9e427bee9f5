//! One persona for each role, and a snapshot of what each can see and do.

use std::{collections::BTreeSet, fmt::Write};

use domain::screen::Screen;
use serde_json::json;
use strum::VariantArray;
use uuid::Uuid;

use crate::{
    club::{Club, PHONE, win, with},
    site::{Site, items, text},
};

const ROLES: [&str; 7] =
    ["organizer", "co-organizer", "treasurer", "referee", "captain", "player", "spectator"];

async fn describe(site: &Site, role: &str) -> String {
    let club = Club::found(site).await;
    let elsewhere = club.next_tournament(site).await;
    let outsider = elsewhere.category(site, json!({}), &["Out Sider"]).await.people[0];
    let drawn = club.drawn(site, json!({}), &["Ana Lim", "Bo Chen", "Cara Diaz", "Dev Patel"]).await;
    let draft = club.category(site, json!({}), &["Draft One", "Draft Two"]).await;
    club.send(site, json!({"type": "draw.make", "category": draft.id, "draft": true})).await.ok();
    let matches = club.matches(site).await;
    let (own, other): (Vec<_>, Vec<_>) =
        matches[..2].iter().partition(|card| items(&card["sides"]).contains(&json!(drawn.entries[0])));
    club.send(site, win(own[0])).await.ok();
    let (persona, _) = club.joined_as(site, role, Some(drawn.people[0])).await;

    let (mut screens, mut seen) = (Vec::new(), String::new());
    for screen in Screen::VARIANTS.iter().map(<&str>::from) {
        let page = persona.view(site, &format!("/screens/{screen}?category={}", draft.id)).await;
        screens.extend(page.json["view"].get("refused").is_none().then_some(screen));
        seen += &page.text;
        seen +=
            &site.get(&persona.token, &format!("/c/{}/t/{}/{screen}", club.id, club.tournament)).await.text;
    }
    for view in ["/entries", "/matches", "/standings"] {
        seen += &persona.view(site, view).await.text;
    }
    assert!(!seen.contains(PHONE), "a phone number came with a page for the {role}");

    let mut report = format!("{role}\n  screens: {}\n", screens.join(" "));
    let mut line = |what: &str, answer: String| writeln!(report, "  {what}: {answer}").unwrap();
    line("sees undrawn names", seen.contains("Draft One").to_string());
    line("sees a draft's matches", (persona.matches(site).await.len() > 3).to_string());
    line(
        "other tournament",
        site.get(&persona.token, &elsewhere.tournament_path("")).await.status.to_string(),
    );
    for (whose, person) in
        [("own", drawn.people[0]), ("a player's", drawn.people[1]), ("an outsider's", outsider)]
    {
        line(
            &format!("{whose} phone"),
            site.get(&persona.token, &club.path(&format!("/people/{person}"))).await.status.to_string(),
        );
    }
    let log = site.get(&persona.token, &club.path("/log")).await;
    let kinds = log.json["events"]
        .as_array()
        .map(|events| events.iter().map(|event| text(&event["type"])).collect::<BTreeSet<_>>());
    line("history", kinds.map_or(log.status.to_string(), |kinds| Vec::from_iter(kinds).join(" ")));

    let (id, tournament) = (Uuid::new_v4(), club.tournament);
    let mut allowed = Vec::new();
    for command in [
        json!({"type": "tournament.create", "tournament": id, "name": "B", "starts_at": "2027-04-01T09:00", "courts": 2}),
        json!({"type": "tournament.publish", "tournament": tournament}),
        json!({"type": "person.add", "person": id, "name": "New"}),
        json!({"type": "person.edit", "person": outsider, "phone": "1"}),
        json!({"type": "category.create", "tournament": tournament, "category": id, "name": "B", "discipline": "doubles", "groups": 0}),
        json!({"type": "entry.add", "category": draft.id, "entry": id, "people": [outsider]}),
        json!({"type": "draw.make", "category": draft.id}),
        json!({"type": "person.check_in", "tournament": tournament, "person": outsider}),
        json!({"type": "signup.open", "tournament": tournament}),
        json!({"type": "entry.withdraw", "entry": draft.entries[0], "reason": ""}),
        json!({"type": "levels.set", "levels": []}),
        json!({"type": "schedule.plan", "tournament": tournament}),
        json!({"type": "court.call", "match": other[0]["match"], "court": 1, "early": true}),
        json!({"type": "match.take", "match": other[0]["match"], "turn": id, "taps": 0}),
        win(other[0]),
        with(win(own[0]), json!({"type": "result.correct", "reason": "Misheard"})),
        json!({"type": "person.erase", "person": draft.people[1]}),
        json!({"type": "tournament.close", "tournament": tournament}),
        json!({"type": "collection.record", "tournament": tournament, "collection": id, "person": outsider, "amount": 5}),
        json!({"type": "collection.reverse", "collection": id, "reason": "A slip"}),
        json!({"type": "expense.record", "tournament": tournament, "expense": Uuid::new_v4(), "amount": 5, "note": "Tape"}),
        json!({"type": "fees.set", "tournament": tournament}),
        json!({"type": "notice.send", "tournament": tournament, "amount": 5}),
    ] {
        let reply = persona.send(site, command.clone()).await;
        assert!(matches!(reply.status, 200 | 403), "{reply:?}");
        allowed.extend((reply.status == 200).then(|| text(&command["type"])));
    }
    line("commands", allowed.join(" "));
    let mut issued = Vec::new();
    for role in ROLES {
        issued.extend((persona.invite(site, role, Some(outsider)).await.status == 201).then_some(role));
    }
    line("issues links for", issued.join(" "));
    report
}

#[tokio::test]
async fn what_each_role_sees_and_may_do() {
    let site = Site::start().await;
    let reports = futures_util::future::join_all(ROLES.map(|role| describe(&site, role))).await;
    insta::assert_snapshot!(reports.join("\n"));
}

#[tokio::test]
async fn a_grant_stops_at_its_tournament_and_its_club() {
    let site = Site::start().await;
    let (club, rival) = (Club::found(&site).await, Club::found(&site).await);
    let category = club.drawn(&site, json!({}), &["Ana Lim", "Bo Chen"]).await;
    let (_, referee) = club.joined_as(&site, "referee", None).await;
    let (neighbour, _) = club.next_tournament(&site).await.joined_as(&site, "co-organizer", None).await;

    for (token, status) in
        [(neighbour.token, 403), (rival.token, 401), (site.host_token.clone(), 401), (String::new(), 401)]
    {
        let outsider = Club { token, ..club.clone() };
        for view in ["", "/entries", "/matches", "/standings", "/screens/results", "/screens/results/live"] {
            assert_eq!(outsider.view(&site, view).await.status, status, "{view}");
        }
        for command in [
            win(&club.matches(&site).await[0]),
            json!({"type": "draw.clear", "category": category.id}),
            json!({"type": "entry.seed", "entry": category.entries[0], "seed": 1}),
            json!({"type": "link.revoke", "link": referee}),
        ] {
            assert_eq!(outsider.send(&site, command).await.status, status);
        }
        assert_eq!(outsider.invite(&site, "referee", None).await.status, status);
    }
}

#[tokio::test]
async fn a_players_link_covers_all_that_they_play_in() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let person = club.category(&site, json!({}), &["Ana Lim"]).await.people[0];
    let ((player, _), later) =
        (club.joined_as(&site, "player", Some(person)).await, club.next_tournament(&site).await);
    let category = later.category(&site, json!({}), &[]).await.id;
    assert_eq!(site.get(&player.token, &later.tournament_path("")).await.status, 403);
    later
        .send(
            &site,
            json!({"type": "entry.add", "category": category, "entry": Uuid::new_v4(), "people": [person]}),
        )
        .await
        .ok();
    assert_eq!(site.get(&player.token, &later.tournament_path("")).await.status, 200);
}
