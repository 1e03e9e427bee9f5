//! Who may enter a category, and the objections that an organizer may waive.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Category;
use crate::{
    Club, LevelId, Refusal,
    people::{Gender, Profile},
    text,
};

const MAX_AGE: u32 = 120;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Limits {
    /// The levels that may enter. None means any.
    pub levels: Vec<LevelId>,
    /// `unstated` means any.
    pub gender: Gender,
    /// Ages are those reached in the tournament's calendar year.
    pub min_age: Option<u8>,
    pub max_age: Option<u8>,
    /// Entries past this number go on the waiting list.
    pub cap: Option<u16>,
}

impl Club {
    pub(super) fn check_limits(&self, limits: &Limits) -> Result<(), Refusal> {
        Refusal::unless_within("cap", limits.cap.unwrap_or(2), 2, u16::MAX.into())?;
        let least = limits.min_age.unwrap_or(0);
        Refusal::unless_within("youngest age", least, 0, MAX_AGE)?;
        Refusal::unless_within("oldest age", limits.max_age.unwrap_or(least), least.into(), MAX_AGE)?;
        Refusal::unless_room("levels", limits.levels.len(), self.roster.levels.len() + 1)?;
        limits.levels.iter().try_for_each(|&level| self.roster.require_level(level))
    }

    /// Why someone is outside a category's limits, to follow their name. It never gives away their age.
    /// An unstated gender passes, but a level or an age that cannot be checked does not.
    pub(crate) fn objection(&self, category: &Category, profile: &Profile) -> Option<String> {
        let Limits { levels, gender, min_age, max_age, .. } = &category.rules.limits;
        if !levels.is_empty() && !profile.level.is_some_and(|level| levels.contains(&level)) {
            return Some(profile.level.map_or("has no level".to_owned(), |_| {
                format!("is not level {}", self.level_names(levels))
            }));
        }
        match (gender, profile.gender) {
            (Gender::Female, Gender::Male) => return Some("is not a woman".to_owned()),
            (Gender::Male, Gender::Female) => return Some("is not a man".to_owned()),
            _ => min_age.or(*max_age)?,
        };
        let starts_at = self.tournament(category.tournament).ok()?.facts.starts_at;
        let year = i32::from(self.time_zone.to_datetime(starts_at).year());
        match profile.birth_year.map(|born| year - i32::from(born)) {
            None => Some("has no year of birth".to_owned()),
            Some(age) if min_age.is_some_and(|least| age < least.into()) => Some("is too young".to_owned()),
            Some(age) if max_age.is_some_and(|most| age > most.into()) => Some("is too old".to_owned()),
            Some(_) => None,
        }
    }

    /// Such as "Level A or B · Women · Age 40 and over · 16 places".
    pub(crate) fn describe_limits(&self, limits: &Limits) -> String {
        let levels =
            (!limits.levels.is_empty()).then(|| format!("Level {}", self.level_names(&limits.levels)));
        let gender = match limits.gender {
            Gender::Unstated => None,
            Gender::Female => Some("Women".to_owned()),
            Gender::Male => Some("Men".to_owned()),
        };
        let ages = match (limits.min_age, limits.max_age) {
            (None, None) => None,
            (Some(least), None) => Some(format!("Age {least} and over")),
            (None, Some(most)) => Some(format!("Age {most} and under")),
            (Some(least), Some(most)) => Some(format!("Age {least} to {most}")),
        };
        let cap = limits.cap.map(|cap| format!("{cap} places"));
        [levels, gender, ages, cap].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn level_names(&self, levels: &[LevelId]) -> String {
        text::list(self.roster.levels.iter().filter(|it| levels.contains(&it.level)).map(|it| &it.name), "or")
    }
}
