//! The log as one grant may read it.

mod telling;
mod view;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;
pub use telling::Reversal;
pub(crate) use telling::Telling;
use utoipa::ToSchema;
pub use view::{HistoryLine, HistoryView};

use crate::{
    CategoryId, Club, LinkId, Logged, MatchId, PersonId, Refusal, TeamId, TournamentId,
    access::{Demand, Grant, Link, Permission, Role},
};

/// Whom an event concerns.
pub(crate) enum Topic {
    Club,
    Person(PersonId),
    /// Nobody else sees it.
    Album(PersonId),
    /// A tournament's own affairs, and the people whom they touch.
    Tournament(TournamentId, Vec<PersonId>),
    /// The same, where it also concerns a court's referee.
    Play {
        tournament: TournamentId,
        court: Option<u16>,
        people: Vec<PersonId>,
    },
    /// A tournament's money, and the one person whose money it is, if it is only theirs.
    Money(TournamentId, Option<PersonId>),
    /// A league's affairs, and the teams that they touch. With none, they touch all.
    Teams(TournamentId, CategoryId, Vec<TeamId>),
}

impl Topic {
    pub fn tournament(&self) -> Option<TournamentId> {
        match *self {
            Self::Money(tournament, _)
            | Self::Teams(tournament, ..)
            | Self::Tournament(tournament, _)
            | Self::Play { tournament, .. } => Some(tournament),
            Self::Club | Self::Person(_) | Self::Album(_) => None,
        }
    }

    pub fn of_money(tournament: TournamentId, mut people: impl Iterator<Item = PersonId>) -> Self {
        Self::Money(tournament, people.next().filter(|_| people.next().is_none()))
    }

    pub fn of_match(club: &Club, id: MatchId) -> Self {
        let Ok(category) = club.category_of_match(id) else { return Self::Club };
        let people =
            category.sides(id).into_iter().flat_map(|sides| sides.0).flat_map(|entry| category.people(entry));
        Self::of_play(club, category.id, id, people.copied().collect())
    }

    pub fn of_play(club: &Club, category: CategoryId, id: MatchId, people: Vec<PersonId>) -> Self {
        let tournament = club.categories.get(&category).and_then(|it| club.tournament(it.tournament).ok());
        tournament.map_or(Self::Club, |it| Self::Play {
            tournament: it.id,
            court: club.court_of(it, id),
            people,
        })
    }

    pub fn of_teams(club: &Club, league: CategoryId, teams: Vec<TeamId>) -> Self {
        club.categories.get(&league).map_or(Self::Club, |it| Self::Teams(it.tournament, league, teams))
    }

    pub fn of_category(club: &Club, category: CategoryId, people: Vec<PersonId>) -> Self {
        club.categories
            .get(&category)
            .map_or(Self::Club, |category| Self::Tournament(category.tournament, people))
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct LogLine {
    pub seq: u64,
    #[serde(rename = "type")]
    pub kind: String,
    #[schema(value_type = String, format = DateTime)]
    pub at: Timestamp,
    /// The link that acted, or null for the host or the entry form.
    pub actor: Option<LinkId>,
    #[serde(flatten)]
    #[schema(value_type = std::collections::HashMap<String, Value>)]
    pub fields: Value,
}

impl Club {
    pub fn log_lines(&self, grant: &Grant, events: &[Logged]) -> Result<Vec<LogLine>, Refusal> {
        self.authorize(grant, Demand::anywhere(Permission::ReadHistory))?;
        let line = |&Logged { seq, at, actor, ref event }| {
            let (kind, fields) = event.encode();
            LogLine { seq, kind, at, actor, fields }
        };
        Ok(events.iter().filter(|logged| self.may_read(grant, logged)).map(line).collect())
    }

    fn may_read(&self, grant: &Grant, logged: &Logged) -> bool {
        let is_own = |person: &PersonId| grant.person == Some(*person);
        match (grant.role, logged.event.rules().topic(self)) {
            (role, Topic::Album(owner)) => role == Role::Player && is_own(&owner),
            (Role::Organizer, _) => true,
            _ if logged.actor == Some(grant.link) => true,
            (Role::Referee, Topic::Play { tournament, court: Some(court), .. }) => {
                let has_court = |link: &Link| link.courts.is_empty() || link.courts.contains(&court);
                grant.tournament == Some(tournament) && self.links.get(grant.link).is_ok_and(has_court)
            }
            (
                Role::CoOrganizer,
                Topic::Tournament(tournament, _)
                | Topic::Teams(tournament, ..)
                | Topic::Play { tournament, .. },
            ) => grant.tournament == Some(tournament),
            (Role::CoOrganizer, Topic::Person(person)) => self.looks_after(grant, person),
            (Role::Player, Topic::Tournament(_, people) | Topic::Play { people, .. }) => {
                people.iter().any(is_own)
            }
            (Role::Captain | Role::Player, Topic::Teams(tournament, league, teams)) => {
                let own = self.office(league).ok().and_then(|office| office.own_team(grant));
                self.covers(grant, tournament)
                    && own.is_some_and(|own| teams.is_empty() || teams.contains(&own))
            }
            (Role::Captain, Topic::Play { tournament, people, .. }) => {
                grant.tournament == Some(tournament)
                    && self.followers(grant).any(|person| people.contains(&person))
            }
            (Role::Treasurer, Topic::Money(tournament, _)) => grant.tournament == Some(tournament),
            (Role::Player, Topic::Person(person) | Topic::Money(_, Some(person))) => is_own(&person),
            _ => false,
        }
    }
}
