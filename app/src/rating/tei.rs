//! A rating, and its grade alone.

use domain::{
    rating::{Grade, Tei, Track},
    text,
};
use leptos::{ev, prelude::*};

stylance::import_style!(pub(super) css, "tei.module.css");

#[derive(Clone, Copy, Default)]
pub enum Size {
    Small,
    #[default]
    Medium,
    Large,
}

#[derive(Clone, Copy, Default)]
pub enum BadgeSize {
    #[default]
    Small,
    Medium,
}

/// Opens by hover, focus or tap. On a phone it is a modal, which any tap or Escape closes.
fn with_tooltip(label: String, description: String, face: AnyView, tip: AnyView) -> AnyView {
    let (is_open, is_dismissed) = (RwSignal::new(false), RwSignal::new(false));
    let reset = move || {
        is_open.set(false);
        is_dismissed.set(false);
    };
    // On the window, as a tooltip opened by hover has no focus.
    Effect::new(move || {
        let listener = window_event_listener(ev::keydown, move |event| {
            if event.key() == "Escape" {
                is_open.set(false);
                is_dismissed.set(true);
            }
        });
        on_cleanup(move || listener.remove());
    });
    view! {
        <span
            class=css::anchor
            data-open=move || is_open.get()
            data-dismissed=move || is_dismissed.get()
            on:click=move |_| is_open.update(|open| *open = !*open)
            on:mouseenter=move |_| is_dismissed.set(false)
            on:focusin=move |_| is_dismissed.set(false)
            on:focusout=move |_| reset()
        >
            <button
                type="button"
                aria-label=label
                aria-description=description
                aria-expanded=move || is_open.get().to_string()
            >
                {face}
            </button>
            <span class=css::tip role="tooltip">
                {tip}
            </span>
        </span>
    }
    .into_any()
}

fn grade_lines(grade: Grade) -> AnyView {
    view! {
        <b class="title">{grade.title()}</b>
        <span>{grade.meaning()}</span>
    }
    .into_any()
}

/// "V67".
#[component]
pub fn TeiDisplay(
    tei: Tei,
    #[prop(optional)] size: Size,
    /// Names the track under it.
    #[prop(optional)]
    track: Option<Track>,
    #[prop(default = true)] has_tooltip: bool,
) -> impl IntoView {
    let Tei { grade, score, mu, sigma, matches } = tei;
    let size = match size {
        Size::Small => css::small,
        Size::Medium => css::medium,
        Size::Large => css::large,
    };
    let label = format!("TEI {}, {score} of 99", grade.title());
    let face = view! {
        <span class=[css::tei, size].join(" ") data-grade=grade.letter() role="img" aria-label=label.clone()>
            <b>{grade.letter()}</b>
            {format!("{score:02}")}
        </span>
    };
    // Hundredths by hand, as float formatting would add a good deal to the download.
    let hundredths = |value: f64| {
        format!(
            "{}{}.{:02}",
            if value < 0.0 { "−" } else { "" },
            (value.abs() * 100.0).round() as u32 / 100,
            (value.abs() * 100.0).round() as u32 % 100
        )
    };
    let tip = || {
        view! {
            {grade_lines(grade)}
            <span>
                <b>{format!("{score}/99")}</b>
                {format!(", from {}", text::count(matches, "match", "matches"))}
            </span>
            <span class="code">{format!("μ {} · σ {}", hundredths(mu), hundredths(sigma))}</span>
            <span class="note">
                {format!("The letter is confidence, from σ. The number is skill: {}.", Tei::FORMULA)}
            </span>
        }
    };
    view! {
        <span class=css::display>
            {if has_tooltip {
                with_tooltip(
                    label,
                    format!("{} From {}.", grade.meaning(), text::count(matches, "match", "matches")),
                    face.into_any(),
                    tip().into_any(),
                )
            } else {
                face.into_any()
            }} {track.map(|track| view! { <span class="hud">{format!("{} rating", track.title())}</span> })}
        </span>
    }
}

#[component]
pub fn TeiGradeBadge(
    grade: Grade,
    #[prop(optional)] size: BadgeSize,
    #[prop(default = true)] has_tooltip: bool,
) -> impl IntoView {
    let size = match size {
        BadgeSize::Small => css::small,
        BadgeSize::Medium => css::medium,
    };
    let label = format!("Grade {}", grade.title());
    let face = view! {
        <b class=[css::badge, size].join(" ") data-grade=grade.letter() role="img" aria-label=label.clone()>
            {grade.letter()}
        </b>
    }
    .into_any();
    if has_tooltip { with_tooltip(label, grade.meaning().to_owned(), face, grade_lines(grade)) } else { face }
}
