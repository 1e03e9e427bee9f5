//! One club in memory, and its only writer: decide, append, apply, notify.

use std::sync::Arc;

use domain::{
    Club, ClubId, CommandId, Detail, Digest, Envelope, LinkId, Logged, Outcome, Refusal, access::Grant,
};
use futures_util::TryStreamExt;
use governor::DefaultKeyedRateLimiter;
use jiff::Timestamp;
use parking_lot::{RwLock, RwLockReadGuard};
use tokio::{
    sync::{Mutex, Notify, Semaphore, watch},
    task::spawn_blocking,
};

use crate::{
    failure::{Failure, Rejection},
    limits,
    secrets::{self, Key},
    store::{Answer, Append, Changed, Receipt, Store, StoreError, Turn},
};

/// A plan takes a core for about half a second, so one is made at a time.
static PLANNERS: Semaphore = Semaphore::const_new(1);

pub struct OpenClub {
    pub id: ClubId,
    store: Store,
    club: RwLock<Club>,
    /// Tokio's mutex is fair, so waiting for it is a queue.
    writer: Mutex<Memory>,
    queue: Arc<Semaphore>,
    rates: DefaultKeyedRateLimiter<LinkId>,
    head: watch::Sender<u64>,
    /// Wakes the timer, which catches up with other servers.
    pub nudge: Arc<Notify>,
}

/// Whether the club in memory is known to match the store.
#[derive(PartialEq)]
enum Memory {
    Current,
    /// An append or its apply was cut short, and may or may not have landed.
    InDoubt,
}

/// Who is making a change.
#[derive(Clone, Copy)]
pub enum Author {
    /// The host, the timer or the entry form.
    Server,
    Link(LinkId),
}

impl OpenClub {
    pub async fn load(store: Store, id: ClubId) -> Result<Arc<Self>, StoreError> {
        let club = replay(&store, id).await?;
        let (head, queue) = (watch::Sender::new(club.seq), Arc::new(Semaphore::new(limits::WAITING_CHANGES)));
        Ok(Arc::new(Self {
            id,
            store,
            club: RwLock::new(club),
            writer: Mutex::new(Memory::Current),
            queue,
            rates: DefaultKeyedRateLimiter::keyed(limits::CHANGES_BY_A_LINK),
            head,
            nudge: Arc::default(),
        }))
    }

    pub fn read(&self) -> RwLockReadGuard<'_, Club> {
        self.club.read()
    }

    /// The last sequence number applied, and word of each new one.
    pub fn watch(&self) -> watch::Receiver<u64> {
        self.head.subscribe()
    }

    /// Carries out a command once, however often it is sent.
    pub async fn submit(
        self: &Arc<Self>,
        key: &Key,
        link: LinkId,
        envelope: Envelope,
    ) -> Result<u64, Failure> {
        self.submit_at(key, link, envelope, None).await
    }

    /// The same, at a given time, for the demo and for simulations.
    pub async fn submit_at(
        self: &Arc<Self>,
        key: &Key,
        link: LinkId,
        Envelope { id, command }: Envelope,
        at: Option<Timestamp>,
    ) -> Result<u64, Failure> {
        let digest = key.command_digest(&serde_json::json!([link, command]).to_string());
        let planning = {
            let club = self.read();
            club.planning(&active(&club, link)?, &command, at.map_or_else(now, Ok)?)
        };
        // The search would hold up every score, so it runs before the writer's turn.
        let draft = match planning {
            Some(planning) => {
                let turn = PLANNERS.acquire().await;
                Some(spawn_blocking(move || (planning.search(), turn)).await?.0)
            }
            None => None,
        };
        let key = key.clone();
        let decide = move |club: &Club, now| {
            Ok(club.decide_drafted(&active(club, link)?, &command, now, key.command_seed(id, now), draft)?)
        };
        self.write(Author::Link(link), Some((id, digest)), at, decide).await
    }

    /// For changes that are not commands, because a secret goes in or comes out.
    pub async fn change(
        self: &Arc<Self>,
        author: Author,
        decide: impl FnOnce(&Club, u64) -> Result<Outcome, Failure> + Send + 'static,
    ) -> Result<u64, Failure> {
        self.write(author, None, None, |club, _| decide(club, secrets::seed())).await
    }

    /// For what the demo or a simulation has decided, at a time of its own.
    pub async fn change_at(
        self: &Arc<Self>,
        author: Author,
        at: Timestamp,
        outcome: Outcome,
    ) -> Result<u64, Failure> {
        self.write(author, None, Some(at), |_, _| Ok(outcome)).await
    }

    async fn write(
        self: &Arc<Self>,
        author: Author,
        command: Option<(CommandId, Digest)>,
        at: Option<Timestamp>,
        decide: impl FnOnce(&Club, Timestamp) -> Result<Outcome, Failure> + Send + 'static,
    ) -> Result<u64, Failure> {
        if let Author::Link(link) = author {
            self.rates.check_key(&link).or(Err(Failure::TooFast))?;
        }
        let place = self.queue.clone().try_acquire_owned().or(Err(Failure::Busy))?;
        let this = self.clone();
        // In a task of its own, so that a dropped request cannot part the append from the apply.
        let writing = tokio::spawn(async move {
            let (mut memory, _place) = (this.writer.lock().await, place);
            let turn = this.store.turn(this.id).await?;
            this.refresh(&mut memory).await?;
            if let Some((id, digest)) = &command
                && let Some(first) = this.store.receipt(this.id, *id).await?
            {
                return if first.digest == *digest {
                    first.answer.into()
                } else {
                    Err(Failure::CommandIdReused)
                };
            }
            let at = at.map_or_else(now, Ok)?;
            let decided = decide(&this.read(), at);
            this.commit(turn, &mut memory, author, command, at, decided).await
        });
        writing.await?
    }

    async fn commit(
        &self,
        turn: Turn<'_>,
        memory: &mut Memory,
        author: Author,
        command: Option<(CommandId, Digest)>,
        at: Timestamp,
        decided: Result<Outcome, Failure>,
    ) -> Result<u64, Failure> {
        let (outcome, answer) = match decided {
            Ok(outcome) => {
                let head = self.read().seq + outcome.events.len() as u64;
                (outcome, Answer::Saved(head))
            }
            // These never change for one command, so they need no receipt, and cost the disk nothing.
            Err(failure @ (Failure::SignedOut | Failure::Refused(Refusal::Denied(_)))) => {
                return Err(failure);
            }
            Err(failure) if command.is_none() => return Err(failure),
            Err(failure) => {
                let rejection = Rejection { status: failure.status().as_u16(), problem: failure.report() };
                (Outcome::default(), Answer::Refused(rejection))
            }
        };
        let actor = if let Author::Link(link) = author { Some(link) } else { None };
        let (events, details) = self.read().number(outcome, actor, at);
        let receipt = command.map(|(id, digest)| (id, Receipt { digest, answer: answer.clone() }));
        debug_assert!(details.is_empty() || !events.is_empty(), "other servers find details by their event");
        if events.is_empty() && receipt.is_none() {
            return answer.into();
        }

        *memory = Memory::InDoubt;
        turn.append(Append { events: &events, details: &details, receipt }).await?;
        let mut club = self.club.write();
        details.into_iter().for_each(|detail| club.remember(detail));
        events.iter().for_each(|logged| club.apply(logged));
        *memory = Memory::Current;
        self.announce(club.seq);
        answer.into()
    }

    /// Takes in the whole log of a club from another server.
    pub async fn adopt(&self, events: &[Logged], details: &[Detail]) -> Result<(), Failure> {
        let mut memory = self.writer.lock().await;
        let turn = self.store.turn(self.id).await?;
        if self.store.head(self.id).await? > 0 {
            return Err(Failure::ClubExists);
        }
        *memory = Memory::InDoubt;
        turn.append(Append { events, details, receipt: None }).await?;
        Ok(self.refresh(&mut memory).await?)
    }

    /// Takes in what other servers have written, and any append of its own that seemed to fail.
    pub async fn catch_up(&self) -> Result<(), StoreError> {
        let is_in_doubt = self.writer.try_lock().is_ok_and(|memory| *memory == Memory::InDoubt);
        if is_in_doubt || self.store.is_shared() && self.store.head(self.id).await? > self.seq() {
            self.refresh(&mut *self.writer.lock().await).await?;
        }
        Ok(())
    }

    async fn refresh(&self, memory: &mut Memory) -> Result<(), StoreError> {
        if *memory == Memory::InDoubt {
            if self.store.head(self.id).await? > self.seq() {
                let replayed = replay(&self.store, self.id).await?;
                *self.club.write() = replayed;
            }
        } else if self.store.is_shared() {
            let Changed { details, events, .. } = self.store.changed(self.id, self.seq()).await?;
            let events = events.try_concat().await?;
            *memory = Memory::InDoubt;
            let mut club = self.club.write();
            events.iter().for_each(|logged| club.apply(logged));
            details.into_iter().for_each(|detail| club.remember(detail));
        }
        *memory = Memory::Current;
        self.announce(self.seq());
        Ok(())
    }

    fn seq(&self) -> u64 {
        self.read().seq
    }

    fn announce(&self, seq: u64) {
        self.head.send_if_modified(|head| std::mem::replace(head, seq) != seq);
    }
}

/// A link can be revoked while its request waits, so the writer looks again.
pub fn active(club: &Club, link: LinkId) -> Result<Grant, Failure> {
    club.links.active(link).ok_or(Failure::SignedOut)
}

/// To the millisecond, as the store keeps it, so that a replay gives the same state.
fn now() -> Result<Timestamp, StoreError> {
    Ok(Timestamp::from_millisecond(Timestamp::now().as_millisecond())?)
}

/// Off the request's thread, so that a long log holds up no other club, and a panic is an error.
pub async fn replay(store: &Store, id: ClubId) -> Result<Club, StoreError> {
    let (mut club, Changed { details, mut events, .. }) = (Club::new(id), store.changed(id, 0).await?);
    while let Some(batch) = events.try_next().await? {
        let apply = move || {
            batch.iter().for_each(|logged| club.apply(logged));
            club
        };
        club = spawn_blocking(apply).await?;
    }
    details.into_iter().for_each(|detail| club.remember(detail));
    Ok(club)
}

impl From<Answer> for Result<u64, Failure> {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Saved(seq) => Ok(seq),
            Answer::Refused(rejection) => Err(Failure::Receipted(rejection)),
        }
    }
}
