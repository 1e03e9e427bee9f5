//! Keeping a keyboard's place when the control that has the focus goes.

use std::{cell::RefCell, rc::Rc};

use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

/// What has the focus, unless a pointer put it there.
pub fn by_keyboard() -> Option<Element> {
    document().active_element().filter(|it| it.matches(":focus-visible").unwrap_or(false))
}

/// Whether the focus is on no control: on nothing, or on a part of the page that [`keep`] chose.
pub fn is_adrift() -> bool {
    document().active_element().is_none_or(|it| it.matches("body, [tabindex='-1']").unwrap_or(false))
}

/// From now on, the focus passes to whatever is left around a control that is removed.
pub fn keep() {
    let around = Rc::new(RefCell::new(Vec::<Element>::new()));
    let noted = around.clone();
    window_event_listener(ev::focusin, move |_| {
        noted.replace(std::iter::successors(by_keyboard(), |it| it.parent_element()).collect());
    });
    let on_change = Closure::<dyn Fn()>::new(move || {
        if around.borrow().first().is_none_or(|control| control.is_connected()) {
            return;
        }
        let left = around.take().into_iter().find(|it| it.is_connected() && is_adrift());
        // In a list the browser carries on from the row that went, which is better than from the top.
        if let Some(left) = left.filter(|it| !it.matches("ul, ol").unwrap_or(true)) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            left.set_attribute("tabindex", &left.get_attribute("tabindex").unwrap_or("-1".to_owned())).ok();
            left.unchecked_into::<HtmlElement>().focus_with_options(&options).ok();
        }
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    let observer = MutationObserver::new(on_change.into_js_value().unchecked_ref());
    observer.and_then(|it| it.observe_with_options(&document(), &options)).ok();
}
