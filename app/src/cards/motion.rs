//! Timing. States end by the clock, not by their animations, which reduced motion turns off.

use std::time::Duration;

use domain::cards::Motion;
use leptos::prelude::*;
use strum::VariantArray;
use web_sys::HtmlElement;

use crate::client::browser;

pub fn set_property(element: &HtmlElement, name: &str, value: &str) {
    HtmlElement::style(element).set_property(name, value).ok();
}

/// Gives the styles each motion's length.
pub fn share_timings(root: &HtmlElement) {
    for &motion in Motion::VARIANTS {
        set_property(root, &format!("--{}", <&str>::from(motion)), &format!("{}ms", motion.milliseconds()));
    }
}

/// Calls `finish` once a motion has run its length, unless `phase` has moved on by then.
pub fn after_each<Phase: PartialEq + Send + Sync + 'static>(
    phase: impl Fn() -> Option<(Motion, Phase)> + Send + Sync + 'static,
    finish: Callback<()>,
) {
    let phase = Memo::new(move |_| phase());
    Effect::new(move || {
        let length = phase
            .read()
            .as_ref()
            .map(|(motion, _)| if browser::prefers_reduced_motion() { 0 } else { motion.milliseconds() });
        let timer = length.and_then(|ms| {
            set_timeout_with_handle(move || _ = finish.try_run(()), Duration::from_millis(ms)).ok()
        });
        on_cleanup(move || timer.iter().for_each(TimeoutHandle::clear));
    });
}
