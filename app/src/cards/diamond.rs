//! The diamond that shows a tier, on a card and beside a name.

use domain::cards::Tier;
use leptos::prelude::*;

use super::finish_css;

stylance::import_style!(css, "diamond.module.css");

/// The tier that fills each quadrant, in the grid's order: second, first, third, home.
const BASES: [u8; 4] = [2, 1, 3, 4];

pub(super) fn diamond(tier: Tier, class: &'static str) -> Option<AnyView> {
    let quadrants = BASES.map(|base| view! { <i data-filled=base <= tier as u8></i> });
    let label = format!("Tier {} of 4, {}", tier as u8, tier.title());
    let diamond = view! {
        <span
            class=[css::diamond, finish_css::finish, finish_css::pulse, class].join(" ")
            data-tier=tier as u8
            role="img"
            title=label.clone()
            aria-label=label
        >
            {quadrants}
        </span>
    };
    (tier != Tier::Base).then(|| diamond.into_any())
}

/// Beside a name in a list.
#[component]
pub fn TierMark(tier: Tier) -> impl IntoView {
    diamond(tier, css::mark)
}
