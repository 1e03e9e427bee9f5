//! What a club does by itself: following other servers, calling matches, and revealing line-ups.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use tokio::time::{MissedTickBehavior, interval};

use crate::{
    failure::Failure,
    open_club::{Author, OpenClub},
};

/// Rests end and sessions open on the minute, with no event to say so.
const TICK: Duration = Duration::from_secs(2);

/// It ends when the club leaves memory, which it does not prevent.
pub fn start(club: &Arc<OpenClub>) {
    let (mut changes, nudge, club) = (club.watch(), club.nudge.clone(), Arc::downgrade(club));
    tokio::spawn(async move {
        let (mut ticks, mut settled) = (interval(TICK), 0);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let is_tick = tokio::select! {
                _ = ticks.tick() => true,
                _ = changes.changed() => false,
                () = nudge.notified() => false,
            };
            let Some(club) = club.upgrade() else { return };
            // A failure is tried again at the next tick.
            if let Err(cause) = keep_up(&club, is_tick, &mut settled).await {
                tracing::warn!(club = %club.id, ?cause, "a timed change failed");
            }
        }
    });
}

async fn keep_up(club: &Arc<OpenClub>, is_tick: bool, settled: &mut u64) -> Result<(), Failure> {
    club.catch_up().await?;
    let is_due = {
        let club = club.read();
        // A rally makes nothing due.
        let has_changed = std::mem::replace(settled, club.settled_seq) != club.settled_seq;
        (is_tick || has_changed) && !club.due_changes(Timestamp::now()).events.is_empty()
    };
    if is_due {
        club.change(Author::Server, |club, _| Ok(club.due_changes(Timestamp::now()))).await?;
    }
    Ok(())
}
