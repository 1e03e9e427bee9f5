//! Dues: who owes what, with the fees behind it.

use domain::{
    access::Permission,
    money::{Choices, DuesRow, DuesView, FeeCommand, Keeping, Money, NoticeRow, RowKind},
    text,
};
use leptos::prelude::*;

use super::{
    css,
    fees::{FeesForm, InstructionsForm},
    parts::standing,
    payer::Payer,
    record::{Draft, RecordForm},
};
use crate::{
    client::{Action, Outbox, browser::Search},
    kit::{
        Button, Each, Empty, Glyph, Look, Notice, Paging, Radios, SearchField, Tag, Tone, VoltMoney, When,
        each_live,
    },
    shell::Session,
};

#[derive(Clone)]
enum Open {
    Fees,
    Instructions,
    Record(Draft),
}

#[component]
pub fn DuesScreen(view: Memo<DuesView>) -> impl IntoView {
    let session = Session::get();
    if !session.may(Permission::TakePayments) {
        return (move || squad(view.get().squad)).into_any();
    }
    let keeping = view
        .get_untracked()
        .keeping
        .map(|first| Memo::new(move |_| view.read().keeping.clone().unwrap_or_else(|| first.clone())));
    let choices = Memo::new(move |_| match keeping {
        Some(keeping) => keeping.read().choices.clone(),
        None => Choices::among(&view.read().people),
    });
    let (query, sign, paging) = (RwSignal::new(String::new()), RwSignal::new(None), Paging::new());
    let found = Memo::new(move |_| {
        let (search, sign) = (Search::new(&query.read()), sign.get());
        let is_found = |row: &&DuesRow| {
            sign.is_none_or(|sign| {
                row.owes.0.signum() == sign && (sign != 0 || row.is_owed.is_none())
                    || sign < 0 && row.is_owed.is_some()
            }) && search.finds(&row.name)
        };
        view.read().people.iter().filter(is_found).cloned().collect::<Vec<_>>()
    });
    let row = move |row| view! { <Payer row choices keeping /> }.into_any();
    let debts = Memo::new(move |_| {
        view.read().people.iter().map(|row| row.owes).filter(|owes| owes.is_positive()).collect::<Vec<_>>()
    });
    let signs = [(None, "Everyone"), (Some(1), "Owing"), (Some(0), "Settled"), (Some(-1), "Is owed")];
    let nobody = || {
        view! {
            <Empty glyph=Glyph::Wallet title="Nobody has dues yet">
                <p>"Everyone who is entered appears here, owing their categories' fees."</p>
            </Empty>
        }
    };
    view! {
        <section class="flood padded row wrap hero">
            <div class="lead">
                <h2 class="hud">"Still owed"</h2>
                <VoltMoney amount=Signal::derive(move || debts.get().into_iter().sum::<Money>()) />
            </div>
            <p class="soft">
                {move || {
                    format!(
                        "{} of {} still to pay",
                        debts.read().len(),
                        text::count(view.read().people.len(), "person", "people"),
                    )
                }}
            </p>
        </section>
        {keeping.map(|keeping| view! { <Keep keeping view choices /> })}
        <When when=move || !view.read().people.is_empty() fallback=nobody>
            <section class="panel" aria-label="People">
                <header class=["row wrap padded", css::filters].join(" ")>
                    <Radios
                        label="Show"
                        options=signs.map(|(sign, words)| (sign, words.to_owned())).into()
                        value=sign
                    />
                    <div class="lead">
                        <SearchField label="Find a name" value=query />
                    </div>
                </header>
                <ul class="ruled">
                    {each_live(move || paging.first_of(&found.read()), |row| row.person, row)}
                </ul>
                <p class="padded soft" hidden=move || !found.read().is_empty()>
                    "Nobody fits that."
                </p>
            </section>
            {paging.more(Signal::derive(move || found.read().len()))}
        </When>
    }
    .into_any()
}

/// What only those who keep the books can do here.
#[component]
fn Keep(keeping: Memo<Keeping>, view: Memo<DuesView>, choices: Memo<Choices>) -> impl IntoView {
    let (session, outbox, open) = (Session::get(), expect_context::<Outbox>(), RwSignal::new(None::<Open>));
    let on_close = Callback::new(move |()| open.set(None));
    let form = move |form| match form {
        Open::Fees => view! { <FeesForm keeping=keeping.get_untracked() on_close /> }.into_any(),
        Open::Instructions => {
            view! { <InstructionsForm instructions=keeping.get_untracked().instructions on_close /> }
                .into_any()
        }
        Open::Record(draft) => {
            let entered = view
                .get_untracked()
                .people
                .into_iter()
                .filter(|row| row.is_entered)
                .map(|row| (row.person, row.name))
                .collect();
            view! { <RecordForm draft choices entered on_close /> }.into_any()
        }
    };
    let notice = move |NoticeRow { notice, person, name, amount, reference, when }| {
        let words = format!("{name} says that they have paid {}.", session.money(amount));
        let detail = reference.iter().fold(when, |when, reference| format!("{when} · ref. {reference}"));
        let label = format!("Confirm the payment of {name}");
        let draft = Draft {
            kind: RowKind::Collection,
            person: Some((person, name)),
            amount: Some(amount),
            reference,
            notice: Some(notice),
            owed: None,
        };
        let decline = move || {
            _ = outbox.push(Action::new(
                "Decline a notice of payment",
                FeeCommand::Decline { tournament: session.tournament(), notice },
            ))
        };
        view! {
            <Notice tone=Tone::Wait>
                <div class="row wrap">
                    <p class="lead">
                        <b>{words}</b>
                        <span class="note clip">{detail}</span>
                        <span class="note">
                            {move || {
                                view.read()
                                    .people
                                    .iter()
                                    .find(|it| it.person == person)
                                    .map(|it| standing(session, it.owes))
                            }}
                        </span>
                    </p>
                    <Button
                        look=Look::Action
                        label
                        on_click=move || open.set(Some(Open::Record(draft.clone())))
                    >
                        "Confirm…"
                    </Button>
                    <Button on_click=decline>"It has not come"</Button>
                </div>
            </Notice>
        }
    };
    let has_fees = move || keeping.read().fees.categories.iter().any(|(_, fee)| fee.is_some());
    view! {
        <p class="row wrap">
            <Button look=Look::Action on_click=move || open.set(Some(Open::Fees))>
                {move || if has_fees() { "Fees…" } else { "Set the fees…" }}
            </Button>
            <Button on_click=move || open.set(Some(Open::Instructions))>"How to pay…"</Button>
            <Button on_click=move || {
                open.set(Some(Open::Record(RowKind::Charge.into())))
            }>"Charge, or share a cost…"</Button>
        </p>
        {move || open.get().map(form)}
        <Each each=move || keeping.read().notices.clone() key=|it| it.notice children=notice />
    }
}

/// What a captain sees: who has paid, and no amounts.
fn squad(squad: Vec<(String, bool)>) -> AnyView {
    if squad.is_empty() {
        return view! {
            <Empty glyph=Glyph::Wallet title="No team">
                <p>"Once you lead a team, this shows who in it has paid."</p>
            </Empty>
        }
        .into_any();
    }
    let row = |(name, has_paid): (String, bool)| {
        let (tone, words) =
            if has_paid { (Tone::Good, "Nothing to pay") } else { (Tone::Wait, "Still to pay") };
        view! {
            <li class="row">
                <b class="grow">{name}</b>
                <Tag tone>{words}</Tag>
            </li>
        }
    };
    view! { <ul class="panel ruled narrow">{squad.into_iter().map(row).collect_view()}</ul> }.into_any()
}
