//! Keeping the open screen's page current: fetch it, then patch it from one stream.

use std::{cell::RefCell, rc::Rc, time::Duration};

use domain::{
    Problem,
    page::{Address, Shell},
};
use js_sys::Date;
use leptos::{ev, prelude::*, task::spawn_local};
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, EventSource, MessageEvent};

use super::{
    api::{Call, Trouble},
    last_seen,
};
use crate::wire::{Holding, Update};

const CHECK: Duration = Duration::from_millis(1500);
/// The server beats every ten seconds. Phones and proxies drop streams without a word.
const SILENCE_MS: f64 = 25_000.0;
/// The server greets a stream at once. Until it has, the page may be one that was kept long ago.
const GREETING_MS: f64 = 4_000.0;
const FALLBACK_AGE_MS: f64 = 20_000.0;

#[derive(Clone, PartialEq)]
pub enum Contact {
    Live,
    Lost,
    /// The server will not show this page any more, as when the link is revoked.
    Ended(Problem),
}

/// A page without its view, which only the view's own part of the WASM can read.
#[derive(Clone, PartialEq, Deserialize)]
pub struct Heading {
    pub seq: u64,
    pub address: Address,
    pub shell: Shell,
}

#[derive(Clone, Copy)]
pub struct Live {
    pub json: RwSignal<Value>,
    pub page: RwSignal<Heading>,
    pub contact: RwSignal<Contact>,
}

impl Live {
    /// Of the page that the server rendered.
    pub fn new(json: Value) -> Self {
        let page = RwSignal::new(Heading::deserialize(&json).expect("the server rendered this page"));
        Self { json: RwSignal::new(json), page, contact: RwSignal::new(Contact::Live) }
    }

    /// `saved_seq` is how far this tab knows the log to reach.
    pub fn follow(self, holding: Holding, wanted: Memo<Option<Address>>, saved_seq: Signal<u64>) {
        Effect::new(move |follower: Option<Rc<Follower>>| {
            // A memo that is only tracked is never computed, and so never changes.
            wanted.get();
            last_seen::keep_shell();
            if let Some(follower) = follower {
                follower.fetch();
                return follower;
            }
            let state = State { is_unkept: true, ..State::default() };
            let follower =
                Rc::new(Follower { live: self, holding, wanted, saved_seq, state: RefCell::new(state) });
            follower.recall();
            follower.listen();
            let (on_timer, on_wake) = (follower.clone(), follower.clone());
            set_interval(move || on_timer.check(), CHECK);
            window_event_listener(ev::visibilitychange, move |_| on_wake.check());
            follower
        });
    }
}

struct Follower {
    live: Live,
    holding: Holding,
    wanted: Memo<Option<Address>>,
    saved_seq: Signal<u64>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    connection: Connection,
    heard_at_ms: f64,
    has_heard: bool,
    /// Whether the page has changed since it was kept for a spell offline.
    is_unkept: bool,
    /// Only the answer to the latest fetch is used.
    fetches: u32,
    /// The event that the fallback screen was last fetched at, and when.
    fallback: (u64, f64),
}

#[derive(Default)]
enum Connection {
    #[default]
    Closed,
    Fetching,
    Streaming(#[expect(dead_code, reason = "dropping it closes the stream")] Stream),
}

struct Stream {
    source: EventSource,
    _on_event: Closure<dyn Fn(Event)>,
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.source.close();
    }
}

impl Follower {
    /// Shows the wanted screen as it was last seen, unless a later version of it is showing.
    fn recall(&self) {
        let shown = self.live.page.with_untracked(|page| (page.address, page.seq));
        let kept = self.wanted.get_untracked().and_then(|wanted| last_seen::recall(self.holding, wanted));
        if let Some((json, page)) = kept.filter(|(_, page)| page.address != shown.0 || page.seq > shown.1) {
            self.live.json.set(json);
            self.live.page.set(page);
        }
    }

    fn check(self: &Rc<Self>) {
        if std::mem::take(&mut self.state.borrow_mut().is_unkept) {
            last_seen::keep(self.live.page.read_untracked().address, &self.live.json.read_untracked());
        }

        // A browser has six connections to a host across all its tabs, so a hidden one gives its up.
        if document().hidden() {
            self.state.borrow_mut().connection = Connection::Closed;
            return;
        }
        self.keep_fallback();
        let quiet_ms = Date::now() - self.state.borrow().heard_at_ms;
        if !self.state.borrow().has_heard && quiet_ms > GREETING_MS {
            self.set_contact(Contact::Lost);
        }
        let is_behind = self.saved_seq.get_untracked() > self.live.page.read_untracked().seq;
        let is_due = match self.state.borrow().connection {
            Connection::Closed => !matches!(*self.live.contact.read_untracked(), Contact::Ended(_)),
            Connection::Fetching => false,
            Connection::Streaming(_) => {
                quiet_ms > SILENCE_MS || is_behind && quiet_ms > CHECK.as_millis() as f64
            }
        };
        if is_due {
            self.fetch();
        }
    }

    fn keep_fallback(&self) {
        let (address, seq) = self.live.page.with_untracked(|page| (page.address, page.seq));
        let (kept_seq, kept_at_ms) = self.state.borrow().fallback;
        let is_due = seq != kept_seq && Date::now() - kept_at_ms > FALLBACK_AGE_MS;
        let Some(screen) = address.screen.fallback().filter(|_| is_due) else { return };
        self.state.borrow_mut().fallback = (seq, Date::now());
        let address = Address { screen, category: None, ..address };
        let call = Call::get(&self.holding.screen_path(address, ""));
        spawn_local(async move { call.exchange().await.map_or((), |json| last_seen::keep(address, &json)) });
    }

    fn fetch(self: &Rc<Self>) {
        let Some(address) = self.wanted.get_untracked() else { return };
        let fetch = {
            let mut state = self.state.borrow_mut();
            state.connection = Connection::Fetching;
            state.fetches += 1;
            state.fetches
        };
        let this = self.clone();
        spawn_local(async move {
            let answer = Call::get(&this.holding.screen_path(address, "")).exchange().await;
            if this.state.borrow().fetches != fetch {
                return;
            }
            this.state.borrow_mut().connection = Connection::Closed;
            match answer {
                Ok(json) => {
                    this.receive(Update::Page(json));
                    this.listen();
                }
                Err(Trouble::Answered { status: 401 | 403 | 404, problem }) => {
                    last_seen::forget_all();
                    this.set_contact(Contact::Ended(problem))
                }
                Err(_) => {
                    this.recall();
                    this.set_contact(Contact::Lost);
                }
            }
        });
    }

    fn listen(self: &Rc<Self>) {
        let (address, seq) = self.live.page.with_untracked(|page| (page.address, page.seq));
        let url = format!("/api/v1{}&since={seq}", self.holding.screen_path(address, "/live"));
        let Ok(source) = EventSource::new(&url) else { return };
        let this = self.clone();
        let on_event = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            let data = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
            let update =
                data.and_then(|data| Update::deserialize(&serde_json::from_str::<Value>(&data).ok()?).ok());
            this.receive(update.unwrap_or(Update::Ended));
        });
        source.set_onmessage(Some(on_event.as_ref().unchecked_ref()));
        source.set_onerror(Some(on_event.as_ref().unchecked_ref()));
        let mut state = self.state.borrow_mut();
        state.heard_at_ms = Date::now();
        state.connection = Connection::Streaming(Stream { source, _on_event: on_event });
    }

    /// Anything amiss closes the stream, and the next check starts afresh.
    fn receive(&self, update: Update) {
        let mut state = self.state.borrow_mut();
        state.heard_at_ms = Date::now();
        state.has_heard |= !matches!(update, Update::Ended);
        let is_sound = match update {
            Update::Beat => return self.set_contact(Contact::Live),
            Update::Page(json) => {
                self.live.json.set(json);
                true
            }
            Update::Patch(patch) => json_patch::patch_unsafe(&mut self.live.json.write(), &patch).is_ok(),
            Update::Ended => false,
        };
        match is_sound.then(|| Heading::deserialize(&*self.live.json.read_untracked())) {
            Some(Ok(page)) => {
                state.is_unkept = true;
                self.live.page.set(page);
                self.set_contact(Contact::Live);
            }
            // The server has been upgraded. The outbox is in storage, so a reload loses nothing.
            Some(Err(_)) => drop(window().location().reload()),
            None => state.connection = Connection::Closed,
        }
    }

    fn set_contact(&self, contact: Contact) {
        if *self.live.contact.read_untracked() != contact {
            self.live.contact.set(contact);
        }
    }
}
