//! One club in memory, and its only writer: decide, append, apply, notify.

use std::sync::Arc;

use domain::{Club, ClubId, CommandId, Digest, Envelope, LinkId, Outcome, Refusal, access::Grant};
use jiff::Timestamp;
use parking_lot::{RwLock, RwLockReadGuard};
use tokio::{
    sync::{Mutex, Semaphore, watch},
    task::spawn_blocking,
};

use crate::{
    failure::{Failure, Rejection},
    secrets::{self, Key},
    store::{Answer, Append, Receipt, Store, StoreError},
};

/// How many changes may wait for the writer before more are turned away.
const QUEUE: usize = 4096;
const REPLAY_BATCH: u32 = 20_000;

/// A plan takes a core for about half a second, so one is made at a time.
static PLANNERS: Semaphore = Semaphore::const_new(1);

pub struct OpenClub {
    pub id: ClubId,
    store: Store,
    club: RwLock<Club>,
    /// Tokio's mutex is fair, so waiting for it is a queue.
    writer: Mutex<Memory>,
    queue: Arc<Semaphore>,
    head: watch::Sender<u64>,
}

/// Whether the club in memory is known to match the store.
#[derive(PartialEq)]
enum Memory {
    Current,
    /// An append failed, and may or may not have landed.
    InDoubt,
}

/// Who is making a change.
#[derive(Clone, Copy)]
pub enum Author {
    /// The host, or the entry form.
    Server,
    Link(LinkId),
}

impl OpenClub {
    pub async fn load(store: Store, id: ClubId) -> Result<Arc<Self>, StoreError> {
        let club = replay(&store, id).await?;
        let (head, queue) = (watch::Sender::new(club.seq), Arc::new(Semaphore::new(QUEUE)));
        Ok(Arc::new(Self {
            id,
            store,
            club: RwLock::new(club),
            writer: Mutex::new(Memory::Current),
            queue,
            head,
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

    /// The same, at a given time. Only the demo has a past to fill in.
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
        let decide = move |club: &Club, now, seed| {
            Ok(club.decide_drafted(&active(club, link)?, &command, now, seed, draft)?)
        };
        self.write(Author::Link(link), Some((id, digest)), at, decide).await
    }

    /// For changes that are not commands, because a secret goes in or comes out.
    pub async fn change(
        self: &Arc<Self>,
        author: Author,
        decide: impl FnOnce(&Club, u64) -> Result<Outcome, Failure> + Send + 'static,
    ) -> Result<u64, Failure> {
        self.write(author, None, None, |club, _, seed| decide(club, seed)).await
    }

    async fn write(
        self: &Arc<Self>,
        author: Author,
        command: Option<(CommandId, Digest)>,
        at: Option<Timestamp>,
        decide: impl FnOnce(&Club, Timestamp, u64) -> Result<Outcome, Failure> + Send + 'static,
    ) -> Result<u64, Failure> {
        let place = self.queue.clone().try_acquire_owned().or(Err(Failure::Busy))?;
        let this = self.clone();
        // In a task of its own, so that a dropped request cannot part the append from the apply.
        let turn = tokio::spawn(async move {
            let (mut memory, _place) = (this.writer.lock().await, place);
            this.settle_doubt(&mut memory).await?;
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
            let decided = decide(&this.read(), at, secrets::seed());
            this.commit(&mut memory, author, command, at, decided).await
        });
        turn.await?
    }

    async fn commit(
        &self,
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
        let receipt = receipt.as_ref().map(|(id, receipt)| (*id, receipt));

        *memory = Memory::InDoubt;
        self.store.append(Append { club: self.id, events: &events, details: &details, receipt }).await?;
        let mut club = self.club.write();
        details.into_iter().for_each(|detail| club.remember(detail));
        events.iter().for_each(|logged| club.apply(logged));
        *memory = Memory::Current;
        self.announce(club.seq);
        answer.into()
    }

    async fn settle_doubt(&self, memory: &mut Memory) -> Result<(), StoreError> {
        let seq = self.read().seq;
        if *memory == Memory::InDoubt && !self.store.events(self.id, seq, 1).await?.is_empty() {
            *self.club.write() = replay(&self.store, self.id).await?;
            self.announce(self.read().seq);
        }
        *memory = Memory::Current;
        Ok(())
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

async fn replay(store: &Store, id: ClubId) -> Result<Club, StoreError> {
    let mut club = Club::new(id);
    loop {
        let batch = store.events(id, club.seq, REPLAY_BATCH).await?;
        if batch.is_empty() {
            store.details(id).await?.into_iter().for_each(|detail| club.remember(detail));
            return Ok(club);
        }
        batch.iter().for_each(|logged| club.apply(logged));
    }
}

impl From<Answer> for Result<u64, Failure> {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Saved(seq) => Ok(seq),
            Answer::Refused(rejection) => Err(Failure::Receipted(rejection)),
        }
    }
}
