//! Numbers and labels.

use domain::{draw::Tally, money::Money, people::LevelMark};
use leptos::prelude::*;

use super::Tone;
use crate::{client::browser, shell::Session};

stylance::import_style!(css, "figure.module.css");

const COUNT_UP_MS: f64 = 700.0;

/// A sentence that may hold scores. Left alone, a browser would end a line at the dash of "15–5".
#[component]
pub fn WithScores(sentence: String) -> impl IntoView {
    let (before, scores, after) = around_scores(&sentence);
    let scores = (!scores.is_empty()).then(|| view! { <span class=css::scores>{scores.to_owned()}</span> });
    (before.to_owned(), scores, (!after.is_empty()).then(|| after.to_owned()))
}

/// The words before the first score, those from it to the last, and the rest.
fn around_scores(sentence: &str) -> (&str, &str, &str) {
    let (Some(first), Some(last)) = (sentence.find('–'), sentence.rfind('–')) else {
        return (sentence, "", "");
    };
    let start = sentence[..first].rfind(' ').map_or(0, |space| space + 1);
    let end = sentence[last..].find(' ').map_or(sentence.len(), |space| last + space);
    (&sentence[..start], &sentence[start..end], &sentence[end..])
}

/// The one figure that a screen is about. It counts up once, then follows its value.
#[component]
pub fn Volt(#[prop(into)] value: Signal<u32>) -> impl IntoView {
    let share = counting_up();
    view! { <span class="volt">{move || (f64::from(value.get()) * share.get()).round() as u32}</span> }
}

#[component]
pub fn VoltMoney(amount: Signal<Money>) -> impl IntoView {
    let (session, share) = (Session::get(), counting_up());
    let shown = move || session.money(Money((amount.get().0 as f64 * share.get()).round() as i64));
    view! {
        <p class="volt wrapping" data-testid="amount">
            {shown}
        </p>
    }
}

/// How much of a figure to show, from 0 to 1.
fn counting_up() -> RwSignal<f64> {
    let share = RwSignal::new(1.0);
    Effect::new(move || {
        if !browser::prefers_reduced_motion() {
            count_up(share, js_sys::Date::now());
        }
    });
    share
}

fn count_up(share: RwSignal<f64>, started_ms: f64) {
    let left = 1.0 - ((js_sys::Date::now() - started_ms) / COUNT_UP_MS).clamp(0.0, 1.0);
    if share.try_set(1.0 - left * left * left).is_none() && left > 0.0 {
        request_animation_frame(move || count_up(share, started_ms));
    }
}

#[component]
pub fn Meter(tally: Tally) -> impl IntoView {
    view! {
        <progress
            class=css::meter
            value=tally.ended
            max=tally.total.max(1)
            aria-label="Matches played"
        ></progress>
    }
}

/// Line-work only: for roles and states.
#[component]
pub fn Tag(#[prop(default = None, into)] tone: Option<Tone>, children: Children) -> impl IntoView {
    view! { <span class=[css::tag, tone.map_or(css::untoned, Tone::class)].join(" ")>{children()}</span> }
}

#[component]
pub fn LiveChip() -> impl IntoView {
    view! { <span class=css::live>"Live"</span> }
}

#[component]
pub fn LevelChip(level: LevelMark) -> impl IntoView {
    view! {
        <span class=css::level data-step=level.step>
            {level.name}
        </span>
    }
}

/// A lesser figure, beside a volt one.
#[component]
pub fn Figure(label: &'static str, value: Signal<String>) -> impl IntoView {
    view! {
        <p class=css::figure>
            <span class="hud">{label}</span>
            <b>{value}</b>
        </p>
    }
}

#[cfg(test)]
mod tests {
    use super::around_scores;

    #[test]
    fn scores_are_kept_together() {
        for parts in [
            ("Added Ana to the roster", "", ""),
            ("Ana beat Zoë, ", "15–8, 15–5", ""),
            ("The tie stood at ", "3–2", " on Monday"),
            ("", "15–8", ""),
        ] {
            assert_eq!(around_scores(&[parts.0, parts.1, parts.2].concat()), parts);
        }
    }
}
