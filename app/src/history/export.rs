use domain::export::Export;
use leptos::prelude::*;
use strum::VariantArray;

use crate::{
    kit::{Glyph, Icon, Look},
    shell::Session,
};

#[component]
pub fn ExportScreen() -> impl IntoView {
    let session = Session::get();
    let card = move |&export: &Export| {
        let (title, words) = match export {
            Export::Entries => (
                "Entries",
                "Each entry with its players, their clubs and levels, its seed and its status. It can be imported again.",
            ),
            Export::Draws => ("Draws", "Each group's table, and each knockout's lines."),
            Export::Results => ("Results", "Each match with its sides, score and winner."),
        };
        let download = move |format: &str| {
            let (href, label) = (
                format!("/api/v1{}", session.api(&format!("exports/{}/{format}", <&str>::from(export)))),
                format.to_uppercase(),
            );
            let named = format!("{title} as {label}");
            view! {
                <a class=Look::Action.class() href=href aria-label=named download="">
                    <Icon glyph=Glyph::Down />
                    {label}
                </a>
            }
        };
        view! {
            <section class="panel padded stack">
                <h2 class="title">{title}</h2>
                <p class="soft">{words}</p>
                <p class="row">{["xlsx", "csv"].map(download)}</p>
            </section>
        }
    };
    view! {
        <div class="cards staggered">{Export::VARIANTS.iter().map(card).collect_view()}</div>
        <p class="note">"Exports hold no contact details."</p>
    }
}
