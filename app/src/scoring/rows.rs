//! A match in the list: one to be played, or one that has been.

use domain::{
    access::Permission,
    draw::MatchCard,
    scoring::{Ending, ResultCommand, ResultRow},
};
use leptos::prelude::*;

use super::{correction::Correction, fields::ScoreFields};
use crate::{
    client::{Action, Outbox, Submission},
    draw::Sides,
    kit::{Button, Form, Look, Notice, Tone, When},
    rating::RatingChanges,
    shell::Session,
};

stylance::import_style!(css, "rows.module.css");

#[component]
fn Heading(card: MatchCard, category: String) -> impl IntoView {
    let ending = card.score.as_ref().map(|score| score.ending).filter(|&ending| ending != Ending::Played);
    let context: Vec<_> =
        [category.as_str(), &card.stage].into_iter().chain(ending.map(Ending::title)).collect();
    view! {
        <div class=css::heading>
            <b class=css::number>{card.number.to_string()}</b>
            <div class="grow">
                <p class="note">{context.join(" · ")}</p>
                <Sides seats=card.seats score=card.score />
            </div>
        </div>
    }
}

#[component]
pub fn ReadyRow(row: ResultRow, category: String, on_sent: Callback<()>) -> impl IntoView {
    let (id, drafts) = (row.card.id, Session::get().typed_scores);
    let entry = row.may_record.then(|| {
        let (fields, submission, outbox) =
            (ScoreFields::of(&row), Submission::new(|| ()), expect_context::<Outbox>());
        fields.typed.set(drafts.read_untracked().get(&id).cloned().unwrap_or_default());
        Effect::new(move || {
            drafts.write().insert(id, fields.typed.get());
            submission.error.set(None);
        });
        let letter = Memo::new(move |_| {
            outbox.letters.read().iter().rfind(|letter| letter.subject == Some(id.to_string())).cloned()
        });
        let save = move || match fields.result() {
            Ok((form, words)) => {
                // What is typed now takes the place of an attempt that was refused, even before a reload.
                letter
                    .get_untracked()
                    .filter(|old| old.refusal.is_some())
                    .inspect(|old| outbox.discard(old.id));
                submission.send(Action::new(words, ResultCommand::Record(form)));
                drafts.write().remove(&id);
                on_sent.run(());
            }
            Err(reason) => submission.error.set(Some(reason)),
        };
        let pending = move || letter.get().filter(|letter| letter.refusal.is_none());
        view! {
            <div hidden=move || pending().is_some()>
                <Form on_submit=save error=submission.error>
                    {fields.render(view! { <Button look=Look::Action>"Save"</Button> }.into_any())}
                </Form>
            </div>
            {move || {
                pending().map(|letter| view! { <Notice tone=Tone::Wait>"Pending. "{letter.label}</Notice> })
            }}
        }
    });
    view! {
        <li class=css::ready>
            <Heading card=row.card category />
            {entry}
        </li>
    }
}

#[component]
pub fn PlayedRow(row: ResultRow, category: String) -> impl IntoView {
    let ResultRow { card, record, .. } = row.clone();
    let (is_correcting, stored) = (RwSignal::new(false), StoredValue::new(row));
    let label = format!("Correct {}", card.number);
    let is_rated = card.score.as_ref().is_some_and(|it| it.ending == Ending::Played)
        && Session::get().may(Permission::ReadRatings);
    let record = record.map(|record| {
        view! {
            <span class="note grow">{record}</span>
            <Button look=Look::Bare label on_click=move || is_correcting.set(true)>
                "Correct…"
            </Button>
        }
    });
    let actions = match is_rated {
        true => view! {
            <RatingChanges id=card.id label=format!("Ratings after {}", card.number)>
                {record}
            </RatingChanges>
        }
        .into_any(),
        false => record.map(|record| view! { <p class="row">{record}</p> }).into_any(),
    };
    view! {
        <li class=css::played>
            <Heading card category />
            {actions}
            <When when=move || is_correcting.get()>
                <Correction row=stored.get_value() on_close=move || is_correcting.set(false) />
            </When>
        </li>
    }
}
