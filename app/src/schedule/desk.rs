//! The desk: every court live, the queue, and what needs attention.

use domain::{
    schedule::{CourtCommand, CourtState, CourtView, DayRules, DeskView, QueueRow, ScheduleCommand},
    screen::Screen,
    tournament::Publicity,
};
use leptos::prelude::*;

use super::{
    attention::NeedsYou,
    court_step::CourtStep,
    court_tile::CourtTile,
    finish_figure,
    queue::{Queue, call},
};
use crate::{
    client::{Action, Outbox},
    kit::{Button, Empty, Figure, Glyph, LinkButton, Look, Meter, Notice, Spoken, Tone, When, each_live},
    paths,
    shell::Session,
};

stylance::import_style!(pub(super) css, "desk.module.css");

#[component]
pub fn DeskScreen(view: Memo<DeskView>) -> impl IntoView {
    let session = Session::get();
    let (chosen, queue) =
        (RwSignal::new(None::<Memo<CourtView>>), Memo::new(move |_| view.read().queue.clone()));
    let court = move |court: Memo<CourtView>| {
        let number = court.read_untracked().court;
        let offer = Memo::new(move |_| queue.read().iter().find(|row| row.offered == Some(number)).cloned());
        view! { <Court court offer chosen /> }.into_any()
    };
    let free = Memo::new(move |_| {
        view.read()
            .courts
            .iter()
            .filter(|it| it.state == CourtState::Free)
            .map(|it| it.court)
            .collect::<Vec<_>>()
    });
    let nothing = move || {
        view! {
            <Empty glyph=Glyph::Court title="No matches yet">
                <p>"Once a draw is made, this is where you call matches and watch every court."</p>
                <LinkButton look=Look::Primary href=session.path(Screen::Categories, None)>
                    "Set up categories"
                </LinkButton>
            </Empty>
        }
    };
    view! {
        <When when=move || view.read().tally.total != 0 fallback=nothing>
            <Banner view />
            <ul class=["staggered", css::courts].join(" ") aria-label="Courts">
                {each_live(move || view.read().courts.clone(), |it| it.court, court)}
            </ul>
            {move || {
                chosen.get().map(|court| view! { <CourtStep court free on_close=move || chosen.set(None) /> })
            }}
            <div class=css::lower>
                <NeedsYou items=Memo::new(move |_| view.read().attention.clone()) />
                <Queue queue free />
            </div>
        </When>
    }
}

#[component]
fn Banner(view: Memo<DeskView>) -> impl IntoView {
    let (session, outbox) = (Session::get(), expect_context::<Outbox>());
    let (finish, rules) =
        (Memo::new(move |_| view.read().finish.clone()), Memo::new(move |_| view.read().rules));
    let tally = Memo::new(move |_| view.read().tally);
    let toggle = move |_| {
        let rules = DayRules {
            calls_automatically: !rules.get_untracked().calls_automatically,
            ..rules.get_untracked()
        };
        let label =
            if rules.calls_automatically { "Call matches automatically" } else { "Call matches by hand" };
        outbox
            .push(Action::new(label, ScheduleCommand::SetRules { tournament: session.tournament(), rules }));
    };
    let hall = move || {
        let heading = &session.shell.read().tournament;
        (heading.publicity == Publicity::Public).then(|| {
            view! {
                <a
                    class=Look::Plain.class()
                    href=paths::public(&heading.code) + "/hall"
                    target="_blank"
                    rel="external"
                >
                    "Hall screen"
                </a>
            }
        })
    };
    view! {
        <section class="panel padded row wrap hero">
            {move || finish_figure(finish.get())} <div class="row hero">
                <Figure
                    label="Played"
                    value=Signal::derive(move || {
                        view.with(|it| format!("{}/{}", it.tally.ended, it.tally.total))
                    })
                />
                <Figure
                    label="Average match"
                    value=Signal::derive(move || {
                        view.read().average_minutes.map_or("–".to_owned(), |it| format!("{it} min"))
                    })
                />
            </div> <p class="row wrap">
                <button
                    class=[Look::Plain.class(), css::automatic.to_owned()].join(" ")
                    role="switch"
                    aria-checked=move || rules.get().calls_automatically.to_string()
                    on:click=toggle
                >
                    "Call automatically"
                </button>
                {hall}
            </p> <div class="whole-row">{move || view! { <Meter tally=tally.get() /> }}</div>
        </section>
    }
}

#[component]
fn Court(
    court: Memo<CourtView>,
    offer: Memo<Option<QueueRow>>,
    chosen: RwSignal<Option<Memo<CourtView>>>,
) -> impl IntoView {
    let (session, outbox, number) =
        (Session::get(), expect_context::<Outbox>(), court.read_untracked().court);
    let state = Memo::new(move |_| {
        court.with(|it| (it.on().map(|on| on.billed.card.number), it.state == CourtState::Closed))
    });
    // With no network the match stays on its court, and must not be given a second result.
    let pending = move || {
        let id = court.read().on()?.billed.card.id;
        let letter = outbox.about(id).into_iter().rfind(|letter| letter.refusal.is_none())?;
        Some(view! { <Notice tone=Tone::Wait>"Pending. "{letter.label}</Notice> }.into_any())
    };
    let news = move || match state.get() {
        (Some(on), _) => format!("Court {number} has {on}."),
        (None, is_closed) => format!("Court {number} is {}.", if is_closed { "shut" } else { "empty" }),
    };
    let choose = move || chosen.set(Some(court));
    let reopen = move || {
        let command = CourtCommand::Open { tournament: session.tournament(), court: number };
        outbox.push(Action::new(format!("Open court {number}"), command));
    };
    let close = move || {
        view! {
            <Button look=Look::Bare label=format!("Close court {number}") on_click=choose>
                "Close…"
            </Button>
        }
    };
    let actions = move || match (state.get(), offer.get()) {
        ((Some(on), _), _) => view! {
            <Button look=Look::Bare label=format!("Result or change of {on}") on_click=choose>
                "Result or change…"
            </Button>
        }
        .into_any(),
        ((None, true), _) => view! {
            <Button look=Look::Action on_click=reopen>
                {format!("Open court {number}")}
            </Button>
        }
        .into_any(),
        (_, None) => view! {
            <p class="soft">"No match is ready for it."</p>
            {close()}
        }
        .into_any(),
        (_, Some(row)) => {
            let billed = row.upcoming.billed.clone();
            view! {
                <p>
                    <span class="note clip">
                        {format!("Next: {} · {}", billed.card.number, billed.context())}
                    </span>
                    <b>{billed.card.title()}</b>
                </p>
                <div class="row">
                    <Button look=Look::Primary on_click=move || _ = outbox.push(call(&row, number))>
                        {format!("Call to court {number}")}
                    </Button>
                    {close()}
                </div>
            }
            .into_any()
        }
    };
    view! {
        <li
            class=move || if state.get().0.is_some() { "flood" } else { "panel" }
            data-testid=format!("court-{number}")
        >
            <Spoken words=news />
            {move || view! { <CourtTile court=court.get() /> }}
            <div class=css::actions data-taken=move || state.get().0.is_some()>
                {move || pending().unwrap_or_else(actions)}
            </div>
        </li>
    }
}
