//! Which component shows which view, and which download it is in. A phone fetches only the parts that it opens.

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use domain::screen::Screen;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use strum::IntoStaticStr;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{
    access::LinksScreen,
    cards::AlbumScreen,
    client::Live,
    draw::{DrawsScreen, WinnersScreen},
    entries::{CategoriesScreen, EntriesScreen},
    history::{ExportScreen, HistoryScreen},
    import::ImportScreen,
    league::{FixturesScreen, LineUpsScreen, TableScreen, TeamsScreen},
    money::{AccountsScreen, DuesScreen, LedgerScreen, OwnDuesScreen},
    people::{CheckInScreen, PlayersScreen},
    rating::RatingsScreen,
    schedule::{DeskScreen, MyDayScreen, ScheduleScreen},
    scoring::{OnCourtScreen, ResultsScreen},
    signup::SignupScreen,
    tournament::SettingsScreen,
};

/// Builds whichever of a part's screens the page is for.
pub type Screens = fn(Live) -> AnyView;

macro_rules! parts {
    ($($part:ident $file:ident { $($screen:ident => $component:ident),* })*) => {
        #[derive(Clone, Copy, PartialEq, IntoStaticStr)]
        #[strum(serialize_all = "snake_case")]
        pub enum Part {
            $($part),*
        }

        impl Part {
            pub const fn of(screen: Screen) -> Self {
                match screen {
                    $($(Screen::$screen)|* => Self::$part),*
                }
            }

            pub async fn load(self) -> Result<Screens, SplitLoaderError> {
                match self {
                    $(Self::$part => $file().await),*
                }
            }
        }

        $(#[wasm_split($file, fallible)]
        fn $file() -> Result<Screens, SplitLoaderError> {
            Ok(|live| match live.page.with_untracked(|page| page.address.screen) {
                $(Screen::$screen => follow(live).map(|view| view! { <$component view /> }.into_any()).into_any(),)*
                _ => ().into_any(),
            })
        })*
    };
}

parts! {
    Court court { OnCourt => OnCourtScreen, MyDay => MyDayScreen }
    Desk desk { Desk => DeskScreen, Schedule => ScheduleScreen }
    Play play { Draws => DrawsScreen, Results => ResultsScreen, Winners => WinnersScreen }
    SetUp set_up { Categories => CategoriesScreen, Entries => EntriesScreen, Import => ImportScreen, SignUp => SignupScreen }
    Admin admin {
        Players => PlayersScreen, CheckIn => CheckInScreen, Settings => SettingsScreen, Links => LinksScreen,
        History => HistoryScreen, Export => ExportScreen
    }
    Cards cards { Ratings => RatingsScreen, Album => AlbumScreen }
    Teams teams { Teams => TeamsScreen }
    Ties ties {  Fixtures => FixturesScreen, LineUps => LineUpsScreen, Table => TableScreen }
    Money money { Ledger => LedgerScreen, Dues => DuesScreen, Accounts => AccountsScreen, WhatIOwe => OwnDuesScreen }
}

/// The page may have moved on to another screen before this one is dropped, so the last view is kept.
fn follow<View: DeserializeOwned + Clone + PartialEq + Send + Sync + 'static>(
    live: Live,
) -> Option<Memo<View>> {
    let own = live.page.read_untracked().address;
    let read = move || {
        let json = live.json.read();
        let view = json["view"].as_object()?.iter().find(|(name, _)| *name != "refused")?.1;
        let view = (live.page.read().address == own).then(|| View::deserialize(view))?;
        // The server has been upgraded. The outbox is in storage, so a reload loses nothing.
        view.inspect_err(|_| drop(window().location().reload())).ok()
    };
    let first = untrack(read)?;
    Some(Memo::new(move |last| read().unwrap_or_else(|| last.unwrap_or(&first).clone())))
}

impl Part {
    pub fn loaded(self) -> Option<Screens> {
        if_loaded(self.load())
    }
}

/// A part that is here, as every one is on the server, loads without waiting.
pub fn if_loaded<T>(load: impl Future<Output = Result<T, SplitLoaderError>>) -> Option<T> {
    match pin!(load).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(loaded) => loaded.ok(),
        Poll::Pending => None,
    }
}
