//! Stores written by earlier builds must open, and give the same views. Never change a file in
//! `stored/`. A new event type needs a new file beside them, which the ignored test here writes.

use std::{collections::BTreeSet, fmt::Write, fs, io, path::Path};

use domain::Event;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use smashday::keeping::back_up;

use crate::{
    home::{Home, rounds},
    invent::{COMMANDS, PLANTED},
    simulation::{Day, token},
    site::{Site, items, text},
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/server/stored");

/// Serde lists a feature's events when it is asked for one that is not there.
pub fn event_types() -> BTreeSet<String> {
    let nouns = COMMANDS.keys().map(|kind| kind.split('.').next().unwrap()).chain(["club"]);
    let errors = nouns.map(|noun| Event::decode(&format!("{noun}.?"), "{}").unwrap_err().to_string());
    errors
        .flat_map(|error| error.split('`').skip(3).step_by(2).map(String::from).collect::<Vec<_>>())
        .collect()
}

#[tokio::test]
async fn every_event_type_is_in_a_stored_club_that_gives_the_same_views() {
    let mut missing = event_types();
    for file in fs::read_dir(FOLDER).unwrap().map(|file| file.unwrap().path()) {
        let home = Home::new().await;
        let backup = home.path().join("backup.db");
        let mut packed = GzDecoder::new(fs::File::open(&file).unwrap());
        io::copy(&mut packed, &mut fs::File::create(&backup).unwrap()).unwrap();
        let (is_restored, said) = home.run(&["restore", backup.to_str().unwrap()]).await;
        assert!(is_restored, "{said}");

        let store = home.store().await;
        let club = store.clubs().await.unwrap()[0];
        let log = store.events(club, 0, u32::MAX).await.unwrap();
        log.iter().for_each(|logged| _ = missing.remove(&logged.event.encode().0));
        let tournament = log.iter().find_map(|logged| logged.event.takes_code()).unwrap().1;
        let views = views(
            &Site::start_on(home, &[]).await,
            &format!("/api/v1/clubs/{club}"),
            &tournament.to_string(),
        )
        .await;
        insta::assert_snapshot!(
            file.file_prefix().unwrap().to_str().unwrap(),
            views.replace(&PLANTED.replace('"', "\"\""), "").replace(PLANTED, "")
        );
    }
    assert_eq!(missing, BTreeSet::new());
}

/// Those that do not move with the clock.
async fn views(site: &Site, club: &str, tournament: &str) -> String {
    let get = async |path: &str| site.get(&token(0), &format!("{club}{path}")).await;
    let mut views = String::new();
    for export in ["entries", "draws", "results", "ledger", "dues", "accounts"] {
        views += &get(&format!("/tournaments/{tournament}/exports/{export}/csv"))
            .await
            .text
            .replace(['\r', '\u{feff}'], "");
    }
    for rating in items(&get("/ratings").await.ok()["ratings"]) {
        let mu = rating["mu"].as_f64().unwrap();
        writeln!(
            views,
            "{} {} {mu:.3} after {}",
            text(&rating["person"]),
            text(&rating["track"]),
            rating["matches"]
        )
        .unwrap();
    }
    let table = get(&format!("/tournaments/{tournament}/screens/table")).await.ok();
    for row in items(&table["view"]["table"]["standings"]["tables"][0]["rows"]) {
        writeln!(views, "{} has {} points", text(&row["badge"]["name"]), row["table_points"]).unwrap();
    }
    views
}

#[tokio::test]
#[ignore = "writes a file, given SMASHDAY_STORE_SEED"]
async fn store_a_simulated_day() {
    let (home, seed) = (Home::on_sqlite(), rounds("SMASHDAY_STORE_SEED", 0));
    let mut day = Day::begin(&home, seed).await;
    day.morning().await;
    day.play().await;
    day.evening().await;
    day.end().await;
    let backup = home.path().join("backup.db");
    back_up(&home.location(), &backup).await.unwrap();
    let name = format!("format-{}-seed-{seed}.db.gz", domain::FORMAT_VERSION);
    let mut packed =
        GzEncoder::new(fs::File::create_new(Path::new(FOLDER).join(name)).unwrap(), Compression::best());
    io::copy(&mut fs::File::open(backup).unwrap(), &mut packed).unwrap();
    packed.finish().unwrap();
}
