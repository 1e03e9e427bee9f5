//! What I owe.

use domain::money::{FeeCommand, Money, OwnDuesView};
use leptos::prelude::*;

use super::{
    css,
    parts::{amount, statement_lines},
};
use crate::{
    client::{Action, Submission},
    kit::{
        Button, DoOrLeave, Fields, Form, Look, Notice, QrCode, Step, TextField, Tone, VoltMoney, When, typed,
    },
    shell::Session,
};

#[component]
pub fn OwnDuesScreen(view: Memo<OwnDuesView>) -> impl IntoView {
    let (session, is_telling, owes) =
        (Session::get(), RwSignal::new(false), Memo::new(move |_| view.read().statement.owes));
    let heading = move || match owes.get().0 {
        0 => "Nothing to pay",
        ..0 => "You are in credit",
        _ => "To pay",
    };
    let notified = move || {
        let words = format!(
            "You have told the treasurer that you paid {}. Your balance changes once they confirm it.",
            session.money(view.read().notified?)
        );
        Some(view! { <Notice tone=Tone::Wait>{words}</Notice> })
    };
    let how = move || {
        let OwnDuesView { instructions, link, .. } = view.get();
        let link = link.map(|url| {
            view! {
                <div class=css::pay>
                    <QrCode url=url.clone() />
                    <a class=Look::Action.class() href=url target="_blank" rel="external noreferrer">
                        "Open the link"
                    </a>
                </div>
            }
        });
        view! {
            <p>{instructions.unwrap_or_else(|| "Pay at the desk, or ask the organizer how.".to_owned())}</p>
            {link}
        }
    };
    view! {
        <div class="stack narrow">
            <section class="flood padded stack">
                <div>
                    <h2 class="hud">{heading}</h2>
                    <VoltMoney amount=Signal::derive(move || Money(owes.get().0.abs())) />
                </div>
                {notified}
                <When when=move || owes.get().is_positive() && view.read().notified.is_none()>
                    <Button look=Look::Primary on_click=move || is_telling.set(true)>
                        "I've paid…"
                    </Button>
                </When>
            </section>
            <When when=move || is_telling.get()>
                <Tell owes=owes.get_untracked() on_close=move || is_telling.set(false) />
            </When>
            <When when=move || owes.get().is_positive()>
                <section class="panel padded stack">
                    <h2 class="title">"How to pay"</h2>
                    {how}
                </section>
            </When>
            <section class="panel padded stack">
                <h2 class="title">"Charges and payments"</h2>
                <p class="soft" hidden=move || !view.read().statement.lines.is_empty()>
                    "You have not been charged anything."
                </p>
                {move || statement_lines(session, view.get().statement)}
            </section>
        </div>
    }
}

#[component]
fn Tell(owes: Money, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (session, submission) = (Session::get(), Submission::new(move || on_close.run(())));
    let (paid, reference) =
        (typed(Some(session.shell.read_untracked().currency.plain(owes))), RwSignal::new(String::new()));
    let send = move || {
        let command = |amount| FeeCommand::Notify {
            tournament: session.tournament(),
            amount,
            reference: Some(reference.get_untracked()),
        };
        submission.attempt(
            amount(session, paid)
                .map(|amount| Action::new(format!("I've paid {}", session.money(amount)), command(amount))),
        );
    };
    view! {
        <Step title="Tell the treasurer">
            <Form on_submit=send error=submission.error>
                <Fields>
                    <TextField label="Amount paid" value=paid inputmode="decimal" required=true />
                    <TextField label="Reference (optional)" value=reference />
                </Fields>
                <DoOrLeave on_close>"Tell them"</DoOrLeave>
            </Form>
        </Step>
    }
}
