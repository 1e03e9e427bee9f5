//! The clubs in memory. Each is loaded on first use, and put away when idle.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::Arc,
    time::{Duration, Instant},
};

use domain::ClubId;
use parking_lot::Mutex;
use tokio::sync::OnceCell;

use crate::{failure::Failure, open_club::OpenClub, store::Store, timer};

const IDLE: Duration = Duration::from_secs(15 * 60);

pub struct Clubs {
    store: Store,
    open: Mutex<HashMap<ClubId, Shelf>>,
}

/// Requests for one club share its load, and no club waits for another's.
struct Shelf {
    club: Arc<OnceCell<Arc<OpenClub>>>,
    used: Instant,
}

impl Clubs {
    pub fn new(store: Store) -> Self {
        Self { store, open: Mutex::default() }
    }

    pub async fn get(&self, id: ClubId) -> Result<Arc<OpenClub>, Failure> {
        // Asking first keeps made-up ids from taking up memory.
        if !self.open.lock().contains_key(&id) && self.store.head(id).await? == 0 {
            return Err(Failure::not_found("club"));
        }
        let club = self.get_or_empty(id).await?;
        club.catch_up().await?;
        Ok(club)
    }

    /// Only for a shared store, where two writers for one club take turns.
    pub fn forget_all(&self) {
        self.open.lock().clear();
    }

    /// Another server has written to a club.
    pub fn hear_of(&self, id: ClubId) {
        if let Some(club) = self.open.lock().get(&id).and_then(|shelf| shelf.club.get()) {
            club.nudge.notify_one();
        }
    }

    /// For founding a club, which has no events yet.
    pub async fn get_or_empty(&self, id: ClubId) -> Result<Arc<OpenClub>, Failure> {
        let club = {
            let (mut open, used) = (self.open.lock(), Instant::now());
            let shelf = open.entry(id).or_insert_with(|| Shelf { club: Arc::default(), used });
            shelf.used = used;
            shelf.club.clone()
        };
        let load = || async { OpenClub::load(self.store.clone(), id).await.inspect(timer::start) };
        Ok(club.get_or_try_init(load).await?.clone())
    }

    /// A club that anything still holds stays, so there are never two writers for one log.
    pub async fn put_away_idle(&self) -> Infallible {
        loop {
            tokio::time::sleep(IDLE).await;
            self.open.lock().retain(|_, Shelf { club, used }| {
                let is_held =
                    Arc::strong_count(club) > 1 || club.get().is_some_and(|it| Arc::strong_count(it) > 1);
                is_held || used.elapsed() < IDLE
            });
        }
    }
}
