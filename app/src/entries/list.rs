//! One category's entries, and their seeds.

use domain::{
    draw::suggested_seeds,
    entries::{EntriesCommand, EntriesView, EntryList, EntryRow},
    screen::Screen,
};
use leptos::prelude::*;

use super::add::AddEntry;
use crate::{
    client::{Action, Submission},
    draw::CrestMark,
    kit::{
        Button, Confirm, Empty, Form, Glyph, Icon, LinkButton, Look, Paging, Tag, TextField, Tone, Volt,
        number,
    },
    shell::Session,
};

stylance::import_style!(css, "list.module.css");

#[component]
pub fn EntriesScreen(view: Memo<EntriesView>) -> impl IntoView {
    let session = Session::get();
    let chosen = Memo::new(move |_| {
        view.read().list.as_ref().map(|list| (list.summary.category, list.summary.rules.discipline))
    });
    let list = move || {
        chosen.get();
        let Some(first) = view.get_untracked().list else { return view! { <NoCategories /> }.into_any() };
        view! { <List list=Memo::new(move |_| view.get().list.unwrap_or_else(|| first.clone())) /> }
            .into_any()
    };
    view! {
        {move || session.category_tabs(Screen::Entries, &view.read().tabs)}
        {list}
    }
}

#[component]
pub fn NoCategories() -> impl IntoView {
    view! {
        <Empty glyph=Glyph::Flag title="No categories yet">
            <p>"A category is one competition, such as Women's singles. Entries and draws belong to it."</p>
            <LinkButton look=Look::Primary href=Session::get().path(Screen::Categories, None)>
                "Add a category"
            </LinkButton>
        </Empty>
    }
}

#[component]
fn List(list: Memo<EntryList>) -> impl IntoView {
    let summary = list.read_untracked().summary.clone();
    let draw = Session::get().path(Screen::Draws, Some(summary.category));
    let (people, paging) = (Memo::new(move |_| list.read().people.clone()), Paging::new());
    let entries = Signal::derive(move || list.read().summary.entries);
    let is_drawn = Memo::new(move |_| list.read().summary.draw.is_some());
    let advice = move || match entries.get() as usize {
        _ if is_drawn.get() => {
            "The draw is made. New entries and seeds count when you draw again.".to_owned()
        }
        0 | 1 => "A draw needs at least two.".to_owned(),
        count => format!(
            "It is usual to seed the best {}. Seeds are kept apart in the draw.",
            suggested_seeds(count)
        ),
    };
    // The latest come first, right under the form that added them.
    let rows = move || list.read().rows.iter().rev().take(paging.shown()).cloned().collect::<Vec<_>>();
    view! {
        <div class="stack staggered">
            <section class="panel padded row wrap hero">
                <Volt value=entries />
                <div class="lead">
                    <h2 class="hud">{move || format!("Entered in {}", list.read().summary.rules.name)}</h2>
                    <p class="soft">{advice}</p>
                </div>
                <LinkButton look=Look::Action href=draw>
                    {move || if is_drawn.get() { "See the draw" } else { "Make the draw" }}
                    <Icon glyph=Glyph::Arrow />
                </LinkButton>
            </section>
            <AddEntry summary people />
            <ul class="panel ruled">
                <For
                    each=rows
                    key=|row| (row.label.entry, row.label.name(), row.label.seed, row.is_drawn)
                    let:row
                >
                    <Row row has_draw=is_drawn />
                </For>
            </ul>
            {paging.more(Signal::derive(move || entries.get() as usize))}
        </div>
    }
}

#[component]
fn Row(row: EntryRow, has_draw: Memo<bool>) -> impl IntoView {
    let EntryRow { label, is_drawn } = row;
    let (entry, name) = (label.entry, StoredValue::new(label.name()));
    let (typed, is_removing) =
        (RwSignal::new(label.seed.map(|seed| seed.to_string()).unwrap_or_default()), RwSignal::new(false));
    let submission = Submission::new(|| ());
    let set_seed = move || {
        let seed = (!typed.read_untracked().trim().is_empty()).then(|| number("seed", typed)).transpose();
        let words = format!("Seed {} {}", name.read_value(), typed.read_untracked());
        submission.attempt(seed.map(|seed| Action::new(words, EntriesCommand::Seed { entry, seed })));
    };
    let title = move || format!("Remove {}", name.read_value());
    view! {
        <li class="stack">
            <Form on_submit=set_seed error=submission.error>
                <div class="row">
                    <CrestMark affiliation=label.affiliation.clone() keep_space=true />
                    <div class="grow">
                        <b>{name.get_value()}</b>
                        <p class="note">{label.affiliation.map(|it| it.name)}</p>
                        {move || {
                            (has_draw.get() && !is_drawn)
                                .then(|| view! { <Tag tone=Tone::Wait>"Not in the draw"</Tag> })
                        }}
                    </div>
                    <div class=css::seed on:change=move |_| set_seed()>
                        <TextField
                            label=format!("Seed of {}", name.read_value())
                            quiet=true
                            value=typed
                            inputmode="numeric"
                            placeholder="Seed"
                        />
                    </div>
                    {(!is_drawn)
                        .then(|| {
                            view! {
                                <Button look=Look::Bare label=title() on_click=move || is_removing.set(true)>
                                    "Remove…"
                                </Button>
                            }
                        })}
                </div>
            </Form>
            <Show when=move || is_removing.get()>
                <Confirm
                    title=title()
                    verb="Remove entry"
                    on_close=move || is_removing.set(false)
                    action=move || Action::new(title(), EntriesCommand::Remove { entry })
                >
                    <p>"They leave this category, and stay on the club's roster."</p>
                </Confirm>
            </Show>
        </li>
    }
}
