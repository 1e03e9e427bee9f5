use std::collections::HashSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{PublicCode, Publicity, Tournament};
use crate::{
    Club, Event, Logged, TournamentId,
    event::Apply,
    history::{Reversal, Telling, Topic},
    schedule::Day,
    signup::Window,
};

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
    #[serde(rename = "tournament.cards_shown")]
    CardsShown { tournament: TournamentId, are_shown: bool },
    #[serde(rename = "tournament.closed")]
    Closed { tournament: TournamentId },
    #[serde(rename = "tournament.reopened")]
    Reopened { tournament: TournamentId },
}

impl TournamentEvent {
    fn tournament(&self) -> TournamentId {
        let (Self::Created { tournament, .. }
        | Self::Edited { tournament, .. }
        | Self::Published { tournament }
        | Self::Unpublished { tournament }
        | Self::CardsShown { tournament, .. }
        | Self::Closed { tournament }
        | Self::Reopened { tournament }) = self;
        *tournament
    }
}

impl Apply for TournamentEvent {
    fn apply(&self, club: &mut Club, logged: &Logged) {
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
                    is_closed: false,
                    shows_cards: false,
                    signup: Window::Closed,
                    categories: Vec::new(),
                    checked_in: HashSet::new(),
                    day: Day::default(),
                    first_seq: logged.seq,
                });
            }
            Self::Edited { facts, .. } => drop(known.and_modify(|known| {
                known.facts = facts.clone();
                known.day.keep_to(facts.courts);
            })),
            Self::CardsShown { are_shown, .. } => {
                _ = known.and_modify(|known| known.shows_cards = *are_shown)
            }
            Self::Closed { .. } => drop(known.and_modify(|known| known.is_closed = true)),
            Self::Reopened { .. } => drop(known.and_modify(|known| known.is_closed = false)),
            Self::Published { .. } => drop(known.and_modify(|known| known.publicity = Publicity::Public)),
            Self::Unpublished { .. } => drop(known.and_modify(|known| known.publicity = Publicity::Private)),
        }
    }

    fn topic(&self, _: &Club) -> Topic {
        Topic::Tournament(self.tournament(), Vec::new())
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        let words = match self {
            Self::Created { facts, .. } => format!("Started {}", facts.name),
            Self::Edited { facts, .. } => format!("Changed the settings of {}", facts.name),
            Self::Published { .. } => "Published the tournament".to_owned(),
            Self::Unpublished { .. } => "Took the public page down".to_owned(),
            Self::CardsShown { are_shown: true, .. } => "Made cards and ratings public".to_owned(),
            Self::CardsShown { .. } => "Took cards and ratings off the public page".to_owned(),
            Self::Closed { .. } => "Closed the tournament".to_owned(),
            Self::Reopened { .. } => "Reopened the tournament".to_owned(),
        };
        let is_still_closed = matches!(self, Self::Closed { .. })
            && club.tournament(self.tournament()).is_ok_and(|it| it.is_closed);
        Telling::from(words).reversed_by(is_still_closed, Reversal::Reopen(self.tournament()))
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
