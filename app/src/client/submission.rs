//! A form's trip through the outbox.

use std::time::Duration;

use domain::{Command, CommandId};
use leptos::prelude::*;

use super::Outbox;

/// A form waits this long for a refusal. After that the outbox has its commands safe, and it moves on.
const PATIENCE: Duration = Duration::from_millis(1200);

/// A command, and the words for it in the sync strip.
pub struct Action(pub(super) String, pub(super) Command);

impl Action {
    pub fn new(label: impl Into<String>, command: impl Into<Command>) -> Self {
        Self(label.into(), command.into())
    }
}

/// Keeps what was typed until the commands are saved or safely queued, and shows a refusal in place.
#[derive(Clone, Copy)]
pub struct Submission {
    pub error: RwSignal<Option<String>>,
    outbox: Outbox,
    awaited: RwSignal<Vec<CommandId>>,
    refused: StoredValue<Vec<CommandId>>,
    on_done: Callback<()>,
}

impl Submission {
    pub fn new(on_done: impl Fn() + Send + Sync + 'static) -> Self {
        Self::start(Callback::new(move |()| on_done()))
    }

    fn start(on_done: Callback<()>) -> Self {
        let (error, awaited, refused) = Default::default();
        let this = Self { error, outbox: expect_context(), awaited, refused, on_done };
        Effect::new(move || {
            let awaited = this.awaited.get();
            if awaited.is_empty() {
                return;
            }
            let refusals: Vec<_> = this.outbox.letters.with(|letters| {
                letters
                    .iter()
                    .filter(|letter| awaited.contains(&letter.id))
                    .map(|letter| letter.refusal.clone())
                    .collect()
            });
            if refusals.is_empty() {
                this.finish(&awaited);
            } else if let Some(refusal) = refusals.into_iter().flatten().next() {
                this.error.set(Some(refusal));
                this.refused.set_value(awaited);
                this.awaited.set(Vec::new());
            }
        });
        this
    }

    pub fn send(self, action: Action) {
        self.send_all(vec![action]);
    }

    /// Sending again takes the place of this form's earlier, refused attempt.
    pub fn send_all(self, actions: Vec<Action>) {
        if !self.awaited.read_untracked().is_empty() {
            return;
        }
        self.error.set(None);
        std::mem::take(&mut *self.refused.write_value()).into_iter().for_each(|id| self.outbox.discard(id));
        let sent: Vec<_> = actions.into_iter().map(|action| self.outbox.push(action)).collect();
        self.awaited.set(sent.clone());
        set_timeout(move || self.finish(&sent), PATIENCE);
    }

    /// Sends an action, or shows why the form could not make one.
    pub fn attempt(self, action: Result<Action, String>) {
        self.attempt_all(action.map(|action| vec![action]));
    }

    pub fn attempt_all(self, actions: Result<Vec<Action>, String>) {
        actions.map_or_else(|reason| self.error.set(Some(reason)), |actions| self.send_all(actions));
    }

    fn finish(self, sent: &[CommandId]) {
        if self.awaited.try_with_untracked(|awaited| awaited == sent) == Some(true) {
            self.awaited.set(Vec::new());
            untrack(|| self.on_done.run(()));
        }
    }
}
