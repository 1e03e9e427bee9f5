//! The first thing that both halves render.

use domain::{Problem, screen::Screen, tournament::TournamentHeading};
use leptos::prelude::*;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{
    access::{ClaimScreen, HostScreen},
    kit::{Doorway, Glyph, LinkButton, Notice, Tone},
    shell::{Part, SignedIn, if_loaded},
    tournament::{NewTournamentScreen, StartScreen},
    wire::{Holding, StartView},
};

/// What the server worked out for a request. It travels with the page, so it is already cut to the role.
#[derive(Clone, Serialize, Deserialize)]
pub enum Opening {
    Start(StartView),
    Host,
    Link,
    NewTournament {
        holding: Holding,
        club_name: String,
        earlier: Vec<TournamentHeading>,
    },
    /// A [`domain::page::Page`], kept as JSON for the live stream to patch.
    Screen(Value),
    Stopped(Problem),
}

#[derive(Serialize, Deserialize)]
pub struct Boot {
    /// The address by which other devices reach the server.
    pub origin: String,
    pub opening: Opening,
}

/// The server passes what it knows. The browser passes nothing, and reads the same from the page.
pub fn root(boot: Option<Boot>) -> AnyView {
    let boot = SharedValue::new(|| boot.expect("the page carries its opening"));
    let Boot { origin, opening } = boot.into_inner();
    // The page's first script has been holding taps until now.
    Effect::new(|| _ = document().document_element().map(|root| root.toggle_attribute("data-hydrated")));
    match opening {
        Opening::Screen(json) => view! { <SignedIn json origin /> }.into_any(),
        opening => if_loaded(entrance()).map(|screens| screens(opening)).into_any(),
    }
}

#[wasm_split(entrance, fallible)]
fn entrance() -> Result<fn(Opening) -> AnyView, SplitLoaderError> {
    Ok(|opening| match opening {
        Opening::Start(view) => view! { <StartScreen view /> }.into_any(),
        Opening::Host => view! { <HostScreen /> }.into_any(),
        Opening::Link => view! { <ClaimScreen /> }.into_any(),
        Opening::NewTournament { holding, club_name, earlier } => {
            view! { <NewTournamentScreen holding club_name earlier /> }.into_any()
        }
        Opening::Stopped(problem) => view! { <Stopped problem /> }.into_any(),
        Opening::Screen(_) => ().into_any(),
    })
}

/// Fetches the code that hydrating a page needs, given its signed-in screen if it has one.
pub async fn load(screen: Option<Screen>) -> Result<(), SplitLoaderError> {
    match screen {
        Some(screen) => Part::of(screen).load().await.map(drop),
        None => entrance().await.map(drop),
    }
}

#[component]
pub fn Stopped(problem: Problem) -> impl IntoView {
    let title = match problem.code.as_str() {
        "signed_out" => "You need a link",
        "not_found" => "Nothing here",
        _ => "This page cannot open",
    };
    view! {
        <Doorway>
            <section class="panel padded stack">
                <h1 class="mast">{title}</h1>
                <Notice tone=Tone::Stop glyph=Glyph::Lock>
                    {problem.message}
                </Notice>
                <p>
                    <LinkButton href="/" external=true>
                        "Go to the start"
                    </LinkButton>
                </p>
            </section>
        </Doorway>
    }
}
