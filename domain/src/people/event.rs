use serde::{Deserialize, Serialize};

use super::Person;
use crate::{Club, Logged, PersonId, event::Apply, history::Topic};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PeopleEvent {
    #[serde(rename = "person.added")]
    Added { person: PersonId },
    /// The new details are in the person's erasable row.
    #[serde(rename = "person.edited")]
    Edited { person: PersonId },
}

impl Apply for PeopleEvent {
    fn apply(&self, club: &mut Club, logged: &Logged) {
        match *self {
            Self::Added { person } => {
                let added_in = logged.actor.and_then(|link| club.links.get(link).ok()?.grant.tournament);
                club.roster.add(Person { id: person, added_in, categories: Vec::new() });
            }
            Self::Edited { .. } => {}
        }
    }

    fn topic(&self, _: &Club) -> Topic {
        let (Self::Added { person } | Self::Edited { person }) = *self;
        Topic::Person(person)
    }
}
