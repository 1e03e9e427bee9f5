//! Player cards in public, where the organizer has turned them on.

use domain::{public::PublicView, text};
use leptos::prelude::*;

use super::css;
use crate::{cards::Card, draw::Part};

const MOST_SHOWN: usize = 24;

/// Those whose names fit a folded query, most experienced first.
pub fn cards(view: &PublicView, query: &str) -> AnyView {
    let found = view.cards.iter().filter(|card| text::has_words(&text::fold(&card.name), query));
    let card = |face| {
        view! {
            <Part>
                <Card face />
            </Part>
        }
    };
    let cards = found.take(MOST_SHOWN).cloned().map(card).collect_view();
    view! { <div class=["cards", css::gallery].join(" ")>{cards}</div> }.into_any()
}

pub fn gallery(view: &PublicView) -> AnyView {
    let words = match view.cards.len() {
        0 => "The organizer has not made cards public.",
        1..=MOST_SHOWN => "Everyone's card, most experienced first.",
        _ => "The most experienced players. Find a name above for anyone else's card.",
    };
    view! {
        <p class="soft">{words}</p>
        {cards(view, "")}
    }
    .into_any()
}
