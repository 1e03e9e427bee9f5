//! A person's details. They live in an erasable row, never in the log.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::PeopleRefusal;
use crate::{
    Refusal,
    text::{self, MAX_NAME_CHARS},
};

const MAX_PHONE_CHARS: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Profile {
    pub name: String,
    /// The club that they play for.
    pub affiliation: Option<String>,
    #[serde(default)]
    pub gender: Gender,
    /// As typed, leading zeros and all.
    pub phone: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gender {
    #[default]
    Unstated,
    Female,
    Male,
}

/// Details as typed. One that is left out stays as it was, and an empty one is removed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ProfileChanges {
    /// Needed for a new person.
    pub name: Option<String>,
    pub affiliation: Option<String>,
    pub gender: Option<Gender>,
    pub phone: Option<String>,
}

impl ProfileChanges {
    pub(crate) fn applied_to(&self, old: &Profile) -> Result<Profile, Refusal> {
        let changed = |field, typed: &Option<String>, old: &Option<String>, limit| match typed {
            Some(typed) => text::optional(field, typed, limit),
            None => Ok(old.clone()),
        };
        let phone = changed("phone number", &self.phone, &old.phone, MAX_PHONE_CHARS)?;
        if phone.as_ref().is_some_and(|phone| !phone.contains(char::is_numeric)) {
            Err(PeopleRefusal::PhoneWithoutDigits)?;
        }
        Ok(Profile {
            name: text::required("name", self.name.as_ref().unwrap_or(&old.name), MAX_NAME_CHARS)?,
            affiliation: changed("affiliation", &self.affiliation, &old.affiliation, MAX_NAME_CHARS)?,
            gender: self.gender.unwrap_or(old.gender),
            phone,
        })
    }
}
