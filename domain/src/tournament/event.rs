use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{PublicCode, Publicity, Tournament};
use crate::{Club, Event, Logged, TournamentId, event::Apply, history::Topic};

/// The checked form of a [`super::TournamentForm`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentFacts {
    pub name: String,
    pub venue: Option<String>,
    pub starts_at: Timestamp,
    pub courts: u16,
    pub rest_minutes: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TournamentEvent {
    #[serde(rename = "tournament.created")]
    Created { tournament: TournamentId, code: PublicCode, facts: TournamentFacts },
    #[serde(rename = "tournament.edited")]
    Edited { tournament: TournamentId, facts: TournamentFacts },
    #[serde(rename = "tournament.published")]
    Published { tournament: TournamentId },
    #[serde(rename = "tournament.unpublished")]
    Unpublished { tournament: TournamentId },
}

impl TournamentEvent {
    fn tournament(&self) -> TournamentId {
        let (Self::Created { tournament, .. }
        | Self::Edited { tournament, .. }
        | Self::Published { tournament }
        | Self::Unpublished { tournament }) = self;
        *tournament
    }
}

impl Apply for TournamentEvent {
    fn apply(&self, club: &mut Club, _: &Logged) {
        let id = self.tournament();
        let known = club.tournaments.entry(id);
        match self {
            Self::Created { code, facts, .. } => {
                let (code, facts) = (code.clone(), facts.clone());
                known.or_insert(Tournament {
                    id,
                    code,
                    facts,
                    publicity: Publicity::Private,
                    categories: vec![],
                });
            }
            Self::Edited { facts, .. } => drop(known.and_modify(|known| known.facts = facts.clone())),
            Self::Published { .. } => drop(known.and_modify(|known| known.publicity = Publicity::Public)),
            Self::Unpublished { .. } => drop(known.and_modify(|known| known.publicity = Publicity::Private)),
        }
    }

    fn topic(&self, _: &Club) -> Topic {
        Topic::Tournament(self.tournament(), Vec::new())
    }
}

impl Event {
    /// The public code that this event takes. The store keeps codes unique across clubs.
    pub fn takes_code(&self) -> Option<(&PublicCode, TournamentId)> {
        match self {
            Self::Tournament(TournamentEvent::Created { tournament, code, .. }) => Some((code, *tournament)),
            _ => None,
        }
    }
}
