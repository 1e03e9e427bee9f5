//! Setting the fees, with a preview of whom they reach, and how to pay them.

use domain::{
    money::{FeeCommand, FeeEffect, FeeForm, FeePreview, Keeping, Money},
    text,
};
use leptos::prelude::*;

use super::parts::optional_amount;
use crate::{
    client::{Action, Request, Submission, api::Call},
    kit::{
        Button, DoOrLeave, ErrorNotice, Fields, Form, Glyph, Look, Notice, Step, TextArea, TextField, Tone,
        typed,
    },
    shell::Session,
};

#[component]
pub fn FeesForm(keeping: Keeping, on_close: Callback<()>) -> impl IntoView {
    let (session, request, submission) =
        (Session::get(), Request::new(), Submission::new(move || on_close.run(())));
    let field = |fee: Option<Money>| typed(fee.map(|fee| session.shell.read_untracked().currency.plain(fee)));
    let categories: Vec<_> = keeping
        .categories
        .into_iter()
        .zip(keeping.fees.categories)
        .map(|(tab, (_, fee))| (tab, field(fee)))
        .collect();
    let ([further, season, team, late], late_after) = (
        [keeping.fees.further, keeping.fees.season, keeping.fees.team, keeping.fees.late].map(field),
        typed(keeping.fees.late_after),
    );
    let inputs = categories.iter().map(|(tab, fee)| view! { <TextField label=tab.name.clone() value=*fee inputmode="decimal" placeholder="Free" /> }).collect_view();
    let previewed = RwSignal::new(None::<(FeeForm, FeePreview)>);

    let read = move || -> Result<FeeForm, String> {
        let categories = categories
            .iter()
            .map(|(tab, fee)| Ok((tab.category, optional_amount(session, &tab.name, *fee)?)));
        Ok(FeeForm {
            categories: categories.collect::<Result<_, String>>()?,
            further: optional_amount(session, "A further category", further)?,
            season: optional_amount(session, "Season fee", season)?,
            team: optional_amount(session, "Team fee", team)?,
            late: optional_amount(session, "Late fee", late)?,
            late_after: Some(late_after.get_untracked()),
        })
    };
    let preview = move || match read() {
        Ok(form) => request.run(Call::post(&session.api("fees/previews"), &form), move |preview| {
            previewed.set(Some((form, preview)))
        }),
        Err(reason) => request.error.set(Some(reason)),
    };
    let words = move |FeeEffect { people, change }| match (people, change.0) {
        (0, _) => "Nobody who is already entered is affected.".to_owned(),
        (_, ..0) => format!(
            "{} already entered will owe {} less in all.",
            text::count(people, "person", "people"),
            session.money(-change)
        ),
        _ => format!(
            "{} already entered will owe {} more in all.",
            text::count(people, "person", "people"),
            session.money(change)
        ),
    };
    let choice = move |(form, FeePreview { for_new_entries, for_everyone, late }): (FeeForm, FeePreview)| {
        let option = move |look, verb: &'static str, effect, for_everyone| {
            let command =
                FeeCommand::Set { tournament: session.tournament(), form: form.clone(), for_everyone };
            view! {
                <p class="row wrap">
                    <Button
                        look
                        on_click=move || submission.send(Action::new("Set the fees", command.clone()))
                    >
                        {verb}
                    </Button>
                    <span class="lead">{words(effect)}</span>
                </p>
            }
        };
        let is_choice = for_new_entries != for_everyone;
        let lateness = format!(
            "{} entered or imported after that time, and so late.",
            text::count(late, "person was", "people were")
        );
        view! {
            {(late > 0)
                .then(|| {
                    view! {
                        <Notice tone=Tone::Wait glyph=Glyph::Clock>
                            {lateness}
                        </Notice>
                    }
                })}
            {option(
                Look::Primary,
                if is_choice { "For new entries" } else { "Save the fees" },
                for_new_entries,
                None,
            )}
            {is_choice.then(|| option(Look::Action, "For everyone", for_everyone, Some(for_everyone)))}
        }
    };
    view! {
        <Step title="Fees, for each person">
            <div on:input=move |_| previewed.set(None)>
                <Form on_submit=preview error=request.error>
                    <Fields>{inputs}</Fields>
                    <Fields>
                        <TextField
                            label="A further category, at most"
                            value=further
                            inputmode="decimal"
                            placeholder="Its full fee"
                        />
                        <TextField
                            label="Season fee, once each"
                            value=season
                            inputmode="decimal"
                            placeholder="None"
                        />
                        {session
                            .shell
                            .read_untracked()
                            .tournament
                            .has_league
                            .then(|| {
                                view! {
                                    <TextField
                                        label="Team fee, from its captain"
                                        value=team
                                        inputmode="decimal"
                                        placeholder="None"
                                    />
                                }
                            })}
                        <TextField
                            label="Late fee, once each"
                            value=late
                            inputmode="decimal"
                            placeholder="None"
                        />
                        <TextField label="Late after" kind="datetime-local" value=late_after />
                    </Fields>
                    <p class="row wrap">
                        <Button look=Look::Action>"Preview"</Button>
                        <Button on_click=on_close>"Leave it"</Button>
                    </p>
                </Form>
            </div>
            <div class="stack" aria-live="polite">
                {move || previewed.get().map(choice)}
            </div>
            <ErrorNotice error=submission.error />
        </Step>
    }
}

#[component]
pub fn InstructionsForm(instructions: Option<String>, on_close: Callback<()>) -> impl IntoView {
    let (tournament, submission, text) =
        (Session::get().tournament(), Submission::new(move || on_close.run(())), typed(instructions));
    let save = move || {
        submission.send(Action::new(
            "Set how to pay",
            FeeCommand::Instruct { tournament, instructions: text.get_untracked() },
        ))
    };
    view! {
        <Step title="How to pay">
            <Form on_submit=save error=submission.error>
                <TextArea
                    label="What players are told"
                    placeholder="Pay cash at the desk, or at https://…"
                    value=text
                />
                <p class="soft">
                    "It appears in What I owe and in reminders. A web address in it gets a QR code."
                </p>
                <DoOrLeave on_close>"Save"</DoOrLeave>
            </Form>
        </Step>
    }
}
