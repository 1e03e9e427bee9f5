//! The matches that this device scores. Its own copy of their taps is what it shows, so a tap needs
//! no network, and a refusal loses nothing.

use domain::{
    LinkId, MatchId, TurnId,
    draw::Billed,
    rating::Grade,
    scoring::{
        Board, BySide, Ending, ReportCommand, Scorable, SheetCommand, SheetView, Side, Taking, Tap, TimedTap,
        write_games,
    },
};
use leptos::{ev, prelude::*};
use serde::{Deserialize, Serialize};

use crate::client::{Action, Outbox, browser, shelf};

const PREFIX: &str = "smashday.match.";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    link: LinkId,
    pub billed: Billed,
    pub court: Option<u16>,
    pub grades: BySide<Vec<Option<Grade>>>,
    pub turn: TurnId,
    pub taps: Vec<TimedTap>,
    pub state: State,
    /// How it ended and who won, once the scorer has confirmed that.
    pub outcome: Option<(Ending, Side)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum State {
    /// On the screen, and there again after a reload.
    InHand,
    PutDown,
    /// Its result is in the outbox.
    Sent,
    Refused(String),
}

impl Kept {
    pub fn id(&self) -> MatchId {
        self.billed.card.id
    }

    pub fn names(&self, side: Side) -> Vec<String> {
        self.billed.card.seats[side].label().map(|label| label.names.clone()).unwrap_or_default()
    }

    pub fn board(&self) -> Board {
        self.board_after(&self.taps)
    }

    pub fn board_after(&self, taps: &[TimedTap]) -> Board {
        Board::of(self.billed.scoring, self.names(Side::First).len(), taps)
    }
}

#[derive(Clone, Copy)]
pub struct Scorebook {
    pub kept: RwSignal<Vec<Kept>>,
    link: LinkId,
    outbox: Outbox,
}

impl Scorebook {
    /// It is provided to every screen, as a refusal may arrive on any of them.
    pub fn provide(link: LinkId, outbox: Outbox) {
        let book = Self { kept: RwSignal::default(), link, outbox };
        Effect::new(move || {
            let read = move || {
                book.kept.set(shelf::all::<Kept>(PREFIX).into_iter().filter(|it| it.link == link).collect())
            };
            read();
            window_event_listener(ev::storage, move |event| {
                event.key().filter(|key| key.starts_with(PREFIX)).map_or((), |_| read())
            });
        });
        Effect::new(move || {
            outbox.letters.track();
            for kept in book.kept.get().iter().filter(|kept| !matches!(kept.state, State::Refused(_))) {
                untrack(|| book.follow(kept));
            }
        });
        provide_context(book);
    }

    fn follow(self, kept: &Kept) {
        let letters = self.outbox.about(kept.id());
        if let Some(refusal) = letters.iter().find_map(|letter| letter.refusal.clone()) {
            // The taps behind it would be refused too. The score that they came to goes to the desk instead.
            letters
                .iter()
                .filter(|letter| letter.refusal.is_none())
                .for_each(|letter| self.outbox.discard(letter.id));
            self.change(kept.id(), |kept| kept.state = State::Refused(refusal));
            if let Some(sides) = kept.billed.card.sides() {
                let games = kept.board().played_games();
                let (ending, winner) = kept.outcome.or(kept.board().outcome).unzip();
                let label = format!("Tell the desk of {}: {}", kept.billed.card.number, write_games(&games));
                self.outbox.push_past_refusals(Action::new(
                    label,
                    ReportCommand::Dispute {
                        id: kept.id(),
                        sides,
                        games,
                        ending,
                        winner,
                        scoring: Some(kept.billed.scoring),
                        court: kept.court,
                    },
                ));
            }
        } else if kept.state == State::Sent && letters.is_empty() {
            self.forget(kept.id());
        }
    }

    /// Starts a turn on a match, from the taps that it already has. If this device had got further
    /// before a refusal, those taps are sent again.
    pub fn take(self, scorable: &Scorable, court: Option<u16>, sheet: SheetView) {
        let Billed { card, scoring, .. } = &scorable.billed;
        let is_same = |old: &&Kept| {
            old.id() == card.id && old.billed.card.sides() == card.sides() && old.billed.scoring == *scoring
        };
        let refused = self
            .kept
            .read_untracked()
            .iter()
            .find(is_same)
            .and_then(|old| Some(old.taps.strip_prefix(&sheet.taps[..])?.to_vec()));
        self.forget(card.id);
        let (turn, taps) = (browser::new_id(), sheet.taps.len() as u32);
        let taking = Taking {
            id: card.id,
            turn,
            replaces: sheet.turn,
            taps,
            sides: card.sides(),
            scoring: Some(*scoring),
            court,
        };
        self.outbox.push(Action::new(format!("Start scoring {}", card.number), SheetCommand::Take(taking)));
        self.kept.write().push(Kept {
            link: self.link,
            billed: scorable.billed.clone(),
            grades: scorable.grades.clone(),
            court,
            turn,
            taps: sheet.taps,
            state: State::InHand,
            outcome: None,
        });
        self.change(card.id, |_| ());
        refused.into_iter().flatten().for_each(|timed| self.tap(card.id, timed.tap));
    }

    pub fn tap(self, id: MatchId, tap: Tap) {
        let Some(mut kept) = self.kept.read_untracked().iter().find(|kept| kept.id() == id).cloned() else {
            return;
        };
        if kept.state != State::InHand || !kept.board().allows(&tap) {
            return;
        }
        let (index, at_ms) = (kept.taps.len() as u32, js_sys::Date::now() as i64);
        kept.taps.push(TimedTap { tap: tap.clone(), at_ms });
        let label = format!("{}: {}", kept.billed.card.number, write_games(&kept.board().games));
        self.outbox.push(Action::new(label, SheetCommand::Tap { id, turn: kept.turn, index, tap, at_ms }));
        self.change(id, |old| *old = kept);
    }

    pub fn change(self, id: MatchId, change: impl FnOnce(&mut Kept)) {
        if let Some(kept) = self.kept.write().iter_mut().find(|kept| kept.id() == id) {
            change(kept);
            shelf::put(&format!("{PREFIX}{id}"), kept);
        }
    }

    /// Drops this device's copy, with any refusal of it.
    pub fn forget(self, id: MatchId) {
        untrack(|| self.outbox.about(id))
            .iter()
            .filter(|it| it.refusal.is_some())
            .for_each(|it| self.outbox.discard(it.id));
        shelf::remove(&format!("{PREFIX}{id}"));
        self.kept.write().retain(|kept| kept.id() != id);
    }
}
