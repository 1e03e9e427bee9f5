//! The accounts. The same page prints as the statement.

use domain::{
    export::Export,
    money::{AccountsView, Line, Money, RowKind},
    text,
};
use leptos::prelude::*;

use super::{
    css,
    parts::{bar_line, export_row, figure_line, pot_lines},
    record::RecordForm,
};
use crate::{
    kit::{Button, Checkbox, Figure, Glyph, Icon, Look, VoltMoney},
    shell::Session,
};

/// The rest are in Dues, and on paper.
const PEOPLE_SHOWN: usize = 8;

#[component]
pub fn AccountsScreen(view: Memo<AccountsView>) -> impl IntoView {
    let (session, open) = (Session::get(), RwSignal::new(None::<RowKind>));
    let prints_names = RwSignal::new(true);
    let choices = Memo::new(move |_| view.read().choices.clone());
    let figure =
        move |of: fn(&AccountsView) -> Money| Signal::derive(move || session.money(of(&view.read())));
    view! {
        <header class="print-only">
            <h2 class="mast">
                {move || format!("{}: statement of accounts", session.shell.read().tournament.name)}
            </h2>
            <p>
                {move || {
                    session
                        .shell
                        .with(|it| {
                            format!(
                                "{}. In {}, after {}{}.",
                                it.club,
                                it.currency.code,
                                text::count(view.read().rows, "ledger entry", "ledger entries"),
                                view
                                    .get()
                                    .as_of
                                    .map(|when| format!(", the last on {when}"))
                                    .unwrap_or_default(),
                            )
                        })
                }}
            </p>
        </header>
        <section class="flood padded row wrap hero screen-only">
            <div class="lead">
                <h2 class="hud">"Balance"</h2>
                <VoltMoney amount=Signal::derive(move || view.read().balance) />
            </div>
            <div class="row wrap hero">
                <Figure label="Income" value=figure(|it| Line::total(&it.income)) />
                <Figure label="Expenses" value=figure(|it| Line::total(&it.expenses)) />
                <Figure label="Surplus" value=figure(|it| it.surplus) />
            </div>
        </section>
        <div class="screen-only stack">
            <p class="row wrap">
                <Button look=Look::Action on_click=|| drop(window().print())>
                    <Icon glyph=Glyph::Print />
                    "Print the statement"
                </Button>
                <Button on_click=move || open.set(Some(RowKind::Count))>"Count cash…"</Button>
                <Button on_click=move || open.set(Some(RowKind::Handover))>"Hand over…"</Button>
                <Checkbox label="Print who owes" value=prints_names />
            </p>
            {move || {
                open.get()
                    .map(|kind| {
                        view! { <RecordForm draft=kind.into() choices on_close=move || open.set(None) /> }
                    })
            }}
        </div>
        <div class=["cards", css::accounts].join(" ") data-names=move || prints_names.get()>
            {move || sections(session, view.get())}
            <section class="panel padded stack screen-only">
                <h2 class="title">"Export"</h2>
                {[("Ledger", Export::Ledger), ("Dues", Export::Dues), ("Accounts", Export::Accounts)]
                    .map(|(title, export)| export_row(session, title, export))}
            </section>
        </div>
        <p class=["print-only", css::signed].join(" ")>"Treasurer, and date"</p>
    }
}

fn sections(session: Session, view: AccountsView) -> AnyView {
    let section = |title: &'static str, body: AnyView| {
        view! {
            <section class="panel padded stack" aria-label=title>
                <h2 class="title">{title}</h2>
                {body}
            </section>
        }
    };
    let total = |name: &str, amount| view! { <div class=css::total>{figure_line(session, name.to_owned(), amount)}</div> };
    // One scale for both charts, so that their bars can be compared.
    let most = view.income.iter().chain(&view.expenses).map(|line| line.amount).max().unwrap_or_default();
    let chart = |lines: &[Line], tone: &'static str| {
        let bars =
            lines.iter().map(|line| bar_line(session, line.name.clone(), line.amount, most)).collect_view();
        view! {
            <div class=["stack", tone].join(" ")>{bars}</div>
            {total("Total", Line::total(lines))}
        }
        .into_any()
    };
    let listed = |lines: &[Line]| {
        lines.iter().map(|line| figure_line(session, line.name.clone(), line.amount)).collect_view()
    };
    let people = |lines: &[Line]| {
        let (shown, rest) = lines.split_at(lines.len().min(PEOPLE_SHOWN));
        view! {
            <div class=["stack", css::names]
                .join(" ")>{listed(shown)}<div class="print-only stack">{listed(rest)}</div></div>
            {(!rest.is_empty())
                .then(|| {
                    view! { <p class="note screen-only">{format!("And {} more, in Dues.", rest.len())}</p> }
                })}
            {total("Total", Line::total(lines))}
        }
        .into_any()
    };
    let bridge = view! {
        {figure_line(session, "Surplus: income less expenses".to_owned(), view.surplus)}
        {listed(&view.reconciliation)}
        {total("Balance", view.balance)}
        <h3 class="hud">"Break-even"</h3>
        <p>{view.break_even.clone()}</p>
    };
    let sections = [
        ("Income", chart(&view.income, "good")),
        ("Expenses", chart(&view.expenses, "info")),
        ("From surplus to balance", bridge.into_any()),
        (
            "Where it is",
            view! {
                {pot_lines(session, &view.choices.pots)}
                {total("Total", view.balance)}
            }
            .into_any(),
        ),
        ("Who owes", people(&view.owing)),
        ("Who is owed", people(&view.owed)),
    ];
    sections.map(|(title, body)| section(title, body)).into_any()
}
