//! Every screen for every role, every view, export and public tab, and every kind of command.

use domain::screen::Screen;
use reqwest::Method;
use serde_json::json;
use smashday::{open_club::replay, secrets::digest};
use strum::VariantArray;
use uuid::Uuid;

use crate::{
    invent::{COMMANDS, Inventor},
    stage::Stage,
    table::{Table, ms, percentile, time},
};

const VIEWS: [&str; 6] = ["", "/entries", "/matches", "/standings", "/money", "/history"];
const EXPORTS: [&str; 6] = ["entries", "draws", "results", "ledger", "dues", "accounts"];
const TABS: [&str; 10] =
    ["now", "times", "groups", "draws", "results", "sheet", "hall", "table", "fixtures", "find?name=ba"];

/// Its name, whose token asks, and its path.
type Read = (String, &'static str, String);

pub async fn measure(stage: &Stage, table: &mut Table) {
    let (club, size) = (&stage.club, stage.size());
    let mut views: Vec<Read> =
        VIEWS.map(|view| (format!("T{view}"), "organizer", club.tournament_path(view))).into();
    views.push(("ratings".into(), "organizer", club.path("/ratings")));
    views.push(("public view".into(), "spectator", format!("/api/v1/public/{}", &stage.page[3..])));
    views.extend(TABS.map(|tab| (format!("public {tab}"), "spectator", format!("{}/{tab}", stage.page))));
    for (&role, screen) in
        stage.tokens.keys().flat_map(|role| Screen::VARIANTS.iter().map(move |screen| (role, screen)))
    {
        let name = <&str>::from(screen);
        if serde_json::from_value::<domain::access::Role>(json!(role))
            .unwrap()
            .may(screen.menu_item().permission)
        {
            views.push((
                format!("{name} view ({role})"),
                role,
                club.tournament_path(&format!("/screens/{name}")),
            ));
            views.push((
                format!("{name} page ({role})"),
                role,
                format!("/c/{}/t/{}/{name}", club.id, club.tournament),
            ));
        }
    }
    let target = if stage.scale == 1 { "20 ms" } else { "100 ms" };
    table.add(
        format!("The slowest of {} screens and views, p99, {size}", views.len()),
        slowest(stage, views, 10, 100).await,
        "",
        target,
    );

    let exports =
        EXPORTS.iter().flat_map(|export| ["csv", "xlsx"].map(|format| format!("{export}/{format}")));
    let exports = exports
        .map(|export| (export.clone(), "organizer", club.tournament_path(&format!("/exports/{export}"))));
    table.add(
        format!("The slowest export, p99, {size}"),
        slowest(stage, exports.collect(), 1, 20).await,
        "",
        "",
    );
    let whole = time(stage.site.get(&club.token, &club.path("/export"))).await;
    table.add(format!("Exporting the club, {size}"), ms(whole), "", "");
    commands(stage, table).await;
}

/// Each read follows a change, so that no cache has it.
async fn time_reads(stage: &Stage, (_, role, path): &Read, runs: usize) -> Vec<f64> {
    let mut times = Vec::new();
    for _ in 0..runs {
        stage.send(json!({"type": "person.edit", "person": stage.people[1], "email": format!("{}@example.org", Uuid::new_v4())})).await;
        let request = stage
            .site
            .request(Method::GET, path)
            .bearer_auth(&stage.tokens[role])
            .header("accept-encoding", "gzip, br");
        times.push(
            time(async { request.send().await.unwrap().error_for_status().unwrap().bytes().await }).await,
        );
    }
    times
}

/// Finds the slowest with a few runs of each, and then times those properly, once for each path.
async fn slowest(stage: &Stage, reads: Vec<Read>, listed: usize, runs: usize) -> String {
    let mut found = Vec::new();
    for read in reads {
        found.push((percentile(&time_reads(stage, &read, 3).await, 50), read));
    }
    found.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut worst: Vec<(f64, &Read)> = Vec::new();
    for (_, read) in &found {
        if worst.len() < listed && worst.iter().all(|(_, other)| other.2 != read.2) {
            worst.push((percentile(&time_reads(stage, read, runs).await, 99), read));
        }
    }
    list(worst.into_iter().map(|(time, read)| (time, read.0.clone())).collect(), listed)
}

pub fn list(mut times: Vec<(f64, String)>, listed: usize) -> String {
    times.sort_by(|one, other| other.0.total_cmp(&one.0));
    times
        .iter()
        .take(listed)
        .map(|(time, name)| format!("{name} {}", ms(*time)))
        .collect::<Vec<_>>()
        .join("; ")
}

/// One of each kind that the rules accept here. It leaves the tournament in ruins.
async fn commands(stage: &Stage, table: &mut Table) {
    let (store, id) = (stage.site.home.store().await, stage.club.id.parse().unwrap());
    let (mut club, mut inventor, mut times) =
        (replay(&store, id).await.unwrap(), Inventor::new(smashday::secrets::seed()), Vec::new());
    let organizer = club.links.active(club.links.of_token(&digest(&stage.club.token)).unwrap()).unwrap();
    let first = club.viewer(&organizer, stage.club.tournament.into()).unwrap().first_seq();
    store.events(id, first - 1, u32::MAX).await.unwrap().iter().for_each(|logged| inventor.learn(logged));
    inventor.now = jiff::Timestamp::now();
    for kind in COMMANDS
        .keys()
        .filter(|kind| !["link.revoke", "tournament.close", "tournament.create"].contains(&kind.as_str()))
    {
        let now = inventor.now;
        let is_accepted = |command: &_| {
            kind == "schedule.plan"
                || club.decide(&organizer, &TryFrom::try_from(command).unwrap(), now, 0).is_ok()
        };
        let Some(command) = (0..100).map(|_| inventor.command(&club, kind)).find(is_accepted) else {
            continue;
        };
        times.push((time(stage.club.send(&stage.site, command)).await, kind.clone()));
        let changed = store.changed(id, club.seq).await.unwrap();
        for logged in store.events(id, club.seq, (changed.head - club.seq) as u32).await.unwrap() {
            inventor.learn(&logged);
            club.apply(&logged);
        }
        changed.details.into_iter().for_each(|detail| club.remember(detail));
    }
    table.add(
        format!("The slowest of {} kinds of command, {}", times.len(), stage.size()),
        list(times, 5),
        "",
        "",
    );
}
