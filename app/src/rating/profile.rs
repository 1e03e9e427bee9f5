//! One player: both tracks side by side, and their latest matches.

use domain::{
    PersonId,
    rating::{ProfileView, Record, Tei, TrackView},
    text,
};
use leptos::{html, prelude::*};

use super::{
    chart::Chart,
    summary::Summary,
    tei::{Size, TeiDisplay},
};
use crate::{
    cards::Showcase,
    client::{Request, api::Call},
    draw::CrestMark,
    kit::{Button, ErrorNotice, LevelChip},
    shell::Session,
};

/// It is fetched again whenever `version`, their ratings, changes.
#[component]
pub fn Profile(
    person: PersonId,
    version: Memo<Vec<Tei>>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (session, request, profile, top) =
        (Session::get(), Request::new(), RwSignal::new(None::<ProfileView>), NodeRef::<html::Section>::new());
    Effect::new(move || {
        version.get();
        request.latest(Call::get(&session.holding.path(&format!("ratings/people/{person}"))), move |it| {
            profile.set(Some(it))
        });
    });
    Effect::new(move || top.get().map_or((), |top| drop(top.focus())));
    let body = |ProfileView { name, affiliation, level, card, tracks, recent, .. }| {
        let summary = |summary| {
            view! {
                <li class="panel padded">
                    <Summary summary is_animated=false />
                </li>
            }
        };
        view! {
            <header class="row wrap">
                <CrestMark affiliation />
                <h2 class="mast">{name}</h2>
                {level.map(|level| view! { <LevelChip level /> })}
            </header>
            <Showcase face=Memo::new(move |_| card.clone()) />
            <div class="columns">{tracks.into_iter().map(track).collect_view()}</div>
            <h3 class="title" hidden=recent.is_empty()>
                "Latest matches"
            </h3>
            <ul class="cards wide">{recent.into_iter().map(summary).collect_view()}</ul>
        }
    };
    view! {
        <section class="stack" tabindex="-1" aria-label="Profile" node_ref=top>
            <p>
                <Button on_click=on_close>"Back to the ratings"</Button>
            </p>
            <ErrorNotice error=request.error />
            {move || profile.get().map(body)}
        </section>
    }
}

fn track(TrackView { track, tei, won, chart, partners, opponents }: TrackView) -> AnyView {
    let records = |title: &'static str, records: Vec<Record>| {
        let record = |Record { name, won, lost }| {
            view! {
                <li class="row">
                    <span class="grow">{name}</span>
                    <b>{format!("{won} won, {lost} lost")}</b>
                </li>
            }
        };
        (!records.is_empty()).then(|| {
            view! {
                <h3 class="hud">{title}</h3>
                <ul class="stack">{records.into_iter().map(record).collect_view()}</ul>
            }
        })
    };
    let Some(tei) = tei else {
        let words = format!("No rated {} match yet.", track.title().to_lowercase());
        return view! {
            <section class="panel padded stack">
                <h3 class="hud">{format!("{} rating", track.title())}</h3>
                <p class="soft">{words}</p>
            </section>
        }
        .into_any();
    };
    view! {
        <section class="flood padded stack">
            <header class="row hero">
                <TeiDisplay tei size=Size::Large track />
                <p class="grow">
                    <b>{tei.grade.title()}</b>
                    <br />
                    <span class="soft">
                        {format!("Won {won} of {}", text::count(tei.matches, "match", "matches"))}
                    </span>
                </p>
            </header>
            <Chart points=chart />
            {records("With", partners)}
            {records("Against", opponents)}
        </section>
    }
    .into_any()
}
