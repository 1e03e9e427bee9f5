use domain::{
    access::Permission,
    people::{PeopleCommand, PersonRow, PlayersView, Profile},
};
use leptos::prelude::*;

use super::{
    form::{ProfileFields, changes},
    row::Row,
};
use crate::{
    client::{
        Action, Rapid,
        browser::{self, Search},
    },
    kit::{Button, Each, Fields, Form, Look, Notice, Paging, SearchField, Tone, Volt, When},
    shell::{PendingAbout, Session},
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
            {Session::get()
                .may(Permission::SetUp)
                .then(|| {
                    view! {
                        <div hidden=move || !query.read().is_empty()>
                            <AddPlayer view />
                        </div>
                    }
                })}
            <ul class="panel ruled">
                <Each
                    each=move || found.with(|rows| rows[..paging.shown().min(rows.len())].to_vec())
                    key=|row| (
                        row.person,
                        row.name.clone(),
                        row.affiliation.clone(),
                        row.categories.clone(),
                        row.has_contact,
                        row.level.clone(),
                    )
                    let:row
                >
                    <Row row view />
                </Each>
            </ul>
            <When when=move || found.read().is_empty()>
                <Notice tone=Tone::Info>"Nobody on the roster matches that."</Notice>
            </When>
            {paging.more(Signal::derive(move || found.read().len()))}
        </div>
    }
}

#[component]
fn AddPlayer(view: Memo<PlayersView>) -> impl IntoView {
    let fields = ProfileFields::default();
    let rapid = Rapid::new(move |typed| {
        let is_blank = fields.name.read().is_empty();
        if is_blank {
            fields.set(typed);
        }
        is_blank
    });
    let add = move || match fields.get() {
        Err(reason) => rapid.error.set(Some(reason)),
        Ok(typed) => {
            let command = PeopleCommand::Add { person: browser::new_id(), details: changes(typed.clone()) };
            rapid.send(vec![Action::new(format!("Add {}", typed.name), command)], typed);
            fields.set(Profile::default());
            fields.focus();
        }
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
            <Form on_submit=add error=rapid.error>
                <h2 class="title">"Add a player"</h2>
                <Fields>{fields.render()} <Button look=Look::Primary>"Add player"</Button></Fields>
                {move || namesake.get().map(warn)}
                <PendingAbout id="person.add".to_owned() />
            </Form>
        </section>
    }
}
