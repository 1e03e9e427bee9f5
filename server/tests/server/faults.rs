//! A server that is killed, and a club whose data has gone bad.

use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    club::Club,
    home::{rounds, run_sql},
    log::add_person,
    site::Site,
};

/// Sends commands until the server goes. Gives each with its answer, which the last one lacks.
pub async fn write_until_cut_off(site: &Site, club: &Club, most: usize) -> Vec<(Value, Option<Value>)> {
    let mut sent = Vec::new();
    while sent.len() < most && sent.last().is_none_or(|(_, answer): &(_, Option<_>)| answer.is_some()) {
        let command = add_person("Ana Lim");
        let request =
            site.request(Method::POST, &club.path("/commands")).bearer_auth(&club.token).json(&command);
        let answer = async { request.send().await?.error_for_status().unwrap().json().await }.await;
        sent.push((command, answer.ok()));
    }
    sent
}

pub async fn kill_soon(site: &Site) {
    tokio::time::sleep(Duration::from_millis(uuid::Uuid::new_v4().as_bytes()[0] as u64 / 3 + 20)).await;
    let kill = format!("kill -9 {}", site.process.id().unwrap());
    tokio::process::Command::new("sh").args(["-c", &kill]).status().await.unwrap();
}

/// Sends again whatever was not answered, as an outbox would, and finds each command at its place.
pub async fn expect_each_once(site: &Site, club: &Club, sent: Vec<(Value, Option<Value>)>) {
    let mut places = Vec::new();
    for (command, answer) in sent {
        let answer =
            if let Some(answer) = answer { answer } else { club.send(site, command.clone()).await.ok() };
        places.push((answer["seq"].clone(), command["person"].clone()));
    }
    places.sort_by_key(|(seq, _)| seq.as_u64());
    let log =
        club.log(site).await.into_iter().skip(5).map(|event| (event["seq"].clone(), event["person"].clone()));
    assert_eq!(log.collect::<Vec<_>>(), places);
    println!("{} commands are each there once", places.len());
}

/// `SMASHDAY_KILLS=200` runs more.
#[tokio::test]
async fn nothing_acknowledged_is_lost_when_the_server_is_killed_under_load() {
    let (mut site, mut sent) = (Site::start().await, Vec::new());
    let club = Club::found(&site).await;
    for _ in 0..rounds("SMASHDAY_KILLS", 5) {
        club.view(&site, "").await.ok();
        let devices = join_all((0..8).map(|_| write_until_cut_off(&site, &club, 1000)));
        sent.extend(tokio::join!(devices, kill_soon(&site)).0.concat());
        site.process.wait().await.unwrap();
        site = Site::start_on(site.home, &[]).await;
    }
    expect_each_once(&site, &club, sent).await;
    assert!(site.home.run(&["verify"]).await.0);
}

#[tokio::test]
async fn one_clubs_bad_data_leaves_the_others_alone() {
    let site = Site::start().await;
    let (bad, good) = (Club::found(&site).await, Club::found(&site).await);
    let home = site.stop().await;
    let damage =
        format!("INSERT INTO events VALUES ('{}', 6, 'person.added', 1, NULL, 0, 'not JSON')", bad.id);
    run_sql(&home.database, &damage).await.unwrap();

    let site = Site::start_on(home, &[]).await;
    assert_eq!(bad.send(&site, add_person("Ana Lim")).await.refusal(), (503, "store_unavailable"));
    assert_eq!(good.send(&site, add_person("Ana Lim")).await.ok(), json!({"seq": 6}));
    assert_eq!(site.get(&site.host_token, "/api/v1/clubs").await.ok().as_array().unwrap().len(), 2);
    let backup = format!("{}/copy.db", site.home.path().display());
    site.home.run(&["backup", &backup]).await;
    let elsewhere = crate::home::Home::new().await;
    assert!(elsewhere.run(&["restore", &backup]).await.1.contains("Nothing was restored"));
    assert!(elsewhere.run(&["restore", &backup, "--even-if-damaged"]).await.1.contains("Restored from"));
    let (is_sound, said) = site.home.run(&["verify"]).await;
    assert!(
        !is_sound && said.contains(&format!("{} is damaged", bad.id)) && said.contains("6 events replay"),
        "{said}"
    );
}

#[tokio::test]
async fn a_panic_in_a_clubs_writer_fails_that_change_alone() {
    use smashday::open_club::{Author, OpenClub};
    let site = Site::start().await;
    let id = Club::found(&site).await.id.parse().unwrap();
    let club = OpenClub::load(site.home.store().await, id).await.unwrap();
    let failed = club.change(Author::Server, |_, _| panic!("a fault in a rule")).await;
    assert_eq!(failed.unwrap_err().status(), 500);
    assert_eq!(
        club.change(Author::Server, |club, seed| Ok(
            club.issue_organizer_link(domain::Digest("new".into()), seed)?
        ))
        .await
        .unwrap(),
        6
    );
}
