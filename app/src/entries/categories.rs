//! Categories: the organizer's home, with the next step always in sight.

use domain::{
    draw::{DrawStatus, Tally},
    entries::{CategoriesView, CategoryCommand, CategorySummary},
    screen::Screen,
    text,
};
use leptos::prelude::*;

use super::{category_form::CategoryEditor, progress::Progress, quick::QuickStart};
use crate::{
    client::Action,
    kit::{Button, Confirm, Glyph, Icon, LinkButton, Look, Meter, Tag, Tone, When, each_live},
    schedule::OutlookPanel,
    shell::Session,
};

stylance::import_style!(pub(super) css, "categories.module.css");

#[component]
pub fn CategoriesScreen(view: Memo<CategoriesView>) -> impl IntoView {
    let is_adding = RwSignal::new(view.read_untracked().categories.is_empty());
    let close = move || is_adding.set(false);
    let is_starting = RwSignal::new(false);
    let card = move |summary| view! { <Card summary /> }.into_any();
    let add = move || {
        view! {
            <button class=css::add on:click=move |_| is_adding.set(true)>
                <Icon glyph=Glyph::Plus />
                "New category"
            </button>
        }
    };
    view! {
        <Progress view />
        {move || view.read().outlook.clone().map(|outlook| view! { <OutlookPanel outlook /> })}
        <div class="cards staggered">
            <When when=move || is_starting.get() || view.read().categories.is_empty()>
                <QuickStart is_busy=is_starting />
            </When>
            {each_live(move || view.get().categories, |summary| summary.category, card)}
            <When when=move || is_adding.get() fallback=add>
                <section class="panel padded stack">
                    <header class="row wrap">
                        <h2 class="title grow">"New category"</h2>
                        <a class="link disclosure" href=Session::get().path(Screen::Teams, None)>
                            "Or start a team league"
                        </a>
                    </header>
                    <CategoryEditor on_done=close>
                        <Button on_click=close>"Cancel"</Button>
                    </CategoryEditor>
                </section>
            </When>
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Edit,
    Remove,
}

#[component]
fn Card(summary: Memo<CategorySummary>) -> impl IntoView {
    let (category, open) = (summary.read_untracked().category, RwSignal::new(Open::Nothing));
    let close = move || open.set(Open::Nothing);
    let body = move || match open.get() {
        Open::Nothing => {
            view! { <Facts summary=summary.get() on_edit=move || open.set(Open::Edit) /> }.into_any()
        }
        Open::Edit => {
            let CategorySummary { rules, entries, draw, is_empty, .. } = summary.get_untracked();
            view! {
                {draw.map(|_| view! { <p class="note">"A new format takes effect when you draw again."</p> })}
                <CategoryEditor category=(category, (&rules).into(), entries) on_done=close>
                    <Button on_click=close>"Cancel"</Button>
                    {is_empty
                        .then(|| {
                            view! {
                                <Button look=Look::Bare on_click=move || open.set(Open::Remove)>
                                    "Remove…"
                                </Button>
                            }
                        })}
                </CategoryEditor>
            }
            .into_any()
        }
        Open::Remove => {
            let title = move || format!("Remove {}", summary.read_untracked().rules.name);
            view! {
                <Confirm
                    title=title()
                    verb="Remove category"
                    on_close=close
                    action=move || Action::new(
                        title(),
                        CategoryCommand::Remove {
                            category,
                        },
                    )
                >
                    <p>"It has no entries, so nobody is affected."</p>
                </Confirm>
            }
            .into_any()
        }
    };
    let status = move || {
        let (tone, words) = match &*summary.read() {
            CategorySummary { teams: Some(_), .. } => (Some(Tone::Info), "League"),
            CategorySummary { draw: None, .. } => (None, "Not drawn"),
            CategorySummary { draw: Some(DrawStatus::Draft), .. } => (Some(Tone::Wait), "Draft"),
            CategorySummary { tally, .. } if tally.ended == tally.total => (Some(Tone::Good), "Finished"),
            CategorySummary { tally: Tally { ended: 0, .. }, .. } => (Some(Tone::Info), "Drawn"),
            _ => (Some(Tone::Info), "In play"),
        };
        view! { <Tag tone>{words}</Tag> }
    };
    view! {
        <article class="panel padded stack">
            <header class="row">
                <h2 class="title grow">{move || summary.read().rules.name.clone()}</h2>
                {status}
            </header>
            {body}
        </article>
    }
}

#[component]
fn Facts(summary: CategorySummary, #[prop(into)] on_edit: Callback<()>) -> impl IntoView {
    let CategorySummary { category, rules, format, limits, entries, draw, tally, champion, teams, .. } =
        summary;
    let path = move |screen| Session::get().path(screen, Some(category));
    let scoring = if format.groups == 0 { rules.knockout_scoring } else { rules.group_scoring };
    let standing = match (champion, draw.is_some() || tally.total > 0) {
        (Some(name), _) => view! {
            <p class=["row", css::champion].join(" ")>
                <Icon glyph=Glyph::Trophy />
                <b>{name}</b>
            </p>
        }
        .into_any(),
        (None, true) => view! {
            <p class="soft">
                {format!("{} of {} played", tally.ended, text::count(tally.total, "match", "matches"))}
            </p>
        }
        .into_any(),
        (None, false) if teams.is_some() => view! { <p class="soft">"Teams and fixtures come next"</p> }.into_any(),
(None, false) => view! {
    <p class="soft">{if entries < 2 { "Enter at least two to make a draw" } else { "Ready to draw" }}</p>
}
        .into_any(),
    };
    let (entries_look, draw_look) =
        if entries < 2 { (Look::Action, Look::Plain) } else { (Look::Plain, Look::Action) };
    view! {
        <p class="note">
            {format!(
                "{}{}{limits}",
                teams
                    .map_or_else(
                        || format!("{} · {format} · {scoring}", rules.discipline.title()),
                        |teams| text::count(teams, "team", "teams"),
                    ),
                if limits.is_empty() { "" } else { " · " },
            )}
        </p>
        {standing}
        <Meter tally />
        <p class="row wrap">
            <LinkButton look=entries_look href=path(Screen::Entries)>
                {if entries == 0 {
                    "Add entries".to_owned()
                } else {
                    text::count(entries, "entry", "entries")
                }}
            </LinkButton>
            <LinkButton look=draw_look href=path(if teams.is_some() { Screen::Teams } else { Screen::Draws })>
                {if teams.is_some() {
                    "Teams and draft"
                } else if draw.is_some() {
                    "See the draw"
                } else {
                    "Make the draw"
                }}
            </LinkButton>
            <span class="push">
                <Button look=Look::Bare label=format!("Edit {}", rules.name) on_click=on_edit>
                    "Edit…"
                </Button>
            </span>
        </p>
    }
}
