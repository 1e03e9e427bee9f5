//! The first tab: how each category stands, the latest results, and what is ready to play.

use std::cmp::Reverse;

use domain::{
    draw::{DrawView, MatchCard},
    public::PublicView,
};
use leptos::prelude::*;

use super::{Tab, courts::estimated_tile, css, path};
use crate::{
    draw::{MatchTile, Part},
    kit::{Glyph, Icon, Meter},
};

const LISTED: usize = 6;

pub fn tile(draw: &DrawView, card: &MatchCard) -> AnyView {
    view! { <MatchTile card=card.clone() context=format!("{} · {}", draw.name, card.stage) /> }.into_any()
}

pub fn overview(view: &PublicView) -> AnyView {
    let matches = || view.draws.iter().flat_map(|draw| draw.matches().map(move |card| (draw, card)));
    let mut latest: Vec<_> = matches().filter(|(_, card)| card.played_at_ms.is_some()).collect();
    latest.sort_by_key(|(_, card)| Reverse((card.played_at_ms, card.number)));
    let mut ready: Vec<_> = matches().filter(|(_, card)| card.is_ready()).collect();
    ready.sort_by_key(|(_, card)| (card.round, card.number));

    let next: Vec<_> = view
        .upcoming
        .iter()
        .filter(|it| it.billed.card.is_ready())
        .take(LISTED)
        .map(estimated_tile)
        .collect();
    let has_winners = view.podiums.iter().any(|podium| !podium.honours.is_empty());
    let winners = has_winners.then(|| {
        view! {
            <a class="link disclosure" href=path(view, Tab::Winners, None)>
                "See the winners"
            </a>
        }
    });
    let tiles = |cards: Vec<(&DrawView, &MatchCard)>| {
        cards.into_iter().take(LISTED).map(|(draw, card)| tile(draw, card)).collect()
    };
    let list = |title: &'static str, tiles: Vec<AnyView>| {
        let section = (!tiles.is_empty()).then(|| {
            view! {
                <h2 class=["title", css::section].join(" ")>{title}</h2>
                <div class="cards">{tiles}</div>
            }
        });
        view! { <Part>{section}</Part> }
    };
    let (next, ready) = if view.courts.is_empty() { (Vec::new(), tiles(ready)) } else { (next, Vec::new()) };
    view! {
        {view.leagues.iter().map(|it| super::league::now(view, it)).collect_view()}
        {list("Next on court", next)}
        <div class=["staggered", css::standings]
            .join(" ")>{view.draws.iter().map(|draw| standing(view, draw)).collect_view()}</div>
        <Part>{winners}</Part>
        {(!view.cards.is_empty())
            .then(|| {
                view! {
                    <a class="link disclosure" href=path(view, Tab::Cards, None)>
                        "See the players' cards"
                    </a>
                }
            })}
        {list("Latest results", tiles(latest))}
        {list("Ready to play", ready)}
    }
    .into_any()
}

fn standing(view: &PublicView, draw: &DrawView) -> AnyView {
    let is_in_groups = draw.brackets.is_empty()
        || draw.groups.iter().flat_map(|group| &group.matches).any(|card| !card.has_ended());
    let href = path(view, if is_in_groups { Tab::Groups } else { Tab::Draws }, Some(draw.category));
    let state = match (&draw.champion, draw.matches().find(|card| !card.has_ended())) {
        (Some(champion), _) => view! {
            <p class=["row", css::winner].join(" ")>
                <Icon glyph=Glyph::Trophy />
                <i class="sr">"Champion: "</i>
                <b>{champion.name()}</b>
            </p>
        }
        .into_any(),
        (None, next) => {
            let stage = if is_in_groups { "Groups" } else { next.map_or("Finished", |card| &card.stage) };
            view! { <p class="note">{format!("{stage} · {} of {} played", draw.tally.ended, draw.tally.total)}</p> }.into_any()
        }
    };
    let (name, tally) = (draw.name.clone(), draw.tally);
    view! {
        <div class="flood">
            <Part>
                <a href=href>
                    <h2 class="title">{name}</h2>
                    {state}
                    <Meter tally />
                </a>
            </Part>
        </div>
    }
    .into_any()
}
