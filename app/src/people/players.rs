use domain::{
    access::Permission,
    people::{PeopleCommand, PersonRow, PlayersView, Profile},
};
use leptos::prelude::*;

use super::form::ProfileFields;
use crate::{
    client::{
        Action, Request, Submission,
        api::Call,
        browser::{self, Search},
    },
    draw::CrestMark,
    kit::{Button, ErrorNotice, Fields, Form, Look, Notice, Paging, SearchField, Tone, Volt},
    shell::Session,
};

#[component]
pub fn PlayersScreen(view: Memo<PlayersView>) -> impl IntoView {
    let (query, paging) = (RwSignal::new(String::new()), Paging::new());
    let found = Memo::new(move |_| {
        let search = Search::new(&query.read());
        let is_found = |row: &&PersonRow| {
            search.finds(&format!("{} {}", row.name, row.affiliation.as_ref().map_or("", |it| &it.name)))
        };
        view.read().people.iter().filter(is_found).cloned().collect::<Vec<_>>()
    });
    let entered = move || view.read().people.iter().filter(|row| !row.categories.is_empty()).count() as u32;
    view! {
        <div class="stack staggered">
            <section class="panel padded row wrap hero">
                <Volt value=Signal::derive(entered) />
                <div class="lead">
                    <h2 class="hud">"In this tournament"</h2>
                    <p class="soft">
                        {move || format!("of {} on the club's roster", view.read().people.len())}
                    </p>
                </div>
                <div class="lead">
                    <SearchField label="Find a player or club" value=query />
                </div>
            </section>
            {Session::get().may(Permission::SetUp).then(|| view! { <AddPlayer view /> })}
            <ul class="panel ruled">
                <For
                    each=move || found.with(|rows| rows[..paging.shown().min(rows.len())].to_vec())
                    key=|row| (
                        row.person,
                        row.name.clone(),
                        row.affiliation.clone(),
                        row.categories.clone(),
                        row.has_phone,
                    )
                    let:row
                >
                    <Row row />
                </For>
            </ul>
            <Show when=move || found.read().is_empty()>
                <Notice tone=Tone::Info>"Nobody on the roster matches that."</Notice>
            </Show>
            {paging.more(Signal::derive(move || found.read().len()))}
        </div>
    }
}

#[component]
fn AddPlayer(view: Memo<PlayersView>) -> impl IntoView {
    let fields = ProfileFields::of(Profile::default());
    let submission = Submission::new(move || fields.clear());
    let add = move || {
        let command = PeopleCommand::Add { person: browser::new_id(), details: fields.changes() };
        submission.send(Action::new(format!("Add {}", fields.name.get_untracked()), command));
    };
    let namesake = Memo::new(move |_| {
        let search = Search::new(&fields.name.read());
        view.read_untracked()
            .people
            .iter()
            .find(|row| !search.is_empty() && search.equals(&row.name))
            .map(|row| row.name.clone())
    });
    let warn = |name| {
        view! {
            <Notice tone=Tone::Wait>
                {name}" is already on the roster. If this is someone else, an affiliation tells them apart."
            </Notice>
        }
    };
    view! {
        <section class="panel padded">
            <Form on_submit=add error=submission.error>
                <h2 class="title">"Add a player"</h2>
                <Fields>{fields.render()} <Button look=Look::Primary>"Add player"</Button></Fields>
                {move || namesake.get().map(warn)}
            </Form>
        </section>
    }
}

#[component]
fn Row(row: PersonRow) -> impl IntoView {
    let PersonRow { person, name, affiliation, categories, in_reach, has_phone } = row;
    let (session, request) = (Session::get(), Request::new());
    let (phone, editing) = (RwSignal::new(None::<String>), RwSignal::new(None::<Profile>));
    let details = move || Call::get(&session.holding.path(&format!("people/{person}")));
    let reveal = move || request.run(details(), move |profile: Profile| phone.set(profile.phone));
    let edit = move || request.run(details(), move |profile| editing.set(Some(profile)));

    let (reveal_label, edit_label) = (format!("Show phone of {name}"), format!("Edit {name}"));
    let phone_cell = move || match phone.get() {
        Some(phone) => {
            let dial: String = phone.chars().filter(|&c| c.is_ascii_digit() || c == '+').collect();
            view! {
                <a class="link" href=format!("tel:{dial}")>
                    {phone}
                </a>
            }
            .into_any()
        }
        None => view! {
            <Button look=Look::Bare label=reveal_label.clone() on_click=reveal>
                "Show phone"
            </Button>
        }
        .into_any(),
    };
    let form = move |profile| {
        let (fields, close) = (ProfileFields::of(profile), move || editing.set(None));
        let submission = Submission::new(move || {
            phone.set(None);
            close();
        });
        let save = move || {
            let command = PeopleCommand::Edit { person, details: fields.changes() };
            submission.send(Action::new(format!("Edit {}", fields.name.get_untracked()), command));
        };
        view! {
            <Form on_submit=save error=submission.error>
                <Fields>
                    {fields.render()} <p class="row">
                        <Button look=Look::Action>"Save"</Button>
                        <Button on_click=close>"Cancel"</Button>
                    </p>
                </Fields>
            </Form>
        }
    };
    let facts: Vec<_> = affiliation.iter().map(|it| it.name.clone()).chain(categories).collect();
    view! {
        <li class="stack">
            <div class="row">
                <CrestMark affiliation keep_space=true />
                <div class="grow">
                    <b>{name}</b>
                    <p class="note">{facts.join(" · ")}</p>
                </div>
                {has_phone.then_some(phone_cell)}
                {(in_reach && session.may(Permission::SetUp))
                    .then(|| {
                        view! {
                            <Button look=Look::Bare label=edit_label on_click=edit>
                                "Edit…"
                            </Button>
                        }
                    })}
            </div>
            <ErrorNotice error=request.error />
            {move || editing.get().map(form)}
        </li>
    }
}
