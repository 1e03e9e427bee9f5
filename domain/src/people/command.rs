use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{PeopleEvent, Profile, ProfileChanges};
use crate::{
    Club, Detail, PersonId, Refusal,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
};

const MAX_PEOPLE: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PeopleRefusal {
    #[error("That phone number has no digits. Correct it, or leave it empty.")]
    PhoneWithoutDigits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum PeopleCommand {
    /// Two people may share a name.
    #[serde(rename = "person.add")]
    Add {
        person: PersonId,
        #[serde(flatten)]
        details: ProfileChanges,
    },
    #[serde(rename = "person.edit")]
    Edit {
        person: PersonId,
        #[serde(flatten)]
        details: ProfileChanges,
    },
}

impl PeopleCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        match self {
            Self::Add { person, .. } => Some(person.0),
            Self::Edit { .. } => None,
        }
    }
}

impl Decide for PeopleCommand {
    fn demand(&self, _: &Club) -> Result<Demand, Refusal> {
        Ok(Demand::anywhere(Permission::SetUp))
    }

    fn decide(&self, club: &Club, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        match *self {
            Self::Add { person, ref details } => {
                if club.roster.get(person).is_ok() {
                    return Err(Refusal::IdTaken("person"));
                }
                Refusal::unless_room("people in a club", club.roster.people.len(), MAX_PEOPLE)?;
                decision.keep(Detail::Profile { person, profile: details.applied_to(&Profile::default())? });
                decision.emit(PeopleEvent::Added { person });
            }
            Self::Edit { person, ref details } => {
                let profile = details.applied_to(club.profile(grant, person)?)?;
                decision.keep(Detail::Profile { person, profile });
                decision.emit(PeopleEvent::Edited { person });
            }
        }
        Ok(())
    }
}
