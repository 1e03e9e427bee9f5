use domain::import::{ImportRefusal, MAX_FILE_MB};
use leptos::{ev::Event, prelude::*, task::spawn_local};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;

use super::{Glyph, Icon, Look};

stylance::import_style!(css, "file.module.css");

/// Gives a chosen spreadsheet's bytes, or sets `error` if it is too large to send.
#[component]
pub fn FileButton(on_file: Callback<JsValue>, error: RwSignal<Option<String>>) -> impl IntoView {
    let choose = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again, once it is mended, is noticed.
        input.set_value("");
        if file.size() > (MAX_FILE_MB << 20) as f64 {
            return error.set(Some(ImportRefusal::FileTooLarge.to_string()));
        }
        spawn_local(async move {
            drop(JsFuture::from(file.array_buffer()).await.map(|bytes| on_file.try_run(bytes)))
        });
    };
    view! {
        <label class=[Look::Action.class(), css::file.to_owned()].join(" ")>
            <Icon glyph=Glyph::Up />
            "Choose a file"
            <input class="sr" type="file" accept=".csv,.tsv,.txt,.xlsx,.xls,.ods" on:change=choose />
        </label>
    }
}
