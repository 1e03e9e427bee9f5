//! A request that needs its answer now, and so cannot wait in the outbox.

use leptos::{prelude::*, task::spawn_local};
use serde::de::DeserializeOwned;

use super::api::Call;

#[derive(Clone, Copy)]
pub struct Request {
    pub error: RwSignal<Option<String>>,
    is_running: StoredValue<bool>,
    calls: StoredValue<u32>,
}

impl Request {
    pub fn new() -> Self {
        Self { error: RwSignal::new(None), is_running: StoredValue::new(false), calls: StoredValue::new(0) }
    }

    /// For reading again and again: only the answer to the last call is used.
    pub fn latest<T: DeserializeOwned>(self, call: Call, then: impl FnOnce(T) + 'static) {
        self.calls.update_value(|calls| *calls += 1);
        let number = self.calls.get_value();
        spawn_local(async move {
            let answer = call.send().await;
            if self.calls.try_get_value() == Some(number) {
                self.error.set(answer.map(then).err().map(|trouble| trouble.message()));
            }
        });
    }

    /// Does nothing while an earlier call is still out, so a double tap counts once.
    pub fn run<T: DeserializeOwned>(self, call: Call, then: impl FnOnce(T) + 'static) {
        if self.is_running.try_update_value(|running| std::mem::replace(running, true)) != Some(false) {
            return;
        }
        self.error.set(None);
        spawn_local(async move {
            let answer = call.send().await;
            // The screen may have closed meanwhile.
            if self.is_running.try_set_value(false).is_none() {
                answer.map_or_else(|trouble| self.error.set(Some(trouble.message())), then);
            }
        });
    }
}
