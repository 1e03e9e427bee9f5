//! Saying how things stand: a rail, an icon and a sentence, never colour alone.

use leptos::prelude::*;

use super::{Glyph, Icon};

stylance::import_style!(css, "notice.module.css");

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Good,
    Wait,
    Stop,
    Info,
}

impl Tone {
    pub const fn class(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Wait => "wait",
            Self::Stop => "stop",
            Self::Info => "info",
        }
    }

    pub const fn glyph(self) -> Glyph {
        match self {
            Self::Good => Glyph::Check,
            Self::Wait => Glyph::Clock,
            Self::Stop => Glyph::Cross,
            Self::Info => Glyph::Info,
        }
    }
}

#[component]
pub fn Notice(tone: Tone, #[prop(optional)] glyph: Option<Glyph>, children: Children) -> impl IntoView {
    view! {
        <div class=[css::notice, tone.class()].join(" ") role=(tone == Tone::Stop).then_some("alert")>
            <Icon glyph=glyph.unwrap_or(tone.glyph()) />
            <div class="grow">{children()}</div>
        </div>
    }
}

#[component]
pub fn ErrorNotice(error: RwSignal<Option<String>>) -> impl IntoView {
    move || error.get().map(|message| view! { <Notice tone=Tone::Stop>{message}</Notice> })
}

/// A screen or a list with nothing to show, and what to do about it.
#[component]
pub fn Empty(glyph: Glyph, #[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <section class=["panel", css::empty].join(" ")>
            <Icon glyph />
            <h2 class="title">{title}</h2>
            {children()}
        </section>
    }
}

/// Unseen words that a screen reader speaks whenever they change. They should change only for news.
#[component]
pub fn Spoken(#[prop(into)] words: Callback<(), String>) -> impl IntoView {
    let words = Memo::new(move |_| words.run(()));
    view! {
        <p class="sr" aria-live="polite">
            {words}
        </p>
    }
    .into_any()
}
