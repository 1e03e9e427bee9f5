//! The public page. It is rendered only on the server, loads no WASM, and works with scripts off.

mod cards;
mod content;
mod courts;
mod entry_form;
mod frame;
mod league;
mod overview;
mod search;

pub use content::{content, split};
pub use courts::live_content;
use domain::{CategoryId, public::PublicView};
pub use entry_form::{Typed, entry_form, signed_up};
pub use frame::{Surroundings, document, missing};
use serde::Deserialize;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[default]
    Now,
    Times,
    Groups,
    Draws,
    Results,
    Table,
    Fixtures,
    Winners,
    Cards,
    Find,
    Sheet,
    /// For a TV.
    Hall,
    /// A league's draft, for a TV.
    Draft,
    /// One court's scoreboard.
    Court,
}

/// Which of a tournament's public pages is wanted.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Choice {
    pub tab: Tab,
    pub category: Option<CategoryId>,
    pub court: Option<u16>,
    /// What was typed into "Find my name".
    pub name: String,
}

fn path(view: &PublicView, tab: Tab, category: Option<CategoryId>) -> String {
    let (page, query) =
        (crate::paths::public(&view.heading.code), category.map(|category| format!("?category={category}")));
    match tab {
        Tab::Now => page,
        _ => format!("{page}/{}{}", <&str>::from(tab), query.unwrap_or_default()),
    }
}

stylance::import_style!(css, "public.module.css");
