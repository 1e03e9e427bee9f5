use domain::import::{ImportRefusal, MAX_FILE_MB};
use leptos::{ev::Event, prelude::*, task::spawn_local};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

use super::{Glyph, Icon, Look};

stylance::import_style!(css, "file.module.css");

/// Gives a chosen spreadsheet's bytes, or sets `error` if it is too large to send.
#[component]
pub fn FileButton(on_file: Callback<JsValue>, error: RwSignal<Option<String>>) -> impl IntoView {
    let read = move |file: File| {
        if file.size() > (MAX_FILE_MB << 20) as f64 {
            return error.set(Some(ImportRefusal::FileTooLarge.to_string()));
        }
        spawn_local(async move {
            drop(JsFuture::from(file.array_buffer()).await.map(|bytes| on_file.try_run(bytes)))
        });
    };
    file_picker(".csv,.tsv,.txt,.xlsx,.xls,.ods", read)
}

pub fn file_picker(accept: &'static str, on_file: impl Fn(File) + 'static) -> AnyView {
    let choose = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().and_then(|files| files.get(0)).into_iter().for_each(&on_file);
        // So that choosing the same file again, once it is mended, is noticed.
        input.set_value("");
    };
    view! {
        <label class=[Look::Action.class(), css::file.to_owned()].join(" ")>
            <Icon glyph=Glyph::Up />
            "Choose a file"
            <input class="sr" type="file" accept=accept on:change=choose />
        </label>
    }
    .into_any()
}
