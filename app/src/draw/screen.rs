use domain::{
    access::Permission,
    draw::{DrawStatus, DrawView, DrawsView},
    entries::CategorySummary,
    screen::Screen,
    text,
};
use leptos::prelude::*;

use super::{
    bracket::Bracket,
    group::Group,
    lots::{Level, Lots},
    make::{DrawControls, MakeDraw},
    match_card::Champion,
    sheet::sheet,
};
use crate::{
    entries::NoCategories,
    kit::{Each, Empty, Glyph, LinkButton, Look, Notice, PrintButton, Tone, When},
    shell::Session,
    tournament::PublishPrompt,
};

#[component]
pub fn DrawsScreen(view: Memo<DrawsView>) -> impl IntoView {
    let session = Session::get();
    let shape = Memo::new(move |_| {
        view.with(|view| {
            (view.draw.as_ref().map(|it| it.category), view.set_up.as_ref().map(|it| it.category))
        })
    });
    let body = move || {
        shape.get();
        let DrawsView { draw, set_up, .. } = view.get_untracked();
        let summary = set_up
            .map(|first| Memo::new(move |_| view.read().set_up.clone().unwrap_or_else(|| first.clone())));
        match (draw, summary) {
            (Some(first), summary) => {
                view! { <Drawn draw=Memo::new(move |_| view.read().draw.clone().unwrap_or_else(|| first.clone())) summary /> }.into_any()
            }
            (None, Some(summary)) => view! { <MakeDraw summary /> }.into_any(),
            (None, None) if session.shell.read_untracked().tournament.has_league => view! {
                <Empty glyph=Glyph::Shield title="No draws">
                    <p>"A league has fixtures and a table instead."</p>
                    <LinkButton look=Look::Action href=session.path(Screen::Fixtures, None)>
                        "See the fixtures"
                    </LinkButton>
                </Empty>
            }
            .into_any(),
            (None, None) if session.may(Permission::SetUp) => view! { <NoCategories /> }.into_any(),
            (None, None) => view! {
                <Empty glyph=Glyph::Draw title="No draws yet">
                    <p>"They appear here as soon as an organizer makes them."</p>
                </Empty>
            }
            .into_any(),
        }
    };
    view! {
        <div class="screen-only">{move || session.category_tabs(Screen::Draws, &view.read().tabs)}</div>
        {body}
    }
}

#[component]
fn Drawn(draw: Memo<DrawView>, summary: Option<Memo<CategorySummary>>) -> impl IntoView {
    let session = Session::get();
    let controls = summary.map(|summary| {
        view! {
            <When when=move || draw.read().status == DrawStatus::Published && !summary.read().has_results>
                <PublishPrompt />
            </When>
            <DrawControls summary draw />
            <Each each=move || Level::all_in(&draw.read()) key=Level::clone let:level>
                <Lots level />
            </Each>
        }
    });
    view! {
        <div class="screen-only stack staggered">
            <div class="row wrap">
                <p class="lead soft">
                    {move || {
                        draw.with(|draw| {
                            format!(
                                "{} · {} · {}",
                                text::count(draw.entries, "entry", "entries"),
                                draw.format,
                                draw.scoring,
                            )
                        })
                    }}
                </p>
                <PrintButton words="Print draw sheet" />
            </div>
            {controls}
            {move || {
                draw.with(|draw| {
                    draw.champion.clone().map(|label| view! { <Champion label category=draw.name.clone() /> })
                })
            }}
            {move || {
                draw.read()
                    .notes
                    .iter()
                    .cloned()
                    .map(|note| view! { <Notice tone=Tone::Info>{note}</Notice> })
                    .collect_view()
            }}
            <div class="cards wide">
                {move || {
                    draw.read()
                        .groups
                        .iter()
                        .map(|group| view! { <Group group=group.clone() /> })
                        .collect_view()
                }}
            </div>
            {move || {
                draw.read()
                    .brackets
                    .iter()
                    .map(|bracket| view! { <Bracket bracket=bracket.clone() /> })
                    .collect_view()
            }}
        </div>
        <div class="print-only">
            {move || sheet(&session.shell.read().tournament, &draw.read(), &session.public_url())}
        </div>
    }
}
