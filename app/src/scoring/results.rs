//! Results: find a match, type its score, press Enter, and go on to the next.

use std::cmp::Reverse;

use domain::{
    access::Permission,
    scoring::{ResultRow, ResultsView, write_games},
    screen::Screen,
};
use leptos::{ev::SubmitEvent, html, prelude::*};

use super::rows::{PlayedRow, ReadyRow};
use crate::{
    client::browser::{self, Search},
    kit::{Button, Each, Empty, Glyph, LinkButton, Look, Notice, Paging, SearchField, Tone, Volt, When},
    shell::Session,
};

stylance::import_style!(css, "results.module.css");

#[component]
pub fn ResultsScreen(view: Memo<ResultsView>) -> impl IntoView {
    let session = Session::get();
    let nothing = move || {
        view! {
            <Empty glyph=Glyph::List title="No matches yet">
                <p>"Matches appear here as soon as a draw is made."</p>
                {session
                    .may(Permission::SetUp)
                    .then(|| {
                        view! {
                            <LinkButton look=Look::Primary href=session.path(Screen::Draws, None)>
                                "Make a draw"
                            </LinkButton>
                        }
                    })}
            </Empty>
        }
    };
    view! {
        <When when=move || !view.read().rows.is_empty() fallback=nothing>
            <Lists view />
        </When>
    }
}

fn category_of(view: &ResultsView, row: &ResultRow) -> String {
    view.tabs.iter().find(|tab| tab.category == row.category).map(|tab| tab.name.clone()).unwrap_or_default()
}

/// "12" and "m12" mean that match and no other. Anything else is looked for among the names.
fn find(view: &ResultsView, typed: &str, is_wanted: fn(&ResultRow) -> bool) -> Vec<ResultRow> {
    let (number, search) = (typed.trim().trim_start_matches(['m', 'M']).parse::<u32>(), Search::new(typed));
    let is_found = |row: &&ResultRow| match number {
        Ok(number) => row.card.number.0 == number,
        Err(_) => {
            search.is_empty()
                || search.finds(&format!(
                    "{} {} {}",
                    row.card.title(),
                    category_of(view, row),
                    row.card.stage
                ))
        }
    };
    view.rows.iter().filter(|row| is_wanted(row)).filter(is_found).cloned().collect()
}

#[component]
fn Lists(view: Memo<ResultsView>) -> impl IntoView {
    let query = RwSignal::new(String::new());
    let (search, list) = (NodeRef::<html::Input>::new(), NodeRef::<html::Ul>::new());
    let ready = Memo::new(move |_| find(&view.read(), &query.read(), |row| row.card.is_ready()));
    let played = Memo::new(move |_| {
        let mut played = find(&view.read(), &query.read(), |row| row.card.score.is_some());
        played.sort_by_key(|row| Reverse((row.card.played_at_ms, row.card.number)));
        played
    });
    let [ready_paging, played_paging] = [Paging::new(), Paging::new()];
    let first = |rows: Memo<Vec<ResultRow>>, paging: Paging| move || paging.first_of(&rows.read());
    let category = move |row: &ResultRow| category_of(&view.read_untracked(), row);

    let to_first_score = move |event: SubmitEvent| {
        event.prevent_default();
        list.get_untracked().inspect(|list| browser::focus(list, "li > div:not([hidden]) input[type=text]"));
    };
    let on_sent = Callback::new(move |()| {
        query.set(String::new());
        // On a phone that would bring the keyboard straight back up.
        search.get_untracked().filter(|_| !browser::is_touch_screen()).map(|search| search.focus());
    });
    let session = Session::get();

    let waiting = move || match find(&view.read(), &query.read(), |row| {
        row.card.sides().is_none() && !row.card.has_ended()
    })
    .first()
    {
        Some(ResultRow { card, .. }) => format!("{} waits for its sides: {}.", card.number, card.title()),
        None => "No match that is ready to play fits that search.".to_owned(),
    };
    let hint = if session.may(Permission::Score) {
        "Type a match number, Enter, the score, Enter."
    } else {
        "Scores appear as they come in."
    };
    view! {
        <section class="flood padded row wrap hero">
            <Volt value=Signal::derive(move || {
                view.read().rows.iter().filter(|row| row.card.is_ready()).count() as u32
            }) />
            <div class="lead">
                <p class="hud">"Ready to play"</p>
                <p class="soft">{hint}</p>
            </div>
            <form class="lead" role="search" on:submit=to_first_score>
                <SearchField label="Find a match or player" value=query node_ref=search />
            </form>
        </section>
        <Overtaken view />
        <div class=["staggered", css::lists].join(" ")>
            <section class="stack">
                <h2 class="title">"To play"</h2>
                <ul class="panel ruled" node_ref=list>
                    <Each
                        each=first(ready, ready_paging)
                        key=|row| (row.card.id, row.card.title(), row.scoring, row.may_record)
                        let:row
                    >
                        <ReadyRow category=category(&row) row on_sent />
                    </Each>
                </ul>
                <When when=move || ready.read().is_empty()>
                    <p class="panel padded soft">
                        {move || {
                            if query.read().is_empty() {
                                "No match is waiting for a result.".to_owned()
                            } else {
                                waiting()
                            }
                        }}
                    </p>
                </When>
                {ready_paging.more(Signal::derive(move || ready.read().len()))}
            </section>
            <section class="stack">
                <h2 class="title">"Played"</h2>
                <ul class="panel ruled">
                    <Each
                        each=first(played, played_paging)
                        key=|row| (
                            row.card.id,
                            row.card.title(),
                            row.card.score.as_ref().map(|it| (it.winner, it.from_winner())),
                            row.record.clone(),
                        )
                        let:row
                    >
                        <PlayedRow category=category(&row) row />
                    </Each>
                </ul>
                <When when=move || played.read().is_empty()>
                    <p class="panel padded soft">
                        {move || {
                            if query.read().is_empty() {
                                "No results yet."
                            } else {
                                "No result fits that search."
                            }
                        }}
                    </p>
                </When>
                {played_paging.more(Signal::derive(move || played.read().len()))}
            </section>
        </div>
    }
}

/// Matches that got a result from elsewhere while one was being typed here.
#[component]
fn Overtaken(view: Memo<ResultsView>) -> impl IntoView {
    let drafts = Session::get().typed_scores;
    let notice = move |ResultRow { card, .. }: &ResultRow| {
        let (id, score) = (card.id, card.score.as_ref()?);
        let typed = drafts.read().get(&id).filter(|typed| !typed.trim().is_empty())?.clone();
        let words = format!(
            "{} was recorded elsewhere as {}, while you had typed “{typed}”.",
            card.number,
            write_games(&score.games)
        );
        Some(view! {
            <Notice tone=Tone::Wait>
                <div class="row">
                    <p class="grow">{words}</p>
                    <Button on_click=move || drop(drafts.write().remove(&id))>"Dismiss"</Button>
                </div>
            </Notice>
        })
    };
    move || view.read().rows.iter().filter_map(notice).collect_view()
}
