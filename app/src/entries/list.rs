//! One category's entries, and their seeds.

use domain::{
    draw::suggested_seeds,
    entries::{CategoryCommand, EntriesView, EntryList},
    screen::Screen,
};
use leptos::prelude::*;

use super::{add::AddEntry, row::Row};
use crate::{
    client::Action,
    kit::{
        Button, Confirm, Empty, Glyph, Icon, LinkButton, Look, Paging, Radios, Volt, When, each_live, present,
    },
    shell::Session,
};

#[component]
pub fn EntriesScreen(view: Memo<EntriesView>) -> impl IntoView {
    let session = Session::get();
    let list = present(
        move || view.read().list.clone(),
        |list| (list.summary.category, list.summary.rules.discipline.players()),
        |list| view! { <List list /> }.into_any(),
        || NoCategories().into_any(),
    );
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
    let is_league = summary.teams.is_some();
    let next =
        Session::get().path(if is_league { Screen::Teams } else { Screen::Draws }, Some(summary.category));
    let (people, paging) = (Memo::new(move |_| list.read().people.clone()), Paging::new());
    let entries = Signal::derive(move || list.read().summary.entries);
    let is_drawn = Memo::new(move |_| list.read().summary.draw.is_some());
    let advice = move || match entries.get() as usize {
        _ if is_league => "Enter each player alone. They join teams in the draft.".to_owned(),
        _ if is_drawn.get() => "The draw is made. New seeds count when you draw again.".to_owned(),
        0 | 1 => "A draw needs at least two.".to_owned(),
        count => format!(
            "It is usual to seed the best {}. Seeds are kept apart in the draw.",
            suggested_seeds(count)
        ),
    };
    let next_step = move || match (is_league, is_drawn.get()) {
        (true, _) => "Teams and draft",
        (false, true) => "See the draw",
        (false, false) => "Make the draw",
    };
    // The latest come first, right under the form that added them.
    let rows = move || list.read().rows.iter().rev().take(paging.shown()).cloned().collect::<Vec<_>>();
    let row = move |row| view! { <Row row list /> }.into_any();
    let (category, is_seeding) = (summary.category, RwSignal::new(false));
    let has_levels = move || list.read().rows.iter().any(|row| !row.levels.is_empty());
    let by_rating = RwSignal::new(false);
    let start_seeding = move || {
        by_rating.set(!untrack(has_levels));
        is_seeding.set(true);
    };
    let seed = move || match by_rating.get_untracked() {
        true => Action::new("Seed by rating", CategoryCommand::SeedByRating { category }),
        false => Action::new("Seed by level", CategoryCommand::SeedByLevel { category }),
    };
    view! {
        <div class="stack staggered">
            <section class="panel padded row wrap hero">
                <Volt value=entries />
                <div class="lead">
                    <h2 class="hud">{move || format!("Entered in {}", list.read().summary.rules.name)}</h2>
                    <p class="soft">{advice}</p>
                    <p class="note">{move || list.read().summary.limits.clone()}</p>
                </div>
                <p class="row wrap">
                    <When when=move || !list.read().rows.is_empty() && !is_drawn.get() && !is_league>
                        <Button on_click=start_seeding>"Seed…"</Button>
                    </When>
                    <LinkButton href=Session::get().path(Screen::Import, None)>"Import"</LinkButton>
                    <LinkButton look=Look::Action href=next>
                        {next_step}
                        <Icon glyph=Glyph::Arrow />
                    </LinkButton>
                </p>
            </section>
            <When when=move || is_seeding.get()>
                <Confirm
                    title="Seed the strongest"
                    verb="Seed"
                    action=seed
                    on_close=move || is_seeding.set(false)
                >
                    <Radios
                        label="By"
                        options=vec![(false, "Level".to_owned()), (true, "Rating".to_owned())]
                        value=by_rating
                    />
                    <p>
                        "By level, an entry needs one for each player. By rating, one rated player is enough. Equals are ordered by lot. Any seeds typed by hand are replaced."
                    </p>
                </Confirm>
            </When>
            <AddEntry summary people next_entry=Signal::derive(move || list.read().next_entry.clone()) />
            <ul class="panel ruled">{each_live(rows, |row| (row.label.entry, row.label.name()), row)}</ul>
            {paging.more(Signal::derive(move || list.read().rows.len()))}
        </div>
    }
}
