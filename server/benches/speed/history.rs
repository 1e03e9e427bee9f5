//! A million events behind the large tournament, and the floors that the database sets.

use std::path::Path;

use domain::{
    Logged,
    scoring::{Side, Tap},
};
use futures_util::TryStreamExt;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use smashday::{open_club::replay, secrets, store::Append};
use sqlx::{
    Connection, Row, SqliteConnection, query,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};
use uuid::Uuid;

use crate::{
    club::Club,
    site::Site,
    stage::{PEOPLE, draws},
    table::{Table, ms, percentile, time},
};

const EVENTS: u64 = 1_000_000;

/// Weekly tournaments, scored rally by rally. The rules decide each command, and the events are written in bulk.
pub async fn put_behind(site: Site, founded: &Club, people: &[Uuid], table: &mut Table) -> Site {
    let home = site.stop().await;
    let (store, id) = (home.store().await, founded.id.parse().unwrap());
    let mut club = replay(&store, id).await.unwrap();
    let mut at = Timestamp::now() - SignedDuration::from_hours(168 * 70);
    for people in people.chunks(PEOPLE).cycle() {
        let events = play_a_tournament(&mut club, &founded.token, people, at);
        store
            .turn(id)
            .await
            .unwrap()
            .append(Append { events: &events, details: &[], receipt: None })
            .await
            .unwrap();
        at += SignedDuration::from_hours(168);
        if club.seq >= EVENTS {
            break;
        }
    }
    store.close().await;

    let mut floor = None;
    if home.database.starts_with("sqlite:") {
        let mut database = SqliteConnection::connect(&home.database).await.unwrap();
        let rows = query("SELECT seq, type, version, actor, at_ms, fields FROM events ORDER BY club, seq")
            .fetch(&mut database);
        floor =
            Some(time(rows.try_fold(0, async |bytes, row| Ok(bytes + row.get::<&str, _>(5).len()))).await);
    }
    let site = Site::start_on(home, &[]).await;
    let opening =
        time(async { site.get(&founded.token, &founded.path("/log?after=999999999")).await.ok() }).await;
    table.add(
        format!("Opening a club of {} events", club.seq),
        ms(opening),
        floor.map(ms).unwrap_or_default(),
        "Three times the floor",
    );
    site
}

fn play_a_tournament(club: &mut domain::Club, token: &str, people: &[Uuid], at: Timestamp) -> Vec<Logged> {
    let grant = club.links.active(club.links.of_token(&secrets::digest(token)).unwrap()).unwrap();
    let (tournament, mut log, mut rng) =
        (Uuid::new_v4(), Vec::new(), fastrand::Rng::with_seed(secrets::seed()));
    let mut send = |club: &mut domain::Club, command: Value| {
        let outcome = club.decide(&grant, &(&command).try_into().unwrap(), at, secrets::seed()).ok()?;
        club.number(outcome, Some(grant.link), at)
            .0
            .into_iter()
            .for_each(|logged| club.apply(log.push_mut(logged)));
        Some(())
    };
    send(club, json!({"type": "tournament.create", "tournament": tournament, "name": "Earlier", "starts_at": at, "courts": 8})).unwrap();
    draws(tournament, people, 0).into_iter().for_each(|command| send(club, command).unwrap());
    let categories = club.categories_of(club.tournament(tournament.into()).unwrap());
    for id in
        categories.flat_map(|category| category.fixtures()).map(|fixture| fixture.id).collect::<Vec<_>>()
    {
        // A group that ends level leaves its knockout unplayed.
        let Some(()) = send(club, json!({"type": "match.take", "match": id, "turn": id, "taps": 0})) else {
            continue;
        };
        let mut taps = Vec::new();
        let board = loop {
            let board = domain::scoring::Board::of(domain::scoring::ScoringSystem::THREE_TO_15, 1, &taps);
            if board.outcome.is_some() {
                break board;
            }
            let tap = Tap::Rally(Side::BOTH[rng.usize(..2)]);
            send(club, json!({"type": "match.tap", "match": id, "turn": id, "index": taps.len(), "tap": tap, "at_ms": 0})).unwrap();
            taps.push(domain::scoring::TimedTap { tap, at_ms: 0 });
        };
        send(club, json!({"type": "result.record", "match": id, "games": board.games}));
    }
    send(club, json!({"type": "tournament.close", "tournament": tournament})).unwrap();
    log
}

/// One durable insert, on the same disk.
pub async fn bare_commit(folder: &Path) -> f64 {
    let options = SqliteConnectOptions::new().filename(folder.join("floor.db")).create_if_missing(true);
    let options = options.journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    let (mut database, mut commits) = (SqliteConnection::connect_with(&options).await.unwrap(), Vec::new());
    query("CREATE TABLE rows (row TEXT)").execute(&mut database).await.unwrap();
    for _ in 0..200 {
        commits.push(time(query("INSERT INTO rows VALUES ('15-11 15-9')").execute(&mut database)).await);
    }
    percentile(&commits, 50)
}
