//! A player's own card: how far it is from its next tier, and the moment that it gets there.

use domain::cards::{CardCommand, CardFace, Tier};
use leptos::{html, prelude::*};

use super::{Card, TierMark, css, enlarged::Enlarged, export::Export};
use crate::client::{Action, Outbox};

#[component]
fn Experience(xp: u32) -> impl IntoView {
    let tier = Tier::of(xp);
    let (words, gained, span) = match tier.next() {
        Some(next) => {
            let words = format!("{xp} XP · {} more to {}", next.threshold() - xp, next.title());
            (words, xp - tier.threshold(), next.threshold() - tier.threshold())
        }
        None => (format!("{xp} XP · the highest tier"), 1, 1),
    };
    view! {
        <p class="row">
            <TierMark tier />
            <b class="mast">{tier.title()}</b>
            <span class="hud">{format!("Tier {}", tier as u8)}</span>
        </p>
        <label class="stack">
            <progress class=css::bar value=gained max=span></progress>
            <b>{words}</b>
        </label>
        <p class="note">{Tier::RULE}</p>
    }
    .into_any()
}

/// A card, with its progress and the ways to save it.
#[component]
pub fn Showcase(face: Memo<CardFace>) -> impl IntoView {
    let card = NodeRef::<html::Div>::new();
    view! {
        <div class=["panel padded", css::top].join(" ")>
            <div node_ref=card>{move || view! { <Card face=face.get() /> }}</div>
            <div class="stack">{move || view! { <Experience xp=face.read().xp /> }} <Export card face /></div>
        </div>
    }
    .into_any()
}

#[component]
pub fn OwnCard(face: Memo<CardFace>, is_promoted: Signal<bool>) -> impl IntoView {
    let (outbox, seen) = (expect_context::<Outbox>(), RwSignal::new(Tier::Base));
    let promotion =
        Memo::new(move |_| Some(face.read().tier).filter(|&tier| is_promoted.get() && tier > seen.get()));
    let celebrate = move |tier: Tier| {
        let close = move || {
            outbox.push(Action::new("See a new tier", CardCommand::Celebrate));
            seen.set(tier);
        };
        view! {
            <Enlarged
                face=face.get_untracked()
                over=view! { <b class=css::badge>"TIER UP"</b> }.into_any()
                on_close=close
            >
                <p class="volt wrapping">{tier.title()}</p>
                <p class="soft">"Your card has a new finish. Whoever plays you from now on gets this one."</p>
                <i class=css::rays></i>
            </Enlarged>
        }
    };
    view! {
        <section aria-label="My card">
            <Showcase face />
        </section>
        {move || promotion.get().map(celebrate)}
    }
}
