//! Forms and their controls.

use std::str::FromStr;

use leptos::{html, prelude::*};

use super::{ErrorNotice, Glyph, Icon};

stylance::import_style!(pub(crate) css, "field.module.css");

/// Shows `error` under its children, so a refusal appears beside what was typed.
#[component]
pub fn Form(
    #[prop(into)] on_submit: Callback<()>,
    error: RwSignal<Option<String>>,
    #[prop(optional)] node_ref: NodeRef<html::Form>,
    children: Children,
) -> impl IntoView {
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    view! {
        <form class="stack" node_ref=node_ref on:submit=submit>
            {children()}
            <ErrorNotice error />
        </form>
    }
}

/// Lays controls side by side, as many as fit.
#[component]
pub fn Fields(children: Children) -> impl IntoView {
    view! { <div class=css::fields>{children()}</div> }
}

/// Ties an input to a signal. Whatever was typed before hydration is kept.
fn bind(input: NodeRef<html::Input>, value: RwSignal<String>) {
    Effect::new(move |was_bound: Option<bool>| {
        let (Some(input), wanted) = (input.get(), value.get()) else { return false };
        if input.value() != wanted {
            if was_bound != Some(true) && input.value() != input.default_value() {
                value.set(input.value());
            } else {
                input.set_value(&wanted);
            }
        }
        true
    });
}

/// The ids of the list that a field suggests from, and of its highlighted option while it is open.
pub struct Combobox {
    pub list: String,
    pub active: Signal<Option<String>>,
}

#[component]
pub fn TextField(
    #[prop(into)] label: String,
    value: RwSignal<String>,
    /// The input's `type`.
    #[prop(default = "text")]
    kind: &'static str,
    #[prop(optional)] inputmode: Option<&'static str>,
    #[prop(optional, into)] placeholder: Option<String>,
    #[prop(optional)] required: bool,
    /// Keeps the label for screen readers only.
    #[prop(optional)]
    quiet: bool,
    #[prop(optional)] combobox: Option<Combobox>,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    bind(node_ref, value);
    let active = combobox.as_ref().map(|combobox| combobox.active);
    view! {
        <label class=css::field>
            <span class=if quiet { "sr" } else { "hud" }>{label}</span>
            <input
                class=css::control
                type=kind
                inputmode=inputmode
                placeholder=placeholder
                required=required
                role=active.map(|_| "combobox")
                aria-controls=combobox.map(|combobox| combobox.list)
                aria-expanded=move || active.map(|active| active.read().is_some().to_string())
                aria-activedescendant=move || active.and_then(|active| active.get())
                autocomplete="off"
                value=value.get_untracked()
                node_ref=node_ref
                on:input:target=move |event| value.set(event.target().value())
            />
        </label>
    }
}

/// The frame around a search input.
#[component]
pub fn SearchBox(children: Children) -> impl IntoView {
    view! {
        <label class=[css::control, css::search].join(" ")>
            <Icon glyph=Glyph::Search />
            {children()}
        </label>
    }
}

#[component]
pub fn SearchField(
    label: &'static str,
    value: RwSignal<String>,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    bind(node_ref, value);
    view! {
        <SearchBox>
            <input
                type="search"
                placeholder=label
                aria-label=label
                autocomplete="off"
                node_ref=node_ref
                on:input:target=move |event| value.set(event.target().value())
            />
        </SearchBox>
    }
}

/// Reads a whole number, or says which field is wrong.
pub fn number<N: FromStr>(field: &str, typed: RwSignal<String>) -> Result<N, String> {
    typed.read_untracked().trim().parse().map_err(|_| format!("Type the {field} as a whole number."))
}

/// The same, for a field that may be left empty.
pub fn optional_number<N: FromStr>(field: &str, typed: RwSignal<String>) -> Result<Option<N>, String> {
    (!typed.read_untracked().trim().is_empty()).then(|| number(field, typed)).transpose()
}

/// Reads courts as "1-4, 7". Nothing, or "all", gives none.
pub fn courts(typed: &str) -> Result<Vec<u16>, String> {
    let range = |part: &str| {
        let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
        Some(first.parse::<u8>().ok()?..=last.parse().ok()?).filter(|range| !range.is_empty())
    };
    let parts =
        typed.split([',', ';', ' ']).filter(|part| !part.is_empty() && !part.eq_ignore_ascii_case("all"));
    let ranges: Option<Vec<_>> = parts.map(range).collect();
    Ok(ranges.ok_or("Type courts as numbers, like 1-4, 7.")?.into_iter().flatten().map(u16::from).collect())
}

pub fn typed_courts(courts: &[u16]) -> String {
    courts.iter().map(u16::to_string).collect::<Vec<_>>().join(", ")
}

/// A field's starting text.
pub fn typed(value: Option<impl ToString>) -> RwSignal<String> {
    RwSignal::new(value.map(|value| value.to_string()).unwrap_or_default())
}

#[component]
pub fn TextArea(label: &'static str, placeholder: &'static str, value: RwSignal<String>) -> impl IntoView {
    // The text is a property, never a child: the server does not escape a textarea's children.
    view! {
        <label class=css::field>
            <span class="hud">{label}</span>
            <textarea
                class=css::control
                rows="6"
                placeholder=placeholder
                prop:value=value
                on:input:target=move |event| value.set(event.target().value())
            ></textarea>
        </label>
    }
}
