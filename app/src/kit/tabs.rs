//! Rows of links.

use leptos::prelude::*;

use super::{Glyph, Icon};

stylance::import_style!(css, "tabs.module.css");

#[derive(Clone, PartialEq)]
pub struct TabLink {
    pub href: String,
    pub title: String,
    pub is_current: bool,
}

impl TabLink {
    fn render(self, glyph: Option<Glyph>) -> AnyView {
        view! {
            <a href=self.href aria-current=self.is_current.then_some("page")>
                {glyph.map(|glyph| view! { <Icon glyph /> })}
                {self.title}
            </a>
        }
        .into_any()
    }
}

/// A choice among a screen's pages, such as its categories.
#[component]
pub fn Segments(label: &'static str, links: Vec<TabLink>) -> impl IntoView {
    (!links.is_empty()).then(|| {
        view! {
            <nav class=css::segments aria-label=label>
                {links.into_iter().map(|link| link.render(None)).collect_view()}
            </nav>
        }
    })
}

/// Pinned to a phone's bottom edge, within reach of a thumb.
#[component]
pub fn BottomTabs(
    links: Vec<(Glyph, TabLink)>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <nav class=["screen-only", css::bottom].join(" ") aria-label="Sections">
            {links.into_iter().map(|(glyph, link)| link.render(Some(glyph))).collect_view()}
            {children.map(|children| children())}
        </nav>
    }
}
