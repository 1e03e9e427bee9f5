//! Correcting or reversing a result. Where later matches would be reached, they are shown first.

use domain::{
    draw::MatchCard,
    scoring::{Choice, Confirmation, Consequences, ResultCommand, ScoringSystem},
    text,
};
use leptos::prelude::*;

use super::fields::ScoreFields;
use crate::{
    client::{Action, Request, Submission, api::Call},
    draw::MatchTile,
    kit::{Button, ErrorNotice, Form, Look, Notice, TextField, Tone},
    shell::Session,
};

#[derive(Clone)]
struct Previewed {
    words: String,
    command: ResultCommand,
    affected: Vec<MatchCard>,
}

#[component]
pub fn Correction(
    card: MatchCard,
    scoring: ScoringSystem,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (id, number, session) = (card.id, card.number, Session::get());
    let (fields, reason) = (ScoreFields::new(card, scoring), RwSignal::new(String::new()));
    let (request, submission) = (Request::new(), Submission::new(move || on_close.run(())));
    let previewed = RwSignal::new(None::<Previewed>);

    let preview = move |words: String, command: ResultCommand| {
        if reason.read_untracked().trim().is_empty() {
            return request.error.set(Some("Give a reason. It is kept with both results.".to_owned()));
        }
        request.run(
            Call::post(&session.holding.path("previews"), &command),
            move |Consequences { affected }| {
                if affected.is_empty() {
                    submission.send(Action::new(words, command));
                } else {
                    previewed.set(Some(Previewed { words, command, affected }));
                }
            },
        );
    };
    let correct = move || match fields.result() {
        Ok((form, words)) => preview(
            format!("Correct {words}"),
            ResultCommand::Correct { form, reason: reason.get_untracked(), confirmation: None },
        ),
        Err(why) => request.error.set(Some(why)),
    };
    let reverse = move || {
        preview(
            format!("Reverse the result of {number}"),
            ResultCommand::Reverse { id, reason: reason.get_untracked(), confirmation: None },
        )
    };
    view! {
        <div class="flood padded stack">
            <div hidden=move || previewed.read().is_some()>
                <Form on_submit=correct error=request.error>
                    <h3 class="title">{format!("Correct {number}")}</h3>
                    {fields.render(().into_any())}
                    <TextField label="Reason" value=reason />
                    <p class="note">
                        "Both results stay in the history. Reversing leaves the match to be played."
                    </p>
                    <p class="row wrap">
                        <Button look=Look::Primary>"Save correction"</Button>
                        <Button on_click=reverse>"Reverse result"</Button>
                        <Button on_click=on_close>"Cancel"</Button>
                    </p>
                </Form>
            </div>
            {move || {
                previewed
                    .get()
                    .map(|it| {
                        view! { <Choose previewed=it submission on_back=move || previewed.set(None) /> }
                    })
            }}
            <ErrorNotice error=submission.error />
        </div>
    }
}

#[component]
fn Choose(
    previewed: Previewed,
    submission: Submission,
    #[prop(into)] on_back: Callback<()>,
) -> impl IntoView {
    let can_stand = matches!(previewed.command, ResultCommand::Correct { .. });
    let results = text::count(previewed.affected.len(), "later result", "later results");
    let tiles = previewed
        .affected
        .iter()
        .map(|card| view! { <MatchTile context=card.stage.clone() card=card.clone() /> })
        .collect_view();
    let (title, previewed) = (previewed.words.clone(), StoredValue::new(previewed));
    let send = move |choice| {
        let Previewed { words, mut command, affected } = previewed.get_value();
        if let ResultCommand::Correct { confirmation, .. } | ResultCommand::Reverse { confirmation, .. } =
            &mut command
        {
            *confirmation =
                Some(Confirmation { affected: affected.iter().map(|card| card.id).collect(), choice });
        }
        submission.send(Action::new(words, command));
    };
    view! {
        <h3 class="title">{format!("This reaches {results}")}</h3>
        <Notice tone=Tone::Wait>{title}". That changes who should have played these:"</Notice>
        {tiles}
        <p class="soft">
            {format!("Replaying reverses {results}, and puts the right entries in. ")}
            {can_stand
                .then_some("Letting the draw stand keeps everyone where they are, with a note on the draw.")}
        </p>
        <p class="row wrap">
            <Button look=Look::Primary on_click=move || send(Choice::Replay)>
                "Replay from there"
            </Button>
            {can_stand
                .then(|| {
                    view! {
                        <Button look=Look::Action on_click=move || send(Choice::Stand)>
                            "Let the draw stand"
                        </Button>
                    }
                })}
            <Button on_click=on_back>"Back"</Button>
        </p>
    }
}
