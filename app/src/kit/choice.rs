//! Controls for choosing among given options.

use leptos::prelude::*;

use super::field::css;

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

    fn into_select(self, label: String) -> AnyView {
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
pub fn Select<T>(#[prop(into)] label: String, options: Vec<(T, String)>, value: RwSignal<T>) -> impl IntoView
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

#[component]
pub fn Checkbox(#[prop(into)] label: String, value: RwSignal<bool>) -> impl IntoView {
    view! {
        <label class=css::check>
            <input
                type="checkbox"
                checked=value.get_untracked()
                prop:checked=value
                on:change:target=move |event| value.set(event.target().checked())
            />
            {label}
        </label>
    }
}

pub fn worded<T, const COUNT: usize>(options: [(T, &str); COUNT]) -> Vec<(T, String)> {
    options.map(|(value, words)| (value, words.to_owned())).into()
}
