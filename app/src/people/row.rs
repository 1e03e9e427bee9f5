//! One person on the roster, and what can be done to their record.

use domain::{
    PersonId,
    access::Permission,
    people::{PeopleCommand, PersonOption, PersonRow, PlayersView, Profile},
    text,
};
use leptos::prelude::*;

use super::{
    PersonPicker, Pick,
    form::{ProfileFields, changes},
};
use crate::{
    cards::TierMark,
    client::{Action, Request, Submission, api::Call},
    draw::CrestMark,
    kit::{Button, Confirm, DoOrLeave, ErrorNotice, Fields, Form, LevelChip, Look, Step},
    shell::Session,
};

/// A button that fetches one person's phone and e-mail, from `path` within the club.
#[component]
pub fn Contact(name: String, path: String) -> impl IntoView {
    let (request, shown, path) = (
        Request::new(),
        RwSignal::new(None::<Profile>),
        StoredValue::new(Session::get().holding.path(&path)),
    );
    let reveal = move || request.run(Call::get(&path.read_value()), move |profile| shown.set(Some(profile)));
    move || match shown.get() {
        Some(Profile { phone, email, .. }) => {
            let dial = |phone: &str| {
                format!(
                    "tel:{}",
                    phone.chars().filter(|&c| c.is_ascii_digit() || c == '+').collect::<String>()
                )
            };
            let phone = phone.map(|phone| (dial(&phone), phone)).map(|(href, phone)| {
                view! {
                    <a class="link" href=href>
                        {phone}
                    </a>
                }
            });
            view! { <p class="row wrap">{phone}<span class="soft">{email}</span></p> }.into_any()
        }
        None => view! {
            <Button look=Look::Bare label=format!("Show contact of {name}") on_click=reveal>
                "Show contact"
            </Button>
            <ErrorNotice error=request.error />
        }
        .into_any(),
    }
}

#[derive(Clone)]
enum Open {
    Nothing,
    Edit(Profile),
    Merge,
    Erase,
}

#[component]
pub fn Row(row: PersonRow, view: Memo<PlayersView>) -> impl IntoView {
    let PersonRow { person, name, affiliation, level, tier, categories, in_reach, has_contact } = row;
    let (session, request, open) = (Session::get(), Request::new(), RwSignal::new(Open::Nothing));
    let entered = StoredValue::new(
        (!categories.is_empty()).then(|| format!("They are entered in {}. ", text::list(&categories, "and"))),
    );
    let (name, edited) = (StoredValue::new(name), Trigger::new());
    let close = move || open.set(Open::Nothing);
    let edit = move || {
        request.run(Call::get(&session.holding.path(&format!("people/{person}"))), move |profile| {
            open.set(Open::Edit(profile))
        })
    };

    let form = move |profile| {
        let fields = ProfileFields::default();
        fields.set(profile);
        let submission = Submission::new(move || {
            edited.notify();
            close();
        });
        let save = move || {
            submission.attempt(fields.get().map(|typed| {
                Action::new(
                    format!("Edit {}", typed.name),
                    PeopleCommand::Edit { person, details: changes(typed) },
                )
            }))
        };
        view! {
            <Step title=format!("Edit {}", name.read_value())>
                <Form on_submit=save error=submission.error>
                    <Fields>{fields.render()}</Fields>
                    <p class="row wrap">
                        <Button look=Look::Primary>"Save"</Button>
                        <Button on_click=close>"Cancel"</Button>
                        {session
                            .may(Permission::RunClub)
                            .then(|| {
                                view! {
                                    <Button look=Look::Bare on_click=move || open.set(Open::Merge)>
                                        "Merge…"
                                    </Button>
                                    <Button look=Look::Bare on_click=move || open.set(Open::Erase)>
                                        "Erase…"
                                    </Button>
                                }
                            })}
                    </p>
                </Form>
            </Step>
        }
    };
    let step = move || {
        match open.get() {
        Open::Nothing => ().into_any(),
        Open::Edit(profile) => form(profile).into_any(),
        Open::Merge => view! { <Merge person name=name.get_value() view on_close=close /> }.into_any(),
        Open::Erase => view! {
            <Confirm
                title=format!("Erase {}", name.read_value())
                verb="Erase for good"
                on_close=close
                action=move || Action::new("Erase a person", PeopleCommand::Erase { person })
            >
                <p>
                    {entered.get_value()}
                    "Their name, contacts and every note about them are removed, in every tournament, and their links are revoked. "
                    "Their results stay under a neutral label. This cannot be undone, and does not reach backups or printed sheets."
                </p>
            </Confirm>
        }
        .into_any(),
    }
    };
    // An edit may have changed what was revealed, so it is hidden again.
    let contact = move || {
        edited.track();
        has_contact.then(|| view! { <Contact name=name.get_value() path=format!("people/{person}") /> })
    };
    let facts: Vec<_> = affiliation.iter().map(|it| it.name.clone()).chain(categories).collect();
    view! {
        <li class="stack">
            <div class="row wrap">
                <CrestMark affiliation keep_space=true />
                <div class="lead">
                    <p class="row wrap">
                        <b>{name.get_value()}</b>
                        <TierMark tier />
                        {level.map(|level| view! { <LevelChip level /> })}
                    </p>
                    <p class="note">{facts.join(" · ")}</p>
                </div>
                {contact}
                {(in_reach && session.may(Permission::SetUp))
                    .then(|| {
                        view! {
                            <Button look=Look::Bare label=format!("Edit {}", name.read_value()) on_click=edit>
                                "Edit…"
                            </Button>
                        }
                    })}
            </div>
            <ErrorNotice error=request.error />
            {step}
        </li>
    }
}

#[component]
fn Merge(
    person: PersonId,
    name: String,
    view: Memo<PlayersView>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let option = |row: &PersonRow| PersonOption {
        person: row.person,
        name: row.name.clone(),
        affiliation: row.affiliation.as_ref().map(|it| it.name.clone()),
        level: row.level.clone(),
        barred: None,
    };
    let pick = Pick::new(Memo::new(move |_| {
        view.read().people.iter().filter(|row| row.person != person).map(option).collect()
    }));
    let (submission, title) =
        (Submission::new(move || on_close.run(())), format!("Merge {name} into someone else"));
    let meaning = format!(
        "The entries and results of {name} pass to the record that you choose, which also gains any details that it lacks. Links do not move. This cannot be undone."
    );
    let merge = move || {
        let into = pick.known().and_then(|into| into.ok_or("Choose the record to keep.".to_owned()));
        submission.attempt(into.map(|into| {
            Action::new(format!("Merge {name} into {}", pick.typed()), PeopleCommand::Merge { person, into })
        }));
    };
    view! {
        <Step title>
            <Form on_submit=merge error=submission.error>
                <p class="soft">{meaning}</p>
                <PersonPicker label="Record to keep" pick />
                <DoOrLeave on_close>"Merge for good"</DoOrLeave>
            </Form>
        </Step>
    }
}
