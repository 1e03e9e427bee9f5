//! Forms and their controls.

use std::str::FromStr;

use leptos::{html, prelude::*};

use super::{ErrorNotice, Glyph, Icon};

stylance::import_style!(css, "field.module.css");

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

/// Options reduced to positions, so that the markup is compiled once and not for each value's type.
struct Options {
    labels: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
}

impl Options {
    fn new<T: Copy + PartialEq + Send + Sync + 'static>(
        options: Vec<(T, String)>,
        value: RwSignal<T>,
    ) -> Self {
        let (values, labels): (Vec<T>, _) = options.into_iter().unzip();
        let values = StoredValue::new(values);
        Self {
            labels,
            chosen: Signal::derive(move || {
                values.read_value().iter().position(|option| value.get() == *option)
            }),
            choose: Callback::new(move |index: usize| value.set(values.read_value()[index])),
        }
    }

    fn into_select(self, label: &'static str) -> AnyView {
        let Self { labels, chosen, choose } = self;
        let option = |(index, label)| {
            let is_chosen = move || chosen.get() == Some(index);
            view! {
                <option selected=is_chosen prop:selected=is_chosen>
                    {label}
                </option>
            }
        };
        let on_change = move |event: leptos::ev::Event| {
            let select: web_sys::HtmlSelectElement = event_target(&event);
            choose.run(select.selected_index().max(0) as usize);
        };
        view! {
            <label class=css::field>
                <span class="hud">{label}</span>
                <select class=css::control on:change=on_change>
                    {labels.into_iter().enumerate().map(option).collect_view()}
                </select>
            </label>
        }
        .into_any()
    }

    fn into_radios(self, label: &'static str) -> AnyView {
        let Self { labels, chosen, choose } = self;
        let option = |(index, words)| {
            let is_chosen = move || chosen.get() == Some(index);
            view! {
                <label>
                    <input
                        type="radio"
                        name=label
                        checked=is_chosen
                        prop:checked=is_chosen
                        on:change=move |_| choose.run(index)
                    />
                    {words}
                </label>
            }
        };
        view! {
            <fieldset class=css::radios>
                <legend class="hud">{label}</legend>
                <div>{labels.into_iter().enumerate().map(option).collect_view()}</div>
            </fieldset>
        }
        .into_any()
    }
}

#[component]
pub fn Select<T>(label: &'static str, options: Vec<(T, String)>, value: RwSignal<T>) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    Options::new(options, value).into_select(label)
}

/// For a few options that should all be in sight. Its label must be unique in its form.
#[component]
pub fn Radios<T>(label: &'static str, options: Vec<(T, String)>, value: RwSignal<T>) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    Options::new(options, value).into_radios(label)
}
