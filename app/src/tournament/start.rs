//! The start page: your tournaments, a public code, or a new club.

use domain::{access::Role, tournament::TournamentHeading};
use leptos::prelude::*;
use serde_json::json;
use strum::VariantArray;

use super::NewClubForm;
use crate::{
    kit::{Doorway, Glyph, Icon, Look, Notice, Tone},
    paths,
    shell::PlaceList,
    wire::StartView,
};

stylance::import_style!(css, "start.module.css");

#[component]
pub fn StartScreen(view: StartView) -> impl IntoView {
    let StartView { places, open_signup, demo } = view;
    let is_founded = RwSignal::new(false);
    let starting = match (open_signup, &demo) {
        (true, _) => view! { <NewClubForm is_founded /> }.into_any(),
        (false, Some(_)) => view! {
            <Notice tone=Tone::Info>
                "To run your own, start the server with "<code class="code">"smashday serve"</code>"."
            </Notice>
        }.into_any(),
        (false, None) => view! {
            <Notice tone=Tone::Info glyph=Glyph::Link>
                "Organizing? Open your personal link. To start a club, open the host link that the server printed when it started."
            </Notice>
        }
        .into_any(),
    };
    view! {
        <Doorway>
            <div class="stack staggered" hidden=move || is_founded.get()>
                <h1 class=["mast", css::headline]
                    .join(" ")>"From the first entry "<em>"to the final"</em></h1>
                {demo.map(|heading| view! { <DemoDoors heading /> })}
                {(!places.is_empty())
                    .then(|| {
                        view! {
                            <section class="panel padded stack">
                                <h2 class="title">"On this device"</h2>
                                <PlaceList places />
                            </section>
                        }
                    })}
                <section class="panel padded stack">
                    <h2 class="title">"Follow a tournament"</h2>
                    <CodeForm typed="" />
                </section>
            </div>
            {starting}
        </Doorway>
    }
}

/// A plain form, so it works with scripts off.
#[component]
pub fn CodeForm(#[prop(into)] typed: String) -> impl IntoView {
    view! {
        <form class=css::lookup action="/p">
            <label class="hud" for="code">
                "Public code"
            </label>
            <input
                id="code"
                class="code"
                name="code"
                value=typed
                placeholder="XXX-XXX"
                required
                autocomplete="off"
                autocapitalize="characters"
            />
            <button class=Look::Action.class()>"Open"<Icon glyph=Glyph::Arrow /></button>
        </form>
    }
}

#[component]
fn DemoDoors(heading: TournamentHeading) -> impl IntoView {
    let door = |role: &Role| {
        view! {
            <button formaction=format!("/demo/{}", json!(role).as_str().unwrap_or_default())>
                <b>{role.title()}</b>
                <span class="note">{role.summary()}</span>
            </button>
        }
    };
    view! {
        <section class="flood padded stack">
            <p class="hud">"Demo, in mid-play. Everyone in it is invented"</p>
            <h2 class="volt wrapping">{heading.name}</h2>
            <form class=css::doors method="post">
                {Role::VARIANTS.iter().map(door).collect_view()}
                <a href=paths::public(&heading.code)>
                    <b>"Public page"</b>
                    <span class="note">"What anyone sees with the code "{heading.code.to_string()}"."</span>
                </a>
            </form>
        </section>
    }
}
