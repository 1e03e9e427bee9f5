//! A link's state, and how far its grant reaches.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use jiff::Timestamp;

use super::{Denied, Permission, Role};
use crate::{
    Club, Digest, LinkId, NoteId, PersonId, Refusal, TournamentId,
    tournament::{Tournament, TournamentRefusal},
};

/// Authority. It belongs to a link, never to the person who holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grant {
    pub link: LinkId,
    pub role: Role,
    /// None for an organizer, whose grant covers the club.
    pub tournament: Option<TournamentId>,
    pub person: Option<PersonId>,
}

#[derive(Debug)]
pub struct Link {
    pub grant: Grant,
    pub label: Option<NoteId>,
    /// The courts that a referee's link is limited to. Empty for all.
    pub courts: Vec<u16>,
    pub issued_by: Option<LinkId>,
    pub issued_at: Timestamp,
    pub accepted_at: Option<Timestamp>,
    pub revoked_at: Option<Timestamp>,
}

#[derive(Debug, Default)]
pub struct Links {
    pub(super) all: IndexMap<LinkId, Link>,
    pub(crate) invitations: HashMap<Digest, LinkId>,
    pub(crate) tokens: HashMap<Digest, LinkId>,
}

impl Links {
    pub fn get(&self, link: LinkId) -> Result<&Link, Refusal> {
        self.all.get(&link).ok_or(Refusal::NotFound("link"))
    }

    /// The grant of a link that has been accepted and not revoked.
    pub fn active(&self, link: LinkId) -> Option<Grant> {
        let link = self.all.get(&link)?;
        (link.accepted_at.is_some() && link.revoked_at.is_none()).then_some(link.grant)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Link> {
        self.all.values()
    }

    pub(crate) fn players_with_links(&self) -> HashSet<PersonId> {
        let active = self.all.keys().filter_map(|&link| self.active(link));
        active.filter(|grant| grant.role == Role::Player).filter_map(|grant| grant.person).collect()
    }

    pub fn of_token(&self, token: &Digest) -> Option<LinkId> {
        self.tokens.get(token).copied()
    }
}

/// What a command or a view asks of a grant.
#[derive(Clone, Copy)]
pub(crate) struct Demand {
    permission: Permission,
    tournament: Option<TournamentId>,
    /// Closing a tournament freezes its play, and nothing else.
    changes_play: bool,
}

impl Demand {
    pub fn even_if_closed(self) -> Self {
        Self { changes_play: false, ..self }
    }

    pub fn within(tournament: TournamentId, permission: Permission) -> Self {
        Self { permission, tournament: Some(tournament), changes_play: true }
    }

    /// For what belongs to the club rather than to a tournament.
    pub fn anywhere(permission: Permission) -> Self {
        Self { permission, tournament: None, changes_play: false }
    }
}

impl Club {
    pub(crate) fn authorize(&self, grant: &Grant, demand: Demand) -> Result<(), Refusal> {
        grant.role.require(demand.permission)?;
        let Some(tournament) = demand.tournament else { return Ok(()) };
        self.require_cover(grant, tournament)?;
        if demand.changes_play && self.tournament(tournament)?.is_closed {
            Err(TournamentRefusal::TournamentClosed)?;
        }
        Ok(())
    }

    pub fn covers(&self, grant: &Grant, tournament: TournamentId) -> bool {
        grant.role == Role::Organizer
            || grant.tournament == Some(tournament)
            || grant.role == Role::Player
                && grant.person.is_some_and(|person| self.plays_in(person, tournament))
    }

    pub(crate) fn require_cover(&self, grant: &Grant, tournament: TournamentId) -> Result<(), Denied> {
        self.covers(grant, tournament).then_some(()).ok_or(Denied::OtherTournament)
    }

    /// Latest first.
    pub fn covered_tournaments(&self, grant: &Grant) -> impl Iterator<Item = &Tournament> {
        self.tournaments.values().rev().filter(|tournament| self.covers(grant, tournament.id))
    }

    /// Whether a grant reaches beyond a person's name and affiliation.
    pub(crate) fn looks_after(&self, grant: &Grant, person: PersonId) -> bool {
        match (grant.role, grant.tournament) {
            (Role::Organizer, _) => true,
            (Role::CoOrganizer | Role::Treasurer, Some(tournament)) => {
                self.plays_in(person, tournament)
                    || self.roster.get(person).is_ok_and(|person| person.added_in == Some(tournament))
            }
            (Role::Captain, _) if self.followers(grant).any(|follower| follower == person) => true,
            _ => grant.person == Some(person),
        }
    }

    /// Whom a link is for: its person, or failing that its label or its role.
    pub fn holder(&self, grant: &Grant) -> String {
        let person = grant.person.map(|person| self.roster.distinct_name(person));
        let label = || self.note(self.links.get(grant.link).ok()?.label?);
        person.unwrap_or_else(|| label().unwrap_or(grant.role.title()).to_owned())
    }

    pub(crate) fn actor_name(&self, actor: Option<LinkId>) -> String {
        let link = actor.and_then(|link| self.links.get(link).ok());
        link.map_or_else(|| "The server".to_owned(), |link| self.holder(&link.grant))
    }
}
