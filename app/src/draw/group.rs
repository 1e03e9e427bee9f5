use domain::draw::{GroupView, MatchCard, Outlook, StandingRow};
use leptos::prelude::*;

use super::match_card::{MatchTile, Names, Part};
use crate::kit::{Icon, Notice, Tone};

stylance::import_style!(css, "group.module.css");

/// "+3", "0" or "−2".
pub fn difference([won, lost]: [impl Into<i64>; 2]) -> String {
    match won.into() - lost.into() {
        ahead @ 1.. => format!("+{ahead}"),
        level_or_behind => level_or_behind.to_string().replace('-', "−"),
    }
}

#[component]
pub fn Group(group: GroupView) -> impl IntoView {
    let GroupView { name, advance, rows, explanations, matches, .. } = group;
    let played =
        format!("{} of {} played", matches.iter().filter(|card| card.has_ended()).count(), matches.len());
    let row = move |(place, row): (u16, StandingRow)| {
        let [won, lost] = row.matches;
        let is_through = row.outlook == Outlook::Through;
        let outlook = match row.outlook {
            Outlook::Playing => None,
            Outlook::Through => Some((Tone::Good, "Through")),
            Outlook::StruckOut => Some((Tone::Stop, "Struck out")),
        };
        let outlook = outlook.map(|(tone, words)| {
            view! {
                <span class=[css::outlook, tone.class()].join(" ")>
                    <Icon glyph=tone.glyph() />
                    <span>{words}</span>
                </span>
            }
        });
        view! {
            <tr data-through=is_through data-below-cut=advance != 0 && place == advance + 1>
                <td>{place}</td>
                <th scope="row">
                    <span class="row">
                        <Names label=row.label />
                        {outlook}
                    </span>
                </th>
                <td>{format!("{won}–{lost}")}</td>
                <td>{difference(row.games)}</td>
                <td>{difference(row.points)}</td>
            </tr>
        }
    };
    let tile = |card: MatchCard| {
        view! {
            <Part>
                <MatchTile context=format!("Round {}", card.round) card />
            </Part>
        }
    };
    view! {
        <section class=["panel", css::group].join(" ")>
            <Part>
                <header>
                    <h2 class="title">{format!("Group {name}")}</h2>
                    <span class="note">{played}</span>
                </header>
                <table>
                    <thead>
                        <tr>
                            <th>"#"</th>
                            <th>
                                {match advance {
                                    0 => "Entry".to_owned(),
                                    1 => "Winner goes through".to_owned(),
                                    top => format!("Top {top} go through"),
                                }}
                            </th>
                            <th>"W–L"</th>
                            <th>"Games"</th>
                            <th>"Points"</th>
                        </tr>
                    </thead>
                    <tbody>{(1..).zip(rows).map(row).collect_view()}</tbody>
                </table>
                {explanations
                    .into_iter()
                    .map(|sentence| {
                        view! {
                            <div class=css::why>
                                <Notice tone=Tone::Info>{sentence}</Notice>
                            </div>
                        }
                    })
                    .collect_view()}
            </Part>
            <details>
                <summary>"Matches"</summary>
                <div class=css::matches>{matches.into_iter().map(tile).collect_view()}</div>
            </details>
        </section>
    }
}
