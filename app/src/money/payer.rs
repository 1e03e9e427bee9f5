//! One person in the dues: their balance, their statement, and what can be done about it.

use domain::money::{Choices, DuesRow, Keeping, Money, RowKind, Statement};
use leptos::{html, prelude::*};

use super::{
    css,
    parts::{TakeCash, standing, statement_lines},
    record::{Draft, RecordForm},
};
use crate::{
    client::{Request, api::Call, browser},
    draw::CrestMark,
    kit::{Button, ErrorNotice, Look, When},
    shell::Session,
};

#[component]
pub fn Payer(row: Memo<DuesRow>, choices: Memo<Choices>, keeping: Option<Memo<Keeping>>) -> impl IntoView {
    let (session, is_open, recording) = (Session::get(), RwSignal::new(false), RwSignal::new(None::<Draft>));
    let DuesRow { person, name, affiliation, .. } = row.get_untracked();
    let (owes, stored) = (Memo::new(move |_| row.read().owes), StoredValue::new(name.clone()));
    let record = move |kind, amount: Money| {
        let (person, amount) =
            (Some((person, stored.get_value())), Some(amount).filter(|it| it.is_positive()));
        recording.set(Some(Draft { person, amount, owed: Some(owes.get_untracked()), ..Draft::from(kind) }));
    };
    // A co-organizer sees balances and takes payments, and no more.
    let more = move || match keeping {
        Some(_) => is_open.update(|open| *open = !*open),
        None => record(RowKind::Collection, owes.get_untracked()),
    };
    view! {
        <li class="stack">
            <div class="row wrap trailing">
                <div class="row lead">
                    <CrestMark affiliation keep_space=true />
                    <p class="grow">
                        <b>{name.clone()}</b>
                        <br />
                        <span class=css::owes data-sign=move || owes.get().0.signum()>
                            {move || standing(session, owes.get())}
                        </span>
                        <span class="note clip">
                            {move || {
                                row.read()
                                    .is_owed
                                    .map(|it| format!("Is owed {} for expenses", session.money(it)))
                            }}
                        </span>
                    </p>
                </div>
                {move || {
                    Some(owes.get())
                        .filter(|owes| owes.is_positive())
                        .map(|owes| view! { <TakeCash person name=stored.get_value() owes /> })
                }}
                <Button look=Look::Bare label=format!("More for {name}") on_click=more>
                    "More…"
                </Button>
            </div>
            {keeping
                .map(|keeping| {
                    view! {
                        <When when=move || is_open.get()>
                            <Account
                                row
                                keeping
                                record=Callback::new(move |(kind, amount)| record(kind, amount))
                            />
                        </When>
                    }
                })}
            {move || {
                recording
                    .get()
                    .map(|draft| view! { <RecordForm draft choices on_close=move || recording.set(None) /> })
            }}
        </li>
    }
}

#[component]
fn Account(row: Memo<DuesRow>, keeping: Memo<Keeping>, record: Callback<(RowKind, Money)>) -> impl IntoView {
    let (session, request, statement) = (Session::get(), Request::new(), RwSignal::new(None::<Statement>));
    let (reminder, outcome) = (NodeRef::<html::P>::new(), RwSignal::new(""));
    let version = Memo::new(move |_| (row.read().owes, keeping.read().rows));
    Effect::new(move || {
        version.get();
        let path = session.api(&format!("dues/{}", row.read_untracked().person));
        request.latest(Call::get(&path), move |fetched| statement.set(Some(fetched)));
    });
    let words = move || {
        let (tournament, how) =
            (session.shell.read().tournament.name.clone(), keeping.read().instructions.clone());
        let DuesRow { name, owes, .. } = row.get();
        let how = how.map(|how| format!(" {how}")).unwrap_or_default();
        format!(
            "Hello {name}. A friendly reminder that {} is still to pay for {tournament}.{how} If you have just paid, thank you!",
            session.money(owes)
        )
    };
    let copy = move || {
        let is_copied = reminder.get_untracked().is_some_and(|text| browser::copy(&text));
        outcome.set(if is_copied { "Copied" } else { "Select the reminder, and copy it by hand" });
    };
    let actions = move |&Statement { owes, is_owed, .. }: &Statement| {
        let offered = [
            (RowKind::Collection, owes, true),
            (RowKind::Waiver, owes, true),
            (RowKind::Refund, -owes, false),
            (RowKind::Repayment, is_owed, false),
        ];
        let button = |(kind, amount, _): (RowKind, Money, bool)| view! { <Button on_click=move || record.run((kind, amount))>{format!("{}…", kind.title())}</Button> };
        offered
            .into_iter()
            .filter(|&(_, amount, always)| always || amount.is_positive())
            .map(button)
            .collect_view()
    };
    view! {
        <div class=["stack narrow", css::account]
            .join(
                " ",
            )>
            {move || statement.get().map(|statement| statement_lines(session, statement))}
            <ErrorNotice error=request.error />
            <p class="row wrap">{move || statement.read().as_ref().map(actions)}</p>
            <When when=move || row.read().owes.is_positive()>
                <p class="soft" node_ref=reminder>
                    {words}
                </p>
                <p class="row">
                    <Button on_click=copy>"Copy this reminder"</Button>
                    <span class="soft" role="status">
                        {outcome}
                    </span>
                </p>
            </When>
        </div>
    }
}
