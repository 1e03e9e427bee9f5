//! The ledger: every row, and a way to write or reverse one.

use domain::{
    export::Export,
    money::{LedgerFilter, LedgerPage, LedgerQuery, LedgerView, Money, RowKind},
};
use leptos::prelude::*;
use strum::VariantArray;

use super::{
    css,
    ledger_row::Row,
    parts::{export_row, pot_lines},
    record::RecordForm,
};
use crate::{
    client::{Request, api::Call},
    kit::{Button, Empty, ErrorNotice, Figure, Glyph, Look, Radios, SearchField, VoltMoney, When, each_live},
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
    let row = move |row| view! { <Row row version show /> }.into_any();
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
            <ol class=["ruled", css::rows]
                .join(" ")>{each_live(move || page.get().rows, |row| row.number, row)}</ol>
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
