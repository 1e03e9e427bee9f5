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
    CategoryId, Club, LinkId, Logged, PersonId, Refusal, TournamentId,
    access::{Demand, Grant, Permission, Role},
};

/// Whom an event concerns.
pub(crate) enum Topic {
    Club,
    Person(PersonId),
    /// A tournament's own affairs, and the people whom they touch.
    Tournament(TournamentId, Vec<PersonId>),
}

impl Topic {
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
            (Role::Organizer, _) => true,
            _ if logged.actor == Some(grant.link) => true,
            (Role::CoOrganizer, Topic::Tournament(tournament, _)) => grant.tournament == Some(tournament),
            (Role::CoOrganizer, Topic::Person(person)) => self.looks_after(grant, person),
            (Role::Player, Topic::Tournament(_, people)) => people.iter().any(is_own),
            (Role::Player, Topic::Person(person)) => is_own(&person),
            _ => false,
        }
    }
}
