//! Issuing, labelling and revoking links.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Demand, Grant, LinkEvent, Permission, Role};
use crate::{
    Club, Detail, Digest, LinkId, NoteId, Outcome, PersonId, Refusal, TournamentId,
    decision::{Decide, Decision},
    text::{self, MAX_NAME_CHARS},
};

const MAX_LINKS: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum LinkRefusal {
    #[error("A link for {} needs a person. Choose whom it is for.", .0.with_article())]
    PersonNeeded(Role),
    #[error("A link for {} needs a tournament.", .0.with_article())]
    TournamentNeeded(Role),
    #[error("You are using this link, so revoking it would lock you out. Issue and accept a new one first.")]
    OwnLink,
    #[error("Someone else has already accepted this invitation. Ask for a new one.")]
    Taken,
    #[error("This link has been revoked. Ask for a new one.")]
    Revoked,
    #[error("This link belongs to a sign-up, and an organizer has not given it a role.")]
    NoRole,
    #[error("Only a referee's link can be limited to courts.")]
    NotAReferee,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum LinkCommand {
    /// An empty label removes it.
    #[serde(rename = "link.label")]
    Label { link: LinkId, label: String },
    /// Limits a referee's link to some courts. None lifts the limit.
    #[serde(rename = "link.limit")]
    Limit { link: LinkId, courts: Vec<u16> },
    #[serde(rename = "link.revoke")]
    Revoke { link: LinkId },
}

impl LinkCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        None
    }
}

impl Decide for LinkCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        let (Self::Label { link, .. } | Self::Limit { link, .. } | Self::Revoke { link }) = self;
        let Grant { role, tournament, .. } = club.links.get(*link)?.grant;
        Ok(demand_to_issue(role, tournament))
    }

    fn decide(&self, club: &Club, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        match *self {
            Self::Label { link, ref label } => {
                let label = keep_label(label, decision)?;
                decision.emit(LinkEvent::Labelled { link, label });
            }
            Self::Limit { link, ref courts } => {
                decision.emit(club.limit(club.links.get(link)?.grant, courts)?)
            }
            Self::Revoke { link } if link == grant.link => Err(LinkRefusal::OwnLink)?,
            Self::Revoke { link } if club.links.get(link)?.revoked_at.is_some() => {}
            Self::Revoke { link } => decision.emit(LinkEvent::Revoked { link }),
        }
        Ok(())
    }
}

/// A request for an invitation. It is not a [`crate::Command`], because its answer is a secret.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct NewLink {
    /// Needed for every role but organizer.
    pub tournament: Option<TournamentId>,
    pub role: Role,
    /// Needed for a captain or a player.
    pub person: Option<PersonId>,
    pub label: Option<String>,
    /// Limits a referee to these courts.
    #[serde(default)]
    pub courts: Vec<u16>,
}

impl Club {
    pub fn issue_link(
        &self,
        by: &Grant,
        new: &NewLink,
        invitation: Digest,
        seed: u64,
    ) -> Result<Outcome, Refusal> {
        self.authorize(by, demand_to_issue(new.role, new.tournament))?;
        let mut decision = Decision::new(seed);
        self.invite(new, invitation, &mut decision)?;
        Ok(decision.outcome)
    }

    /// The host's way back in for an organizer who has lost their link.
    pub fn issue_organizer_link(&self, invitation: Digest, seed: u64) -> Result<Outcome, Refusal> {
        let new = NewLink {
            tournament: None,
            role: Role::Organizer,
            person: None,
            label: None,
            courts: Vec::new(),
        };
        let mut decision = Decision::new(seed);
        self.invite(&new, invitation, &mut decision)?;
        Ok(decision.outcome)
    }

    /// Those entered in a tournament who hold no player's link, for printing slips.
    pub fn players_without_links(
        &self,
        by: &Grant,
        tournament: TournamentId,
    ) -> Result<Vec<(PersonId, String)>, Refusal> {
        self.authorize(by, demand_to_issue(Role::Player, Some(tournament)))?;
        let arrivals = self.viewer(by, tournament)?.check_in_view().people.into_iter();
        Ok(arrivals.filter(|it| !it.has_link).map(|it| (it.person, it.name)).collect())
    }

    pub fn issue_player_links(
        &self,
        by: &Grant,
        tournament: TournamentId,
        invitations: Vec<(PersonId, Digest)>,
        seed: u64,
    ) -> Result<Outcome, Refusal> {
        self.authorize(by, demand_to_issue(Role::Player, Some(tournament)))?;
        let mut decision = Decision::new(seed);
        for (person, invitation) in invitations {
            let new = NewLink {
                tournament: Some(tournament),
                role: Role::Player,
                person: Some(person),
                label: None,
                courts: Vec::new(),
            };
            self.invite(&new, invitation, &mut decision)?;
        }
        Ok(decision.outcome)
    }

    fn invite(&self, new: &NewLink, invitation: Digest, decision: &mut Decision) -> Result<(), Refusal> {
        let NewLink { role, person, .. } = *new;
        let tournament = match (role, new.tournament) {
            (Role::Organizer, _) => None,
            (_, Some(tournament)) => Some(self.tournament(tournament)?.id),
            (_, None) => Err(LinkRefusal::TournamentNeeded(role))?,
        };
        match person {
            Some(person) => drop(self.roster.get(person)?),
            None if role.needs_person() => Err(LinkRefusal::PersonNeeded(role))?,
            None => {}
        }
        Refusal::unless_room("links in a club", self.links.all.len(), MAX_LINKS)?;

        let link = decision.new_id();
        // Printing someone's invitation again replaces the one that nobody has used.
        let replaced = self.links.all.values().filter(|old| {
            person.is_some()
                && old.grant == Grant { link: old.grant.link, role, tournament, person }
                && old.accepted_at.or(old.revoked_at).is_none()
        });
        replaced.for_each(|old| decision.emit(LinkEvent::Revoked { link: old.grant.link }));
        let label = keep_label(new.label.as_deref().unwrap_or_default(), decision)?;
        decision.emit(LinkEvent::Issued { link, role, tournament, person, label });
        decision.keep(Detail::Invitation { link, digest: invitation });
        if !new.courts.is_empty() {
            decision.emit(self.limit(Grant { link, role, tournament, person }, &new.courts)?);
        }
        Ok(())
    }

    fn limit(&self, grant: Grant, courts: &[u16]) -> Result<LinkEvent, Refusal> {
        let tournament =
            grant.tournament.filter(|_| grant.role == Role::Referee).ok_or(LinkRefusal::NotAReferee)?;
        Ok(LinkEvent::Limited {
            link: grant.link,
            courts: self.tournament(tournament)?.check_courts(courts)?,
        })
    }
}

fn demand_to_issue(role: Role, tournament: Option<TournamentId>) -> Demand {
    let permission = Permission::to_issue(role);
    tournament.map_or(Demand::anywhere(permission), |tournament| {
        Demand::within(tournament, permission).even_if_closed()
    })
}

fn keep_label(typed: &str, decision: &mut Decision) -> Result<Option<NoteId>, Refusal> {
    Ok(text::optional("label", typed, MAX_NAME_CHARS)?.map(|label| decision.note(label, &[])))
}
