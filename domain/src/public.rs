//! What anyone with the code may see: the names in published draws, and scores.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Club, TournamentId,
    cards::CardFace,
    draw::{DrawStatus, DrawView, Podium},
    league::PublicLeague,
    schedule::{Appointment, CourtView, Moment, Upcoming},
    signup::Window,
    tournament::{Phase, Publicity, Tournament, TournamentHeading},
};

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PublicView {
    #[serde(flatten)]
    pub heading: TournamentHeading,
    pub draws: Vec<DrawView>,
    pub leagues: Vec<PublicLeague>,
    pub podiums: Vec<Podium>,
    /// Empty unless the organizer has turned them on.
    pub cards: Vec<CardFace>,
    pub has_entry_form: bool,
    /// Empty until the desk has planned or called a match.
    pub courts: Vec<CourtView>,
    /// Every match that is still to go on, soonest first. Empty while `courts` is.
    pub upcoming: Vec<Upcoming>,
}

impl Club {
    /// Nothing, unless the tournament is published.
    pub fn public_view(&self, tournament: TournamentId, now: Moment) -> Option<PublicView> {
        let courts = self.public_courts(tournament, now)?;
        let tournament = self.published(tournament)?;
        let forecast = (!courts.is_empty()).then(|| self.forecast(tournament, now));
        let upcoming =
            forecast.iter().flat_map(|it| it.queue.iter().filter_map(|waiting| self.upcoming(it, waiting)));
        let draws = self.categories_of(tournament).filter_map(|category| {
            let draw = category.own_draw().filter(|draw| draw.status == DrawStatus::Published)?;
            Some(self.draw_view(category, draw))
        });
        let heading = self.heading(tournament);
        let is_over = matches!(heading.phase, Phase::Finished | Phase::Closed);
        Some(PublicView {
            heading,
            draws: draws.collect(),
            leagues: self.public_leagues(tournament.id),
            podiums: self.podiums(self.categories_of(tournament)),
            cards: self.public_cards(tournament, now),
            has_entry_form: !is_over && tournament.signup != Window::Closed,
            upcoming: upcoming.collect(),
            courts,
        })
    }

    /// The one part of the public view that a rally changes.
    pub fn public_courts(&self, tournament: TournamentId, now: Moment) -> Option<Vec<CourtView>> {
        let tournament = self.published(tournament)?;
        // Between a league's nights, empty courts are no news.
        let is_resting = self.offices(tournament.id).next().is_some()
            && self.playable(tournament).all(|it| it.progress().to_play() == 0);
        let is_shown = tournament.day.is_in_use() && !tournament.is_closed && !is_resting;
        Some(if is_shown { self.court_views(tournament, now) } else { Vec::new() })
    }

    pub fn public_appointments(
        &self,
        tournament: TournamentId,
        team: crate::TeamId,
    ) -> Option<Vec<Appointment>> {
        self.team_appointments(self.published(tournament)?.id, team).ok()
    }

    fn published(&self, tournament: TournamentId) -> Option<&Tournament> {
        self.tournament(tournament).ok().filter(|it| it.publicity == Publicity::Public)
    }
}
