//! The part of a public page that live updates replace.

use domain::{
    draw::{DrawView, MatchCard},
    public::PublicView,
    tournament::Phase,
};
use leptos::prelude::*;

use super::{
    Choice, Tab, courts,
    courts::{next_in_the_hall, times},
    css, league,
    overview::overview,
    path,
    search::search,
};
use crate::{
    draw::{Bracket, Champion, Group, MatchTile, Part, podiums, sheet},
    kit::{Empty, Glyph, Look, Notice, Segments, TabLink, Tone},
};

/// Whatever the tab, the page prints as the draw sheet: one category's, or the whole tournament's.
pub fn content(view: &PublicView, choice: &Choice, origin: &str) -> String {
    let url = format!("{origin}{}", path(view, Tab::Now, None));
    let sheets =
        |draws: &[&DrawView]| draws.iter().flat_map(|draw| sheet(&view.heading, draw, &url)).collect_view();
    let seasons = || view.leagues.iter().map(|it| league::sheet(view, it)).collect_view();
    let enter = (view.has_entry_form && choice.tab == Tab::Now).then(|| {
        view! {
            <p>
                <a class=Look::Action.class() href=format!("{}/enter", path(view, Tab::Now, None))>
                    "Entry form"
                </a>
            </p>
        }
    });
    let all: Vec<_> = view.draws.iter().collect();
    let (screen, printed) = match choice.tab {
        Tab::Hall if view.courts.is_empty() && !view.leagues.is_empty() => {
            let leagues = view.leagues.iter().map(league::in_the_hall).collect_view();
            return view! { <div class=["stack", courts::css::league].join(" ")>{leagues}</div> }.to_html();
        }
        Tab::Hall => return next_in_the_hall(view).to_html(),
        Tab::Court if view.courts.is_empty() => return next_in_the_hall(view).to_html(),
        Tab::Court => return String::new(),
        Tab::Table | Tab::Fixtures | Tab::Draft => {
            return league::tab(view, choice)
                .unwrap_or_else(|| nothing("No league", "Nothing here is played by teams."))
                .to_html();
        }
        _ if all.is_empty() && view.leagues.is_empty() => {
            (nothing("No draws yet", "They appear here as soon as they are made."), all)
        }
        Tab::Sheet => {
            return view! {
                <div
                    class=css::sheets
                    hidden=all.is_empty()
                    tabindex="0"
                    role="region"
                    aria-label="Draw sheet"
                >
                    {sheets(&all)}
                </div>
                {seasons()}
            }
            .to_html();
        }
        Tab::Winners => (podiums(view.podiums.clone()), all),
        Tab::Now if view.heading.phase == Phase::Closed => (podiums(view.podiums.clone()), all),
        Tab::Cards => (super::cards::gallery(view), all),
        Tab::Times => (times(view), all),
        Tab::Find => (search(view, &choice.name), all),
        Tab::Now => (overview(view), all),
        Tab::Groups => by_category(view, choice, |draw| !draw.groups.is_empty(), groups),
        Tab::Draws => by_category(view, choice, |draw| !draw.brackets.is_empty(), knockout),
        Tab::Results => by_category(view, choice, |_| true, results),
    };
    view! {
        <div class="screen-only stack">{enter}{screen}</div>
        <div class="print-only">{sheets(&printed)}{(printed.len() == view.draws.len()).then(seasons)}</div>
    }
    .to_html()
}

/// The HTML around the content's parts, and the HTML inside each. Users' text is escaped, so it
/// cannot hold these tags.
pub fn split(content: &str) -> (Vec<&str>, Vec<&str>) {
    let pieces = content.split("<live-part>").map(|piece| piece.split_once("</live-part>").ok_or(piece));
    let (mut frame, mut parts) = (Vec::new(), Vec::new());
    for piece in pieces {
        frame.push(piece.map_or_else(|before_the_first| before_the_first, |(_, after)| after));
        parts.extend(piece.map(|(part, _)| part));
    }
    (frame, parts)
}

fn nothing(title: &'static str, words: &'static str) -> AnyView {
    view! {
        <Empty glyph=Glyph::Draw title>
            <p>{words}</p>
        </Empty>
    }
    .into_any()
}

fn by_category<'a>(
    view: &'a PublicView,
    choice: &Choice,
    belongs: fn(&DrawView) -> bool,
    show: fn(DrawView) -> AnyView,
) -> (AnyView, Vec<&'a DrawView>) {
    let draws: Vec<_> = view.draws.iter().filter(|draw| belongs(draw)).collect();
    let Some(&chosen) = draws.iter().find(|draw| Some(draw.category) == choice.category).or(draws.first())
    else {
        let (title, words) = match choice.tab {
            Tab::Groups => ("No groups", "Every category is a knockout. See Draws."),
            _ => ("No knockouts", "Every category is played in groups. See Groups."),
        };
        return (nothing(title, words), view.draws.iter().collect());
    };
    let link = |draw: &&DrawView| TabLink {
        href: path(view, choice.tab, Some(draw.category)),
        title: draw.name.clone(),
        is_current: draw.category == chosen.category,
    };
    let champion =
        chosen.champion.clone().map(|label| view! { <Champion label category=chosen.name.clone() /> });
    let notes = chosen
        .notes
        .iter()
        .cloned()
        .map(|note| view! { <Notice tone=Tone::Info>{note}</Notice> })
        .collect_view();
    let screen = view! {
        <Segments label="Category" links=draws.iter().map(link).collect() />
        <Part>{champion}{notes}</Part>
        {show(chosen.clone())}
        <p class="note">{format!("{}. {}", chosen.format, chosen.scoring)}</p>
    };
    (screen.into_any(), vec![chosen])
}

fn groups(draw: DrawView) -> AnyView {
    view! {
        <div class="cards wide staggered">
            {draw.groups.into_iter().map(|group| view! { <Group group /> }).collect_view()}
        </div>
    }
    .into_any()
}

fn knockout(draw: DrawView) -> AnyView {
    draw.brackets.into_iter().map(|bracket| view! { <Bracket bracket /> }).collect_view().into_any()
}

/// Every match by stage, so that a result changes one tile and moves none.
fn results(draw: DrawView) -> AnyView {
    let matches: Vec<_> = draw.matches().collect();
    let stage = |cards: &[&MatchCard]| {
        let tiles = cards.iter().map(|&card| card.clone()).map(|card| {
            view! {
                <Part>
                    <MatchTile card />
                </Part>
            }
        });
        view! {
            <h2 class=["title", css::section].join(" ")>{cards[0].stage.clone()}</h2>
            <div class="cards">{tiles.collect_view()}</div>
        }
    };
    matches.chunk_by(|one, next| one.stage == next.stage).map(stage).collect_view().into_any()
}
