//! The card: its one definition, for the page and for the export.

use domain::{
    cards::{CardFace, Figures, Tier},
    text,
};
use leptos::prelude::*;

use super::{diamond::diamond, finish_css};
use crate::rating::TeiDisplay;

stylance::import_style!(css, "face.module.css");

/// A doubles court, from behind the umpire.
const FLOOR: &str = "M280 103H920L1223 325H-23Z";
const LINES: &str = "M268 112H932M19 295H1181M178 178H475M725 178H1022M317 103 48 325M506 103 416 325M694 103l90 222M883 103l269 222";
/// A shuttle's flight and where it lands, one more for each tier.
const FLIGHTS: [(&str, u16, u16); 4] = [
    ("M90 270Q420-40 950 205", 950, 205),
    ("M1130 250Q760-30 280 150", 280, 150),
    ("M310 20Q700 70 1040 255", 1040, 255),
    ("M930 16Q560 40 205 240", 205, 240),
];

fn group(title: &'static str, Figures { played, won, points }: Figures) -> AnyView {
    let columns = [
        ("Played", Some(played), played.min(100)),
        ("Won", Some(won), 100 * won / played.max(1)),
        ("Points %", points.map(u32::from), points.map_or(0, u32::from)),
    ];
    let column = |(label, figure, share): (&'static str, Option<u32>, u32)| {
        view! {
            <div>
                <dt>{label}</dt>
                <dd>
                    {figure.map_or("–".to_owned(), |figure| figure.to_string())}
                    <svg viewBox="0 0 100 6" aria-hidden="true">
                        <rect width=share height="6" />
                    </svg>
                </dd>
            </div>
        }
    };
    view! {
        <div class=css::group>
            <p>{title}</p>
            <dl>{columns.map(column)}</dl>
        </div>
    }
    .into_any()
}

/// The width that text takes, in Latin letters. East Asian letters are wider.
fn width(text: &str) -> usize {
    text.chars().map(|letter| if letter >= '\u{2e80}' { 16 } else { 10 }).sum::<usize>() / 10
}

/// It is drawn at 1200 by 600, and scaled to its parent's width.
#[component]
pub fn Card(face: CardFace) -> impl IntoView {
    let CardFace { name, side, tei, tier, number, singles, doubles, .. } = face;
    let (side, hue) = side.map_or((String::new(), (number % 8) as u8 + 1), |side| (side.name, side.hue));
    let length = match width(&name) + width(&side).min(24) * 6 / 10 {
        ..=29 => "short",
        30..=38 => "middling",
        39..=48 => "long",
        _ => "longest",
    };
    let flights = FLIGHTS[..tier as usize].iter().map(|&(path, x, y)| {
        view! {
            <path class=css::flight d=path />
            <ellipse cx=x cy=y rx="24" ry="8" />
        }
    });
    let top_tier = (tier == Tier::Superfractor).then(|| {
        view! {
            <i class=finish_css::gold></i>
            <i class=finish_css::teal></i>
            {[(); 4].map(|()| view! { <b class=finish_css::corner></b> })}
        }
    });
    let initials = text::initials(&name);
    view! {
        <div class=[css::fit, finish_css::finish].join(" ") data-tier=tier as u8>
            <div class=css::card data-hue=hue data-testid="card">
                <header>
                    <p class=css::name dir="auto" data-length=length>
                        {name}
                    </p>
                    <p class=css::side dir="auto">
                        {side}
                    </p>
                    {tei
                        .map(|tei| {
                            view! {
                                <span class=css::rating>
                                    <TeiDisplay tei has_tooltip=false />
                                </span>
                            }
                        })}
                </header>
                <div class=css::art aria-hidden="true">
                    <svg viewBox="0 0 1200 360">
                        <path class=css::floor d=FLOOR />
                        <path d=LINES />
                        {flights.collect_view()}
                    </svg>
                    <span>{initials}</span>
                </div>
                <div class=css::groups>{group("Singles", singles)}{group("Doubles", doubles)}</div>
                {diamond(tier, "")}
                <footer>
                    <span>{tier.title()}</span>
                    <span>{format!("No. {number:02}")}</span>
                </footer>
                {top_tier}
            </div>
        </div>
    }
    .into_any()
}
