//! The browser's own facilities. A hall's plain-HTTP address lacks some, so those are tested for first.

use domain::text;
use js_sys::{Function, Intl, JsString, Object, Reflect};
use leptos::prelude::*;
use uuid::Uuid;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDocument, HtmlElement, ShareData, Storage};

pub fn new_id<Id: From<Uuid>>() -> Id {
    Uuid::new_v4().into()
}

pub fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn go_to(path: &str) {
    window().location().assign(path).ok();
}

/// What follows the `#` in the address: a link's secret.
pub fn fragment() -> String {
    let fragment = window().location().hash().unwrap_or_default();
    // Chat apps often take the full stop after a link along with it.
    fragment.trim_matches(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).to_owned()
}

pub fn focus(within: &web_sys::Element, selector: &str) {
    if let Ok(Some(found)) = within.query_selector(selector) {
        found.unchecked_into::<HtmlElement>().focus().ok();
    }
}

fn media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(query)) if query.matches())
}

pub fn prefers_reduced_motion() -> bool {
    media("(prefers-reduced-motion: reduce)")
}

pub fn is_touch_screen() -> bool {
    media("(pointer: coarse)")
}

pub fn time_zone() -> String {
    let options = Intl::DateTimeFormat::new(&js_sys::Array::new(), &Object::new()).resolved_options();
    Reflect::get(&options, &"timeZone".into())
        .ok()
        .and_then(|zone| zone.as_string())
        .unwrap_or_else(|| "UTC".into())
}

/// Today's date on this device, as `2027-03-13`.
pub fn today() -> String {
    let now = js_sys::Date::new_0();
    format!("{:04}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// For a `datetime-local` field's value. It is read as UTC, so that no change of the clocks moves the hour.
pub fn a_week_after(local: &str) -> String {
    let later = js_sys::Date::parse(&format!("{local}Z")) + 7.0 * 24.0 * 3_600_000.0;
    let text = (!later.is_nan()).then(|| js_sys::Date::new(&later.into()).to_iso_string().substring(0, 16));
    text.map(String::from).unwrap_or_default()
}

/// Copies an element's text the old way, which unlike the clipboard API works on plain HTTP.
pub fn copy(element: &web_sys::Element) -> bool {
    let is_selected =
        window().get_selection().ok().flatten().is_some_and(|it| it.select_all_children(element).is_ok());
    is_selected && document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

/// Calls a method that not every browser has, nor any on a plain-HTTP address.
fn call_if_there(target: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    Reflect::get(target, &method.into()).ok()?.dyn_into::<Function>().ok()?.call1(target, argument).ok()
}

/// A browser lets a page vibrate only once someone has touched it.
pub fn buzz() {
    let activation = Reflect::get(&window().navigator(), &"userActivation".into());
    if activation.and_then(|it| Reflect::get(&it, &"hasBeenActive".into())).is_ok_and(|it| it.is_truthy()) {
        call_if_there(
            &window().navigator(),
            "vibrate",
            &[400, 150, 400, 150, 400].map(JsValue::from).iter().collect::<js_sys::Array>(),
        );
    }
}

/// Keeps the screen on for as long as the calling component lives. Hiding the page ends a lock.
pub fn stay_awake() {
    let lock = StoredValue::new_local(JsValue::UNDEFINED);
    let request = move || {
        let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).unwrap_or_default();
        let Some(asked) = call_if_there(&locks, "request", &"screen".into()) else { return };
        leptos::task::spawn_local(async move {
            let granted =
                wasm_bindgen_futures::JsFuture::from(asked.unchecked_into::<js_sys::Promise>()).await;
            let unwanted = granted.ok().and_then(|granted| lock.try_set_value(granted));
            unwanted.map(|lock| call_if_there(&lock, "release", &JsValue::UNDEFINED));
        });
    };
    Effect::new(move || {
        request();
        let listener = window_event_listener(leptos::ev::visibilitychange, move |_| request());
        on_cleanup(move || {
            listener.remove();
            lock.try_with_value(|lock| call_if_there(lock, "release", &JsValue::UNDEFINED));
        });
    });
}

pub fn can_share() -> bool {
    Reflect::has(&window().navigator(), &JsValue::from("share")).unwrap_or(false)
}

pub fn share(text: &str, url: &str) {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    share_data(&data);
}

pub fn share_data(data: &ShareData) {
    let shared = wasm_bindgen_futures::JsFuture::from(window().navigator().share_with_data(data));
    // It fails when someone closes the share sheet, which needs no answer.
    leptos::task::spawn_local(async { drop(shared.await) });
}

/// A search box's text, ready to test names against. An empty one matches all, with no browser needed.
pub struct Search(String);

impl Search {
    pub fn new(typed: &str) -> Self {
        Self(fold(typed.trim()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finds(&self, text: &str) -> bool {
        self.is_empty() || text::has_words(&fold(text), &self.0)
    }

    pub fn equals(&self, text: &str) -> bool {
        fold(text).split_whitespace().eq(self.0.split_whitespace())
    }
}

fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text::fold_decomposed(String::from(JsString::from(text).normalize("NFKD")).chars())
}
