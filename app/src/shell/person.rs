//! Who you are, the other links that this device holds, and signing out.

use domain::text;
use gloo_net::http::Method;
use leptos::prelude::*;

use super::{Session, css};
use crate::{
    client::{Outbox, Request, api::Call, browser, shelf},
    kit::{Button, ErrorNotice, Glyph, Icon, Look, Notice, Tag, Tone, When},
    paths,
    wire::{Holding, Place},
};

#[component]
pub fn PersonRow() -> impl IntoView {
    let session = Session::get();
    let (request, others) = (Request::new(), RwSignal::new(Vec::new()));
    let fetch_others = move |_| {
        request.run(Call::get("/device"), move |mut places: Vec<Place>| {
            places.retain(|place| place.holding != session.holding);
            others.set(places);
        });
    };
    let holder = move || session.shell.read().holder.clone();
    view! {
        <button class=css::person popovertarget="person" on:click=fetch_others>
            <span class=css::avatar aria-hidden="true">
                {move || text::initials(&holder())}
            </span>
            <span class="grow">
                <b class="clip">{holder}</b>
                <Tag>{session.role.title()}</Tag>
            </span>
        </button>
        <div class=css::popover id="person" popover="auto">
            <div class="stack">
                <h2 class="title">{holder}</h2>
                <p class="soft">{session.role.title()}". "{session.role.summary()}</p>
                <When when=move || !others.read().is_empty()>
                    <h3 class="hud">"Also on this device"</h3>
                    {move || view! { <PlaceList places=others.get() /> }}
                </When>
                <ErrorNotice error=request.error />
                <SignOut />
            </div>
        </div>
    }
}

/// Each link that a device holds, as a way in.
#[component]
pub fn PlaceList(places: Vec<Place>) -> impl IntoView {
    let request = Request::new();
    let enter = move |holding: Holding| {
        request.run(Call::new(Method::PUT, "/device").json(&holding), move |()| {
            browser::go_to(&paths::club(holding.club))
        });
    };
    let choice = move |Place { holding, offer }| {
        view! {
            <button class=css::choice on:click=move |_| enter(holding)>
                <span class="grow">
                    <b class="clip">{offer.tournament.map_or(offer.club, |tournament| tournament.name)}</b>
                    <span class="note clip">{offer.holder}</span>
                </span>
                <Tag>{offer.role.title()}</Tag>
                <Icon glyph=Glyph::Arrow />
            </button>
        }
    };
    view! {
        {places.into_iter().map(choice).collect_view()}
        <ErrorNotice error=request.error />
    }
}

#[component]
fn SignOut() -> impl IntoView {
    let (outbox, request, is_asking) = (expect_context::<Outbox>(), Request::new(), RwSignal::new(false));
    let sign_out = move || {
        request.run(Call::new(Method::DELETE, "/device"), |()| {
            // Other windows hear of it only if there was something to clear.
            shelf::put_text("smashday.leaving", "");
            browser::storage().map(|storage| storage.clear());
            window().location().replace("/").ok();
        });
    };
    let unsent = move || {
        let unsent = outbox.letters.read().len();
        let warning = format!(
            "{} on this device never reached the server, and will be lost.",
            text::count(unsent, "change", "changes")
        );
        (unsent > 0).then(|| view! { <Notice tone=Tone::Stop>{warning}</Notice> })
    };
    view! {
        <When
            when=move || is_asking.get()
            fallback=move || view! { <Button on_click=move || is_asking.set(true)>"Sign out…"</Button> }
        >
            <Notice tone=Tone::Wait>
                "This device forgets every link that it holds. You need your personal link to get back in."
            </Notice>
            {unsent}
            <p class="row">
                <Button look=Look::Primary on_click=sign_out>
                    "Sign out"
                </Button>
                <Button on_click=move || is_asking.set(false)>"Stay"</Button>
            </p>
            <ErrorNotice error=request.error />
        </When>
    }
}
