//! What deciding a command works with, and what it yields.

use fastrand::Rng;
use uuid::{Builder, Uuid};

use crate::{
    Club, Detail, Event, Note, NoteId, PersonId, Refusal,
    access::{Demand, Grant},
    schedule::{Draft, Moment},
};

/// Stored in one transaction, then applied. No events means that nothing needed to change.
#[derive(Debug, Default)]
pub struct Outcome {
    pub events: Vec<Event>,
    pub details: Vec<Detail>,
}

/// A feature's commands. `decide` is reached only once `demand` has been met.
pub(crate) trait Decide {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal>;
    fn decide(&self, club: &Club, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal>;
}

pub(crate) struct Decision {
    pub rng: Rng,
    /// Set for commands. What is decided outside one takes any time that it needs as an argument.
    pub now: Moment,
    pub draft: Option<Draft>,
    pub outcome: Outcome,
}

impl Decision {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), now: Moment::UNIX_EPOCH, draft: None, outcome: Outcome::default() }
    }

    pub fn emit(&mut self, event: impl Into<Event>) {
        self.outcome.events.push(event.into());
    }

    pub fn keep(&mut self, detail: Detail) {
        self.outcome.details.push(detail);
    }

    /// Puts free text in an erasable row, and gives the id for the event to hold.
    pub fn note(&mut self, text: String, about: &[PersonId]) -> NoteId {
        let note = self.new_id();
        self.keep(Detail::Note { note, content: Note { text, about: about.to_vec() } });
        note
    }

    pub fn new_id<Id: From<Uuid>>(&mut self) -> Id {
        Builder::from_random_bytes(self.rng.u128(..).to_be_bytes()).into_uuid().into()
    }
}
