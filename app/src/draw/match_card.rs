//! A match, and the entries in it.

use domain::{
    draw::{MatchCard, Seat},
    entries::EntryLabel,
    people::Affiliation,
    scoring::{BySide, Ending, Score, Side},
    text,
};
use leptos::prelude::*;

use crate::kit::{Glyph, Icon};

stylance::import_style!(css, "match_card.module.css");

/// A piece of a public page that a live update replaces by itself. Parts never nest.
#[component]
pub fn Part(children: Children) -> impl IntoView {
    view! { <live-part>{children()}</live-part> }
}

/// `keep_space` lines names up in a list where only some have a crest.
#[component]
pub fn CrestMark(affiliation: Option<Affiliation>, #[prop(optional)] keep_space: bool) -> impl IntoView {
    match affiliation {
        Some(Affiliation { name, hue }) => {
            let letters = text::initials(&name);
            view! {
                <span class=css::crest data-hue=hue title=name aria-hidden="true">
                    {letters}
                </span>
            }
            .into_any()
        }
        None => keep_space.then(|| view! { <span class=css::crest></span> }).into_any(),
    }
}

#[component]
pub fn Names(label: EntryLabel) -> impl IntoView {
    view! {
        <CrestMark affiliation=label.affiliation />
        <span class=css::names>
            {label
                .names
                .into_iter()
                .map(|name| view! { <span class="whole-words">{name}</span> })
                .collect_view()}
        </span>
        {label
            .seed
            .map(|seed| {
                view! {
                    <span class=css::seed>
                        <i class="sr">"seed "</i>
                        {seed}
                    </span>
                }
            })}
    }
}

/// Both sides with their games. `first_line` numbers them as a knockout's lines.
#[component]
pub fn Sides(
    seats: BySide<Seat>,
    #[prop(default = None)] score: Option<Score>,
    #[prop(default = None)] first_line: Option<usize>,
) -> impl IntoView {
    let side = |(side, seat): (Side, Seat)| {
        let outcome = score.as_ref().map(|score| if score.winner == Some(side) { "won" } else { "lost" });
        let games = score.iter().flat_map(|score| {
            score.games.iter().enumerate().map(move |(index, game)| {
                view! {
                    <span class=css::game data-won=score.game_winner(index) == Some(side)>
                        {game[side]}
                    </span>
                }
            })
        });
        let occupant = match seat {
            Seat::Entry(label) => view! { <Names label /> }.into_any(),
            vacant => view! { <span class=css::vacant>{vacant.name()}</span> }.into_any(),
        };
        view! {
            <div class=css::side data-outcome=outcome>
                {first_line.map(|line| view! { <span class=css::line>{line + side as usize}</span> })}
                {occupant}
                <span class=css::mark>
                    {(outcome == Some("won"))
                        .then(|| {
                            view! {
                                <Icon glyph=Glyph::Check />
                                <i class="sr">"won"</i>
                            }
                        })}
                </span>
                {games.collect_view()}
            </div>
        }
    };
    Side::BOTH.into_iter().zip(seats.0).map(side).collect_view()
}

/// `context` goes after the match's number, such as its stage.
#[component]
pub fn MatchTile(
    card: MatchCard,
    #[prop(optional, into)] context: String,
    /// In place of "To play".
    #[prop(optional)]
    state: Option<String>,
    #[prop(default = None)] first_line: Option<usize>,
) -> impl IntoView {
    let is_waiting = card.sides().is_none();
    let usual = match card.score.as_ref().map(|score| score.ending) {
        Some(Ending::Played) => "",
        Some(ending) => ending.title(),
        None if card.is_ready() => "To play",
        None => "",
    };
    let state =
        card.court.map(|court| format!("On court {court}")).or(state).unwrap_or_else(|| usual.to_owned());
    view! {
        <article
            class=["panel", css::tile].join(" ")
            data-waiting=is_waiting
            data-on-court=card.court.is_some()
        >
            <header>
                <b>{card.number.to_string()}</b>
                <span class="grow">{context}</span>
                <span class=css::state>{state}</span>
            </header>
            <Sides seats=card.seats score=card.score first_line />
        </article>
    }
}

#[component]
pub fn ByeTile(seats: BySide<Seat>, first_line: Option<usize>) -> impl IntoView {
    view! {
        <article class=["panel", css::tile, css::bye].join(" ")>
            <header>"No match"</header>
            <Sides seats first_line />
        </article>
    }
}

#[component]
pub fn Champion(label: EntryLabel, category: String) -> impl IntoView {
    view! {
        <section class=["flood", css::champion].join(" ")>
            <Icon glyph=Glyph::Trophy />
            <div class="grow">
                <h2 class="hud">{format!("Champion · {category}")}</h2>
                <p class="mast">{label.name()}</p>
            </div>
        </section>
    }
}
