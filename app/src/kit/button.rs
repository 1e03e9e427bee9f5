use leptos::prelude::*;

use super::{Glyph, Icon};

stylance::import_style!(css, "button.module.css");

#[derive(Clone, Copy, Default)]
pub enum Look {
    /// Solid orange: the next thing to do, once on a screen.
    Primary,
    Action,
    #[default]
    Plain,
    Bare,
}

impl Look {
    pub fn class(self) -> String {
        let look = match self {
            Self::Primary => css::primary,
            Self::Action => css::action,
            Self::Plain => "",
            Self::Bare => css::bare,
        };
        format!("{} {look}", css::button)
    }
}

/// Submits its form, unless it has `on_click`.
#[component]
pub fn Button(
    #[prop(optional)] look: Look,
    #[prop(optional, into)] on_click: Option<Callback<()>>,
    /// Where the words on it need more context for a screen reader.
    #[prop(optional, into)]
    label: Option<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            class=look.class()
            type=if on_click.is_some() { "button" } else { "submit" }
            aria-label=label

            on:click=move |_| on_click.iter().for_each(|on_click| on_click.run(()))
        >
            {children()}
        </button>
    }
}

#[component]
pub fn LinkButton(
    #[prop(into)] href: Signal<String>,
    #[prop(optional)] look: Look,
    /// Whether it leaves the signed-in screens, and so needs a page load.
    #[prop(optional)]
    external: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <a class=look.class() href=href rel=external.then_some("external")>
            {children()}
        </a>
    }
}

#[component]
pub fn PrintButton(#[prop(default = "Print")] words: &'static str) -> impl IntoView {
    view! {
        <Button look=Look::Action on_click=|| drop(window().print())>
            <Icon glyph=Glyph::Print />
            {words}
        </Button>
    }
    .into_any()
}
