//! Screens as they were last seen, for when the server cannot be reached.
//!
//! A page's data is kept here. Where there is a service worker, it keeps the HTML and the assets too.

use domain::page::Address;
use js_sys::Reflect;
use leptos::{prelude::*, task::spawn_local};
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ServiceWorkerRegistration;

use super::{live::Heading, shelf};
use crate::wire::Holding;

const PREFIX: &str = "smashday.screen.";

/// One page is kept for each of a few screens. This leaves most of the storage to the outbox.
const MAX_BYTES: usize = 250_000;

fn key(address: Address) -> String {
    format!("{PREFIX}{}", <&str>::from(address.screen))
}

pub fn keep(address: Address, json: &Value) {
    match address.screen.is_for_the_hall().then(|| json.to_string()) {
        Some(text) if text.len() <= MAX_BYTES => _ = shelf::put_text(&key(address), &text),
        _ => shelf::remove(&key(address)),
    }
}

pub fn recall(holding: Holding, address: Address) -> Option<(Value, Heading)> {
    let json = shelf::get(&key(address))?;
    let page = Heading::deserialize(&json)
        .ok()
        .filter(|it| it.address == address && it.shell.link == holding.link)?;
    Some((json, page))
}

pub fn forget_all() {
    shelf::keys(PREFIX).iter().for_each(|key| shelf::remove(key));
    tell_worker("forget");
}

/// Asks the service worker to keep the page that is open. A plain-HTTP address has no worker.
pub fn keep_shell() {
    tell_worker(&window().location().href().unwrap_or_default());
}

fn tell_worker(message: &str) {
    let (navigator, message) = (window().navigator(), message.into());
    if !Reflect::has(&navigator, &"serviceWorker".into()).unwrap_or(false) {
        return;
    }
    spawn_local(async move {
        let workers = navigator.service_worker();
        // Registering fails offline, when an earlier worker may well be there.
        JsFuture::from(workers.register("/worker.js")).await.ok();
        let Ok(ready) = workers.ready() else { return };
        let registration =
            JsFuture::from(ready).await.map(JsCast::unchecked_into::<ServiceWorkerRegistration>);
        registration.ok().and_then(|it| it.active()).map(|worker| worker.post_message(&message));
    });
}
