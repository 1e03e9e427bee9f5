//! What the signed-in and the public live streams share.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{
    body::{Body, Bytes},
    response::{IntoResponse, Response},
};
use futures_util::{Stream, StreamExt};
use serde::Serialize;
use tokio::{
    sync::{Notify, Semaphore, watch},
    time::{Instant, sleep_until, timeout_at},
};

use crate::{failure::Failure, open_club::OpenClub};

/// A quiet stream says this often that it is alive, so that a browser can tell when it is not.
const BEAT: Duration = Duration::from_secs(10);
/// A burst of commands reaches each viewer as one update in this time.
const LEAST_GAP: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq)]
pub enum Tick {
    Changed,
    Beat,
}

/// Word that a club has changed. Nothing queues: a slow viewer skips to the latest state.
pub struct Changes {
    head: watch::Receiver<u64>,
    not_before: Instant,
    next_beat: Instant,
}

impl Changes {
    pub fn of(club: &OpenClub) -> Self {
        Self { head: club.watch(), not_before: Instant::now(), next_beat: Instant::now() + BEAT }
    }

    pub async fn next(&mut self) -> Tick {
        sleep_until(self.not_before).await;
        // Beats keep their own time, as a viewer may be sent nothing for the changes between them.
        let is_changed =
            Instant::now() < self.next_beat && timeout_at(self.next_beat, self.head.changed()).await.is_ok();
        self.not_before = Instant::now() + LEAST_GAP;
        if is_changed {
            return Tick::Changed;
        }
        self.next_beat = Instant::now() + BEAT;
        Tick::Beat
    }
}

/// The streams that are open.
pub struct Streams {
    places: Arc<Semaphore>,
    ending: Arc<Notify>,
}

impl Streams {
    pub fn new(room: usize) -> Self {
        Self { places: Arc::new(Semaphore::new(room)), ending: Arc::default() }
    }

    pub fn open(&self, events: impl Stream<Item = Bytes> + Send + 'static) -> Result<Response, Failure> {
        let ending = self.ending.clone().notified_owned();
        let place = self.places.clone().try_acquire_owned().or(Err(Failure::Busy))?;
        let events = events.map(Ok::<_, Infallible>).take_until(async move { (ending.await, place) });
        // The last header asks nginx not to buffer the stream.
        let headers = [("content-type", "text/event-stream"), ("x-accel-buffering", "no")];
        Ok((headers, Body::from_stream(events)).into_response())
    }

    /// Browsers connect again by themselves.
    pub fn end_all(&self) {
        self.ending.notify_waiters();
    }

    /// Open streams would hold a shutdown open.
    pub fn close(&self) {
        self.places.close();
        self.end_all();
    }
}

/// One server-sent event. Unlike axum's own, thousands of streams can share its bytes.
pub fn event(update: &impl Serialize) -> Bytes {
    format!("data: {}\n\n", serde_json::to_string(update).unwrap_or_default()).into()
}
