//! The menu. It lists what the permission table lets the role open.

use domain::{
    access::Permission,
    access::Role,
    page::Address,
    screen::Screen,
    tournament::Publicity,
    tournament::{Phase, TournamentHeading},
};
use leptos::prelude::*;

use super::Session;
use crate::{
    kit::{BottomTabs, Glyph, Icon, TabLink, When},
    paths,
};

stylance::import_style!(css, "menu.module.css");

/// The screens that earn a place on a phone's bottom edge.
const fn at_hand(
    role: Role,
    &TournamentHeading { phase, has_league, .. }: &TournamentHeading,
) -> [Screen; 4] {
    use Screen::*;
    match (role, phase) {
        (Role::Player, _) if has_league => [MyDay, LineUps, Table, Album],
        (Role::Captain, Phase::SettingUp) if has_league => [Teams, LineUps, Fixtures, Table],
        (Role::Captain, _) if has_league => [LineUps, OnCourt, Fixtures, Table],
        (Role::Organizer | Role::CoOrganizer, Phase::SettingUp) if has_league => {
            [Entries, Teams, Fixtures, LineUps]
        }
        (Role::Organizer | Role::CoOrganizer, _) if has_league => [Desk, LineUps, Fixtures, Table],
        (Role::Referee | Role::Spectator, _) if has_league => [OnCourt, Schedule, Fixtures, Table],
        (Role::Player, _) => [MyDay, Draws, Album, WhatIOwe],
        (Role::Treasurer, _) => [Ledger, Dues, Accounts, History],
        (Role::Organizer | Role::CoOrganizer, Phase::SettingUp) => [Categories, Entries, Draws, Desk],
        (Role::Organizer | Role::CoOrganizer, _) => [Desk, Schedule, Draws, Results],
        _ => [OnCourt, Schedule, Draws, Results],
    }
}

const fn glyph(screen: Screen) -> Glyph {
    match screen {
        Screen::Desk | Screen::MyDay | Screen::Ratings => Glyph::Pulse,
        Screen::OnCourt => Glyph::Court,
        Screen::Categories => Glyph::Flag,
        Screen::Draws => Glyph::Draw,
        Screen::Schedule | Screen::Fixtures => Glyph::Calendar,
        Screen::Results | Screen::LineUps => Glyph::List,
        Screen::Players => Glyph::People,
        Screen::Entries => Glyph::Badge,
        Screen::Winners => Glyph::Trophy,
        Screen::Import => Glyph::Up,
        Screen::SignUp => Glyph::Plus,
        Screen::CheckIn => Glyph::Check,
        Screen::Album => Glyph::Cards,
        Screen::Teams => Glyph::Shield,
        Screen::Table | Screen::Accounts => Glyph::Table,
        Screen::Ledger => Glyph::Book,
        Screen::Dues | Screen::WhatIOwe => Glyph::Wallet,
        Screen::Settings => Glyph::Sliders,
        Screen::Links => Glyph::Link,
        Screen::History => Glyph::Clock,
        Screen::Export => Glyph::Down,
    }
}

fn link(address: Address, screen: Screen) -> TabLink {
    // The category in hand follows between its entries and its draw, or its teams and their ties.
    let category = address
        .category
        .filter(|_| matches!(screen, Screen::Entries | Screen::Draws) || screen.is_about_a_league());
    let href = paths::screen(Address { screen, category, ..address });
    TabLink { href, title: screen.menu_item().title.to_owned(), is_current: address.screen == screen }
}

#[component]
pub fn Menu(is_open: RwSignal<bool>) -> impl IntoView {
    let session = Session::get();
    let has_league = Memo::new(move |_| session.shell.read().tournament.has_league);
    let item = move |&screen: &Screen| {
        let link = Memo::new(move |_| link(session.address.get(), screen));
        view! {
            <a
                href=move || link.get().href
                aria-current=move || link.read().is_current.then_some("page")
                on:click=move |_| is_open.set(false)
            >
                <Icon glyph=glyph(screen) />
                {screen.menu_item().title}

            </a>
        }
    };
    let group = move |group: &[Screen]| {
        view! {
            <h2 class="hud">{group[0].menu_item().group}</h2>
            {group.iter().map(item).collect_view()}
        }
    };
    let groups = move || {
        let screens: Vec<_> = Screen::menu(session.role, has_league.get()).collect();
        screens
            .chunk_by(|one, next| one.menu_item().group == next.menu_item().group)
            .map(group)
            .collect_view()
    };
    // Without the Ratings screen, cards are seen where the public sees them.
    let has_public_cards = move || {
        let heading = &session.shell.read().tournament;
        heading.shows_cards && heading.publicity == Publicity::Public && !session.may(Permission::ReadRatings)
    };
    view! {
        <nav class=css::menu aria-label="Main" data-open=move || is_open.get()>
            {groups}
            <When when=has_public_cards>
                <a href=session.public_url() + "/cards" rel="external">
                    <Icon glyph=Glyph::Cards />
                    "Player cards"
                </a>
            </When>
        </nav>
    }
}

#[component]
pub fn PhoneTabs(is_menu_open: RwSignal<bool>) -> impl IntoView {
    let session = Session::get();
    Effect::new(move || {
        session.address.get();
        is_menu_open.set(false);
    });
    move || {
        let allowed = at_hand(session.role, &session.shell.read().tournament)
            .into_iter()
            .filter(|screen| session.may(screen.menu_item().permission));
        let links = allowed.map(|screen| (glyph(screen), link(session.address.get(), screen))).collect();
        view! {
            <BottomTabs links>
                <button
                    aria-expanded=move || is_menu_open.get().to_string()
                    on:click=move |_| is_menu_open.update(|open| *open = !*open)
                >
                    <Icon glyph=Glyph::Menu />
                    "Menu"
                </button>
            </BottomTabs>
        }
    }
}
