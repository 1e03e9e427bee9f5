use std::collections::HashMap;

use domain::{
    CategoryId, MatchId, TournamentId,
    access::{Permission, Role},
    entries::CategoryTab,
    money::Money,
    page::{Address, Shell},
    people::Level,
    screen::Screen,
};
use leptos::prelude::*;

use crate::{
    kit::{Segments, TabLink},
    paths,
    wire::Holding,
};

/// Who is signed in, and where they are. One tab keeps one link until it is reloaded.
#[derive(Clone, Copy)]
pub struct Session {
    pub holding: Holding,
    pub role: Role,
    pub address: Memo<Address>,
    pub shell: Memo<Shell>,
    /// The address by which other devices reach the server.
    pub origin: StoredValue<String>,
    /// Scores typed and not yet sent. They outlast their rows, and a look at another screen.
    pub typed_scores: RwSignal<HashMap<MatchId, String>>,
    /// So does a list pasted for import.
    pub pasted: RwSignal<String>,
}

impl Session {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn may(self, permission: Permission) -> bool {
        self.role.may(permission)
    }

    pub fn tournament(self) -> TournamentId {
        self.address.read_untracked().tournament
    }

    pub fn path(self, screen: Screen, category: Option<CategoryId>) -> String {
        paths::screen(Address { screen, category, ..self.address.get_untracked() })
    }

    /// An API path within the tournament, acting as this session's link.
    pub fn api(self, rest: &str) -> String {
        self.holding.path(&format!("tournaments/{}/{rest}", self.tournament()))
    }

    pub fn money(self, amount: Money) -> String {
        self.shell.read_untracked().currency.write(amount)
    }

    pub fn levels(self) -> Vec<Level> {
        self.shell.read_untracked().levels.clone()
    }

    pub fn public_url(self) -> String {
        self.origin.get_value() + &paths::public(&self.shell.read_untracked().tournament.code)
    }

    /// Links to `screen` for each league, if there are several.
    pub fn league_tabs(self, screen: Screen, tabs: &[CategoryTab]) -> Option<AnyView> {
        (tabs.len() > 1)
            .then(|| view! { <div class="screen-only">{self.category_tabs(screen, tabs)}</div> }.into_any())
    }

    /// Links to `screen` for each category. The first is current unless the address names another.
    pub fn category_tabs(self, screen: Screen, tabs: &[CategoryTab]) -> AnyView {
        let named = self.address.read().category;
        let current = tabs.iter().position(|tab| Some(tab.category) == named).unwrap_or(0);
        let link = |(index, tab): (usize, &CategoryTab)| TabLink {
            // The same address keeps what has been typed.
            href: self.path(screen, if index == current { named } else { Some(tab.category) }),
            title: tab.name.clone(),
            is_current: index == current,
        };
        view! { <Segments label="Category" links=tabs.iter().enumerate().map(link).collect() /> }.into_any()
    }
}
