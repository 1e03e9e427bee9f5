//! The order of play and score slips, for printing.

use domain::{
    schedule::{ScheduleView, Tile, TileState},
    tournament::TournamentHeading,
};
use leptos::prelude::*;

use super::moving::time_of;

stylance::import_style!(css, "paper.module.css");

#[derive(Clone, Copy)]
pub enum Paper {
    OrderOfPlay,
    Slips,
}

pub fn order_of_play(heading: &TournamentHeading, view: &ScheduleView) -> AnyView {
    let line = |tile: &Tile| {
        let cells = [
            time_of(&tile.starts_at).to_owned(),
            tile.court.to_string(),
            tile.number.to_string(),
            view.context(tile),
            tile.sides.join(" v "),
        ];
        view! { <tr>{cells.map(|cell| view! { <td>{cell}</td> })}</tr> }
    };
    let mut day = None;
    let rows = view.rows.iter().map(|row| {
        day = row.day.clone().or(day.take());
        let lines: Vec<_> = row.tiles.iter().filter(|tile| tile.state != TileState::Over).map(line).collect();
        let heading = day.take_if(|_| !lines.is_empty());
        view! {
            {heading
                .map(|day| {
                    view! {
                        <tr>
                            <th colspan="5">{day}</th>
                        </tr>
                    }
                })}
            {lines}
        }
    });
    view! {
        <h2 class="mast">{format!("{}: order of play", heading.name)}</h2>
        <p>"Times are planned, and move with the day. Listen for your call."</p>
        <table class=css::order>
            <thead>
                <tr>
                    {["Time", "Court", "Match", "Category", "Sides"].map(|title| view! { <th>{title}</th> })}
                </tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// One for each match that is still to end, in the order of play.
pub fn score_slips(view: &ScheduleView) -> AnyView {
    let slip = |tile: &Tile| {
        let side = |name: String| {
            view! {
                <tr>
                    <th>{name}</th>
                    {(0..tile.scoring.best_of).map(|_| view! { <td></td> }).collect_view()}
                </tr>
            }
        };
        view! {
            <li>
                <p class="row">
                    <b class="title grow">{tile.number.to_string()}</b>
                    {format!("Court {} · {}", tile.court, time_of(&tile.starts_at))}
                </p>
                <p>{format!("{} · {}", view.context(tile), tile.scoring.sentence())}</p>
                <table>
                    <tbody>{tile.sides.clone().map(side)}</tbody>
                </table>
                <p>"Circle the winner. Signed:"</p>
            </li>
        }
    };
    let tiles = view.rows.iter().flat_map(|row| &row.tiles).filter(|tile| tile.state != TileState::Over);
    view! { <ul class=css::slips>{tiles.map(slip).collect_view()}</ul> }.into_any()
}
