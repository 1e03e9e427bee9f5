//! For a form that is filled in again and again, faster than the server may answer.

use domain::CommandId;
use leptos::prelude::*;

use super::{Action, Outbox};

/// The form clears itself as it sends. If the server refuses, it is offered back what was typed.
pub struct Rapid<Typed: 'static> {
    pub error: RwSignal<Option<String>>,
    outbox: Outbox,
    sent: StoredValue<Vec<(Vec<CommandId>, Typed)>>,
    /// The refused commands that the form has taken back, which its next sending replaces.
    restored: StoredValue<Vec<CommandId>>,
}

impl<Typed> Clone for Rapid<Typed> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Typed> Copy for Rapid<Typed> {}

impl<Typed: Send + Sync> Rapid<Typed> {
    /// `restore` answers whether it took the typing back. It should not, over something newer.
    pub fn new(restore: impl Fn(Typed) -> bool + 'static) -> Self {
        let (error, sent, restored) = Default::default();
        let this = Self { error, outbox: expect_context(), sent, restored };
        Effect::new(move || {
            let letters = this.outbox.letters.get();
            let sent = std::mem::take(&mut *this.sent.write_value());
            for (ids, typed) in sent {
                let mut own = letters.iter().filter(|letter| ids.contains(&letter.id)).peekable();
                let is_unanswered = own.peek().is_some();
                match own.find_map(|letter| Some(format!("{}: {}", letter.label, letter.refusal.as_ref()?))) {
                    Some(refusal) => {
                        this.error.set(Some(refusal));
                        if untrack(|| restore(typed)) {
                            this.restored.write_value().extend(ids);
                        }
                    }
                    None if is_unanswered => this.sent.write_value().push((ids, typed)),
                    None => {}
                }
            }
        });
        this
    }

    pub fn send(self, actions: Vec<Action>, typed: Typed) {
        self.error.set(None);
        std::mem::take(&mut *self.restored.write_value()).into_iter().for_each(|id| self.outbox.discard(id));
        let ids = actions.into_iter().map(|action| self.outbox.push(action)).collect();
        self.sent.write_value().push((ids, typed));
    }
}
