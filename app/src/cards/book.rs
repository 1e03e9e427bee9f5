//! The album's pages.

use domain::{
    cards::{AlbumSlot, AlbumView, CardFace, CardState, Input, Move, Relation},
    text,
};
use leptos::prelude::*;

use super::{
    Card, css,
    enlarged::{Enlarged, stamps, towards_a_stamp},
    hand::{Corner, Table},
};
use crate::kit::{Each, Look, each_live, field_css};

#[component]
pub fn Book(album: Memo<AlbumView>) -> impl IntoView {
    let table = Table::new(album);
    let page = Memo::new(move |_| table.placing.read().page.min(album.read().pages.len().saturating_sub(1)));
    let count = move |page: Option<usize>| {
        let (album, placing) = (album.read(), table.placing.read());
        let slots: Vec<_> =
            page.map_or_else(|| album.slots.iter().collect(), |page| album.slots_on(page).collect());
        (slots.iter().filter(|slot| placing.shown(slot).is_some()).count(), slots.len())
    };
    let turner = move |by: isize, label: &'static str, arrow: &'static str| {
        let goal = move || page.get().wrapping_add_signed(by);
        let is_barred = move || goal() >= album.read().pages.len() || table.hand.get().is_some();
        view! {
            <button
                type="button"
                class=Look::Plain.class()
                aria-label=label
                aria-disabled=move || is_barred().to_string()
                on:click=move |_| table.make(Move::TurnTo(untrack(goal)))
            >
                {arrow}
            </button>
        }
    };
    let contents = move || {
        let option = |(at, it): (usize, &domain::cards::AlbumPage)| {
            let words = format!("{}. {} · {}", at + 1, it.title, it.tournament);
            view! {
                <option
                    selected=page.get_untracked() == at
                    prop:selected=move || table.placing.read().page == at
                >
                    {words}
                </option>
            }
        };
        album.read().pages.iter().enumerate().map(option).collect_view()
    };
    let leaf = move |at: usize| {
        let heading = Memo::new(move |_| {
            album
                .read()
                .pages
                .get(at)
                .map(|it| (it.tournament.clone(), it.title.clone(), it.hue))
                .unwrap_or_default()
        });
        let slots = move || album.read().slots_on(at).cloned().collect();
        view! {
            <div class=["stack", css::leaf].join(" ") data-hue=move || heading.read().2>
                <header class="row">
                    <div class="grow">
                        <p class="hud">{move || heading.get().0}</p>
                        <h3 class="title">{move || heading.get().1}</h3>
                    </div>
                    <span class="note">
                        {move || format!("{} of {}", count(Some(at)).0, count(Some(at)).1)}
                    </span>
                    <progress
                        class=css::bar
                        aria-label="Collected on this page"
                        value=move || count(Some(at)).0
                        max=move || count(Some(at)).1
                    ></progress>
                </header>
                <div class=css::slots>{each_live(slots, |it| it.person, move |it| slot(table, it))}</div>
            </div>
        }
    };
    view! {
        <header class="row wrap">
            <h2 class="title">"Album"</h2>
            <span class="soft lead" data-testid="collected">
                {move || format!("{} of {} collected", count(None).0, count(None).1)}
            </span>
            <div class="row lead">
                {turner(-1, "Previous page", "‹")}
                <select
                    class=[field_css::control, "grow"].join(" ")
                    aria-label="Page"
                    on:change:target=move |event| {
                        table.make(Move::TurnTo(event.target().selected_index().max(0) as usize))
                    }
                >
                    {contents}
                </select> {turner(1, "Next page", "›")}
            </div>
        </header>
        <div node_ref=table.book>
            <div class=css::book data-turning=move || table.placing.read().is_turning>
                <Each each=move || [page.get()] key=|&at| at children=leaf />
            </div>
            <Corner table />
        </div>
    }
}

fn slot(table: Table, slot: Memo<AlbumSlot>) -> AnyView {
    let (person, state) = (slot.read_untracked().person, RwSignal::new(CardState::Placed));
    let face = Memo::new(move |_| {
        slot.with(|slot| Some(CardFace { tier: table.placing.read().shown(slot)?, ..slot.held.clone()? }))
    });
    let give = move |input| state.update(|state| *state = state.after(input));
    let press = move |_| match table.hand.get_untracked() {
        Some(_) => table.make(Move::Drop(Some(person))),
        None if face.read_untracked().is_some() => give(Input::Tap),
        None => {}
    };
    let content = move || match face.get() {
        Some(face) => view! {
            <Card face />
            {stamps(slot.read().repeats)}
        }
        .into_any(),
        None => view! {
            <i>{format!("{:02}", slot.read().number)}</i>
            <b>{slot.get().name}</b>
        }
        .into_any(),
    };
    let label = move || {
        format!(
            "{}, {}",
            slot.read().name,
            face.read().as_ref().map_or("not collected yet", |it| it.tier.title())
        )
    };
    let enlarged = move || {
        let face = (state.get() == CardState::AlbumEnlarged).then(|| face.get_untracked())?;
        let slot = slot.get_untracked();
        let is_own = table.album.read_untracked().own.as_ref().is_some_and(|own| own.person == person);
        let under = (!is_own).then(|| record(&slot));
        Some(view! {
            <Enlarged face=face? over=stamps(slot.repeats) on_close=move || give(Input::Tap)>
                {under}
            </Enlarged>
        })
    };
    view! {
        <button
            type="button"
            class=css::slot
            aria-label=label
            data-person=person.to_string()
            data-state=move || if face.read().is_some() { "placed" } else { "empty" }
            data-lit=move || table.held() == Some(person)
            on:click=press
        >
            {content}
        </button>
        {enlarged}
    }
    .into_any()
}

fn record(slot: &AlbumSlot) -> AnyView {
    let line = |(relation, words): (Relation, &str)| {
        let ([won, lost], repeats) = (slot.record[relation as usize], slot.repeats[relation as usize]);
        let record = match won + lost {
            0 => "No match yet".to_owned(),
            played => format!("Won {won} of {}", text::count(played, "match", "matches")),
        };
        view! {
            <div class="stack">
                <p>
                    <span class="hud">{format!("{words} ")}</span>
                    <b class="title">{record}</b>
                </p>
                {(repeats > 0).then(|| towards_a_stamp(relation, repeats))}
            </div>
        }
    };
    [(Relation::Partner, "Together"), (Relation::Rival, "Against them")].map(line).into_any()
}
