//! The open screen, once its part has loaded.

use std::time::Duration;

use domain::{page::Address, screen::Screen};
use leptos::{prelude::*, task::spawn_local};

use super::{Part, Session};
use crate::client::Live;
use crate::kit::{Each, Empty, Glyph, LinkButton, Look, Notice, Tone, When};

const RETRY: Duration = Duration::from_secs(2);

/// A screen is built once for each address. After that its view changes under it, so that live
/// updates cost it no scroll position, focus or half-typed text.
#[component]
pub fn CurrentScreen(live: Live) -> impl IntoView {
    let refusal = move || live.json.read()["view"]["refused"].as_str().map(String::from);
    let place = Memo::new(move |_| (live.page.read().address, refusal()));
    let screen =
        move |(address, refusal): (Address, Option<String>)| match (refusal, Part::of(address.screen)) {
            (Some(reason), _) => view! { <Refused reason /> }.into_any(),
            (None, part) => part
                .loaded()
                .map_or_else(|| view! { <Arriving part live /> }.into_any(), |screens| screens(live)),
        };
    view! {
        <Each
            each=move || [place.get()]
            key=|(address, refusal)| (crate::paths::screen(*address), refusal.is_some())
            children=screen
        />
    }
}

/// A screen whose code is still on its way.
#[component]
fn Arriving(part: Part, live: Live) -> impl IntoView {
    let (screens, failures) = (RwSignal::new(None), RwSignal::new(0));
    Effect::new(move || {
        failures.track();
        spawn_local(async move {
            match part.load().await {
                Ok(loaded) => _ = screens.try_set(Some(loaded)),
                Err(_) => set_timeout(move || _ = failures.try_update(|count| *count += 1), RETRY),
            }
        });
    });
    view! {
        {move || screens.get().map(|screens| untrack(|| screens(live)))}
        <When when=move || screens.read().is_none() && failures.get() != 0>
            <Notice tone=Tone::Wait>
                "This screen opens once the connection is back. If it does not, "
                <a class="link" href="" rel="external">
                    "reload"
                </a> "."
            </Notice>
        </When>
    }
}

#[component]
fn Refused(reason: String) -> impl IntoView {
    view! {
        <Empty glyph=Glyph::Lock title="Outside your role">
            <p>{reason}</p>
            <HomeLink />
        </Empty>
    }
}

#[component]
fn HomeLink() -> impl IntoView {
    let session = Session::get();
    let home = Screen::home(session.role, &session.shell.read_untracked().tournament);
    view! {
        <LinkButton look=Look::Action href=session.path(home, None)>
            "Go to "
            {home.menu_item().title}
        </LinkButton>
    }
}
