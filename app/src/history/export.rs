use domain::export::Export;
use leptos::prelude::*;

use crate::{
    kit::{Glyph, Icon, Look},
    shell::Session,
};

const OF_PLAY: [(Export, &str, &str); 3] = [
    (
        Export::Entries,
        "Entries",
        "Each entry with its players, their clubs and levels, its seed and its status. It can be imported again.",
    ),
    (Export::Draws, "Draws", "Each group's table, and each knockout's lines."),
    (Export::Results, "Results", "Each match with its sides, score and winner."),
];

#[component]
pub fn ExportScreen() -> impl IntoView {
    let session = Session::get();
    let card = move |(export, title, words)| {
        view! {
            <section class="panel padded stack">
                <h2 class="title">{title}</h2>
                <p class="soft">{words}</p>
                <p class="row">{downloads(session, title, export)}</p>
            </section>
        }
    };
    view! {
        <div class="cards staggered">{OF_PLAY.map(card)}</div>
        <p class="note">"Exports hold no contact details. Those of money are in Accounts."</p>
    }
}

/// A link for each file format.
pub fn downloads(session: Session, title: &str, export: Export) -> AnyView {
    let download = |format: &str| {
        let href = format!("/api/v1{}", session.api(&format!("exports/{}/{format}", <&str>::from(export))));
        let (label, named) = (format.to_uppercase(), format!("{title} as {}", format.to_uppercase()));
        view! {
            <a class=Look::Action.class() href=href aria-label=named download="">
                <Icon glyph=Glyph::Down />
                {label}
            </a>
        }
    };
    ["xlsx", "csv"].map(download).into_any()
}
