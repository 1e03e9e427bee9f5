//! A rating over time, inside the band of what it could be.

use domain::rating::ChartPoint;
use leptos::prelude::*;

stylance::import_style!(css, "chart.module.css");

/// It needs two points or more.
#[component]
pub fn Chart(points: Vec<ChartPoint>) -> impl IntoView {
    let [first, .., last] = &points[..] else { return None };
    let line = |of: fn(&ChartPoint) -> u8| {
        points.iter().enumerate().map(|(at, it)| format!("{at},{} ", 99 - of(it))).collect::<Vec<_>>()
    };
    let (score, likely) = (line(|it| it.score).concat(), line(|it| it.likely).concat());
    let band = score.clone() + &line(|it| it.at_most).into_iter().rev().collect::<String>();
    let label = format!("From {} on {} to {} on {}", first.score, first.day, last.score, last.day);
    let (from, until, width) = (first.day.clone(), last.day.clone(), points.len() - 1);
    Some(view! {
        <div class=css::chart>
            <p class="note" aria-hidden="true">
                <span>"99"</span>
                <span>"50"</span>
                <span>"0"</span>
            </p>
            <svg viewBox=format!("0 0 {width} 99") preserveAspectRatio="none" role="img" aria-label=label>
                <path class=css::rules d=format!("M0 0H{width}M0 49H{width}M0 99H{width}") />
                <polygon class=css::band points=band />
                <polyline class=css::likely points=likely />
                <polyline class=css::score points=score />
            </svg>
            <p class="row note">
                <span class="grow">{from}</span>
                {until}
            </p>
        </div>
        <p class="note">
            "Match by match. The bold line is the score, the dashes are the best guess, and the band is the uncertainty."
        </p>
    })
}
