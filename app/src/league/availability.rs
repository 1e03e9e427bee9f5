//! Who can play in a tie.

use domain::{
    CategoryId, PersonId, TieId,
    league::{Availability, Candidate, LineUpAct, NextTie, SheetView},
    text,
};
use leptos::prelude::*;

use super::css;
use crate::{
    client::{Action, Outbox},
    kit::{LevelChip, Tone, each_live},
};

/// The squad's answers. `only` narrows it to one person's own.
#[component]
pub fn Answers(
    league: CategoryId,
    tie: TieId,
    sheet: Memo<SheetView>,
    only: Option<PersonId>,
) -> impl IntoView {
    let team = sheet.read_untracked().team;
    let row = move |who: Memo<Candidate>| {
        let Candidate { person, name, mark, .. } = who.get_untracked();
        let question =
            move || Availability { league, tie, team, person, is_available: who.read().is_available };
        view! {
            <li class="row">
                <b class="grow">{if only.is_some() { "Can you play?".to_owned() } else { name.clone() }}</b>
                {mark.filter(|_| only.is_none()).map(|level| view! { <LevelChip level /> })}
                {in_or_out(&name, Signal::derive(question))}
            </li>
        }
        .into_any()
    };
    let squad = move || {
        sheet.get().squad.into_iter().filter(|who| only.is_none_or(|only| only == who.person)).collect()
    };
    view! { <ul class="stack">{each_live(squad, |who| who.person, row)}</ul> }.into_any()
}

pub fn next_tie(tie: Memo<NextTie>) -> AnyView {
    view! {
        <section class="flood padded stack">
            <h2 class="title">"Next tie"</h2>
            <div>
                <p class="hud">{move || tie.get().day}</p>
                <p class="volt">{move || tie.get().time}</p>
            </div>
            <div>
                <p class="title">{move || tie.get().title}</p>
                <p class="soft">{move || format!("On {}", text::courts(&tie.read().courts))}</p>
            </div>
            <p class="row">
                <b class="grow">"Can you play?"</b>
                {in_or_out(&tie.get_untracked().title, Signal::derive(move || tie.read().question))}
            </p>
        </section>
    }
    .into_any()
}

fn in_or_out(subject: &str, question: Signal<Availability>) -> AnyView {
    let outbox = expect_context::<Outbox>();
    let answer = |is_available: bool, words: &'static str, tone: Tone| {
        let label = format!("{subject}: {words}");
        let send = move |_| {
            let Availability { league, tie, team, person, .. } = question.get_untracked();
            let act = LineUpAct::Mark { tie, team, person, is_available };
            outbox.push(Action::new("Say who is available", act.of(league)));
        };
        view! {
            <button
                type="button"
                class=tone.class()
                aria-label=label
                aria-pressed=move || (question.get().is_available == Some(is_available)).to_string()
                on:click=send
            >
                {words}
            </button>
        }
    };
    let answers = [answer(true, "In", Tone::Good), answer(false, "Out", Tone::Stop)];
    view! { <span class=css::answers>{answers}</span> }.into_any()
}
