//! A person's details. They live in an erasable row, never in the log.

use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use super::PeopleRefusal;
use crate::{
    LevelId, Refusal,
    text::{self, MAX_NAME_CHARS},
};

const MAX_PHONE_CHARS: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Profile {
    pub name: String,
    /// The club that they play for.
    pub affiliation: Option<String>,
    pub gender: Gender,
    pub birth_year: Option<u16>,
    pub level: Option<LevelId>,
    /// As typed, leading zeros and all.
    pub phone: Option<String>,
    pub email: Option<String>,
    /// Draws, results, tables and cards show only their initials.
    #[serde(default)]
    pub by_initials: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gender {
    #[default]
    Unstated,
    Female,
    Male,
}

impl Profile {
    pub(crate) fn shares_contact_with(&self, other: &Self) -> bool {
        // The last nine digits, so that a country code or a leading zero makes no difference.
        let dialled = |it: &Self| {
            it.phone
                .as_ref()
                .map(|phone| phone.chars().rev().filter(char::is_ascii_digit).take(9).collect::<String>())
        };
        let addressed = |it: &Self| it.email.as_ref().map(|email| email.to_lowercase());
        dialled(self).is_some() && dialled(self) == dialled(other)
            || self.email.is_some() && addressed(self) == addressed(other)
    }

    /// Takes from `other` only what is missing here.
    pub(crate) fn filled_from(&self, other: &Self) -> Self {
        let either =
            |own: &Option<String>, others: &Option<String>| own.as_ref().or(others.as_ref()).cloned();
        Self {
            name: self.name.clone(),
            affiliation: either(&self.affiliation, &other.affiliation),
            gender: if self.gender == Gender::Unstated { other.gender } else { self.gender },
            birth_year: self.birth_year.or(other.birth_year),
            level: self.level.or(other.level),
            phone: either(&self.phone, &other.phone),
            email: either(&self.email, &other.email),
            by_initials: self.by_initials || other.by_initials,
        }
    }
}

/// Details as typed. One that is left out stays as it was. Empty text, or a null year or level, removes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ProfileChanges {
    /// Needed for a new person.
    pub name: Option<String>,
    pub affiliation: Option<String>,
    pub gender: Option<Gender>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub birth_year: Option<Option<u16>>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub level: Option<Option<LevelId>>,
    pub phone: Option<String>,
    pub email: Option<String>,
    pub by_initials: Option<bool>,
}

/// Tells a null from a field that was left out.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl ProfileChanges {
    pub(crate) fn applied_to(&self, old: &Profile) -> Result<Profile, Refusal> {
        let changed = |field, typed: &Option<String>, old: &Option<String>, limit| match typed {
            Some(typed) => text::optional(field, typed, limit),
            None => Ok(old.clone()),
        };
        let profile = Profile {
            name: text::required("name", self.name.as_ref().unwrap_or(&old.name), MAX_NAME_CHARS)?,
            affiliation: changed("affiliation", &self.affiliation, &old.affiliation, MAX_NAME_CHARS)?,
            gender: self.gender.unwrap_or(old.gender),
            birth_year: self.birth_year.unwrap_or(old.birth_year),
            level: self.level.unwrap_or(old.level),
            phone: changed("phone number", &self.phone, &old.phone, MAX_PHONE_CHARS)?,
            email: changed("e-mail address", &self.email, &old.email, MAX_NAME_CHARS)?,
            by_initials: self.by_initials.unwrap_or(old.by_initials),
        };
        profile.birth_year.map_or(Ok(()), check_birth_year)?;
        if !profile.phone.as_deref().is_none_or(is_phone) {
            Err(PeopleRefusal::PhoneWithoutDigits)?;
        }
        if !profile.email.as_deref().is_none_or(is_email) {
            Err(PeopleRefusal::NotAnEmail)?;
        }
        Ok(profile)
    }
}

pub(crate) fn check_birth_year(year: u16) -> Result<(), Refusal> {
    Refusal::unless_within("year of birth", year, 1900, 2100)
}

pub(crate) fn is_phone(text: &str) -> bool {
    text.contains(char::is_numeric) && text.chars().count() <= MAX_PHONE_CHARS
}

pub(crate) fn is_email(text: &str) -> bool {
    !text.contains(' ')
        && text.split_once('@').is_some_and(|(name, host)| !name.is_empty() && host.contains('.'))
}
