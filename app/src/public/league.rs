//! A league in public: its table, its fixtures, and its draft.

use domain::{
    league::{Badge, PublicLeague, Round, TieStatus, TieView},
    public::PublicView,
    text,
};
use leptos::prelude::*;

use super::{Choice, Tab, css, path};
use crate::{
    draw::Part,
    kit::{Glyph, Notice, Segments, TabLink, Tone},
    league::{TeamName, TieCard, board, records, standings},
};

fn cards<'a>(ties: impl Iterator<Item = &'a TieView>) -> AnyView {
    view! { <div class="cards">{ties.cloned().map(|tie| view! { <TieCard tie /> }).collect_view()}</div> }
        .into_any()
}

fn round(round: &Round) -> AnyView {
    let resting = (!round.resting.is_empty()).then(|| format!("Bye: {}", text::list(&round.resting, "and")));
    view! {
        <header class=["row wrap", css::section].join(" ")>
            <h2 class="title">{round.name.clone()}</h2>
            <span class="note">{resting}</span>
        </header>
        {cards(round.ties.iter())}
    }
    .into_any()
}

fn table(league: &PublicLeague) -> AnyView {
    let penalty = |(_, words): &(_, String)| {
        let words = words.clone();
        view! {
            <Notice tone=Tone::Wait glyph=Glyph::Flag>
                {words}
            </Notice>
        }
    };
    let (table, penalties) =
        (standings(&league.standings, None), league.standings.penalties.iter().map(penalty).collect_view());
    view! { <Part>{table}{penalties}</Part> }.into_any()
}

/// What is under way, or else the next round, and the table.
pub fn now(view: &PublicView, league: &PublicLeague) -> AnyView {
    let is_ahead =
        |tie: &TieView| matches!(tie.status, TieStatus::Scheduled | TieStatus::Revealed | TieStatus::Live);
    let rounds = &league.fixtures.rounds;
    let in_play = rounds
        .iter()
        .rfind(|it| it.ties.iter().any(|tie| matches!(tie.status, TieStatus::Revealed | TieStatus::Live)));
    let current = in_play.or_else(|| rounds.iter().find(|it| it.ties.iter().any(is_ahead))).or(rounds.last());
    match (&league.draft, current) {
        (Some(draft), _) => draft_board(draft),
        (_, Some(last)) if league.standings.champion.is_some() => (table(league), round(last)).into_any(),
        (_, Some(current)) => view! {
            {round(current)}
            {table(league)}
        }
        .into_any(),
        _ => teams(view, league),
    }
}

/// For the hall screen while no court is in use.
pub fn in_the_hall(league: &PublicLeague) -> AnyView {
    league.draft.as_ref().map_or_else(|| table(league), draft_board)
}

fn draft_board(draft: &domain::league::DraftBoard) -> AnyView {
    let board = board(draft);
    view! {
        <div class="stack">
            <Part>{board}</Part>
        </div>
    }
    .into_any()
}

fn teams(view: &PublicView, league: &PublicLeague) -> AnyView {
    let has_ties = !league.fixtures.rounds.is_empty();
    let team = |badge: &Badge| {
        let href = format!("/api/v1/public/{}/teams/{}/calendar", view.heading.code, badge.team);
        let (label, badge) = (format!("Calendar of {}", badge.name), badge.clone());
        view! {
            <li class="row">
                <span class="grow">
                    <TeamName badge />
                </span>
                {has_ties
                    .then(|| {
                        view! {
                            <a class="link disclosure" href=href aria-label=label>
                                "Calendar"
                            </a>
                        }
                    })}
            </li>
        }
    };
    view! {
        <h2 class=["title", css::section].join(" ")>{league.name.clone()}</h2>
        {(!has_ties)
            .then(|| view! { <p class="soft">"Its fixtures and table appear here once they are made."</p> })}
        <ul class="panel ruled narrow screen-only">
            {league.fixtures.teams.iter().map(team).collect_view()}
        </ul>
    }
    .into_any()
}

/// The table, and every tie with its revealed line-ups.
pub fn sheet(view: &PublicView, league: &PublicLeague) -> AnyView {
    view! {
        <section class=["stack", css::season].join(" ")>
            <h2 class="mast">{format!("{} · {}", view.heading.name, league.name)}</h2>
            {table(league)}
            {league.fixtures.rounds.iter().map(round).collect_view()}
        </section>
    }
    .into_any()
}

/// A tab that shows one league, on screen and on paper alike.
pub fn tab(view: &PublicView, choice: &Choice) -> Option<AnyView> {
    let is_chosen = |league: &&PublicLeague| Some(league.standings.league) == choice.category;
    let league = view.leagues.iter().find(is_chosen).or(view.leagues.first())?;
    let link = |it: &PublicLeague| TabLink {
        href: path(view, choice.tab, Some(it.standings.league)),
        title: it.name.clone(),
        is_current: it.standings.league == league.standings.league,
    };
    let body = match (choice.tab, &league.draft) {
        (Tab::Draft, Some(draft)) => return Some(draft_board(draft)),
        (Tab::Draft, None) => return Some(view! { <p class="mast">"No draft is under way."</p> }.into_any()),
        _ if league.fixtures.rounds.is_empty() => teams(view, league),
        (Tab::Table, _) => {
            let players = records(league.standings.players.clone());
            view! {
                {table(league)}
                <Part>{players}</Part>
            }
            .into_any()
        }
        _ => view! {
            {league.fixtures.rounds.iter().map(round).collect_view()}
            <div class="stack screen-only">{teams(view, league)}</div>
        }
        .into_any(),
    };
    let links = view.leagues.iter().filter(|_| view.leagues.len() > 1).map(link).collect();
    let title = format!("{} · {}", view.heading.name, league.name);
    Some(
        view! {
            <div class=["stack", css::season].join(" ")>
                <h2 class="mast print-only">{title}</h2>
                {
                    view! { <Segments label="League" links /> }
                }
                {body}
            </div>
        }
        .into_any(),
    )
}

/// The ties of the teams, and of the players, whose names fit a folded query.
pub fn found(view: &PublicView, query: &str) -> Vec<AnyView> {
    let fits = |name: &String| !query.is_empty() && text::has_words(&text::fold(name), query);
    let of_league = |league: &PublicLeague| {
        let ties = || league.fixtures.rounds.iter().flat_map(|round| &round.ties);
        let is_theirs = |badge: &&Badge| {
            let mut named = ties().filter_map(|tie| Some((tie, tie.side_of(Some(badge.team))?)));
            fits(&badge.name)
                || named.any(|(tie, side)| tie.lines.iter().flat_map(|line| &line.players[side]).any(fits))
        };
        let team = |badge: &Badge| {
            let mut own: Vec<_> = ties().filter(|tie| tie.side_of(Some(badge.team)).is_some()).collect();
            own.sort_by_key(|tie| tie.is_over());
            view! {
                <h2 class=["title", css::section].join(" ")>{badge.name.clone()}</h2>
                {cards(own.into_iter())}
            }
            .into_any()
        };
        league.fixtures.teams.iter().filter(is_theirs).map(team).collect::<Vec<_>>()
    };
    view.leagues.iter().flat_map(of_league).collect()
}
