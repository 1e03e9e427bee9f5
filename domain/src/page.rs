//! Everything that one signed-in screen shows, built for one grant.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    CategoryId, Club, ClubId, LinkId, Refusal, TournamentId,
    access::Permission,
    access::{Grant, LinksView, Role},
    cards::AlbumView,
    draw::{DrawsView, WinnersView},
    entries::{CategoriesView, EntriesView},
    export::ExportView,
    history::HistoryView,
    import::ImportView,
    league::{FixturesView, LineUpsView, TableView, TeamsView},
    money::{AccountsView, Currency, DuesView, LedgerView, OwnDuesView},
    people::{CheckInView, Level, PlayersView},
    rating::RatingsView,
    schedule::{DeskView, Moment, MyDayView, ScheduleView},
    scoring::{OnCourtView, ResultsView},
    screen::Screen,
    signup::SignupView,
    tournament::{SettingsView, Tournament, TournamentHeading},
};

/// Which screen, and for screens that show one category, which.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Address {
    pub club: ClubId,
    pub tournament: TournamentId,
    pub screen: Screen,
    pub category: Option<CategoryId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Page {
    /// The last event that the page reflects.
    pub seq: u64,
    pub address: Address,
    pub shell: Shell,
    pub view: ScreenView,
}

/// What surrounds every screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Shell {
    pub club: String,
    pub currency: Currency,
    pub link: LinkId,
    pub role: Role,
    pub holder: String,
    /// The club's levels, strongest first.
    pub levels: Vec<Level>,
    pub tournament: TournamentHeading,
    /// Every tournament that the grant covers, latest first.
    pub tournaments: Vec<TournamentHeading>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ScreenView {
    Desk(DeskView),
    OnCourt(OnCourtView),
    MyDay(MyDayView),
    Schedule(ScheduleView),
    Categories(CategoriesView),
    Draws(DrawsView),
    Results(ResultsView),
    Players(PlayersView),
    Entries(EntriesView),
    Settings(SettingsView),
    Links(LinksView),
    Winners(WinnersView),
    Import(ImportView),
    SignUp(SignupView),
    CheckIn(CheckInView),
    Ratings(RatingsView),
    Album(AlbumView),
    Teams(TeamsView),
    Fixtures(FixturesView),
    LineUps(LineUpsView),
    Table(TableView),
    Ledger(LedgerView),
    Dues(DuesView),
    Accounts(AccountsView),
    WhatIOwe(OwnDuesView),
    /// Empty until the server has read the log for it.
    History(HistoryView),
    Export(ExportView),
    /// The screen is outside the role. The sentence says who can open it.
    Refused(String),
}

/// A grant, looking at a tournament that it covers. Every view starts from one.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub(crate) club: &'a Club,
    pub(crate) grant: &'a Grant,
    pub(crate) tournament: &'a Tournament,
}

impl Club {
    pub fn viewer<'a>(&'a self, grant: &'a Grant, tournament: TournamentId) -> Result<Viewer<'a>, Refusal> {
        self.require_cover(grant, tournament)?;
        Ok(Viewer { club: self, grant, tournament: self.tournament(tournament)? })
    }

    pub fn page(&self, grant: &Grant, address: Address, now: Moment) -> Result<Page, Refusal> {
        let viewer = self.viewer(grant, address.tournament)?;
        let view = match grant.role.require(address.screen.menu_item().permission) {
            Ok(()) => viewer.screen(address, now),
            Err(denied) => ScreenView::Refused(denied.to_string()),
        };
        let shell = Shell {
            club: self.name.clone(),
            currency: self.currency.clone(),
            link: grant.link,
            role: grant.role,
            holder: self.holder(grant),
            levels: self.roster.levels.clone(),
            tournament: self.heading(viewer.tournament),
            tournaments: self.covered_tournaments(grant).map(|covered| self.heading(covered)).collect(),
        };
        Ok(Page { seq: self.seq, address, shell, view })
    }
}

impl Viewer<'_> {
    fn screen(self, address: Address, now: Moment) -> ScreenView {
        match address.screen {
            Screen::Desk => ScreenView::Desk(self.desk_view(now)),
            Screen::OnCourt => ScreenView::OnCourt(self.on_court_view(now)),
            Screen::MyDay => ScreenView::MyDay(self.my_day_view(now)),
            Screen::Schedule => ScreenView::Schedule(self.schedule_view(now)),
            Screen::Categories => ScreenView::Categories(self.categories_view(now)),
            Screen::Draws => ScreenView::Draws(self.draws_view(address.category)),
            Screen::Results => ScreenView::Results(self.results_view()),
            Screen::Players => ScreenView::Players(self.players_view()),
            Screen::Entries => ScreenView::Entries(self.entries_view(address.category)),
            Screen::Settings => ScreenView::Settings(self.settings_view()),
            Screen::Links => ScreenView::Links(self.links_view()),
            Screen::Winners => ScreenView::Winners(self.winners_view()),
            Screen::Import => ScreenView::Import(self.import_view()),
            Screen::SignUp => ScreenView::SignUp(self.signup_view()),
            Screen::CheckIn => ScreenView::CheckIn(self.check_in_view()),
            Screen::Ratings => ScreenView::Ratings(self.ratings_view(now)),
            Screen::Teams => ScreenView::Teams(self.teams_view(address.category, now)),
            Screen::Fixtures => ScreenView::Fixtures(self.fixtures_view(address.category)),
            Screen::LineUps => ScreenView::LineUps(self.line_ups_view(address.category, now)),
            Screen::Table => ScreenView::Table(self.table_view(address.category)),
            Screen::Ledger => ScreenView::Ledger(self.ledger_view()),
            Screen::Dues => ScreenView::Dues(self.dues_view()),
            Screen::Accounts => ScreenView::Accounts(self.accounts_view()),
            Screen::WhatIOwe => ScreenView::WhatIOwe(self.own_dues_view()),
            Screen::History => ScreenView::History(HistoryView::default()),
            Screen::Export => {
                ScreenView::Export(ExportView { offers_club: self.grant.role.may(Permission::RunClub) })
            }
            Screen::Album => ScreenView::Album(self.album_view(now)),
        }
    }
}
