//! My day: when am I on?

use domain::{
    draw::Billed,
    schedule::{CalledMatch, MyDayView, OwnMatch, PlayerScoring},
    screen::Screen,
    text,
};
use leptos::prelude::*;

use super::court_tile::Scoreline;
use super::reports::{ReportStep, Reported};
use crate::{
    client::browser,
    draw::{MatchTile, Sides},
    kit::{Button, Each, Empty, Glyph, Icon, LinkButton, Look, Notice, Spoken, Tone, When, each_live},
    league::next_tie,
    money::standing,
    rating::{Summary, chance_words},
    shell::Session,
};

stylance::import_style!(css, "my_day.module.css");

#[component]
pub fn MyDayScreen(view: Memo<MyDayView>) -> impl IntoView {
    let (session, reporting) = (Session::get(), RwSignal::new(None::<Billed>));
    let (has_times, may) =
        (Memo::new(move |_| view.read().has_times), Memo::new(move |_| view.read().player_scoring));
    let call = Memo::new(move |_| {
        view.read().called.as_ref().filter(|it| it.on.is_calling).map(|it| (it.on.billed.card.id, it.court))
    });
    Effect::new(move || call.get().map_or((), |_| browser::buzz()));

    let scoring = move |billed: Billed| {
        let may = may.get();
        (may != PlayerScoring::Off && billed.card.is_ready()).then(|| {
            view! {
                <p class="row wrap">
                    {(may == PlayerScoring::Live)
                        .then(|| {
                            view! {
                                <LinkButton look=Look::Action href=session.path(Screen::OnCourt, None)>
                                    "Score it live"
                                </LinkButton>
                            }
                        })}
                    <Button
                        look=Look::Action
                        label=format!("Report the result of {}", billed.card.number)
                        on_click=move || reporting.set(Some(billed.clone()))
                    >
                        "Report the result…"
                    </Button>
                </p>
            }
        })
    };
    let called = move |CalledMatch { court, on }| {
        let words = match (court, on.is_calling) {
            (Some(court), true) => format!("Go to court {court}"),
            (Some(court), false) => format!("Court {court}"),
            (None, _) => "Wait for a court".to_owned(),
        };
        view! {
            <section class=["flood padded stack", css::called].join(" ") data-calling=on.is_calling>
                <h2 class="hud">
                    {format!(
                        "{} · {}",
                        if on.is_calling { "You are called" } else { "You are playing" },
                        on.billed.context(),
                    )}
                </h2>
                <p class="volt wrapping">{words}</p>
                <Scoreline on=on.clone() />
                {scoring(on.billed)}
            </section>
        }
    };
    let is_called = Memo::new(move |_| view.read().called.is_some());
    let next = Memo::new(move |_| view.read().next.clone());
    let coming = move || {
        let mut matches = next.get().into_iter();
        let first = if is_called.get() { None } else { matches.next() };
        let later = |OwnMatch { upcoming, side, .. }| {
            let billed = upcoming.billed;
            view! {
                <li class="stack">
                    <div class="row">
                        <p class="grow">
                            <span class="note clip">{billed.context()}</span>
                            <b>{format!("v {}", billed.card.seats[!side].name())}</b>
                        </p>
                        {has_times
                            .get()
                            .then(|| {
                                view! { <span class="soft">{format!("about {}", upcoming.time)}</span> }
                            })}
                    </div>
                    {(!has_times.get()).then(|| scoring(billed))}
                </li>
            }
        };
        view! {
            {first
                .map(|own| {
                    let scoring = scoring(own.upcoming.billed.clone());
                    view! {
                        <Next own has_times=has_times.get()>
                            {scoring}
                        </Next>
                    }
                })}
            {(matches.len() != 0).then(|| view! { <h2 class="title">"Then"</h2> })}
            <ul class="panel ruled">{matches.map(later).collect_view()}</ul>
        }
    };
    let latest = Memo::new(move |_| view.read().latest.clone());
    let results = Memo::new(move |_| view.read().results.clone());
    let last_result = move || {
        let card = results.read().first().map(|billed| billed.card.clone());
        card.and_then(|card| {
            Some(format!(
                "{} is recorded, as a win for {}.",
                card.number,
                card.seats[card.score?.winner?].name()
            ))
        })
        .unwrap_or_default()
    };
    view! {
        <div class="stack narrow">
            <Spoken words=last_result />
            <p class="sr" role="alert">
                {move || {
                    call.get().and_then(|(_, court)| Some(format!("You are called to court {}", court?)))
                }}
            </p>
            {move || {
                reporting
                    .get()
                    .map(|billed| view! { <ReportStep billed on_close=move || reporting.set(None) /> })
            }}
            {move || view.read().called.clone().map(called)}
            <Each
                each=move || view.read().reported.clone()
                key=|it| (it.billed.card.id, it.lines.clone())
                let:reported
            >
                <Reported reported reporting />
            </Each>
            {coming}
            {each_live(move || view.read().ties.clone(), |it| it.question.tie, next_tie)}
            <When when=move || !is_called.get() && next.read().is_empty() && view.read().ties.is_empty()>
                <Empty glyph=Glyph::Calendar title="No match is waiting for you">
                    <p>
                        "Once you are in a draw, through from your group or in a revealed line-up, your next match appears here by itself."
                    </p>
                </Empty>
            </When>
            <When when=move || has_times.get() && !next.read().is_empty()>
                <p>
                    <LinkButton href=format!("/api/v1{}", session.api("calendar")) external=true>
                        <Icon glyph=Glyph::Calendar />
                        "Add to my calendar"
                    </LinkButton>
                </p>
            </When>
            {move || {
                latest
                    .get()
                    .map(|summary| {
                        view! {
                            <section class="panel padded stack">
                                <h2 class="title">{format!("{} TEI", summary.track.title())}</h2>
                                <Summary summary />
                            </section>
                        }
                    })
            }}
            <When when=move || view.read().packs != 0>
                <a class="flood padded row" href=session.path(Screen::Album, None)>
                    <Icon glyph=Glyph::Cards />
                    <span class="title grow">
                        {move || text::count(view.read().packs, "pack", "packs")}" to open"
                    </span>
                    <Icon glyph=Glyph::Arrow />
                </a>
            </When>
            <When when=move || session.shell.read().tournament.has_league>
                <a class="panel padded row" href=session.path(Screen::LineUps, None)>
                    <span class="title grow">"My team's ties"</span>

                    <Icon glyph=Glyph::Arrow />
                </a>
            </When>
            <When when=move || view.read().owes.0 != 0>
                <a class="panel padded row" href=session.path(Screen::WhatIOwe, None)>
                    <span class="title grow">"What I owe"</span>
                    <b>{move || standing(session, view.read().owes)}</b>
                    <Icon glyph=Glyph::Arrow />
                </a>
            </When>
            <h2 class="title" hidden=move || results.read().is_empty()>
                "My results"
            </h2>
            <div class="cards">
                {move || {
                    results
                        .get()
                        .into_iter()
                        .map(|billed| view! { <MatchTile context=billed.context() card=billed.card /> })
                        .collect_view()
                }}
            </div>
        </div>
    }
}

#[component]
fn Next(own: OwnMatch, has_times: bool, children: Children) -> impl IntoView {
    let OwnMatch { upcoming, ahead, held, chance, .. } = own;
    let soon = match upcoming.in_minutes {
        0 => "Estimated · any moment".to_owned(),
        minutes @ ..600 => format!("Estimated · in {}", text::duration(minutes as i32)),
        _ => "Estimated".to_owned(),
    };
    let ahead = match ahead {
        0 => "No match is ahead of yours. ".to_owned(),
        _ => format!("{} ahead of yours. ", text::count(ahead, "match is", "matches are")),
    };
    let context = upcoming.billed.context();
    view! {
        <section class="flood padded stack">
            <header class="row wrap">
                <h2 class="title grow">"Next match"</h2>
                <span class="note">{context}</span>
            </header>
            {has_times
                .then(|| {
                    view! {
                        <div class=css::when>
                            <p>
                                <span class="hud">{soon}</span>
                                <span class="volt">{upcoming.time}</span>
                            </p>
                            <p>
                                <span class="hud">"Likely court"</span>
                                <span class="mast">{upcoming.likely_court}</span>
                            </p>
                        </div>
                    }
                })}
            <div>
                <Sides seats=upcoming.billed.card.seats />
                <p class="note">{chance.map(chance_words)}</p>
            </div>
            <Notice tone=Tone::Info glyph=Glyph::Clock>
                {if has_times {
                    format!(
                        "{ahead}{}The court is confirmed when you are called.",
                        held.map(|it| it + ". ").unwrap_or_default(),
                    )
                } else {
                    "A time appears once the day is planned.".to_owned()
                }}
            </Notice>
            {children()}
        </section>
    }
}
