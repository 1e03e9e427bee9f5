//! Ratings over HTTP, and importing past results as people keep them.

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    club::{Club, win},
    site::{Reply, Site, items},
};

const CLEAN: &str = "Date,Side 1,Side 2,Score
2026-03-14,Ana Lim,José Ruiz,21-15 21-18
2026-03-04,Ana Lim / Bo Chen,José Ruiz / Di Evans,19-21 21-12 15-21
";

async fn import(site: &Site, club: &Club, file: impl Into<reqwest::Body>, query: &str) -> Reply {
    Reply::to(
        site.request(Method::POST, &club.path(&format!("/ratings/imports{query}")))
            .bearer_auth(&club.token)
            .body(file),
    )
    .await
}

/// Each track's ratings in order, without the ids.
async fn figures(site: &Site, club: &Club) -> Vec<Value> {
    let ratings = items(&site.get(&club.token, &club.path("/ratings")).await.ok()["ratings"]);
    ratings
        .iter()
        .map(|it| json!([it["track"], it["mu"], it["sigma"], it["matches"], it["grade"], it["score"]]))
        .collect()
}

#[tokio::test]
async fn a_result_rates_both_players_and_a_restart_gives_the_same() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    club.drawn(&site, json!({}), &["Ana Lim", "Bo Chen"]).await;
    assert!(figures(&site, &club).await.is_empty());
    club.send(&site, win(&club.matches(&site).await[0])).await.ok();
    let rated = figures(&site, &club).await;
    assert_eq!(
        (rated.len(), &rated[0][0], &rated[0][3], &rated[0][4]),
        (2, &json!("singles"), &json!(1), &json!("P"))
    );
    assert!(rated[0][5].as_u64() > rated[1][5].as_u64());

    let (spectator, _) = club.joined_as(&site, "spectator", None).await;
    assert_eq!(site.get(&spectator.token, &club.path("/ratings")).await.status, 403);
    let public = site.get("", &club.publish(&site).await.replace("/p/", "/api/v1/public/")).await.text;
    assert!(!public.contains("sigma") && !public.contains("chance"));
    assert_eq!(figures(&site.restart().await, &club).await, rated);
}

#[tokio::test]
async fn past_results_give_the_same_ratings_however_they_were_kept() {
    let site = Site::start().await;
    let clean = Club::found(&site).await;
    import(&site, &clean, CLEAN, "").await.ok();
    let expected = figures(&site, &clean).await;
    assert_eq!(expected.len(), 6);
    for file in [
        format!("\u{feff}Results 2026\r\n\r\n{}", CLEAN.replace('\n', "\r\n").replace(',', ";")),
        CLEAN.replace(',', "\t").replace("2026-03-14", "14/03/2026").replace("2026-03-04", "4.3.26"),
        CLEAN.replace("2026-03-14", "3/14/2026").replace("2026-03-04", "3/4/2026").replacen("José", " JOSE\u{301}", 1),
        "Score,WINNER,Loser,Date\n\"21–15, 21–18\",Ana Lim,José Ruiz,2026-03-14\n21-19 12-21 21-15,José Ruiz & Di Evans,Ana Lim & Bo Chen,2026-03-04".to_owned(),
        "Date,Player 1,Partner 1,Player 2,Partner 2,Game 1,Game 2,Game 3\n2026-03-14,Ana Lim,,José Ruiz,,21-15,21-18,\n2026-03-04,Ana Lim,Bo Chen,José Ruiz,Di Evans,19:21,21:12,15:21".to_owned(),
        "Day,Date,Team 1,Player 1,Partner,Team 2,Player 2,Partner,Winner,Game 1,Game 2,Game 3,Result\nSat,14 Mar 2026,Quay,Ana Lim,,Dock,José Ruiz,,Quay,21-15,21-18,,2-0\nWed,04-Mar-26,Quay,Ana Lim,Bo Chen,Dock,José Ruiz,Di Evans,di evans,19-21,21-12,15-21,1-2".to_owned(),
        "Date,Winner,Winner partner,Loser,Loser partner,Score,Notes\n2026-03-14,Ana Lim,,José Ruiz,,21-15 21-18,\n,Ana Lim,,Bo Chen,,21-0 21-0,W/O\n2026-03-04,José Ruiz,Di Evans,Ana Lim,Bo Chen,21-19 12-21 21-15,".to_owned(),
        format!("{CLEAN}2026-03-14,José Ruiz,Ana Lim,15-21 18-21"),
    ] {
        let club = Club::found(&site).await;
        let report = import(&site, &club, file.clone(), "").await.ok();
        assert_eq!((&report["added"], &report["new_people"]), (&json!(2), &json!(4)), "{file}");
        assert_eq!(figures(&site, &club).await, expected, "{file}");
        assert_eq!(import(&site, &club, CLEAN, "").await.ok()["already_there"], 2, "{file}");
    }
}

#[tokio::test]
async fn an_import_is_previewed_names_its_faults_and_can_be_reversed() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let rows = [
        "soon,A,B,21-1",
        "2026-03-14,A,B,2-0",
        "2026-03-14,A,a,21-1",
        "2026-03-14,A / C,B,21-1",
        "2999-01-01,A,B,21-1",
        "2026-03-14,A,B,5-1 ret",
        "2026-03-15,Anna Lim,Bo Chen,21-9",
    ];
    let file = format!("{CLEAN}{}", rows.join("\n"));
    let report = import(&site, &club, file.clone(), "?preview=true").await.ok();
    assert_eq!(
        items(&report["faults"]).iter().map(|fault| fault[0].clone()).collect::<Vec<_>>(),
        [4, 5, 6, 7, 8]
    );
    assert_eq!(
        (&report["added"], &report["unfinished"], &report["new_people"]),
        (&json!(3), &json!(1), &json!(5))
    );
    assert_eq!(report["samples"][0], "Ana Lim beat José Ruiz, 21–15, 21–18, on 14 Mar 2026.");
    assert_eq!(report["doubts"], json!(["Anna Lim is new, and is very like Ana Lim."]));
    assert!(figures(&site, &club).await.is_empty());

    import(&site, &club, file, "").await.ok();
    let batch = club.log(&site).await.pop().unwrap()["batch"].take();
    club.send(&site, json!({"type": "past.reverse", "batch": batch})).await.ok();
    assert!(figures(&site, &club).await.is_empty());

    for (file, code) in [
        ("Name\nAna", "no_result_columns"),
        ("Date,Side 1,Side 2,Score\n03/04/2026,A,B,21-1", "ambiguous_dates"),
        ("", "empty_file"),
    ] {
        assert_eq!(import(&site, &club, file, "").await.refusal(), (422, code));
    }
    let (helper, _) = club.joined_as(&site, "co-organizer", None).await;
    assert_eq!(import(&site, &helper, CLEAN, "").await.status, 403);
}

#[tokio::test]
async fn a_row_that_contradicts_itself_or_is_mistyped_is_not_rated() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    for (row, cause) in [
        ("2026-03-14,Ana,Bo,BO,21-15", "other side"),
        ("2026-03-14,Ana,Bo,Side 2,21-15", "other side"),
        ("2026-03-14,Ana,Bo,Cy,21-15", "neither"),
        ("2026-03-14,Ana,Bo,,211-15", "past 60"),
        ("14/03/202,Ana,Bo,,21-15", "date"),
    ] {
        let report = import(&site, &club, format!("Date,Side 1,Side 2,Winner,Score\n{row}"), "").await.ok();
        assert!(
            report["faults"][0][1].as_str().is_some_and(|fault| fault.contains(cause)),
            "{row}: {report}"
        );
    }
}

#[tokio::test]
async fn importing_again_brings_back_no_erased_or_merged_name() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let person = uuid::Uuid::new_v4();
    club.send(&site, json!({"type": "person.add", "person": person, "name": "Anna Lim"})).await.ok();
    import(&site, &club, CLEAN, "").await.ok();
    let sides = club.log(&site).await.pop().unwrap()["results"][0]["sides"].take();
    club.send(&site, json!({"type": "person.merge", "person": sides[0][0], "into": person})).await.ok();
    club.send(&site, json!({"type": "person.erase", "person": sides[1][0]})).await.ok();
    let report = import(&site, &club, CLEAN, "").await.ok();
    assert_eq!((&report["already_there"], &report["new_people"]), (&json!(2), &json!(0)));
}

#[tokio::test]
#[ignore = "needs SMASHDAY_REFERENCE_DATA"]
async fn every_real_played_result_is_imported() {
    let site = Site::start().await;
    let file = std::fs::read(std::env::var("SMASHDAY_REFERENCE_DATA").unwrap() + "/results.csv").unwrap();
    let report = import(&site, &Club::found(&site).await, file, "").await.ok();
    assert_eq!(
        (&report["added"], &report["unfinished"], &report["faults"]),
        (&json!(22_029), &json!(621), &json!([]))
    );
}
