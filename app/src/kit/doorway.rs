use leptos::prelude::*;

use super::{Glyph, Icon};

stylance::import_style!(css, "doorway.module.css");

/// The frame of a page that has no shell.
#[component]
pub fn Doorway(children: Children) -> impl IntoView {
    view! {
        <main class=["stack staggered", css::doorway].join(" ")>
            <Brand />
            {children()}
        </main>
    }
}

#[component]
pub fn Brand() -> impl IntoView {
    view! {
        <a class=css::brand href="/" rel="external">
            <Icon glyph=Glyph::Shuttle />
            <span>"Smash"<em>"Day"</em></span>
        </a>
    }
}
