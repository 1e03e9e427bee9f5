use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{PublicCode, Publicity, Tournament, TournamentForm};
use crate::{Club, TournamentId, entries::Category, page::Viewer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TournamentHeading {
    pub tournament: TournamentId,
    pub name: String,
    pub code: PublicCode,
    /// Such as "Sat 13 Mar 2027", on the club's clock.
    pub day: String,
    pub venue: Option<String>,
    pub publicity: Publicity,
    pub phase: Phase,
    pub has_league: bool,
    pub shows_cards: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    SettingUp,
    InPlay,
    Finished,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SettingsView {
    pub form: TournamentForm,
    pub time_zone: String,
    pub matches_to_play: u32,
    /// Money that is still owed or in someone's hands, for those who keep the books.
    pub unsettled: Vec<String>,
}

impl Club {
    pub fn heading(&self, tournament: &Tournament) -> TournamentHeading {
        let categories = || self.categories_of(tournament).filter(|category| !category.entries.is_empty());
        let phase = if tournament.is_closed {
            Phase::Closed
        } else if categories().all(|category| !category.has_begun()) {
            Phase::SettingUp
        } else if categories().all(Category::is_finished) {
            Phase::Finished
        } else {
            Phase::InPlay
        };
        TournamentHeading {
            tournament: tournament.id,
            name: tournament.facts.name.clone(),
            code: tournament.code.clone(),
            day: self.local(tournament.facts.starts_at, "%a %-d %b %Y"),
            venue: tournament.facts.venue.clone(),
            publicity: tournament.publicity,
            shows_cards: tournament.shows_cards,
            has_league: self.offices(tournament.id).next().is_some(),
            phase,
        }
    }
}

impl Viewer<'_> {
    pub fn heading(self) -> TournamentHeading {
        self.club.heading(self.tournament)
    }

    pub(crate) fn settings_view(self) -> SettingsView {
        let facts = &self.tournament.facts;
        let form = TournamentForm {
            name: facts.name.clone(),
            venue: facts.venue.clone(),
            starts_at: self.club.local(facts.starts_at, "%Y-%m-%dT%H:%M"),
            courts: facts.courts,
            rest_minutes: Some(facts.rest_minutes),
        };
        SettingsView {
            form,
            unsettled: self.unsettled(),
            matches_to_play: self.categories().map(|it| it.progress().to_play()).sum(),
            time_zone: self.club.time_zone.iana_name().unwrap_or("UTC").to_owned(),
        }
    }
}
