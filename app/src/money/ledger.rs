//! The ledger: every row, and a way to write or reverse one.

use domain::{
    export::Export,
    money::{LedgerFilter, LedgerPage, LedgerQuery, LedgerRow, LedgerView, Method, Money, RowKind},
};
use leptos::prelude::*;
use strum::VariantArray;

use super::{
    css,
    parts::{export_row, pot_lines},
    record::RecordForm,
    reversal::ReverseStep,
};
use crate::{
    client::{Request, api::Call},
    kit::{
        Button, Each, Empty, ErrorNotice, Figure, Glyph, Look, Radios, SearchField, Tag, Tone, VoltMoney,
        When,
    },
    shell::Session,
};

#[component]
pub fn LedgerScreen(view: Memo<LedgerView>) -> impl IntoView {
    let (session, open, has_menu) = (Session::get(), RwSignal::new(None::<RowKind>), RwSignal::new(false));
    let (choices, figure) =
        (Memo::new(move |_| view.read().choices.clone()), move |of: fn(&LedgerView) -> Money| {
            Signal::derive(move || session.money(of(&view.read())))
        });
    let opener = move |&kind: &RowKind| {
        let choose = move || {
            open.set(Some(kind));
            has_menu.set(false);
        };
        view! { <Button on_click=choose>{format!("{}…", kind.title())}</Button> }
    };
    let empty = || {
        view! {
            <Empty glyph=Glyph::Book title="Nothing recorded yet">
                <p>
                    "Set the fees in Dues. Payments taken there or at check-in appear here, with every expense."
                </p>
            </Empty>
        }
    };
    view! {
        <section class="flood padded row wrap hero">
            <div class="lead">
                <h2 class="hud">"Balance"</h2>
                <VoltMoney amount=Signal::derive(move || view.read().balance) />
            </div>
            <div class="row wrap hero">
                <Figure label="Money in" value=figure(|it| it.money_in) />
                <Figure label="Money out" value=figure(|it| it.money_out) />
                <Figure label="Still owed" value=figure(|it| it.still_owed) />
            </div>
        </section>
        <p class="row wrap">
            <Button look=Look::Action on_click=move || open.set(Some(RowKind::Collection))>
                "Record a payment…"
            </Button>
            <Button on_click=move || open.set(Some(RowKind::Expense))>"Record an expense…"</Button>
            <When
                when=move || has_menu.get()
                fallback=move || {
                    view! {
                        <Button look=Look::Bare on_click=move || has_menu.set(true)>
                            "Something else…"
                        </Button>
                    }
                }
            >
                {RowKind::VARIANTS[2..].iter().map(opener).collect_view()}
            </When>
        </p>
        {move || {
            open.get()
                .map(|kind| {
                    view! { <RecordForm draft=kind.into() choices on_close=move || open.set(None) /> }
                })
        }}
        <div class=css::split>
            <When when=move || view.read().rows != 0 fallback=empty>
                <Rows view />
            </When>
            <div class="stack">
                <section class="panel padded stack">
                    <h2 class="title">"Where it is"</h2>
                    {move || pot_lines(session, &choices.read().pots)}
                </section>
                <section class="panel padded">{export_row(session, "Ledger", Export::Ledger)}</section>
            </div>
        </div>
    }
}

#[component]
fn Rows(view: Memo<LedgerView>) -> impl IntoView {
    let (session, request, fetched) = (Session::get(), Request::new(), RwSignal::new(None::<LedgerPage>));
    let (search, filter, before) =
        (RwSignal::new(String::new()), RwSignal::new(LedgerFilter::All), RwSignal::new(None));
    let version = Memo::new(move |_| view.read().rows);
    Effect::watch(move || (search.get(), filter.get()), move |_, _, _| before.set(None), false);
    let query = Memo::new(move |_| LedgerQuery {
        search: search.get().trim().to_owned(),
        filter: filter.get(),
        before: before.get(),
    });
    let is_latest = move || *query.read() == LedgerQuery::default();
    Effect::new(move || {
        version.get();
        if !is_latest() {
            request.latest(Call::post(&session.api("ledger/searches"), &query.get()), move |page| {
                fetched.set(Some(page))
            });
        }
    });
    let page = Memo::new(move |_| {
        fetched.get().filter(|_| !is_latest()).unwrap_or_else(|| view.read().latest.clone())
    });
    let filters = [
        (LedgerFilter::All, "All"),
        (LedgerFilter::In, "In"),
        (LedgerFilter::Out, "Out"),
        (LedgerFilter::Dues, "Charges"),
        (LedgerFilter::Reversals, "Reversals"),
    ];
    let show = Callback::new(move |number: u32| {
        filter.set(LedgerFilter::All);
        search.set(format!("no. {number}"));
    });
    let row = move |first: LedgerRow| {
        let row = Memo::new(move |_| {
            page.read().rows.iter().find(|it| it.number == first.number).unwrap_or(&first).clone()
        });
        view! { <Row row version show /> }
    };
    view! {
        <section class="panel" aria-label="Entries">
            <header class=["row wrap padded", css::filters].join(" ")>
                <Radios
                    label="Show"
                    options=filters.map(|(filter, words)| (filter, words.to_owned())).into()
                    value=filter
                />
                <div class="lead">
                    <SearchField label="Find a name or an amount" value=search />
                </div>
            </header>
            <ErrorNotice error=request.error />
            <ol class=["ruled", css::rows].join(" ")>
                <Each each=move || page.get().rows key=|row| row.number children=row />
            </ol>
            <p class="padded soft" hidden=move || !page.read().rows.is_empty()>
                "No entry fits that."
            </p>
            <footer class="row wrap padded">
                <p class="note lead">
                    "A mistake is cancelled by a new entry, so the ledger never loses a line."
                </p>
                <When when=move || before.get().is_some()>
                    <Button on_click=move || before.set(None)>"Latest"</Button>
                </When>
                <When when=move || page.read().earlier.is_some()>
                    <Button on_click=move || {
                        before.set(page.read_untracked().earlier)
                    }>"Earlier entries"</Button>
                </When>
            </footer>
        </section>
    }
}

#[component]
fn Row(row: Memo<LedgerRow>, version: Memo<u32>, show: Callback<u32>) -> impl IntoView {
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
