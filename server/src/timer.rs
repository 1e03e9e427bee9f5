//! What a club does by itself as time passes: calling matches to free courts, and revealing line-ups.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use jiff::Timestamp;
use tokio::time::timeout;

use crate::open_club::{Author, OpenClub};

/// Rests end and sessions open on the minute, with no event to say so.
const TICK: Duration = Duration::from_secs(2);

/// It ends when the club leaves memory, which it does not prevent.
pub fn start(club: &Arc<OpenClub>) {
    let (mut changes, club) = (club.watch(), Arc::downgrade(club));
    tokio::spawn(async move {
        while !matches!(timeout(TICK, changes.changed()).await, Ok(Err(_))) {
            make_due_changes(&club).await;
        }
    });
}

async fn make_due_changes(club: &Weak<OpenClub>) {
    let Some(club) =
        club.upgrade().filter(|club| !club.read().due_changes(Timestamp::now()).events.is_empty())
    else {
        return;
    };
    // It is decided again inside the writer, and a failure is tried again at the next tick.
    if let Err(cause) = club.change(Author::Server, |club, _| Ok(club.due_changes(Timestamp::now()))).await {
        tracing::warn!(?cause, "a timed change failed");
    }
}
