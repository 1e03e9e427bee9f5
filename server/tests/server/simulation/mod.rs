//! A whole day from a seed: many devices, every feature, a network that loses, repeats, delays and
//! reorders, and a server that restarts. It runs the real writer on a real store.
//!
//! `SMASHDAY_SEEDS=10000` runs more days, and `SMASHDAY_FIRST_SEED=N` starts from a failed one.

mod network;
mod programme;

use std::collections::BTreeSet;

pub use network::{Day, token};

use crate::{
    home::{Home, rounds},
    stored::event_types,
};

#[tokio::test]
async fn every_answered_command_is_there_once_the_replay_is_the_same_and_the_books_balance() {
    let (first, mut seen) = (rounds("SMASHDAY_FIRST_SEED", 0), BTreeSet::new());
    for seed in first..first + rounds("SMASHDAY_SEEDS", 4) {
        let run = tokio::spawn(async move {
            let home = Home::new().await;
            let mut day = Day::begin(&home, seed).await;
            day.morning().await;
            day.play().await;
            day.evening().await;
            day.end().await
        });
        let log = run.await.unwrap_or_else(|_| panic!("run it again with SMASHDAY_FIRST_SEED={seed}"));
        let own: BTreeSet<_> = log.iter().map(|logged| logged.event.encode().0).collect();
        println!("seed {seed}: {} events, none of {:?}", log.len(), &event_types() - &own);
        seen.extend(own);
    }
    assert!(seen.len() * 10 > event_types().len() * 8, "the days have stopped reaching the features");
}
