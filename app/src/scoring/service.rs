//! Choosing who serves to whom, and from which end.

use domain::scoring::{Side, Tap};
use leptos::prelude::*;

use super::scorer::{Chair, css};
use crate::kit::Button;

/// A game's winners serve first in the next, so between games only the players are chosen.
#[component]
pub fn Service(chair: Chair, may_change_side: bool) -> impl IntoView {
    let serving = Memo::new(move |_| chair.board.read().serving);
    let option = move |side: Side, serves: bool| {
        let player = move |(player, name): (u8, String)| {
            let is_chosen =
                move || (serving.get() == side) == serves && chair.board.read().in_service(side) == player;
            let choose = move |_| {
                let other = chair.board.read_untracked().in_service(!side);
                let (side, server, receiver) =
                    if serves { (side, player, other) } else { (!side, other, player) };
                chair.tap(Tap::Serve { side, server, receiver });
            };
            view! {
                <button
                    class=css::option
                    data-side=side as u8
                    aria-pressed=move || is_chosen().to_string()
                    on:click=choose
                >
                    {name}
                </button>
            }
        };
        (0..).zip(chair.kept.read_untracked().names(side)).map(player).collect_view()
    };
    let group = |label: &'static str, options: AnyView| {
        view! {
            <fieldset>
                <legend class="hud">{label}</legend>
                <div class=css::pair>{options}</div>
            </fieldset>
        }
    };
    let servers = move || {
        Side::BOTH
            .into_iter()
            .filter(|&side| may_change_side || side == serving.get())
            .map(|side| option(side, true))
            .collect_view()
    };
    let is_doubles = chair.kept.read_untracked().names(Side::First).len() == 2;
    view! {
        {(is_doubles || may_change_side).then(|| group("Serves", servers.into_any()))}
        {is_doubles.then(|| group("Receives", (move || option(!serving.get(), false)).into_any()))}
        <p>
            <Button on_click=move || chair.tap(Tap::SwapEnds)>"Swap ends"</Button>
        </p>
    }
}
