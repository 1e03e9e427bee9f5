//! Who can go on next, with a reason beside each match that is held.

use domain::schedule::{CourtCommand, QueueRow};
use leptos::prelude::*;

use super::desk::css;
use crate::{
    client::{Action, Outbox, browser::Search},
    kit::{Button, Confirm, Icon, Look, SearchField, Tone, When, each_live},
    rating::chance_words,
};

const SHOWN: usize = 12;

pub fn call(row: &QueueRow, court: u16) -> Action {
    let card = &row.upcoming.billed.card;
    let command =
        CourtCommand::Call { id: card.id, court, sides: card.sides(), early: Some(row.held.is_some()) };
    Action::new(format!("Call {} to court {court}", card.number), command)
}

#[component]
pub fn Queue(queue: Memo<Vec<QueueRow>>, free: Memo<Vec<u16>>) -> impl IntoView {
    let (query, is_whole) = (RwSignal::new(String::new()), RwSignal::new(false));
    let found = Memo::new(move |_| {
        let search = Search::new(&query.read());
        let is_found = |row: &&QueueRow| {
            let billed = &row.upcoming.billed;
            search.is_empty()
                || search.finds(&format!(
                    "{} {} {}",
                    billed.card.number,
                    billed.card.title(),
                    billed.context()
                ))
        };
        queue.read().iter().filter(is_found).cloned().collect::<Vec<_>>()
    });
    let shown =
        move || found.get().into_iter().take(if is_whole.get() { usize::MAX } else { SHOWN }).collect();
    let row = move |row| view! { <Row row free /> }.into_any();
    let summary = move || {
        let ready = queue.read().iter().filter(|row| row.held.is_none()).count();
        format!("{ready} ready, {} held. Times are estimates.", queue.read().len() - ready)
    };
    view! {
        <section class="panel" aria-label="Next on court">
            <header class="row wrap padded">
                <div class="lead">
                    <h2 class="title">"Next on court"</h2>
                    <p class="note">{summary}</p>
                </div>
                <div class="lead">
                    <SearchField label="Find a player or match" value=query />
                </div>
            </header>
            <ol class=["ruled", css::queue]
                .join(" ")>{each_live(shown, |row| row.upcoming.billed.card.id, row)}</ol>
            <p class="padded soft" hidden=move || !found.read().is_empty()>
                "No match here is waiting for a court."
            </p>
            <When when=move || !is_whole.get() && found.read().get(SHOWN).is_some()>
                <p class="padded">
                    <Button on_click=move || is_whole.set(true)>"Show more"</Button>
                </p>
            </When>
        </section>
    }
}

#[component]
fn Row(row: Memo<QueueRow>, free: Memo<Vec<u16>>) -> impl IntoView {
    let (outbox, asking) = (expect_context::<Outbox>(), RwSignal::new(None::<u16>));
    let tone = move || if row.read().held.is_some() { Tone::Wait } else { Tone::Good };
    let facts = move || {
        let QueueRow { upcoming, held, detail, chance, .. } = row.get();
        let (billed, time) =
            (upcoming.billed, if upcoming.in_minutes == 0 { "Now".to_owned() } else { upcoming.time });
        view! {
            <time>{time}</time>
            <p class=css::who>
                <span class="note">
                    {format!("{} · {}", billed.card.number, billed.context())}
                    {chance.map(|it| format!(" · {}", chance_words(it)))}
                </span>
                <b>{billed.card.title()}</b>
            </p>
            <div class=css::why>
                <b class="row">
                    <Icon glyph=tone().glyph() />
                    {held.unwrap_or_else(|| "Ready".to_owned())}
                </b>
                <p class="note">{detail}</p>
            </div>
        }
    };
    let choice = Memo::new(move |_| {
        row.with(|row| {
            Some((
                row.offered.or(free.read().first().copied()).filter(|_| row.can_be_called)?,
                row.held.is_some(),
            ))
        })
    });
    let number = row.read_untracked().upcoming.billed.card.number;
    let button = move |(court, is_held)| match is_held {
        true => view! {
            <Button label=format!("Call {number} early") on_click=move || asking.set(Some(court))>
                "Call early…"
            </Button>
        }
        .into_any(),
        false => view! {
            <Button
                look=Look::Action
                label=format!("Call {number} to {court}")
                on_click=move || _ = outbox.push(call(&row.read_untracked(), court))
            >
                {format!("Call to {court}")}
            </Button>
        }
        .into_any(),
    };
    let confirm = move |court| {
        view! {
            <li>
                <div class="whole-row">
                    <Confirm
                        title=format!("Call {number} early")
                        verb=format!("Call to court {court}")
                        action=move || call(&row.read_untracked(), court)
                        on_close=move || asking.set(None)
                    >
                        <p>{move || row.get().detail}". Call it only if everyone in it agrees."</p>
                    </Confirm>
                </div>
            </li>
        }
    };
    view! {
        <li class=move || tone().class()>{facts} {move || choice.get().map(button)}</li>
        {move || asking.get().map(confirm)}
    }
}
