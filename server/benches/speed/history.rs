//! A million events behind the large tournament, and the floors that the database sets.

use std::path::Path;

use domain::{
    Logged,
    scoring::{Side, Tap},
};
use futures_util::{StreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use smashday::{open_club::replay, secrets, store::Append};
use sqlx::{
    Connection, SqliteConnection, SqlitePool, query,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};
use uuid::Uuid;

use crate::{
    club::Club,
    site::Site,
    stage::{PEOPLE, draws},
    table::{Table, median, ms, percentile, time},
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

    let floor = match home.database.starts_with("sqlite:") {
        true => Some(median(3, async || time(read_rows(&home.database, &founded.id, club.seq)).await).await),
        false => None,
    };
    let (mut site, mut openings) = (Site::start_on(home, &[]).await, Vec::new());
    for _ in 0..3 {
        site = Site::start_on(site.stop().await, &[]).await;
        openings.push(
            time(async { site.get(&founded.token, &founded.path("/log?after=999999999")).await.ok() }).await,
        );
    }
    let opening = percentile(&openings, 50);
    table.add(
        format!("Opening a club of {} events", club.seq),
        ms(opening),
        floor.map(ms).unwrap_or_default(),
        "Three times the floor",
    );
    site
}

/// In batches side by side, as the server reads them, and with nothing decoded.
async fn read_rows(database: &str, club: &str, head: u64) {
    let pool = SqlitePool::connect(database).await.unwrap();
    let sql = "SELECT seq, type, version, actor, at_ms, fields FROM events WHERE club = $1 AND seq > $2 AND seq <= $2 + 4000 ORDER BY seq";
    let batches = stream::iter((0..head as i64).step_by(4000)).map(|after| {
        let (pool, club) = (pool.clone(), club.to_owned());
        tokio::spawn(
            async move { query(sql).bind(club).bind(after).fetch_all(&pool).await.unwrap().len() as u64 },
        )
    });
    assert_eq!(batches.buffered(3).fold(0, async |rows, batch| rows + batch.unwrap()).await, head);
    pool.close().await;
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
