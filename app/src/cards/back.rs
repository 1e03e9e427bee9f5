//! The back that all cards share.

use leptos::prelude::*;

use crate::kit::{COURT_LINES, Glyph, Icon};

stylance::import_style!(css, "back.module.css");

#[component]
pub fn CardBack() -> impl IntoView {
    view! {
        <span class=css::back>
            <svg viewBox="-8 -8 1356 626" aria-hidden="true">
                <path d=COURT_LINES />
            </svg>
            <Icon glyph=Glyph::Shuttle />
        </span>
    }
    .into_any()
}
