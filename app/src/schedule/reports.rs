//! A player's own word on a result: giving one, and agreeing with the opponent's.

use domain::{draw::Billed, schedule::ReportedMatch, scoring::ReportCommand};
use leptos::prelude::*;

use crate::{
    client::{Action, Submission},
    kit::{Button, ErrorNotice, Form, Look, Step},
    scoring::ScoreFields,
};

#[component]
pub fn Reported(reported: ReportedMatch, reporting: RwSignal<Option<Billed>>) -> impl IntoView {
    let (ReportedMatch { billed, lines, to_confirm }, submission) = (reported, Submission::new(|| ()));
    let (number, is_asked) = (billed.card.number, to_confirm.is_some());
    let confirm = to_confirm.map(|form| {
        let send = move || {
            submission.send(Action::new(format!("Confirm {number}"), ReportCommand::Send(form.clone())))
        };
        view! {
            <Button look=Look::Primary on_click=send>
                "That is right"
            </Button>
        }
    });
    view! {
        <section class="panel padded stack">
            <h2 class="title">
                {if is_asked {
                    format!("Is this the result of {number}?")
                } else {
                    format!("{number} waits for your opponent or the desk")
                }}
            </h2>
            {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            <p class="row wrap">
                {confirm}
                <Button on_click=move || reporting.set(Some(billed.clone()))>"Give another score…"</Button>
            </p>
            <ErrorNotice error=submission.error />
        </section>
    }
}

#[component]
pub fn ReportStep(billed: Billed, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (fields, submission) =
        (ScoreFields::new(&billed.card, billed.scoring), Submission::new(move || on_close.run(())));
    let send = move || {
        submission.attempt(fields.result().map(|(form, words)| Action::new(words, ReportCommand::Send(form))))
    };
    view! {
        <Step title=format!("Report {}", billed.card.title())>
            <Form on_submit=send error=submission.error>
                <p class="soft">
                    "Give the first side's points first. It counts once your opponent or the desk agrees."
                </p>
                {fields
                    .render(
                        view! {
                            <Button look=Look::Primary>"Send"</Button>
                            <Button on_click=on_close>"Leave it"</Button>
                        }
                            .into_any(),
                    )}
            </Form>
        </Step>
    }
}
