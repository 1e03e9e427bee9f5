//! The draw sheet: black on white, to pin up and write on.

use domain::{
    draw::{BracketView, Cell, DrawStatus, DrawView, GroupView, MatchCard, RoundView, Seat, StandingRow},
    scoring::{Ending, Side, write_games},
    tournament::{Publicity, TournamentHeading},
};
use leptos::prelude::*;

use super::{
    group::difference,
    match_card::Part,
    sheet_pages::{Page, pages},
};
use crate::kit::QrCode;

stylance::import_style!(css, "sheet.module.css");

/// A group larger than this takes the page's whole width, with its matches in two columns.
const NARROW_GROUP: usize = 5;

/// A page that starts with more matches than this is set in smaller type.
const ROOMY_CELLS: usize = 8;

/// One category's pages. `url` is the public page's.
pub fn sheet(heading: &TournamentHeading, draw: &DrawView, url: &str) -> Vec<AnyView> {
    let mut sheets = Vec::new();
    if !draw.groups.is_empty() {
        let groups = view! { <div class=css::groups>{draw.groups.iter().map(group).collect_view()}</div> };
        sheets.push(paper(heading, draw, url, "Groups".to_owned(), groups.into_any()));
    }
    let mut brackets = draw.brackets.iter().peekable();
    while let Some(BracketView { name, rounds, has_pairs }) = brackets.next() {
        for page in pages(rounds.len(), *has_pairs) {
            let title = match page {
                Page { sections: 1, ref rounds, .. } if rounds.start > 0 => format!("{name}, closing rounds"),
                Page { sections: 1, .. } => name.clone(),
                Page { section, sections, .. } => format!("{name}, section {} of {sections}", section + 1),
            };
            // A match for third place fits under the final, unless that page is full.
            let has_room = page.sections == 1 && rounds[page.rounds.start].cells.len() <= ROOMY_CELLS;
            let single = brackets.next_if(|next| has_room && next.rounds.len() == 1);
            let under = single.map(|it| bracket(&it.rounds, &Page { rounds: 0..1, section: 0, sections: 1 }));
            sheets.push(paper(heading, draw, url, title, (bracket(rounds, &page), under).into_any()));
        }
    }
    sheets
}

fn paper(heading: &TournamentHeading, draw: &DrawView, url: &str, part: String, body: AnyView) -> AnyView {
    let place = [Some(&heading.name), Some(&heading.day), heading.venue.as_ref()].into_iter().flatten();
    let draft = if draw.status == DrawStatus::Draft { " (draft)" } else { "" };
    let live = (heading.publicity == Publicity::Public).then(|| {
        view! {
            <p class=css::code>
                "Live results with public code"<b class="code">{heading.code.to_string()}</b>
            </p>
            <QrCode url=url.to_owned() />
        }
    });
    view! {
        <section class=css::paper>
            <header>
                <div class="grow">
                    <p>{place.map(String::as_str).collect::<Vec<_>>().join(" · ")}</p>
                    <h2>{format!("{}{draft} ", draw.name)}<small>{part}</small></h2>
                </div>
                {live}
            </header>
            {body}
            <footer>{format!("{} [1] marks a seed. {}", draw.scoring, draw.notes.join(" "))}</footer>
        </section>
    }
    .into_any()
}

fn names(seat: &Seat) -> AnyView {
    let Seat::Entry(label) = seat else { return view! { <i>{seat.name()}</i> }.into_any() };
    let mut lines = label.names.clone();
    if let (Some(last), Some(seed)) = (lines.last_mut(), label.seed) {
        *last = format!("{last}\u{a0}[{seed}]");
    }
    lines.into_iter().map(|line| view! { <span>{line}</span> }).collect_view().into_any()
}

/// Columns of lines. A name stands on its line, with the score that put it there underneath.
fn bracket(rounds: &[RoundView], page: &Page) -> AnyView {
    let on_page = |round: usize| &rounds[round].cells[page.cells(rounds[round].cells.len())];
    let line =
        |number: Option<usize>, seat: Option<&Seat>, earned_in: Option<&Cell>, opens: Option<&MatchCard>| {
            let score = earned_in
                .and_then(Cell::card)
                .and_then(|card| card.score.as_ref())
                .map(|score| score.from_winner());
            let (seat, opens) = (seat.map(names), opens.map(|card| card.number.to_string()));
            view! {
                <li>
                    <Part>
                        <div class=css::line>
                            {number.map(|number| view! { <small>{number}</small> })} <p>{seat}</p>
                        </div>
                        <div class=css::under>
                            <span>{score}</span>
                            <small>{opens}</small>
                        </div>
                    </Part>
                </li>
            }
        };
    let column = |title: String, lines: Vec<_>| {
        view! {
            <div>
                <h3>{title}</h3>
                <ol>{lines}</ol>
            </div>
        }
    };

    let mut columns = Vec::new();
    for round in page.rounds.clone() {
        let (is_first, top) = (round == page.rounds.start, 2 * page.cells(rounds[round].cells.len()).start);
        let seats = on_page(round).iter().flat_map(|cell| Side::BOTH.map(|side| (cell, side)));
        let lines = seats.enumerate().map(|(index, (cell, side))| {
            // Later lines stay blank until known, to be written on.
            let seat = Some(&cell.seats()[side]).filter(|seat| is_first || !matches!(seat, Seat::Awaited(_)));
            let earned_in = (!is_first).then(|| &on_page(round - 1)[index]);
            line(
                (round == 0).then_some(top + index + 1),
                seat,
                earned_in,
                cell.card().filter(|_| side == Side::First),
            )
        });
        columns.push(column(rounds[round].name.clone(), lines.collect()));
    }
    let winners = on_page(page.rounds.end - 1).iter();
    let winners =
        winners.map(|cell| line(None, cell.winner().map(|side| &cell.seats()[side]), Some(cell), None));
    let title = if page.sections == 1 { "Winner" } else { "Goes on" };
    columns.push(column(title.to_owned(), winners.collect()));

    let is_dense = on_page(page.rounds.start).len() > ROOMY_CELLS;
    view! {
        <div class=css::bracket data-dense=is_dense>
            {columns}
        </div>
    }
    .into_any()
}

fn group(group: &GroupView) -> AnyView {
    let has_begun = group.matches.iter().any(MatchCard::has_ended);
    let row = |(place, row): (usize, &StandingRow)| {
        let figures =
            [format!("{}–{}", row.matches[0], row.matches[1]), difference(row.games), difference(row.points)];
        view! {
            <tr>
                <td>{place}</td>
                <th scope="row">{names(&Seat::Entry(row.label.clone()))}</th>
                {figures.map(|figure| view! { <td>{has_begun.then_some(figure)}</td> })}
            </tr>
        }
    };
    let fixture = |card: &MatchCard| {
        let score = card.score.as_ref().map(|score| match score.ending {
            Ending::Played => write_games(&score.games),
            ending => format!("{} {}", write_games(&score.games), ending.title().to_lowercase()),
        });
        let side = |side| {
            view! {
                <p data-won=card
                    .score
                    .as_ref()
                    .is_some_and(|score| score.winner == Some(side))>{card.seats[side].name()}</p>
            }
        };
        view! {
            <li>
                <small>{format!("{} {}", group.name, card.number)}</small>
                <div>{Side::BOTH.map(side)}</div>
                <span>{score}</span>
            </li>
        }
    };
    let title = format!(
        "Group {}{}",
        group.name,
        if group.advance > 0 { format!(": top {} through", group.advance) } else { String::new() }
    );
    let (rows, fixtures) =
        ((1..).zip(&group.rows).map(row).collect_view(), group.matches.iter().map(fixture).collect_view());
    let is_wide = group.rows.len() > NARROW_GROUP;
    let explanations = group.explanations.join(" ");
    view! {
        <section class=css::group data-wide=is_wide>
            <Part>
                <table>
                    <thead>
                        <tr>
                            <th colspan="2">{title}</th>
                            <th>"W–L"</th>
                            <th>"Games"</th>
                            <th>"Points"</th>
                        </tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
                <small>{explanations}</small>
                <ol>{fixtures}</ol>
            </Part>
        </section>
    }
    .into_any()
}
