//! Correcting or reversing a result.

use domain::{
    Command,
    scoring::{ResultCommand, ResultForm, ResultRow},
};
use leptos::prelude::*;

use super::fields::ScoreFields;
use crate::{
    draw::{Preview, Reason},
    kit::{Button, Form, Look, Step},
};

#[derive(Clone)]
enum Stage {
    Typing,
    Correcting(ResultForm, String),
    Reversing,
}

#[component]
pub fn Correction(row: ResultRow, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (id, number) = (row.card.id, row.card.number);
    let (fields, stage, error) = (ScoreFields::of(&row), RwSignal::new(Stage::Typing), RwSignal::new(None));
    let preview = move || {
        fields.result().map_or_else(
            |why| error.set(Some(why)),
            |(form, words)| stage.set(Stage::Correcting(form, words)),
        )
    };
    move || match stage.get() {
        Stage::Typing => view! {
            <Step title=format!("Correct {number}")>
                <Form on_submit=preview error>
                    {fields.render(().into_any())}
                    <p class="row wrap">
                        <Button look=Look::Primary>"Correct…"</Button>
                        <Button on_click=move || stage.set(Stage::Reversing)>"Reverse…"</Button>
                        <Button on_click=on_close>"Leave it"</Button>
                    </p>
                </Form>
            </Step>
        }
        .into_any(),
        Stage::Correcting(form, words) => {
            view! { <CorrectionPreview title=format!("Correct {words}") form on_close /> }.into_any()
        }
        Stage::Reversing => {
            let command = move |reason| {
                Command::from(ResultCommand::Reverse { id, reverses: None, reason, confirmation: None })
            };
            view! {
                <Preview
                    title=format!("Reverse the result of {number}")
                    verb="Reverse"
                    command
                    reason=Reason::Needed
                    on_close
                >
                    "The match is left to be played. The result stays in the history."
                </Preview>
            }
            .into_any()
        }
    }
}

/// What would follow from a corrected result, and the button that saves it.
#[component]
pub fn CorrectionPreview(
    title: String,
    form: ResultForm,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let command = move |reason| {
        Command::from(ResultCommand::Correct { form: form.clone(), reason, confirmation: None })
    };
    view! {
        <Preview title verb="Save correction" command reason=Reason::Needed can_stand=true on_close>
            "Both results stay in the history."
        </Preview>
    }
}
