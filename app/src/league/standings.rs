//! The table and the players' records, for every screen and for paper.

use domain::{
    TeamId,
    league::{LeagueTable, PlayerRecord, Standings, TableRow},
};
use leptos::prelude::*;

use super::{css, tie::TeamName};
use crate::{
    draw::{CrestMark, difference},
    kit::{Glyph, Icon, Notice, Tag, Tone},
};

pub fn standings(standings: &Standings, own: Option<TeamId>) -> AnyView {
    let champion = standings.champion.clone().map(|badge| {
        view! {
            <section class=["flood padded row hero", css::clock].join(" ") data-hue=badge.hue>
                <Icon glyph=Glyph::Trophy />
                <div class="grow">
                    <p class="hud">{format!("Champions · {}", standings.name)}</p>
                    <h2 class="mast">{badge.name}</h2>
                    <p class="soft">{standings.won_by.clone()}</p>
                </div>
            </section>
        }
    });
    view! {
        {champion}
        {standings.tables.iter().map(|it| table(it.clone(), own)).collect_view()}
        <p class="note">{standings.rule.clone()}</p>
    }
    .into_any()
}

fn form(letters: String) -> AnyView {
    let letter = |letter| {
        let tone = match letter {
            'W' => Tone::Good,
            'D' => Tone::Info,
            _ => Tone::Stop,
        };
        view! { <i class=tone.class()>{letter}</i> }
    };
    view! {
        <span class=css::form title="Form, with the latest tie last">
            {letters.chars().map(letter).collect_view()}
        </span>
    }
    .into_any()
}

fn table(LeagueTable { name, rows, explanations }: LeagueTable, own: Option<TeamId>) -> AnyView {
    let row = move |(place, row): (u16, TableRow)| {
        let [won, drawn, lost] = row.ties;
        view! {
            <tr data-own=own == Some(row.badge.team) data-hue=row.badge.hue>
                <td>{place}</td>
                <th scope="row">
                    <span class="row">
                        <TeamName badge=row.badge.clone() />
                        {row.has_folded.then(|| view! { <Tag>"Folded"</Tag> })}
                        {form(row.form)}
                    </span>
                </th>
                <td>{won + drawn + lost}</td>
                <td>{format!("{won}–{drawn}–{lost}")}</td>
                <td>{difference(row.matches)}</td>
                <td class=css::wide>{difference(row.games)}</td>
                <td class=css::wide>{difference(row.points)}</td>
                <td class=css::total>{row.table_points}</td>
            </tr>
        }
    };
    view! {
        <section class=["panel", css::table].join(" ")>
            <h2 class="title">{name}</h2>
            <table>
                <thead>
                    <tr>
                        <th>"#"</th>
                        <th>"Team and form"</th>
                        <th title="Ties played">"P"</th>
                        <th>"W–D–L"</th>
                        <th title="Matches won less matches lost">"+/−"</th>
                        <th class=css::wide>"Games"</th>
                        <th class=css::wide>"Points"</th>
                        <th title="Table points">"Pts"</th>
                    </tr>
                </thead>
                <tbody>{(1..).zip(rows).map(row).collect_view()}</tbody>
            </table>
            {explanations
                .into_iter()
                .map(|why| {
                    view! {
                        <div>
                            <Notice tone=Tone::Info>{why}</Notice>
                        </div>
                    }
                })
                .collect_view()}
        </section>
    }
    .into_any()
}

pub fn records(players: Vec<PlayerRecord>) -> AnyView {
    let record =
        |[won, lost]: [u16; 2]| if won + lost == 0 { "–".to_owned() } else { format!("{won}–{lost}") };
    let row = move |(place, it): (u16, PlayerRecord)| {
        let total = record(it.total());
        view! {
            <tr>
                <td>{place}</td>
                <th scope="row">
                    <p class="row">
                        <CrestMark affiliation=Some(it.badge.crest()) />
                        <span class="grow">
                            <b>{it.name}</b>
                            " "
                            <span class="note">{it.badge.name}</span>
                        </span>
                    </p>
                </th>
                <td class=css::wide>{record(it.singles)}</td>
                <td class=css::wide>{record(it.doubles)}</td>
                <td>
                    <b>{total}</b>
                </td>
            </tr>
        }
    };
    if players.is_empty() {
        return ().into_any();
    }
    view! {
        <section class=["panel", css::table].join(" ")>
            <h2 class="title">"Players"</h2>
            <table>
                <thead>
                    <tr>
                        <th>"#"</th>
                        <th>"Player"</th>
                        <th class=css::wide>"Singles"</th>
                        <th class=css::wide>"Doubles"</th>
                        <th>"W–L"</th>
                    </tr>
                </thead>
                <tbody>{(1..).zip(players).map(row).collect_view()}</tbody>
            </table>
        </section>
    }
    .into_any()
}
