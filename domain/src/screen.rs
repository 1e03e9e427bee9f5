//! The signed-in screens, and what each one asks of a role.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use crate::{
    access::{Permission, Role},
    tournament::{Phase, TournamentHeading},
};

/// In menu order. The kebab-case name is the last part of the screen's URL.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Screen {
    Desk,
    OnCourt,
    MyDay,
    Categories,
    Draws,
    Schedule,
    Results,
    Winners,
    Players,
    Entries,
    Import,
    SignUp,
    CheckIn,
    Ratings,
    Album,
    Teams,
    Fixtures,
    LineUps,
    Table,
    Ledger,
    Dues,
    Accounts,
    WhatIOwe,
    Settings,
    Links,
    History,
    Export,
}

pub struct MenuItem {
    pub group: &'static str,
    pub title: &'static str,
    pub permission: Permission,
}

impl Screen {
    pub const fn menu_item(self) -> MenuItem {
        use Permission::*;
        let (group, title, permission) = match self {
            Self::Desk => ("Now", "The desk", RunDesk),
            Self::OnCourt => ("Now", "On court", KeepScore),
            Self::MyDay => ("Now", "My day", FollowOwnPlay),
            Self::Categories => ("Play", "Categories", SetUp),
            Self::Draws => ("Play", "Draws", FollowPlay),
            Self::Schedule => ("Play", "Schedule", FollowPlay),
            Self::Results => ("Play", "Results", FollowPlay),
            Self::Winners => ("Play", "Winners", FollowPlay),
            Self::Players => ("People", "Players", ReadRoster),
            Self::Entries => ("People", "Entries", SetUp),
            Self::Import => ("People", "Import", SetUp),
            Self::SignUp => ("People", "Sign-up", SetUp),
            Self::CheckIn => ("People", "Check-in", SetUp),
            Self::Ratings => ("People", "Ratings", ReadRatings),
            Self::Album => ("People", "Album", FollowOwnPlay),
            Self::Teams => ("Team league", "Teams and draft", RunTeams),
            Self::Fixtures => ("Team league", "Fixtures", FollowPlay),
            Self::LineUps => ("Team league", "Line-ups", ReadLineUps),
            Self::Table => ("Team league", "Table", FollowPlay),
            Self::Ledger => ("Money", "Ledger", KeepBooks),
            Self::Dues => ("Money", "Dues", ReadDues),
            Self::Accounts => ("Money", "Accounts", KeepBooks),
            Self::WhatIOwe => ("Money", "What I owe", FollowOwnPlay),
            Self::Settings => ("Admin", "Settings", SetUp),
            Self::Links => ("Admin", "Links and roles", IssueLinks),
            Self::History => ("Admin", "History", ReadHistory),
            Self::Export => ("Admin", "Export", SetUp),
        };
        MenuItem { group, title, permission }
    }

    pub const fn is_about_a_league(self) -> bool {
        matches!(self, Self::Teams | Self::Fixtures | Self::LineUps | Self::Table)
    }

    /// Whether a rally can change it.
    pub const fn shows_live_scores(self) -> bool {
        matches!(self, Self::Desk | Self::OnCourt | Self::MyDay | Self::Fixtures | Self::LineUps)
    }

    /// Whether a phone keeps it for when the network is gone.
    pub const fn is_for_the_hall(self) -> bool {
        self.follows_the_clock() || matches!(self, Self::Draws | Self::Results)
    }

    /// The screen that its user turns to when the network goes, which is therefore kept without being opened.
    pub const fn fallback(self) -> Option<Self> {
        if matches!(self, Self::Desk) { Some(Self::Results) } else { None }
    }

    /// Whether it changes with the time alone.
    pub const fn follows_the_clock(self) -> bool {
        self.shows_live_scores() || matches!(self, Self::Schedule)
    }

    /// Until a tournament has a league, only the screen that starts one is listed.
    pub fn menu(role: Role, has_league: bool) -> impl Iterator<Item = Self> {
        let has_use =
            move |screen: &Self| has_league || !screen.is_about_a_league() || *screen == Self::Teams;
        Self::VARIANTS
            .iter()
            .copied()
            .filter(move |screen| role.may(screen.menu_item().permission))
            .filter(has_use)
    }

    /// Where a role lands.
    pub const fn home(role: Role, &TournamentHeading { phase, has_league, .. }: &TournamentHeading) -> Self {
        match role {
            Role::Organizer | Role::CoOrganizer if matches!(phase, Phase::InPlay) => Self::Desk,
            Role::Organizer | Role::CoOrganizer => Self::Categories,
            Role::Player => Self::MyDay,
            Role::Referee => Self::OnCourt,
            Role::Treasurer => Self::Ledger,
            Role::Captain if matches!(phase, Phase::SettingUp) => Self::Teams,
            Role::Captain => Self::LineUps,
            Role::Spectator if has_league => Self::Table,
            Role::Spectator => Self::Draws,
        }
    }
}
