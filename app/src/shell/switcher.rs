use domain::{
    access::Permission,
    page::Address,
    screen::Screen,
    tournament::{Phase, TournamentHeading},
};
use leptos::prelude::*;

use super::{Session, css};
use crate::{
    kit::{Glyph, Icon, LinkButton, Look},
    paths,
};

#[component]
pub fn Switcher() -> impl IntoView {
    let session = Session::get();
    let choice = move |heading: &TournamentHeading| {
        let (club, tournament) = (session.holding.club, heading.tournament);
        let href = paths::screen(Address {
            club,
            tournament,
            screen: Screen::home(session.role, heading),
            category: None,
        });
        view! {
            <a
                class=css::choice
                href=href
                rel="external"
                aria-current=(tournament == session.tournament()).then_some("true")
            >
                {summary(heading)}
            </a>
        }
    };
    view! {
        <button
            class=["panel", css::switcher].join(" ")
            popovertarget="tournaments"
            title="Switch tournament"
        >
            {move || summary(&session.shell.read().tournament)}
            <Icon glyph=Glyph::Swap />
        </button>
        <div class=css::popover id="tournaments" popover="auto">
            <div class="stack">
                <h2 class="title">{move || session.shell.read().club.clone()}</h2>
                {move || session.shell.read().tournaments.iter().map(choice).collect_view()}
                {session
                    .may(Permission::RunClub)
                    .then(|| {
                        view! {
                            <LinkButton
                                look=Look::Action
                                href=paths::new_tournament(session.holding.club)
                                external=true
                            >
                                <Icon glyph=Glyph::Plus />
                                "New tournament"
                            </LinkButton>
                        }
                    })}
            </div>
        </div>
    }
}

fn summary(heading: &TournamentHeading) -> AnyView {
    let phase = match heading.phase {
        Phase::SettingUp => "",
        Phase::InPlay => " · in play",
        Phase::Closed => " · closed",
        Phase::Finished => " · finished",
    };
    view! {
        <span class="grow">
            <b class="clip">{heading.name.clone()}</b>
            <span class="note clip">{format!("{}{phase}", heading.day)}</span>
        </span>
    }
    .into_any()
}
