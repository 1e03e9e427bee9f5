//! Placing cards in an album: which one a drag picks up, and when pages turn.

use super::{AlbumSlot, AlbumView, CardState, Input, Tier};
use crate::PersonId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Placing {
    pub page: usize,
    pub is_turning: bool,
    /// A turn that a drag needs, waiting for the one in progress.
    queued: Option<usize>,
    /// The one card that is moving.
    pub hand: Option<(PersonId, CardState)>,
    /// Placed on this device, whether or not the view shows it yet.
    placed: Vec<(PersonId, Tier)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Grab,
    /// On someone's slot. Anywhere else, or a cancelled touch, is none.
    Drop(Option<PersonId>),
    /// The moving card's motion has ended.
    Finish,
    TurnTo(usize),
    TurnEnded,
    PlaceAll,
}

impl AlbumView {
    pub fn slots_on(&self, page: usize) -> impl Iterator<Item = &AlbumSlot> {
        self.pages
            .get(page)
            .into_iter()
            .flat_map(|page| &page.slots)
            .filter_map(|&at| self.slots.get(at as usize))
    }
}

impl Placing {
    /// The tier of the card in a slot.
    pub fn shown(&self, slot: &AlbumSlot) -> Option<Tier> {
        let is_landing = self.hand == Some((slot.person, CardState::Snapping));
        let here = self.placed.iter().filter(|it| it.0 == slot.person).map(|it| it.1).max();
        slot.placed.max(here.filter(|_| !is_landing))
    }

    /// The cards that are still to be placed, the moving one included until it is dropped in its slot.
    pub fn pending(&self, album: &AlbumView) -> impl Iterator<Item = (PersonId, Tier)> {
        let held = album.slots.iter().filter_map(|slot| Some((slot, slot.held.as_ref()?.tier)));
        let waiting = held
            .filter(|&(slot, tier)| slot.placed < Some(tier) && !self.placed.contains(&(slot.person, tier)));
        waiting.map(|(slot, tier)| (slot.person, tier))
    }

    /// Gives the cards that the move places.
    pub fn make(&mut self, album: &AlbumView, made: Move) -> Vec<PersonId> {
        let mut placed = Vec::new();
        match (made, self.hand) {
            (Move::Grab, None) => self.grab(album),
            (Move::Drop(target), Some((person, state))) if state.is_held() => {
                let is_right =
                    target == Some(person) && album.slots_on(self.page).any(|slot| slot.person == person);
                self.hand =
                    Some((person, state.after(if is_right { Input::RightDrop } else { Input::WrongDrop })));
                self.queued = None;
                placed.extend(self.pending(album).filter(|card| is_right && card.0 == person));
            }
            (Move::Finish, Some((person, state))) => {
                let is_moving = |state: &CardState| !matches!(state, CardState::Pending | CardState::Placed);
                self.hand = Some(state.after(Input::Finish)).filter(is_moving).map(|state| (person, state));
            }
            (Move::TurnTo(page), None) if !self.is_turning && page < album.pages.len() => self.turn_to(page),
            (Move::TurnEnded, _) => {
                self.is_turning = false;
                self.queued.take().into_iter().for_each(|page| self.turn_to(page));
            }
            (Move::PlaceAll, None) => placed.extend(self.pending(album)),
            _ => {}
        }
        self.placed.extend(&placed);
        placed.into_iter().map(|(person, _)| person).collect()
    }

    /// The highest tier that belongs on the open page, or else the highest of all.
    fn grab(&mut self, album: &AlbumView) {
        let is_on = |page, person| album.slots_on(page).any(|slot| slot.person == person);
        let best = self
            .pending(album)
            .min_by_key(|&(person, tier)| (!is_on(self.page, person), std::cmp::Reverse(tier)));
        let Some((person, _)) = best else { return };
        self.hand = Some((person, CardState::Pending.after(Input::Grab)));
        match (0..album.pages.len()).find(|&page| is_on(page, person)).filter(|_| !is_on(self.page, person)) {
            page if self.is_turning => self.queued = page,
            page => page.into_iter().for_each(|page| self.turn_to(page)),
        }
    }

    fn turn_to(&mut self, page: usize) {
        self.is_turning = std::mem::replace(&mut self.page, page) != page;
    }
}
