use domain::draw::{BracketView, Cell, RoundView, Tally};
use leptos::prelude::*;

use super::match_card::{ByeTile, MatchTile, Part};
use crate::kit::{Glyph, Icon};

stylance::import_style!(css, "bracket.module.css");

/// A knockout, a column for each round. It scrolls sideways where it does not fit.
#[component]
pub fn Bracket(bracket: BracketView) -> impl IntoView {
    let BracketView { name, rounds, has_pairs } = bracket;
    let round = |(round, RoundView { name, cells }): (usize, RoundView)| {
        let Tally { ended, total } =
            cells.iter().filter_map(Cell::card).map(|card| card.has_ended()).collect();
        let is_final = cells.len() == 1;
        let cell = move |(index, cell): (usize, Cell)| {
            let first_line = (round == 0).then_some(2 * index + 1);
            let is_decided = cell.winner().is_some();
            let tile = match cell {
                Cell::Match(card) => view! { <MatchTile card first_line /> }.into_any(),
                Cell::Bye(seats) => view! { <ByeTile seats first_line /> }.into_any(),
            };
            view! {
                <li>
                    <Part>
                        <div class=css::slot data-decided=is_decided>
                            {is_final
                                .then(|| {
                                    view! {
                                        <span class=css::trophy>
                                            <Icon glyph=Glyph::Trophy />
                                        </span>
                                    }
                                })}
                            {tile}
                        </div>
                    </Part>
                </li>
            }
        };
        view! {
            <section class=css::round>
                <header>
                    <h2 class="title">{name}</h2>
                    <Part>
                        <span class="note">{format!("{ended} of {total} played")}</span>
                    </Part>
                </header>
                <ol>{cells.into_iter().enumerate().map(cell).collect_view()}</ol>
            </section>
        }
    };
    view! {
        <div class=css::bracket role="region" aria-label=name tabindex="0" data-pairs=has_pairs>
            {rounds.into_iter().enumerate().map(round).collect_view()}
        </div>
    }
}
