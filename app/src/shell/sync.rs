//! The sync strip: whether what this device did is saved, pending or refused.

use leptos::prelude::*;

use super::css::popover;
use crate::{
    client::{Letter, Outbox},
    kit::{Button, Each, Glyph, Icon, Notice, Spoken, Tone, When},
};

stylance::import_style!(css, "sync.module.css");

#[component]
pub fn SyncStrip() -> impl IntoView {
    let outbox: Outbox = expect_context();
    let state = Memo::new(move |_| {
        let letters = outbox.letters.read();
        let refused: Vec<_> = letters.iter().filter_map(|letter| letter.refusal.as_ref()).collect();
        match refused[..] {
            [.., last] => (Tone::Stop, format!("{} refused", refused.len()), last.clone()),
            [] if letters.is_empty() => (Tone::Good, "Saved".to_owned(), String::new()),
            [] if letters.iter().any(|letter| letter.is_unstored) => {
                (Tone::Wait, format!("{} pending", letters.len()), "Keep this tab open".to_owned())
            }
            [] => (Tone::Wait, format!("{} pending", letters.len()), "Kept on this device".to_owned()),
        }
    });
    let lamp = move |(tone, glyph)| {
        view! {
            <span data-lit=move || state.read().0 == tone>
                <Icon glyph />
            </span>
        }
    };
    // A change that goes straight through is no news.
    let news = move || match state.read().0 {
        Tone::Stop => "A change was refused.".to_owned(),
        Tone::Wait if outbox.trouble.read().is_some() => "Changes are waiting on this device.".to_owned(),
        _ => "Changes are getting through.".to_owned(),
    };
    view! {
        <Spoken words=news />
        <button
            class=move || [css::sync, state.read().0.class()].join(" ")
            popovertarget="outbox"
            data-testid="sync"
        >
            <span class=css::lamps>
                {[(Tone::Good, Glyph::Check), (Tone::Wait, Glyph::Up), (Tone::Stop, Glyph::Cross)].map(lamp)}
            </span>
            <b>{move || state.get().1}</b>
            <span class=["soft clip", css::detail].join(" ")>{move || state.get().2}</span>
        </button>
        <div class=popover id="outbox" popover="auto">
            <div class="stack">
                <h2 class="title">"Changes from this device"</h2>
                <When when=move || outbox.letters.read().is_empty()>
                    <Notice tone=Tone::Good>"Everything is saved on the server."</Notice>
                </When>
                {move || outbox.trouble.get().map(|trouble| view! { <p class="soft">{trouble}</p> })}
                <Each
                    each=move || outbox.letters.get()
                    key=|letter| (letter.id, letter.refusal.is_some())
                    let:letter
                >
                    <LetterRow letter />
                </Each>
            </div>
        </div>
    }
}

#[component]
fn LetterRow(letter: Letter) -> impl IntoView {
    let outbox: Outbox = expect_context();
    let Letter { id, label, refusal, .. } = letter;
    let tone = if refusal.is_some() { Tone::Stop } else { Tone::Wait };
    view! {
        <Notice tone>
            <div class="row">
                <p class="grow">
                    <b>{label}</b>
                    <br />
                    {refusal.unwrap_or_else(|| "Pending. It is sent as soon as it can be.".to_owned())}
                </p>
                {(tone == Tone::Stop)
                    .then(|| view! { <Button on_click=move || outbox.discard(id)>"Dismiss"</Button> })}
            </div>
        </Notice>
    }
}

/// What is waiting for the server and names an id or a command type, shown where it will appear.
#[component]
pub fn PendingAbout(id: String) -> impl IntoView {
    let outbox: Outbox = expect_context();
    let is_stuck = move |letter: &Letter| {
        letter.refusal.is_none() && letter.names(&id) && outbox.trouble.read().is_some()
    };
    view! {
        <Each
            each=move || outbox.letters.get().into_iter().filter(is_stuck.clone())
            key=|letter| letter.id
            let:letter
        >
            <LetterRow letter />
        </Each>
    }
}
