//! Who can play in a tie.

use domain::{
    CategoryId, PersonId, TieId,
    league::{Candidate, LineUpAct, SheetView},
};
use leptos::prelude::*;

use super::css;
use crate::{
    client::{Action, Outbox},
    kit::{LevelChip, Tone, each_live},
};

/// The squad's answers. `only` narrows it to one person's own.
#[component]
pub fn Availability(
    league: CategoryId,
    tie: TieId,
    sheet: Memo<SheetView>,
    only: Option<PersonId>,
) -> impl IntoView {
    let (team, outbox) = (sheet.read_untracked().team, expect_context::<Outbox>());
    let row = move |who: Memo<Candidate>| {
        let Candidate { person, name, mark, .. } = who.get_untracked();
        let answer = |is_available: bool, words: &'static str, tone: Tone| {
            let label = format!("{name}: {words}");
            let send = move |_| {
                _ = outbox.push(Action::new(
                    "Say who is available",
                    LineUpAct::Mark { tie, team, person, is_available }.of(league),
                ))
            };
            view! {
                <button
                    type="button"
                    class=tone.class()
                    aria-label=label
                    aria-pressed=move || (who.read().is_available == Some(is_available)).to_string()
                    on:click=send
                >
                    {words}
                </button>
            }
        };
        let answers = [answer(true, "In", Tone::Good), answer(false, "Out", Tone::Stop)];
        view! {
            <li class="row">
                <b class="grow">{if only.is_some() { "Can you play?".to_owned() } else { name.clone() }}</b>
                {mark.filter(|_| only.is_none()).map(|level| view! { <LevelChip level /> })}
                <span class=css::answers>{answers}</span>
            </li>
        }
        .into_any()
    };
    let squad = move || {
        sheet.get().squad.into_iter().filter(|who| only.is_none_or(|only| only == who.person)).collect()
    };
    view! { <ul class="stack">{each_live(squad, |who| who.person, row)}</ul> }.into_any()
}
