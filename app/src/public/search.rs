//! Find my name: each entry that fits, with all its matches.

use std::collections::BTreeMap;

use domain::{
    draw::{DrawView, MatchCard, Seat},
    entries::EntryLabel,
    public::PublicView,
    text,
};
use leptos::prelude::*;

use super::{courts::estimate, css, overview::tile};
use crate::{
    draw::{MatchTile, Part},
    kit::{Empty, Glyph},
};

const MOST_FOUND: usize = 20;

pub fn search(view: &PublicView, typed: &str) -> AnyView {
    let query = text::fold(typed);
    let is_found =
        |label: &&EntryLabel| label.names.iter().any(|name| text::has_words(&text::fold(name), &query));
    let mut found = BTreeMap::new();
    for (position, draw) in view.draws.iter().enumerate().filter(|_| !query.is_empty()) {
        let labels = draw.places().into_iter().map(|(_, label)| label).filter(is_found);
        found.extend(labels.map(|label| ((label.name(), position, label.entry), (draw, label))));
    }
    let teams = super::league::found(view, &query);
    if found.is_empty() && teams.is_empty() {
        let title = if query.is_empty() {
            "Find your name".to_owned()
        } else {
            format!("No “{typed}” in the draws")
        };
        return view! {
            <Empty glyph=Glyph::Search title>
                <p>"Type any part of a name above. Accents and capitals do not matter."</p>
            </Empty>
        }
        .into_any();
    }
    let more = (found.len() > MOST_FOUND).then(|| view! { <p class="soft">{format!("{} more fit. Type more of the name.", found.len() - MOST_FOUND)}</p> });
    view! {
        {found.into_values().take(MOST_FOUND).map(|(draw, label)| entry(view, draw, label)).collect_view()}
        {more}
        {teams}
        {super::cards::cards(view, &query)}
    }
    .into_any()
}

/// What is still to play comes first.
fn entry(view: &PublicView, draw: &DrawView, label: &EntryLabel) -> AnyView {
    let is_theirs = |seat: &Seat| seat.label().is_some_and(|seated| seated.entry == label.entry);
    let mut matches: Vec<_> = draw.matches().filter(|card| card.seats.0.iter().any(is_theirs)).collect();
    let on_court = |id| view.courts.iter().find(|court| court.on().is_some_and(|on| on.billed.card.id == id));
    let place = |id| view.upcoming.iter().position(|upcoming| upcoming.billed.card.id == id);
    matches.sort_by_key(|card| (card.has_ended(), place(card.id)));
    let shown = |card: &MatchCard| {
        match (on_court(card.id), place(card.id)) {
(Some(court), _) => view! {
    <MatchTile card=card.clone() context=card.stage.clone() state=format!("On court {} now", court.court) />
}.into_any(),
(_, Some(at)) => view! { <MatchTile card=card.clone() context=card.stage.clone() state=estimate(&view.upcoming[at]) /> }.into_any(),
_ => tile(draw, card),
}
    };
    let tiles: Vec<_> = matches.into_iter().map(shown).collect();
    view! {
        <header class=css::section>
            <h2 class="title">{label.name()}</h2>
            <p class="note">{draw.name.clone()}</p>
        </header>
        <div class="cards">
            <Part>{tiles}</Part>
        </div>
    }
    .into_any()
}
