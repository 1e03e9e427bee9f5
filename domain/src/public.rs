//! What anyone with the code may see: the names in published draws, and scores.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Club, TournamentId,
    draw::{DrawStatus, DrawView, Podium},
    signup::Window,
    tournament::{Publicity, TournamentHeading},
};

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PublicView {
    #[serde(flatten)]
    pub heading: TournamentHeading,
    pub draws: Vec<DrawView>,
    pub podiums: Vec<Podium>,
    pub has_entry_form: bool,
}

impl Club {
    /// Nothing, unless the tournament is published.
    pub fn public_view(&self, tournament: TournamentId) -> Option<PublicView> {
        let tournament = self.tournament(tournament).ok().filter(|t| t.publicity == Publicity::Public)?;
        let draws = self.categories_of(tournament).filter_map(|category| {
            let draw = category.draw.as_ref().filter(|draw| draw.status == DrawStatus::Published)?;
            Some(self.draw_view(category, draw))
        });
        Some(PublicView {
            heading: self.heading(tournament),
            draws: draws.collect(),
            podiums: self.podiums(self.categories_of(tournament)),
            has_entry_form: !tournament.is_closed && tournament.signup != Window::Closed,
        })
    }
}
