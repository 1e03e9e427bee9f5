use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Level, PeopleEvent, Profile, ProfileChanges};
use crate::{
    Club, Detail, PersonId, Refusal, TournamentId,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
};

pub(crate) const MAX_PEOPLE: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PeopleRefusal {
    #[error("That phone number has no digits. Correct it, or leave it empty.")]
    PhoneWithoutDigits,
    #[error("That is not an e-mail address. Correct it, or leave it empty.")]
    NotAnEmail,
    #[error("Two levels are called {0}. Rename one.")]
    LevelRepeated(String),
    #[error("The level {0} is in use. Move its people and categories to another level first.")]
    LevelInUse(String),
    #[error("A person cannot be merged into themselves. Choose the other record.")]
    MergedWithSelf,
    #[error(
        "Both are entered in {0}, so they cannot be one person. First remove one of those entries, or change its players."
    )]
    BothEntered(String),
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
    /// `person` is the duplicate. It cannot be undone.
    #[serde(rename = "person.merge")]
    Merge { person: PersonId, into: PersonId },
    /// Removes their details everywhere, and leaves their results under a neutral label.
    #[serde(rename = "person.erase")]
    Erase { person: PersonId },
    #[serde(rename = "person.check_in")]
    CheckIn { tournament: TournamentId, person: PersonId },
    #[serde(rename = "person.check_out")]
    CheckOut { tournament: TournamentId, person: PersonId },
    /// The whole list, strongest first.
    #[serde(rename = "levels.set")]
    SetLevels { levels: Vec<Level> },
}

impl PeopleCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        if let Self::Add { person, .. } = self { Some(person.0) } else { None }
    }
}

impl Decide for PeopleCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        Ok(match *self {
            Self::Add { .. } | Self::Edit { .. } => Demand::anywhere(Permission::SetUp),
            Self::Merge { .. } | Self::Erase { .. } | Self::SetLevels { .. } => {
                Demand::anywhere(Permission::RunClub)
            }
            Self::CheckIn { tournament, .. } | Self::CheckOut { tournament, .. } => {
                Demand::within(club.tournament(tournament)?.id, Permission::SetUp)
            }
        })
    }

    fn decide(&self, club: &Club, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        match *self {
            Self::Add { person, ref details } => {
                if club.roster.people.contains_key(&person) {
                    return Err(Refusal::IdTaken("person"));
                }
                Refusal::unless_room("people in a club", club.roster.people.len(), MAX_PEOPLE)?;
                decision.add_person(person, club.check_profile(details, &Profile::default())?);
            }
            Self::Edit { person, ref details } => {
                decision.edit_person(person, club.check_profile(details, club.profile(grant, person)?)?);
            }
            Self::Merge { person, into } => club.decide_merge(person, into, decision)?,
            Self::Erase { person } => club.decide_erasure(grant, person, decision)?,
            // Two desks may do the same at once, and both are right.
            Self::CheckIn { tournament, person }
                if !club.is_checked_in(tournament, club.roster.get(person)?.id) =>
            {
                decision.emit(PeopleEvent::CheckedIn { tournament, person });
            }
            Self::CheckOut { tournament, person } if club.is_checked_in(tournament, person) => {
                decision.emit(PeopleEvent::CheckedOut { tournament, person });
            }
            Self::CheckIn { .. } | Self::CheckOut { .. } => {}
            Self::SetLevels { ref levels } => {
                decision.emit(PeopleEvent::LevelsSet { levels: club.check_levels(levels)? })
            }
        }
        Ok(())
    }
}

impl Club {
    pub(crate) fn check_profile(&self, changes: &ProfileChanges, old: &Profile) -> Result<Profile, Refusal> {
        let profile = changes.applied_to(old)?;
        profile.level.map_or(Ok(()), |level| self.roster.require_level(level))?;
        Ok(profile)
    }
}

impl Decision {
    pub(crate) fn add_person(&mut self, person: PersonId, profile: Profile) {
        self.keep(Detail::Profile { person, profile });
        self.emit(PeopleEvent::Added { person });
    }

    pub(crate) fn edit_person(&mut self, person: PersonId, profile: Profile) {
        self.keep(Detail::Profile { person, profile });
        self.emit(PeopleEvent::Edited { person });
    }
}
