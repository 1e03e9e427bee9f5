//! The host link's page: start a club, or let an organizer back into one.

use gloo_net::http::Method;
use leptos::prelude::*;

use crate::{
    client::{Request, api::Call, browser},
    kit::{Button, Doorway, ErrorNotice, Look, Notice, ShareLink, Tone, When, file_picker},
    tournament::NewClubForm,
    wire::{HostedClub, Invitation},
};

#[component]
pub fn HostScreen() -> impl IntoView {
    let (request, clubs, is_founded) =
        (Request::new(), RwSignal::new(Vec::<HostedClub>::new()), RwSignal::new(false));
    Effect::new(move || {
        request.run(Call::get("/clubs").bearer(&browser::fragment()), move |list| clubs.set(list))
    });
    view! {
        <Doorway>
            <ErrorNotice error=request.error />
            <NewClubForm is_founded />
            <When when=move || !is_founded.get() && !clubs.read().is_empty()>
                <section class="stack">
                    <h2 class="title">"Clubs on this server"</h2>
                    <p class="soft">
                        "Has an organizer lost their link? Issue another here. They can then revoke the old one."
                    </p>
                    <ul class="panel ruled">
                        {move || {
                            clubs.get().into_iter().map(|club| view! { <ClubRow club /> }).collect_view()
                        }}
                    </ul>
                </section>
            </When>
            <When when=move || !is_founded.get()>
                <MoveIn clubs />
            </When>
        </Doorway>
    }
}

#[component]
fn MoveIn(clubs: RwSignal<Vec<HostedClub>>) -> impl IntoView {
    let (request, status) = (Request::new(), RwSignal::new(String::new()));
    let upload = move |file: web_sys::File| {
        status.set(format!("Reading {}…", file.name()));
        let call = Call::new(Method::POST, "/club-imports").bearer(&browser::fragment()).upload(file.into());
        request.run(call, move |club: HostedClub| {
            status.set(format!(
                "{} is here. Its links work once their address is changed to this server's, or you can issue a new one above. Captains send unrevealed line-ups again.",
                club.name
            ));
            clubs.write().push(club);
        });
    };
    view! {
        <section class="panel padded stack">
            <h2 class="title">"Move a club here"</h2>
            <p class="soft">
                "Choose the file that its organizer downloaded from Export on the other server."
            </p>
            <p>{file_picker(".smashday", upload)}</p>
            <p role="status" hidden=move || request.error.read().is_some()>
                {status}
            </p>
            <ErrorNotice error=request.error />
        </section>
    }
}

#[component]
fn ClubRow(club: HostedClub) -> impl IntoView {
    let (request, issued) = (Request::new(), RwSignal::new(None));
    let issue = move || {
        let call = Call::new(Method::POST, &format!("/clubs/{}/organizer-links", club.club))
            .bearer(&browser::fragment());
        request.run(call, move |invitation: Invitation| issued.set(Some(invitation.url)));
    };
    let shown = |url| {
        view! {
            <Notice tone=Tone::Wait>
                "Whoever accepts this invitation runs the whole club. It works once."
            </Notice>
            <ShareLink url message="Your new organizer's invitation to SmashDay." look=Look::Action />
        }
    };
    view! {
        <li class="stack">
            <div class="row wrap">
                <b class="grow">{club.name}</b>
                <Button look=Look::Action on_click=issue>
                    "New organizer link"
                </Button>
            </div>
            <ErrorNotice error=request.error />
            {move || issued.get().map(shown)}
        </li>
    }
}
