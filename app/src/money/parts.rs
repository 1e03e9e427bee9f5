//! Small pieces that the money screens share.

use domain::{
    PersonId,
    export::Export,
    money::{Money, MoneyCommand, Particulars, PotBalance, Statement, StatementLine},
};
use leptos::prelude::*;

use super::css;
use crate::{
    client::{Action, Outbox, browser},
    history::downloads,
    kit::{Button, Look, Tag, Tone},
    shell::Session,
};

pub fn amount(session: Session, typed: RwSignal<String>) -> Result<Money, String> {
    session
        .shell
        .read_untracked()
        .currency
        .read(&typed.read_untracked())
        .map_err(|refusal| refusal.to_string())
}

pub fn optional_amount(
    session: Session,
    field: &str,
    typed: RwSignal<String>,
) -> Result<Option<Money>, String> {
    let is_given = !typed.read_untracked().trim().is_empty();
    is_given.then(|| amount(session, typed).map_err(|why| format!("{field}: {why}"))).transpose()
}

/// "Owes €15.00", "€5.00 in credit" or "Nothing owed".
pub fn standing(session: Session, owes: Money) -> String {
    match owes.0 {
        0 => "Nothing owed".to_owned(),
        ..0 => format!("{} in credit", session.money(-owes)),
        _ => format!("Owes {}", session.money(owes)),
    }
}

/// A row with nothing but its amount, so that the server's defaults apply.
pub fn particulars(session: Session, amount: Money) -> Particulars {
    Particulars {
        tournament: session.tournament(),
        amount,
        date: None,
        method: None,
        pot: None,
        reference: None,
        note: None,
    }
}

/// Takes all that someone owes, in cash, in one tap.
#[component]
pub fn TakeCash(person: PersonId, name: String, owes: Money) -> impl IntoView {
    let (session, outbox) = (Session::get(), expect_context::<Outbox>());
    // It is built anew when the balance changes. Until then, a second tap must not pay again.
    let sent = RwSignal::new(None);
    let is_refused =
        move || outbox.letters.read().iter().any(|it| Some(it.id) == sent.get() && it.refusal.is_some());
    let label = StoredValue::new(format!("Take {} in cash from {name}", session.money(owes)));
    let take = move || {
        let row = particulars(session, owes);
        let command = MoneyCommand::Collect {
            collection: browser::new_id(),
            person,
            also: Vec::new(),
            owed: Some(owes),
            notice: None,
            row,
        };
        if sent.get_untracked().is_none() {
            sent.set(Some(outbox.push(Action::new(label.get_value(), command))));
        }
    };
    move || match sent.get() {
        None => view! {
            <Button look=Look::Action label=label.get_value() on_click=take>
                {format!("Take {}", session.money(owes))}
            </Button>
        }
        .into_any(),
        Some(_) if is_refused() => view! { <Tag tone=Tone::Stop>"Refused"</Tag> }.into_any(),
        Some(_) => view! { <Tag tone=Tone::Wait>"Pending"</Tag> }.into_any(),
    }
}

/// A name and an amount, on one line.
pub fn figure_line(session: Session, name: String, amount: Money) -> AnyView {
    view! {
        <p class=css::line>
            <span class="grow">{name}</span>
            <b>{session.money(amount)}</b>
        </p>
    }
    .into_any()
}

/// The same, over a bar that shows its share of `most`.
pub fn bar_line(session: Session, name: String, amount: Money, most: Money) -> AnyView {
    let bar = view! {
        <progress
            class=css::bar
            value=amount.0.abs()
            max=most.0.max(1)
            data-negative=amount.0.is_negative()
            aria-hidden="true"
        ></progress>
    };
    view! { <div>{figure_line(session, name, amount)}{bar}</div> }.into_any()
}

pub fn pot_lines(session: Session, pots: &[PotBalance]) -> AnyView {
    let most = pots.iter().map(|it| it.holds.max(Money::ZERO)).sum();
    let held: Vec<_> = pots
        .iter()
        .filter(|it| it.holds != Money::ZERO)
        .map(|it| bar_line(session, it.name.clone(), it.holds, most))
        .collect();
    let nowhere = held.is_empty().then(|| view! { <p class="soft">"No money is held."</p> });
    view! {
        {held}
        {nowhere}
    }
    .into_any()
}

pub fn statement_lines(session: Session, statement: Statement) -> AnyView {
    let line = |StatementLine { words, detail, amount, is_reversed }| {
        view! {
            <li class=css::line data-reversed=is_reversed>
                <p class="grow">
                    <span>{words}</span>
                    " "
                    {is_reversed.then(|| view! { <Tag tone=Tone::Info>"Reversed"</Tag> })}
                    <span class="note clip">{detail}</span>
                </p>
                <b>{session.money(amount)}</b>
            </li>
        }
    };
    let volunteer = statement
        .is_owed
        .is_positive()
        .then(|| figure_line(session, "Owed by the club, for expenses".to_owned(), statement.is_owed));
    view! {
        <ul class="stack">{statement.lines.into_iter().map(line).collect_view()}</ul>
        <div class=css::total>
            {figure_line(
                session,
                if statement.owes.0 < 0 { "In credit" } else { "To pay" }.to_owned(),
                Money(statement.owes.0.abs()),
            )}{volunteer}
        </div>
    }
    .into_any()
}

pub fn export_row(session: Session, title: &'static str, export: Export) -> AnyView {
    view! {
        <p class="row">
            <span class="grow">{title}</span>
            {downloads(session, title, export)}
        </p>
    }
    .into_any()
}
