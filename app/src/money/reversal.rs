//! The second step of "Reverse…".

use domain::money::{LedgerRow, MoneyCommand, ReversalPreview, Shift};
use leptos::prelude::*;

use super::css;
use crate::{
    client::{Action, Request, Submission, api::Call},
    kit::{Button, ErrorNotice, Form, Look, Notice, Step, TextField, Tone, When},
    shell::Session,
};

const SHIFTS_SHOWN: usize = 8;

/// The balances are fetched again whenever `version` changes, so that they are never stale.
#[component]
pub fn ReverseStep(
    row: LedgerRow,
    version: Memo<u32>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (session, request, submission) =
        (Session::get(), Request::new(), Submission::new(move || on_close.run(())));
    let (preview, reason, id, number) =
        (RwSignal::new(ReversalPreview::default()), RwSignal::new(String::new()), row.row, row.number);
    Effect::new(move || {
        version.get();
        request.latest(Call::get(&session.api(&format!("ledger/{id}/reversal"))), move |fetched| {
            preview.set(fetched)
        });
    });
    let shift = move |Shift { name, before, after }| {
        view! {
            <p class=css::line>
                <span class="grow">{name}</span>
                <span class="soft">{session.money(before)}" → "</span>
                <b>{session.money(after)}</b>
            </p>
        }
    };
    let more = move || {
        preview
            .read()
            .shifts
            .get(SHIFTS_SHOWN..)
            .filter(|rest| !rest.is_empty())
            .map(|rest| format!("And {} more.", rest.len()))
    };
    let send = move || {
        submission.send(Action::new(
            format!("Reverse no. {number}"),
            MoneyCommand::Reverse { row: id, reason: reason.get_untracked() },
        ))
    };
    view! {
        <Step title=format!("Reverse no. {number}: {}", row.title)>
            <Form on_submit=send error=submission.error>
                <p class="soft">
                    <b>"A reversal is a new entry that cancels this one. Nothing is ever deleted."</b>
                    " It sends no money back: for that, record a refund."
                </p>
                <div class="stack narrow" data-testid="shifts">
                    {move || preview.get().shifts.into_iter().take(SHIFTS_SHOWN).map(shift).collect_view()}
                    {more}
                </div>
                {move || {
                    preview
                        .read()
                        .counted_since
                        .map(|count| {
                            view! {
                                <Notice tone=Tone::Wait>
                                    {format!(
                                        "This cash was counted since, in no. {count}. That may already have made up for the mistake, so count it again afterwards.",
                                    )}
                                </Notice>
                            }
                        })
                }}
                <ErrorNotice error=request.error />
                <TextField label="Reason" value=reason required=true />
                <p class="row wrap">
                    <When when=move || !preview.read().shifts.is_empty()>
                        <Button look=Look::Primary>{format!("Reverse {}", session.money(row.size))}</Button>
                    </When>
                    <Button on_click=on_close>"Keep it"</Button>
                </p>
            </Form>
        </Step>
    }
}
