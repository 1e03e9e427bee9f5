//! One court as it stands. The desk, the hall screen and the public page all use it.

use domain::{
    draw::Seat,
    entries::EntryLabel,
    schedule::{CourtState, CourtView, OnCourt},
    scoring::Side,
};
use leptos::prelude::*;

use crate::{
    draw::Names,
    kit::{Glyph, Icon, LiveChip, Tag, Tone},
};

stylance::import_style!(css, "court_tile.module.css");

/// A parent scales it with `font-size`.
#[component]
pub fn CourtTile(court: CourtView) -> impl IntoView {
    let CourtView { court, state } = court;
    let tag = |tone: Option<Tone>, words: &'static str| view! { <Tag tone>{words}</Tag> }.into_any();
    let (kind, context, chip, body) = match state {
        CourtState::Free => ("free", String::new(), tag(Some(Tone::Good), "Free"), None),
        CourtState::Closed => ("closed", String::new(), tag(None, "Closed"), None),
        CourtState::Taken(on) => match (&on.live, on.is_calling) {
            (_, true) => ("calling", on.billed.context(), tag(Some(Tone::Wait), "Called"), Some(on)),
            (Some(_), _) => ("live", on.billed.context(), LiveChip().into_any(), Some(on)),
            (None, _) => ("live", on.billed.context(), tag(None, "In play"), Some(on)),
        },
    };
    view! {
        <div class=css::tile data-court=kind>
            <header>
                <h3 class=css::number>
                    <i class="sr">"Court "</i>
                    {court}
                </h3>
                <span class=["clip grow", css::context].join(" ")>{context}</span>
                {chip}
            </header>
            {body.map(|on| view! { <Scoreline on=*on /> })}
        </div>
    }
}

#[component]
pub fn Scoreline(on: OnCourt) -> impl IntoView {
    let OnCourt { billed, minutes, missing, live, silent_minutes, is_calling } = on;
    let side = |(side, seat): (Side, Seat)| {
        let score = live.as_ref().and_then(|live| {
            let (playing, played) = live.games.split_last()?;
            let game = |game: &domain::scoring::Game| {
                view! {
                    <span class=css::game data-won=game.leader() == Some(side)>
                        {game[side]}
                    </span>
                }
            };
            Some(view! {
                {played.iter().map(game).collect_view()}
                <span class=css::serve>
                    {(live.serving == side)
                        .then(|| {
                            view! {
                                <Icon glyph=Glyph::Shuttle />
                                <i class="sr">"serving"</i>
                            }
                        })}
                </span>
                <b class=css::points>{playing[side]}</b>
            })
        });
        view! {
            <div class=css::side>
                <div class="row grow">
                    {seat
                        .label()
                        .cloned()
                        .map(|label| view! { <Names label=EntryLabel { seed: None, ..label } /> })}
                </div>
                {missing[side].then(|| view! { <Tag tone=Tone::Stop>"Missing"</Tag> })}
                {score}
            </div>
        }
    };
    let state = match (silent_minutes, &live) {
        (Some(age), _) => format!("Score is {age} min old"),
        (None, Some(live)) => live.state.clone(),
        (None, None) if is_calling => "Please come to court".to_owned(),
        (None, None) => billed.scoring.to_string(),
    };
    view! {
        <div class=css::scoreline data-stale=silent_minutes.is_some()>
            {Side::BOTH.into_iter().zip(billed.card.seats.0).map(side).collect_view()}
            <footer>
                <span class="grow">{state}</span>
                {format!("{} · {minutes} min", billed.card.number)}
            </footer>
        </div>
    }
}
