//! A tie: its running score in the teams' colours, and its matches.

use domain::{
    access::Role,
    league::{Badge, TieLine, TieStatus, TieView},
    scoring::Side,
};
use leptos::prelude::*;

use crate::{
    draw::CrestMark,
    kit::{Glyph, Icon, LiveChip, Tag, Tone},
    shell::Session,
};

stylance::import_style!(css, "tie.module.css");

/// A team's colour never stands without its name.
#[component]
pub fn TeamName(badge: Badge) -> impl IntoView {
    view! {
        <span class=css::team>
            <CrestMark affiliation=Some(badge.crest()) />
            <b>{badge.name}</b>
        </span>
    }
    .into_any()
}

fn status(tie: &TieView) -> AnyView {
    let (tone, words) = match tie.status {
        TieStatus::Live => return LiveChip().into_any(),
        TieStatus::Scheduled => return ().into_any(),
        TieStatus::Revealed => (Some(Tone::Info), "Line-ups out"),
        TieStatus::Unconfirmed => (Some(Tone::Wait), "To confirm"),
        TieStatus::Disputed => (Some(Tone::Stop), "Disputed"),
        TieStatus::Final => (Some(Tone::Good), "Final"),
        TieStatus::Void => (None, "Void"),
    };
    view! { <Tag tone>{words}</Tag> }.into_any()
}

fn line(line: TieLine) -> AnyView {
    let TieLine { name, number, players, state, winner, is_on_court, .. } = line;
    let side = |(side, names): (Side, Vec<String>)| {
        let has_won = winner == Some(side);
        view! {
            <p data-won=has_won>
                {if names.is_empty() { "Nobody".to_owned() } else { names.join(" / ") }}
                {has_won
                    .then(|| {
                        view! {
                            <Icon glyph=Glyph::Check />
                            <i class="sr">"won"</i>
                        }
                    })}
            </p>
        }
    };
    view! {
        <li>
            <p class="note">{number.iter().fold(name, |name, number| format!("{name} · {number}"))}</p>
            <p class=css::state data-live=is_on_court>
                {state}
            </p>
            {Side::BOTH.into_iter().zip(players).map(side).collect_view()}
        </li>
    }
    .into_any()
}

/// The teams and the score.
pub fn head(tie: &TieView) -> AnyView {
    let hues = tie.teams.each_ref().map(|team| team.as_ref().map(|badge| badge.hue));
    let is_scored = tie.score != [0, 0] || tie.status == TieStatus::Live;
    let team = |side: Side| {
        let at = side as usize;
        let word = match tie.status {
            TieStatus::Scheduled if tie.locked[at] => Some("Line-up locked"),
            TieStatus::Unconfirmed | TieStatus::Disputed if tie.confirmed[at] => Some("Confirmed"),
            _ => (tie.winner == Some(side) && tie.status != TieStatus::Void).then_some("Won"),
        };
        let name = match tie.teams[at].clone() {
            Some(badge) => view! { <TeamName badge /> }.into_any(),
            None => view! { <span class="note">"To be decided"</span> }.into_any(),
        };
        view! {
            <div class=css::side data-hue=hues[at] data-same-hue=at == 1 && hues[0] == hues[1]>
                {name}
                <span class="note">{word}</span>
                <span class=css::score>{is_scored.then_some(tie.score[at])}</span>
            </div>
        }
    };
    let remark =
        |words: &str, medium| view! { <p class=[css::remark, medium].join(" ")>{words.to_owned()}</p> };
    view! {
        <header class="row">
            <span class="note grow">{tie.when.clone()}</span>
            {status(tie)}
        </header>
        {Side::BOTH.map(team)}
        {tie.notes.iter().map(|note| remark(note, "")).collect_view()}
        // Printed fixtures go on the notice board.
        {tie.said.iter().map(|said| remark(said, "screen-only")).collect_view()}
    }
    .into_any()
}

/// `lines` is apart from `head` so that a live update does not close what someone has opened.
fn frame(tie: &TieView, role: Role, head: AnyView, lines: AnyView, footer: AnyView) -> AnyView {
    let is_current = !tie.is_done_for(role);
    view! {
        <article class=["panel", css::tie].join(" ") aria-label=tie.title()>
            {head}
            <details open=is_current>
                <summary>"Matches"</summary>
                <ol>{lines}</ol>
            </details>
            {footer}
        </article>
    }
    .into_any()
}

pub fn lines(tie: &TieView) -> AnyView {
    tie.lines.iter().cloned().map(line).collect_view().into_any()
}

/// For a public page.
#[cfg(feature = "ssr")]
#[component]
pub fn TieCard(tie: TieView) -> impl IntoView {
    use crate::draw::Part;
    let (top, rows) = (head(&tie), lines(&tie));
    frame(
        &tie,
        Role::Spectator,
        view! { <Part>{top}</Part> }.into_any(),
        view! { <Part>{rows}</Part> }.into_any(),
        ().into_any(),
    )
}

#[component]
pub fn LiveTie(tie: Memo<TieView>, children: Children) -> impl IntoView {
    let (top, rows) = (move || head(&tie.read()), move || lines(&tie.read()));
    frame(&tie.get_untracked(), Session::get().role, top.into_any(), rows.into_any(), children())
}
