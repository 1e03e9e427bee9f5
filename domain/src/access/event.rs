use serde::{Deserialize, Serialize};

use super::{Grant, Link, Role};
use crate::{
    Club, LinkId, Logged, NoteId, PersonId, TournamentId,
    event::Apply,
    history::{Telling, Topic},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LinkEvent {
    #[serde(rename = "link.issued")]
    Issued {
        link: LinkId,
        role: Role,
        tournament: Option<TournamentId>,
        person: Option<PersonId>,
        label: Option<NoteId>,
    },
    #[serde(rename = "link.accepted")]
    Accepted { link: LinkId },
    #[serde(rename = "link.labelled")]
    Labelled { link: LinkId, label: Option<NoteId> },
    #[serde(rename = "link.limited")]
    Limited { link: LinkId, courts: Vec<u16> },
    #[serde(rename = "link.revoked")]
    Revoked { link: LinkId },
}

impl LinkEvent {
    fn link(&self) -> LinkId {
        let (Self::Issued { link, .. }
        | Self::Accepted { link }
        | Self::Labelled { link, .. }
        | Self::Limited { link, .. }
        | Self::Revoked { link }) = self;
        *link
    }
}

impl Apply for LinkEvent {
    fn apply(&self, club: &mut Club, &Logged { at, actor, .. }: &Logged) {
        let known = club.links.all.entry(self.link());
        match *self {
            Self::Issued { link, role, tournament, person, label } => {
                let grant = Grant { link, role, tournament, person };
                let (accepted_at, revoked_at) = (None, None);
                known.or_insert(Link {
                    grant,
                    label,
                    courts: Vec::new(),
                    issued_by: actor,
                    issued_at: at,
                    accepted_at,
                    revoked_at,
                });
            }
            Self::Accepted { .. } => drop(known.and_modify(|link| link.accepted_at = Some(at))),
            Self::Labelled { label, .. } => drop(known.and_modify(|link| link.label = label)),
            Self::Limited { ref courts, .. } => drop(known.and_modify(|link| link.courts.clone_from(courts))),
            Self::Revoked { .. } => drop(known.and_modify(|link| link.revoked_at = Some(at))),
        }
    }

    fn topic(&self, club: &Club) -> Topic {
        match club.links.get(self.link()).map(|link| link.grant) {
            Ok(Grant { tournament: Some(tournament), person, .. }) => {
                Topic::Tournament(tournament, person.into_iter().collect())
            }
            _ => Topic::Club,
        }
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        let verb = match self {
            Self::Issued { .. } => "Issued",
            Self::Accepted { .. } => "Accepted",
            Self::Labelled { .. } => "Labelled",
            Self::Limited { .. } => "Set the courts of",
            Self::Revoked { .. } => "Revoked",
        };
        let whose = club
            .links
            .get(self.link())
            .map(|it| format!("of {}, as {}", club.holder(&it.grant), it.grant.role.with_article()));
        format!("{verb} the link {}", whose.unwrap_or_default()).into()
    }
}
