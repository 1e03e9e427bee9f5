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
pub fn ExportScreen(view: Memo<domain::export::ExportView>) -> impl IntoView {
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
        <p class="note">"These hold no contact details. Exports of money are in Accounts."</p>
        {view.read_untracked().offers_club.then(|| whole_club(session))}
    }
}

fn whole_club(session: Session) -> AnyView {
    view! {
        <section class="panel padded stack">
            <h2 class="title">"The whole club"</h2>
            <p class="soft">
                "One file with every tournament, person, payment and link, for moving to another server or for safe keeping. "
                "It holds contact details, so keep it private."
            </p>
            <p class="soft">"It leaves out line-ups and availability that have not been revealed."</p>
            <p>
                <a
                    class=Look::Action.class()
                    href=format!("/api/v1{}", session.holding.path("export"))
                    download=""
                >
                    <Icon glyph=Glyph::Down />
                    "Download the club"
                </a>
            </p>
        </section>
    }
    .into_any()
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
