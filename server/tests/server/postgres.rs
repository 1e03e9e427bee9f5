//! Several servers on one database.

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    club::{Club, win},
    faults::{expect_each_once, kill_soon, write_until_cut_off},
    home::{cluster, run_sql},
    log::add_person,
    site::Site,
};

async fn two_servers() -> [Site; 2] {
    cluster().expect("SMASHDAY_TEST_POSTGRES names a cluster");
    let one = Site::start().await;
    let other = Site::start_on(one.home.neighbour(), &[]).await;
    [one, other]
}

#[tokio::test]
#[ignore = "needs SMASHDAY_TEST_POSTGRES"]
async fn a_write_on_one_is_read_at_once_on_the_other_and_reaches_its_spectators() {
    let [one, other] = two_servers().await;
    assert_eq!(one.host_token, other.host_token);
    let club = Club::found(&one).await;
    let people = club.drawn(&other, json!({}), &["Ana Lim", "Bo Chen"]).await.people;
    let page = club.publish(&one).await;
    let mut spectator = other.stream("", &format!("{page}/results/live")).await;
    assert!(!spectator.next().await.unwrap().to_string().contains("15-11"));
    let result = crate::club::with(win(&club.matches(&one).await[0]), json!({"id": uuid::Uuid::new_v4()}));
    let answer = club.send(&one, result.clone()).await.ok();
    assert_ne!(spectator.next().await.unwrap()["kind"], "beat");
    assert_eq!(club.send(&other, result).await.ok(), answer);

    for name in ["Ana Lim-Diaz", "Ana Diaz"] {
        club.send(&one, json!({"type": "person.edit", "person": people[0], "name": name})).await.ok();
        assert!(other.get("", &page).await.text.contains(name));
    }
    let (referee, link) = club.joined_as(&one, "referee", None).await;
    referee.view(&other, "").await.ok();
    club.send(&one, json!({"type": "link.revoke", "link": link})).await.ok();
    assert_eq!(referee.view(&other, "").await.status, 401);
    club.send(&one, json!({"type": "person.erase", "person": people[1]})).await.ok();
    assert!(!club.view(&other, "/entries").await.text.contains("Bo Chen"));
}

#[tokio::test]
#[ignore = "needs SMASHDAY_TEST_POSTGRES"]
async fn two_servers_write_one_log_while_one_is_killed() {
    let sites = two_servers().await;
    let club = Club::found(&sites[0]).await;
    let devices = join_all((0..8).map(|device| write_until_cut_off(&sites[device % 2], &club, 40)));
    let (sent, ()) = tokio::join!(devices, kill_soon(&sites[0]));
    expect_each_once(&sites[1], &club, sent.concat()).await;
}

#[tokio::test]
#[ignore = "needs SMASHDAY_TEST_POSTGRES"]
async fn a_lost_database_is_admitted_and_the_server_recovers_by_itself() {
    let [site, _] = two_servers().await;
    let (club, command) = (Club::found(&site).await, add_person("Ana Lim"));
    let mut screen = site.stream(&club.token, &club.tournament_path("/screens/players/live")).await;
    screen.next().await.unwrap();
    let (cluster, name) = site.home.database.rsplit_once('/').unwrap();
    let admin = async |sql: String| run_sql(&format!("{cluster}/postgres"), &sql).await.unwrap();
    admin(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false")).await;
    admin(format!("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"))
        .await;

    assert_eq!(club.send(&site, command.clone()).await.refusal(), (503, "store_unavailable"));
    assert_eq!((site.get("", "/healthz").await.status, screen.next().await), (503, None));
    admin(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true")).await;
    assert_eq!(club.send(&site, command).await.ok()["seq"], 6);
}
