//! Which component shows which view.

use std::mem::discriminant;

use domain::{
    page::{Page, ScreenView},
    screen::Screen,
};
use leptos::prelude::*;

use super::Session;
use crate::{
    access::LinksScreen,
    cards::AlbumScreen,
    draw::{DrawsScreen, WinnersScreen},
    entries::{CategoriesScreen, EntriesScreen},
    history::{ExportScreen, HistoryScreen},
    import::ImportScreen,
    kit::{Each, Empty, Glyph, LinkButton, Look},
    league::{FixturesScreen, LineUpsScreen, TableScreen, TeamsScreen},
    money::{AccountsScreen, DuesScreen, LedgerScreen, OwnDuesScreen},
    people::{CheckInScreen, PlayersScreen},
    rating::RatingsScreen,
    schedule::{DeskScreen, MyDayScreen, ScheduleScreen},
    scoring::{OnCourtScreen, ResultsScreen},
    signup::SignupScreen,
    tournament::SettingsScreen,
};

/// A screen is built once for each address. After that its view changes under it, so that live
/// updates cost it no scroll position, focus or half-typed text.
#[component]
pub fn CurrentScreen(page: RwSignal<Page>) -> impl IntoView {
    let place = Memo::new(move |_| page.with(|page| (page.address, discriminant(&page.view))));

    macro_rules! screens {
        ($($variant:ident => $screen:ident),*) => {
            match page.with_untracked(|page| page.view.clone()) {
                $(ScreenView::$variant(first) => {
                    // The page may have moved on to another screen before this one is dropped.
                    let view = Memo::new(move |last: Option<&_>| match &page.read().view {
                        ScreenView::$variant(view) => view.clone(),
                        _ => last.unwrap_or(&first).clone(),
                    });
                    view! { <$screen view /> }.into_any()
                })*
                ScreenView::Export => view! { <ExportScreen /> }.into_any(),

                ScreenView::Refused(reason) => view! { <Refused reason /> }.into_any(),
            }
        };
    }
    let screen = move |_| {
        screens! {
            Desk => DeskScreen,
            OnCourt => OnCourtScreen,
            MyDay => MyDayScreen,
            Schedule => ScheduleScreen,
            Categories => CategoriesScreen,
            Draws => DrawsScreen,
            Results => ResultsScreen,
            Players => PlayersScreen,
            Entries => EntriesScreen,
            Settings => SettingsScreen,
            Links => LinksScreen,
            Winners => WinnersScreen,
            Import => ImportScreen,
            SignUp => SignupScreen,
            CheckIn => CheckInScreen,
            Ratings => RatingsScreen,
            Album => AlbumScreen, Teams => TeamsScreen, Fixtures => FixturesScreen, LineUps => LineUpsScreen, Table => TableScreen,
            Ledger => LedgerScreen,
            Dues => DuesScreen,
            Accounts => AccountsScreen,
            WhatIOwe => OwnDuesScreen,
            History => HistoryScreen
        }
    };
    view! {
        <Each
            each=move || [place.get()]
            key=|&(address, kind)| (crate::paths::screen(address), kind)
            children=screen
        />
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
