//! Devices with outboxes, the network between them and the writer, and what must hold whatever it does.

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
};

use domain::{
    Club, ClubId, CommandId, Envelope, Logged, NewClub, Outcome,
    access::{Claim, Grant, Role},
    page::Address,
    screen::Screen,
};
use jiff::SignedDuration;
use serde_json::{Value, json};
use smashday::{
    open_club::{Author, OpenClub},
    secrets::{Key, digest},
    store::Store,
};
use strum::VariantArray;

use crate::{club::new_club, home::Home, invent::Inventor};

pub struct Device {
    pub grant: Grant,
    pub outbox: VecDeque<Envelope>,
}

pub struct Day {
    pub club: Arc<OpenClub>,
    pub inventor: Inventor,
    /// The organizer's is the first.
    pub devices: Vec<Device>,
    store: Store,
    key: Key,
    /// Copies that are still somewhere in the network.
    delayed: Vec<(Grant, Envelope)>,
    first_answers: HashMap<CommandId, Result<u64, u16>>,
    /// The events of each change, as they stood when it was first answered.
    acknowledged: Vec<Logged>,
}

pub fn token(device: usize) -> String {
    format!("token-of-device-{device}")
}

impl Day {
    pub async fn begin(home: &Home, seed: u64) -> Self {
        let (store, mut inventor, key_file) =
            (home.store().await, Inventor::new(seed), home.path().join("smashday.key"));
        std::fs::write(&key_file, [0; 32]).unwrap();
        let key = Key::open(&key_file, &store).await.unwrap();
        let club = OpenClub::load(store.clone(), ClubId(inventor.new_id())).await.unwrap();
        let new = NewClub {
            name: inventor.text(),
            organizer: inventor.text(),
            ..serde_json::from_value(new_club()).unwrap()
        };
        let (devices, delayed, first_answers, acknowledged) = Default::default();
        let mut day = Self { club, inventor, devices, store, key, delayed, first_answers, acknowledged };
        day.change(|_, seed| new.decide(digest(&token(0)), seed).ok()).await;
        day.add_device();
        day
    }

    /// Gives its number.
    pub async fn join(&mut self, new_link: Value) -> usize {
        let (number, organizer) = (self.devices.len(), self.devices[0].grant);
        let claim = Claim { secret: digest(&format!("invitation-{number}")), token: digest(&token(number)) };
        let new = serde_json::from_value(new_link).unwrap();
        self.change(|club, seed| {
            Some(club.issue_link(&organizer, &new, claim.secret.clone(), seed).unwrap())
        })
        .await;
        self.change(|club, _| club.accept(&claim).ok()).await;
        self.add_device();
        number
    }

    fn add_device(&mut self) {
        let links = &self.club.read().links;
        let grant = links.active(links.of_token(&digest(&token(self.devices.len()))).unwrap()).unwrap();
        self.devices.push(Device { grant, outbox: VecDeque::new() });
    }

    /// For what is not a command.
    pub async fn change(&mut self, decide: impl FnOnce(&Club, u64) -> Option<Outcome>) {
        let outcome = decide(&self.club.read(), self.inventor.rng.u64(..)).unwrap_or_default();
        self.club.change_at(Author::Server, self.inventor.now, outcome).await.unwrap();
        self.note_new_events().await;
    }

    async fn note_new_events(&mut self) {
        let (known, head) = (self.acknowledged.len() as u64, self.club.read().seq);
        if head > known {
            let events = self.store.events(self.club.id, known, (head - known) as u32).await.unwrap();
            events.iter().for_each(|logged| self.inventor.learn(logged));
            for (kind, fields) in events.iter().map(|logged| logged.event.encode()) {
                assert!(
                    ["seq", "type", "at", "actor"].iter().all(|own| fields.get(own).is_none()),
                    "{kind} hides a field of its log line"
                );
            }
            self.acknowledged.extend(events);
        }
    }

    pub async fn deliver(&mut self, grant: Grant, envelope: Envelope) -> Result<u64, u16> {
        let (id, before) = (envelope.id, self.club.read().seq);
        let answer =
            self.club.submit_at(&self.key, grant.link, envelope.clone(), Some(self.inventor.now)).await;
        assert!(!answer.as_ref().is_err_and(|it| it.status().is_server_error()), "{envelope:?}: {answer:?}");
        let (answer, after) = (answer.map_err(|failure| failure.status().as_u16()), self.club.read().seq);
        match self.first_answers.get(&id) {
            // A link that has been revoked since is told nothing more.
            Some(_) if answer == Err(401) => assert_eq!(before, after),
            // An erasure blanks the reasons of stored refusals, which stay refusals.
            Some(first) => assert_eq!((first.ok(), before), (answer.ok(), after), "a repeat of {envelope:?}"),
            None => assert_eq!(answer.unwrap_or(before), after, "{envelope:?}"),
        }
        // Whoever is not allowed gets no receipt, so a later copy is judged afresh.
        if !matches!(answer, Err(401 | 403)) {
            self.first_answers.insert(id, answer);
        }
        self.note_new_events().await;
        answer
    }

    /// Time passes, and each device tries to send the oldest command in its outbox.
    pub async fn tick(&mut self) {
        self.inventor.now += SignedDuration::from_secs(self.inventor.rng.i64(0..90));
        for device in 0..self.devices.len() {
            let grant = self.devices[device].grant;
            let Some(envelope) = self.devices[device].outbox.front().cloned() else { continue };
            match self.inventor.rng.u8(..12) {
                0 => {}
                1 => self.delayed.push((grant, envelope)),
                // It arrives, and the reply is lost.
                2 => _ = self.deliver(grant, envelope).await,
                _ => _ = (self.deliver(grant, envelope).await, self.devices[device].outbox.pop_front()),
            }
        }
        if !self.delayed.is_empty() && self.inventor.rng.u8(..10) == 0 {
            let (grant, envelope) = self.delayed.swap_remove(self.inventor.rng.usize(..self.delayed.len()));
            self.deliver(grant, envelope).await.ok();
        }
        let now = self.inventor.now;
        self.change(|club, _| Some(club.due_changes(now))).await;
        if self.inventor.rng.u16(..300) == 0 {
            self.restart().await;
        }
    }

    pub async fn drain(&mut self) {
        while self.devices.iter().any(|device| !device.outbox.is_empty()) {
            self.tick().await;
        }
    }

    async fn restart(&mut self) {
        let live = self.screens();
        self.club = OpenClub::load(self.store.clone(), self.club.id).await.unwrap();
        for (live, replayed) in live.iter().zip(self.screens()) {
            assert!(
                *live == replayed,
                "{} replays with {}",
                live["address"]["screen"],
                json_patch::diff(live, &replayed)
            );
        }
        assert!(self.club.read().do_the_books_balance());
    }

    /// The organizer's, and those that only a player or a captain has.
    fn screens(&self) -> Vec<Value> {
        let (club, mut screens) = (self.club.read(), Vec::new());
        for &Device { grant, .. } in &self.devices {
            let wanted = match grant.role {
                Role::Organizer => Screen::VARIANTS,
                Role::Player | Role::Captain => {
                    &[Screen::MyDay, Screen::Album, Screen::WhatIOwe, Screen::LineUps]
                }
                _ => &[],
            };
            for tournament in club.covered_tournaments(&grant) {
                let address =
                    |&screen| Address { club: club.id, tournament: tournament.id, screen, category: None };
                screens.extend(
                    wanted.iter().map(|it| json!(club.page(&grant, address(it), self.inventor.now).unwrap())),
                );
            }
        }
        screens
    }

    /// Gives the log.
    pub async fn end(mut self) -> Vec<Logged> {
        self.drain().await;
        while let Some((grant, envelope)) = self.delayed.pop() {
            self.deliver(grant, envelope).await.ok();
        }
        self.restart().await;
        assert!(self.store.events(self.club.id, 0, u32::MAX).await.unwrap() == self.acknowledged);
        self.store.close().await;
        self.acknowledged
    }
}
