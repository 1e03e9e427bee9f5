//! One line of the ledger, and its reversal.

use super::{css, reversal::ReverseStep};
use crate::{
    kit::{Button, Look, Tag, Tone, When},
    shell::Session,
};
use domain::money::{LedgerRow, Method};
use leptos::prelude::*;

#[component]
pub fn Row(row: Memo<LedgerRow>, version: Memo<u32>, show: Callback<u32>) -> impl IntoView {
    let (session, is_reversing) = (Session::get(), RwSignal::new(false));
    let body = move || {
        let LedgerRow {
            number,
            date,
            title,
            note,
            shares,
            method,
            reference,
            pot,
            author,
            size,
            cash,
            balance,
            reversed_by,
            reverses,
            ..
        } = row.get();
        let how =
            pot.filter(|_| method == Some(Method::Cash)).or(method.map(|method| method.title().to_owned()));
        let facts = [
            Some(date),
            how,
            reference.map(|it| format!("ref. {it}")),
            note.map(|it| format!("“{it}”")),
            Some(format!("by {author}")),
        ];
        let linked = |words: &'static str, other: u32| {
            view! {
                <button aria-label=format!("{words} no. {other}") on:click=move |_| show.run(other)>
                    <Tag tone=Tone::Info>{format!("{words} {other}")}</Tag>
                </button>
            }
            .into_any()
        };
        let action = match (reversed_by, reverses) {
            (Some(by), _) => linked("Reversed by", by),
            (_, Some(original)) => linked("Reverses", original),
            _ => view! {
                <Button
                    look=Look::Bare
                    label=format!("Reverse no. {number}")
                    on_click=move || is_reversing.set(true)
                >
                    "Reverse…"
                </Button>
            }
            .into_any(),
        };
        let (direction, moved) = match cash.0 {
            0 => ("none", session.money(size)),
            ..0 => ("out", session.money(cash)),
            _ => ("in", format!("+{}", session.money(cash))),
        };
        view! {
            <div
                class=css::entry
                data-reversed=reversed_by.is_some()
                data-linked=reversed_by.or(reverses).is_some()
            >
                <span class="note">
                    <i class="sr">"No. "</i>
                    {number}
                </span>
                <p>
                    <b>{title}</b>
                    <br />
                    <span class="note">{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</span>
                </p>
                <b class=css::moved data-direction=direction>
                    {moved}
                </b>
                <span class=["note", css::after]
                    .join(" ")>{format!("Balance {}", session.money(balance))}</span>
                <span class=css::action>{action}</span>
            </div>
            {shares
                .map(|shares| {
                    view! {
                        <details class="note">
                            <summary class="disclosure">"Each person's share"</summary>
                            {shares}
                        </details>
                    }
                })}
        }
    };
    view! {
        <li class="stack">
            {body} <When when=move || is_reversing.get()>
                <ReverseStep row=row.get_untracked() version on_close=move || is_reversing.set(false) />
            </When>
        </li>
    }
}
