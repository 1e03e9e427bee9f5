//! Backups, and moving a club to another server.

use reqwest::Method;
use serde_json::json;

use crate::{
    club::{Club, win},
    home::{Home, run_sql},
    league::Tie,
    log::add_person,
    site::{Reply, Site},
};

async fn views(site: &Site, club: &Club) -> [String; 2] {
    [club.view(site, "/screens/players").await.ok().to_string(), json!(club.log(site).await).to_string()]
}

#[tokio::test]
async fn a_backup_of_a_running_server_restores_to_the_same_club() {
    let site = Site::start().await;
    let (club, command) = (Club::found(&site).await, add_person("Ana Lim"));
    club.send(&site, command.clone()).await.ok();
    let (before, file) = (views(&site, &club).await, format!("{}/copy.db", site.home.path().display()));
    assert!(site.home.run(&["backup", &file]).await.0);
    assert!(site.home.run(&["backup", &file]).await.1.contains("already there"));
    assert!(site.home.run(&["restore", &file]).await.1.contains("Stop it first"));
    club.send(&site, add_person("Bo Chen")).await.ok();

    let home = Home::new().await;
    std::fs::copy(site.home.path().join("smashday.key"), home.path().join("smashday.key")).unwrap();
    assert!(home.run(&["restore", &file]).await.0);
    assert!(home.run(&["restore", &file]).await.1.contains("already"));
    let restored = Site::start_on(home, &[]).await;
    assert_eq!(club.send(&restored, command).await.ok()["seq"], 6);
    assert_eq!(views(&restored, &club).await, before);
}

#[tokio::test]
async fn a_restore_sets_a_killed_servers_database_aside_and_a_bad_backup_changes_nothing() {
    let mut site = Site::start_on(Home::on_sqlite(), &[]).await;
    let (club, file) = (Club::found(&site).await, format!("{}/copy.db", site.home.path().display()));
    assert!(site.home.run(&["backup", &file]).await.0);
    club.send(&site, add_person("Bo Chen")).await.ok();
    site.process.kill().await.unwrap();

    let (home, whole, bad) = (site.home, std::fs::read(&file).unwrap(), format!("{file}.bad"));
    for bytes in [&whole[..whole.len() / 2], b"Name,Club", b""] {
        std::fs::write(&bad, bytes).unwrap();
        assert!(!home.run(&["restore", "--replace", &bad]).await.0);
    }
    assert!(home.run(&["verify"]).await.1.contains("6 events"));
    let (_, said) = home.run(&["restore", "--replace", &file]).await;
    assert!(home.run(&["verify"]).await.1.contains("5 events"));
    let aside = said.split_once("is now in ").unwrap().1.split_once(".\n").unwrap().0;
    assert!(home.run(&["verify", &format!("{aside}/smashday.db")]).await.1.contains("6 events"));
}

#[tokio::test]
async fn a_store_from_a_newer_version_is_refused_untouched() {
    let home = Site::start().await.stop().await;
    let newer = "INSERT INTO _sqlx_migrations SELECT 9999, description, installed_on, success, checksum, 0 FROM _sqlx_migrations LIMIT 1";
    run_sql(&home.database, newer).await.unwrap();
    let serve = async || {
        let (is_serving, said) = home.run(&["serve", "--listen", "127.0.0.1:0"]).await;
        assert!(!is_serving && said.contains("newer SmashDay"), "{said}");
        std::fs::read(home.path().join("smashday.db")).ok()
    };
    assert!(serve().await == serve().await);
}

#[tokio::test]
async fn a_club_moves_from_a_laptop_to_a_host_without_its_hidden_line_ups() {
    let (laptop, host) = (Site::start_on(Home::on_sqlite(), &[]).await, Site::start().await);
    let tie = Tie::stage(&laptop, Club::found(&laptop).await).await;
    let club = &tie.club;
    club.drawn(&laptop, json!({}), &["Gus Hale", "Hal Ito"]).await;
    club.send(&laptop, win(&club.matches(&laptop).await[0])).await.ok();
    tie.name(&laptop, 1, [5, 4], true).await;
    let page = club.publish(&laptop).await;
    let export =
        laptop.request(Method::GET, &club.path("/export")).bearer_auth(&club.token).send().await.unwrap();
    let file = export.bytes().await.unwrap();
    let unpacked = std::io::read_to_string(flate2::read::GzDecoder::new(&file[..])).unwrap();
    assert!(unpacked.contains("Flo Gray") && !unpacked.contains("line_up"));

    let import = |bytes: &[u8]| {
        Reply::to(
            host.request(Method::POST, "/api/v1/club-imports")
                .bearer_auth(&host.host_token)
                .body(bytes.to_vec()),
        )
    };
    assert_eq!(import(b"Name,Club").await.refusal(), (422, "not_a_club_file"));
    assert_eq!(import(&file[..file.len() - 3]).await.refusal(), (422, "damaged_club_file"));
    assert_eq!(import(&file).await.ok()["name"], "Eastquay");
    assert_eq!(import(&file).await.refusal(), (409, "club_exists"));
    assert_eq!(views(&host, club).await, views(&laptop, club).await);
    assert!(host.get("", &page).await.text.contains("Gus Hale"));

    // The line-up that was left out has to be sent again, and is never made up in its captain's place.
    tie.name(&host, 0, [0, 1], true).await;
    assert_eq!(club.matches(&host).await.len(), 1);
    tie.name(&host, 1, [5, 4], true).await;
    assert!(host.get("", &format!("{page}/fixtures")).await.text.contains("Flo Gray / Ed Faye"));
}

#[tokio::test]
async fn verify_finds_details_that_have_gone_missing() {
    let site = Site::start().await;
    Club::found(&site).await.send(&site, add_person("Ana Lim")).await.ok();
    run_sql(&site.home.database, "DELETE FROM details WHERE detail LIKE '%Ana Lim%'").await.unwrap();
    let (is_sound, said) = site.home.run(&["verify"]).await;
    assert!(!is_sound && said.contains("the details of 1 person are lost"), "{said}");
}
