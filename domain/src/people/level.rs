//! Skill levels: the organizer's own list, strongest first.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{PeopleRefusal, Roster};
use crate::{Club, LevelId, PersonId, Refusal, text};

pub const MAX_LEVELS: usize = 20;
pub const MAX_LEVEL_CHARS: usize = 30;
const RAMP_STEPS: usize = 5;

/// People and categories name a level by its id, so renaming or moving it changes nothing else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Level {
    pub level: LevelId,
    pub name: String,
}

/// A level as it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct LevelMark {
    pub name: String,
    /// Its colour on the ramp: 5 for the strongest, down to 1.
    pub step: u8,
}

impl LevelMark {
    pub fn at(name: &str, position: usize, levels: usize) -> Self {
        let below_the_top =
            (position * (RAMP_STEPS - 1) + levels.saturating_sub(1) / 2) / levels.saturating_sub(1).max(1);
        Self { name: name.to_owned(), step: (RAMP_STEPS - below_the_top) as u8 }
    }
}

impl Roster {
    pub(crate) fn level_position(&self, level: LevelId) -> Option<usize> {
        self.levels.iter().position(|known| known.level == level)
    }

    pub(crate) fn require_level(&self, level: LevelId) -> Result<(), Refusal> {
        self.level_position(level).map(drop).ok_or(Refusal::NotFound("level"))
    }

    pub(crate) fn level_name(&self, level: LevelId) -> &str {
        self.level_position(level).map_or("", |position| &self.levels[position].name)
    }

    pub(crate) fn level_mark(&self, person: PersonId) -> Option<LevelMark> {
        let position = self.level_position(self.profile(person)?.level?)?;
        Some(LevelMark::at(&self.levels[position].name, position, self.levels.len()))
    }
}

impl Club {
    pub(super) fn check_levels(&self, typed: &[Level]) -> Result<Vec<Level>, Refusal> {
        Refusal::unless_room("levels", typed.len(), MAX_LEVELS + 1)?;
        let mut levels: Vec<Level> = Vec::new();
        for &Level { level, ref name } in typed {
            let name = text::required("level's name", name, MAX_LEVEL_CHARS)?;
            if levels
                .iter()
                .any(|earlier| earlier.level == level || text::fold(&earlier.name) == text::fold(&name))
            {
                return Err(PeopleRefusal::LevelRepeated(name).into());
            }
            levels.push(Level { level, name });
        }
        let is_in_use = |level| {
            self.roster
                .people
                .keys()
                .any(|&person| self.roster.profile(person).is_some_and(|it| it.level == Some(level)))
                || self.categories.values().any(|it| {
                    it.rules.limits.levels.contains(&level)
                        || it.league.as_ref().is_some_and(|league| league.template.names_level(level))
                })
        };
        let mut dropped =
            self.roster.levels.iter().filter(|old| levels.iter().all(|new| new.level != old.level));
        match dropped.find(|old| is_in_use(old.level)) {
            Some(old) => Err(PeopleRefusal::LevelInUse(old.name.clone()).into()),
            None => Ok(levels),
        }
    }
}
