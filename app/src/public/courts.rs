//! The courts and the queue in public: on the first tab, the hall screen and a court's scoreboard.

use domain::{
    public::PublicView,
    schedule::{CourtView, Upcoming},
};
use leptos::prelude::*;

use super::{Choice, Tab};
use crate::{
    draw::{MatchTile, Part},
    schedule::CourtTile,
};

stylance::import_style!(pub(super) css, "courts.module.css");

const NEXT_IN_THE_HALL: usize = 7;

/// The start of a page's content, and the only part of it that a rally changes.
pub fn live_content(courts: &[CourtView], choice: &Choice) -> String {
    let tile = |court: &CourtView| {
        let court = court.clone();
        view! {
            <div class="flood">
                <Part>
                    <CourtTile court />
                </Part>
            </div>
        }
    };
    // A large hall's screen leaves its empty courts out, so that the rest can be read.
    let on_the_wall: Vec<_> =
        courts.iter().filter(|court| courts.len() <= 8 || court.on().is_some()).collect();
    let size = match on_the_wall.len() {
        ..=4 => "few",
        5..=6 => "some",
        7..=8 => "eight",
        9..=16 => "many",
        _ => "most",
    };
    match choice.tab {
        _ if courts.is_empty() => String::new(),
        Tab::Now => view! { <div class=["screen-only", css::courts].join(" ")>{courts.iter().map(tile).collect_view()}</div> }.to_html(),
        Tab::Hall => view! {
            <div class=css::wall data-size=size>
                {on_the_wall.into_iter().map(tile).collect_view()}
            </div>
        }.to_html(),
        Tab::Court => {
            let chosen = courts.iter().find(|court| court.court == choice.court.unwrap_or(1));
let none = view! { <p class="mast">{format!("This tournament has courts 1 to {}.", courts.len())}</p> };
view! { <div class=css::board>{chosen.map_or(none.into_any(), |court| tile(court).into_any())}</div> }.to_html()
}
_ => String::new(),
    }
}

impl Tab {
    pub const fn shows_live_scores(self) -> bool {
        matches!(self, Self::Now | Self::Hall | Self::Court)
    }
}

pub fn estimate(upcoming: &Upcoming) -> String {
    format!("About {} · court {}", upcoming.time, upcoming.likely_court)
}

pub fn estimated_tile(upcoming: &Upcoming) -> AnyView {
    view! {
        <MatchTile
            card=upcoming.billed.card.clone()
            context=upcoming.billed.context()
            state=estimate(upcoming)
        />
    }
    .into_any()
}

fn line(upcoming: &Upcoming) -> AnyView {
    let Upcoming { billed, time, likely_court, .. } = upcoming.clone();
    view! {
        <li>
            <time>{time}</time>
            <p class="grow">
                <span class="clip">
                    {format!("Court {likely_court} · {} · {}", billed.card.number, billed.context())}
                </span>
                <b>{billed.card.title()}</b>
            </p>
        </li>
    }
    .into_any()
}

/// Every match that is still to go on.
pub fn times(view: &PublicView) -> AnyView {
    let lines: Vec<_> = view.upcoming.iter().map(line).collect();
    let words = match (lines.is_empty(), view.courts.is_empty()) {
        (false, _) => "Times and courts are estimates, and follow the day as it goes.",
        (true, true) => "Times appear here once the day is planned.",
        (true, false) => "No match is waiting for a court.",
    };
    view! {
        <Part>
            <p class="soft">{words}</p>
            <ol class=["panel ruled narrow", css::lines].join(" ")>{lines}</ol>
        </Part>
    }
    .into_any()
}

pub fn next_in_the_hall(view: &PublicView) -> AnyView {
    let lines: Vec<_> = view
        .upcoming
        .iter()
        .filter(|it| it.billed.card.is_ready())
        .take(NEXT_IN_THE_HALL)
        .map(line)
        .collect();
    let title = match (lines.is_empty(), view.courts.is_empty()) {
        (false, _) => "Next on, estimated",
        (true, true) => "No match has been called yet",
        (true, false) => "No match is waiting",
    };
    view! {
        <section class=css::next>
            <Part>
                <h2 class="title">{title}</h2>
                <ol class=["ruled", css::lines].join(" ")>{lines}</ol>
            </Part>
        </section>
    }
    .into_any()
}
