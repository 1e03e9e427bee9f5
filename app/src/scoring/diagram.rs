//! The court as seen from the chair, with everyone where they must stand for the next serve.

use domain::scoring::ServiceCourt;
use leptos::prelude::*;

use super::scorer::Chair;
use crate::kit::COURT_LINES;

stylance::import_style!(css, "diagram.module.css");

const FLIGHT: &str = "M510 170 830 440m-74-14 74 14-26-70";

#[component]
pub fn Diagram(chair: Chair) -> impl IntoView {
    move || {
        let (board, kept) = (chair.board.read(), chair.kept.read_untracked());
        let (left, right) = (board.left_end, !board.left_end);
        // Far row first. Facing the net from the left end, a player's right court is the near one.
        let spots = [
            (left, ServiceCourt::Left),
            (right, ServiceCourt::Right),
            (left, ServiceCourt::Right),
            (right, ServiceCourt::Left),
        ];
        let name = |side, court| kept.names(side).into_iter().nth(board.standing_in(side, court)?.into());
        let spot = |(side, court)| {
            let role = (court == board.service_court()).then_some(if side == board.serving {
                "Server"
            } else {
                "Receiver"
            });
            view! {
                <p data-side=side as u8 data-role=role>
                    <span class="hud">{role}</span>
                    <span class="whole-words">{name(side, court)}</span>
                </p>
            }
        };
        let [server, receiver] =
            [board.serving, !board.serving].map(|side| name(side, board.service_court()).unwrap_or_default());
        let court = if board.service_court() == ServiceCourt::Right { "right" } else { "left" };
        let from = spots.iter().position(|&spot| spot == (board.serving, board.service_court()));
        view! {
            <div
                class=css::diagram
                role="img"
                aria-label=format!("{server} serves from the {court} to {receiver}")
            >
                <svg viewBox="0 0 1340 610" preserveAspectRatio="none">
                    <path class=css::lines d=COURT_LINES />
                    <path class=css::net d="M670 0V610" />
                    <path class=css::flight d=FLIGHT data-from=from />
                </svg>
                {spots.map(spot)}
            </div>
        }
    }
}
