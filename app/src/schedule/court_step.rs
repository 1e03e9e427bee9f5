//! All that the desk can do to one court: type its result, move its match, time a no-show, or close it.

use domain::{
    schedule::{CourtCommand, CourtView, OnCourt},
    scoring::{ResultCommand, Side},
};
use leptos::prelude::*;

use crate::{
    client::{Action, Submission},
    kit::{Button, Confirm, Form, Look, Notice, Step, Tone, When},
    scoring::ScoreFields,
    shell::Session,
};

#[component]
pub fn CourtStep(
    court: Memo<CourtView>,
    free: Memo<Vec<u16>>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (tournament, number, on) =
        (Session::get().tournament(), court.read_untracked().court, court.read_untracked().on().cloned());
    let is_closing = RwSignal::new(on.is_none());
    let close = move || {
        Action::new(format!("Close court {number}"), CourtCommand::Close { tournament, court: number })
    };
    move || match on.clone() {
        Some(on) if !is_closing.get() => {
            // What was typed stays, even when someone else has moved or ended the match.
            let first = on.billed.card.number;
            let has_left = move || court.read().on().is_none_or(|now| now.billed.card.number != first);
            view! {
                <When when=has_left>
                    <Notice tone=Tone::Wait>{format!("{first} is no longer on court {number}.")}</Notice>
                </When>
                <MatchStep on court=number free is_closing on_close />
            }
            .into_any()
        }
        _ => {
            let moving = move || {
                court.read().on().map(|on| match free.read().first() {
                    Some(other) => {
                        format!("{} moves to court {other}, with its score. ", on.billed.card.number)
                    }
                    None => format!(
                        "{} keeps its score, and takes the next court that frees. ",
                        on.billed.card.number
                    ),
                })
            };
            view! {
                <Confirm title=format!("Close court {number}") verb="Close it" action=close on_close>
                    <p>
                        {moving}
                        "No match is called to it until you open it again, and every estimate allows for that."
                    </p>
                </Confirm>
            }
            .into_any()
        }
    }
}

#[component]
fn MatchStep(
    on: OnCourt,
    court: u16,
    free: Memo<Vec<u16>>,
    is_closing: RwSignal<bool>,
    on_close: Callback<()>,
) -> impl IntoView {
    let card = on.billed.card;
    let (id, number, title) = (card.id, card.number, format!("Court {court}: {}", card.title()));
    let (fields, submission) =
        (ScoreFields::new(&card, on.billed.scoring), Submission::new(move || on_close.run(())));
    on.missing.leader().into_iter().for_each(|missing| fields.presume_walkover(!missing));
    let save = move || {
        submission
            .attempt(fields.result().map(|(form, words)| Action::new(words, ResultCommand::Record(form))))
    };
    let send = move |label: String, command: CourtCommand| submission.send(Action::new(label, command));
    let move_to = move |court: u16| {
        let command = CourtCommand::Call { id, court, sides: None, early: None };
        view! {
            <Button on_click=move || send(
                format!("Move {number} to court {court}"),
                command.clone(),
            )>{format!("Move to {court}")}</Button>
        }
    };
    let wait_for = move |side: Side| {
        let (words, is_missing) = (card.seats[side].name(), !on.missing[side]);
        let words = format!("{}: {words}", if is_missing { "Missing" } else { "Arrived" });
        let label = words.clone();
        view! {
            <Button on_click=move || send(
                label.clone(),
                CourtCommand::Await {
                    id,
                    side,
                    is_missing,
                },
            )>{words}</Button>
        }
    };
    view! {
        <Step title>
            <Form on_submit=save error=submission.error>
                {fields.render(view! { <Button look=Look::Primary>"Save result"</Button> }.into_any())}
                <p class="row wrap">{Side::BOTH.map(wait_for)}</p>
                <p class="row wrap">
                    {move || free.get().into_iter().take(4).map(move_to).collect_view()}
                    <Button on_click=move || send(
                        format!("Take {number} off court"),
                        CourtCommand::Recall { id },
                    )>"Back to the queue"</Button>
                    <Button on_click=move || is_closing.set(true)>"Close the court…"</Button>
                    <Button look=Look::Bare on_click=on_close>
                        "Leave it"
                    </Button>
                </p>
            </Form>
        </Step>
    }
}
