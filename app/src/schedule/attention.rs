//! What needs the desk, each with its remedies.

use domain::{
    Command,
    schedule::{Attention, CourtCommand, Remedy},
    scoring::{ReportCommand, ResultCommand, ResultForm},
};
use leptos::prelude::*;

use crate::{
    client::{Action, Outbox},
    kit::{Button, Checkbox, Confirm, LinkButton, Look, Notice, Tone, When, each_live},
    scoring::CorrectionPreview,
    shell::Session,
};

#[component]
pub fn NeedsYou(items: Memo<Vec<Attention>>) -> impl IntoView {
    let item = move |item| view! { <Item item /> }.into_any();
    view! {
        <section class="panel padded stack" aria-label="Needs you">
            <h2 class="title">"Needs you"</h2>
            {each_live(move || items.get(), |it| (it.title.clone(), it.is_urgent), item)}
            <When when=move || items.read().is_empty()>
                <Notice tone=Tone::Good>"Nothing does."</Notice>
            </When>
        </section>
    }
}

#[component]
fn Item(item: Memo<Attention>) -> impl IntoView {
    let (session, outbox, chosen) =
        (Session::get(), expect_context::<Outbox>(), RwSignal::new(None::<Remedy>));
    let Attention { title, is_urgent, .. } = item.get_untracked();
    let remedies = Memo::new(move |_| item.read().remedies.clone());
    let button = move |remedy: Remedy| {
        let sends = |look, words: String, command: Command| {
            let label = words.clone();
            view! {
                <Button look on_click=move || _ = outbox.push(Action::new(label.clone(), command.clone()))>
                    {words}
                </Button>
            }
            .into_any()
        };
        let asks = |words: String| {
            let remedy = remedy.clone();
            view! {
                <Button look=Look::Action on_click=move || chosen.set(Some(remedy.clone()))>
                    {words}
                </Button>
            }
            .into_any()
        };
        match remedy.clone() {
            Remedy::Arrived { id, side } => sends(
                Look::Action,
                "They are here".into(),
                CourtCommand::Await { id, side, is_missing: false }.into(),
            ),
            Remedy::Accept { words, form } => {
                sends(Look::Action, format!("Record: {words}"), ResultCommand::Record(form).into())
            }
            Remedy::Walkover(_) => asks("Walkover…".into()),
            Remedy::Correct { words, .. } => asks(format!("Correct to: {words}…")),
            Remedy::Dismiss(id) => {
                sends(Look::Plain, "Set the report aside".into(), ReportCommand::Dismiss { id }.into())
            }
            Remedy::Plan => view! {
                <Button look=Look::Action on_click=move || _ = outbox.push(super::plan(session))>
                    "Plan the day"
                </Button>
            }
            .into_any(),
            Remedy::Open { words, screen, category } => view! {
                <LinkButton look=Look::Action href=session.path(screen, category)>
                    {words}
                </LinkButton>
            }
            .into_any(),
        }
    };
    let on_close = move || chosen.set(None);
    let step = move || match chosen.get()? {
        Remedy::Correct { words, form } => Some(
            view! { <CorrectionPreview title=format!("Correct to: {words}") form on_close /> }.into_any(),
        ),
        Remedy::Walkover(form) => {
            let (is_out, is_double) = (RwSignal::new(false), form.winner.is_none());
            let action = move || {
                Action::new(
                    "Record a walkover",
                    ResultCommand::Record(ResultForm {
                        loser_is_out: Some(is_out.get_untracked()),
                        ..form.clone()
                    }),
                )
            };
            Some(
                view! {
                    <Confirm title="Give a walkover" verb="Record walkover" action on_close>
                        <p>
                            {item.get_untracked().title} ". "
                            {if is_double {
                                "Neither side came, so neither goes on."
                            } else {
                                "Their opponents win, and the court is free."
                            }}
                        </p>
                        <Checkbox
                            label="They are out of the category, so their other matches are walkovers"
                            value=is_out
                        />
                    </Confirm>
                }
                .into_any(),
            )
        }
        _ => None,
    };
    view! {
        <Notice tone=if is_urgent { Tone::Stop } else { Tone::Info }>
            <div class="stack">
                <div>
                    <b>{title}</b>
                    {move || {
                        item.get()
                            .lines
                            .into_iter()
                            .map(|line| view! { <p class="soft">{line}</p> })
                            .collect_view()
                    }}
                </div>
                <p class="row wrap" hidden=move || remedies.read().is_empty()>
                    {move || remedies.get().into_iter().map(button).collect_view()}
                </p>
            </div>
        </Notice>
        {step}
    }
}
