//! Every command waits here, in order and in the browser's storage, until the server has answered it.

use std::time::Duration;

use domain::{CommandId, Envelope};
use gloo_net::http::Method;
use leptos::{ev, prelude::*, task::spawn_local};
use serde::{Deserialize, Serialize};

use super::{Action, api::Call, browser, shelf};
use crate::wire::{Holding, Saved};

const PREFIX: &str = "smashday.outbox.";
const RETRY: Duration = Duration::from_secs(2);

/// A command on its way. Each has a storage key of its own, so that two tabs never overwrite each other.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    pub id: CommandId,
    order: u64,
    holding: Holding,
    /// What was typed, in words.
    pub label: String,
    pub subject: Option<String>,
    body: String,
    pub refusal: Option<String>,
    /// It answers a refusal, so none holds it back.
    #[serde(default)]
    is_answer: bool,
    /// Storage was full or switched off, so this tab alone knows of it.
    #[serde(skip)]
    pub is_unstored: bool,
}

impl Letter {
    fn store(&mut self) {
        self.is_unstored = !shelf::put(&format!("{PREFIX}{}", self.id), self);
    }

    pub fn names(&self, id: &str) -> bool {
        self.body.contains(id)
    }

    fn depends_on(&self, earlier: &Self) -> bool {
        !self.is_answer && earlier.subject.as_ref().is_some_and(|subject| self.names(subject))
    }
}

#[derive(Clone, Copy)]
pub struct Outbox {
    pub letters: RwSignal<Vec<Letter>>,
    /// Why pending letters are not getting through.
    pub trouble: RwSignal<Option<String>>,
    /// The last event that this tab's own commands are known to have reached.
    pub saved_seq: RwSignal<u64>,
    holding: Holding,
    is_sending: StoredValue<bool>,
}

impl Outbox {
    pub fn provide(holding: Holding) -> Self {
        let (letters, trouble, saved_seq, is_sending) = Default::default();
        let outbox = Self { letters, trouble, saved_seq, holding, is_sending };
        Effect::new(move || {
            outbox.read_storage();
            outbox.flush();
            set_interval(move || outbox.flush(), RETRY);
            window_event_listener(ev::storage, move |_| outbox.read_storage());
            window_event_listener(ev::online, move |_| outbox.flush());
        });
        provide_context(outbox);
        outbox
    }

    pub fn push(self, action: Action) -> CommandId {
        self.post(action, false)
    }

    pub fn push_past_refusals(self, action: Action) -> CommandId {
        self.post(action, true)
    }

    /// The letters whose subject is this id.
    pub fn about(self, id: impl ToString) -> Vec<Letter> {
        let id = Some(id.to_string());
        self.letters.read().iter().filter(|letter| letter.subject == id).cloned().collect()
    }

    fn post(self, Action(label, command): Action, is_answer: bool) -> CommandId {
        let (id, subject) = (browser::new_id(), command.subject().map(|subject| subject.to_string()));
        let body = serde_json::to_string(&Envelope { id, command }).unwrap_or_default();
        self.letters.update(|letters| {
            // Later than every other letter, even if the clock has gone back.
            let order = letters.last().map_or(0, |last| last.order + 1).max(js_sys::Date::now() as u64);
            let mut letter = Letter {
                id,
                order,
                holding: self.holding,
                label,
                subject,
                body,
                refusal: None,
                is_answer,
                is_unstored: true,
            };
            letter.store();
            letters.push(letter);
        });
        self.flush();
        id
    }

    pub fn discard(self, id: CommandId) {
        shelf::remove(&format!("{PREFIX}{id}"));
        self.letters.update(|letters| letters.retain(|letter| letter.id != id));
    }

    fn read_storage(self) {
        let stored = shelf::all::<Letter>(PREFIX);
        self.letters.update(|letters| {
            letters.retain(|letter| letter.is_unstored);
            letters.extend(stored);
            letters.sort_by_key(|letter| letter.order);
        });
    }

    /// The first letter that is not refused, held behind a refusal, or queued behind a stalled one.
    fn next(self, stalled: &[Holding]) -> Option<Letter> {
        let letters = self.letters.read_untracked();
        let mut held: Vec<&Letter> = Vec::new();
        for letter in letters.iter() {
            if letter.refusal.is_some() || held.iter().any(|earlier| letter.depends_on(earlier)) {
                held.push(letter);
            } else if !stalled.contains(&letter.holding) {
                return Some(letter.clone());
            }
        }
        None
    }

    fn flush(self) {
        if self.is_sending.get_value() {
            return;
        }
        self.is_sending.set_value(true);
        spawn_local(async move {
            let (mut stalled, mut trouble) = (Vec::new(), None);
            while let Some(Letter { id, holding, body, .. }) = self.next(&stalled) {
                match Call::new(Method::POST, &holding.path("commands")).text(body).send().await {
                    Ok(Saved { seq }) => {
                        self.saved_seq.maybe_update(|saved| {
                            holding.club == self.holding.club && std::mem::replace(saved, seq) != seq
                        });
                        self.discard(id);
                    }
                    Err(refusal) if refusal.is_refusal() => self.letters.update(|letters| {
                        for letter in letters.iter_mut().filter(|letter| letter.id == id) {
                            letter.refusal = Some(refusal.message());
                            letter.store();
                        }
                    }),
                    Err(other) => {
                        stalled.push(holding);
                        trouble = Some(other.message());
                    }
                }
            }
            self.trouble.maybe_update(|old| std::mem::replace(old, trouble.clone()) != trouble);
            self.is_sending.set_value(false);
        });
    }
}
