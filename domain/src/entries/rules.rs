//! How a category is played.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::Limits;
use crate::{
    Refusal,
    draw::{Format, MAX_ENTRIES, MissedMatch},
    money::Money,
    scoring::ScoringSystem,
    text::{self, MAX_NAME_CHARS},
};

const DEFAULT_ADVANCE: u16 = 2;
const MAX_MATCH_MINUTES: u32 = 240;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Discipline {
    #[default]
    Singles,
    Doubles,
    Mixed,
}

impl Discipline {
    pub const fn players(self) -> usize {
        match self {
            Self::Singles => 1,
            Self::Doubles | Self::Mixed => 2,
        }
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Singles => "Singles",
            Self::Doubles => "Doubles",
            Self::Mixed => "Mixed",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CategoryForm {
    pub name: String,
    pub discipline: Discipline,
    /// 0 for a knockout.
    pub groups: u16,
    /// How many go through from each group: 2 unless given, and 0 for groups only.
    pub advance: Option<u16>,
    pub third_place: Option<bool>,
    /// A second knockout, for first-match losers or for those who do not advance from groups.
    pub plate: Option<bool>,
    pub limits: Option<Limits>,
    /// 3x15 unless given.
    pub scoring: Option<ScoringSystem>,
    /// For the knockout that follows groups, where it differs.
    pub knockout_scoring: Option<ScoringSystem>,
    pub missed_match: Option<MissedMatch>,
    pub match_minutes: Option<u16>,
    /// For each person. An edit that gives none keeps the fee, and one that changes it reaches only new entries.
    pub fee: Option<Money>,
}

/// The checked form of a [`CategoryForm`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CategoryRules {
    pub name: String,
    pub discipline: Discipline,
    pub format: Format,
    pub limits: Limits,
    pub group_scoring: ScoringSystem,
    pub knockout_scoring: ScoringSystem,
    pub missed_match: MissedMatch,
    pub match_minutes: Option<u16>,
    pub fee: Option<Money>,
}

impl CategoryForm {
    pub fn with_format(self, Format { groups, advance, third_place, plate }: Format) -> Self {
        Self { groups, advance: Some(advance), third_place: Some(third_place), plate: Some(plate), ..self }
    }

    pub(crate) fn check(&self) -> Result<CategoryRules, Refusal> {
        let advance = self.advance.unwrap_or(DEFAULT_ADVANCE);
        Refusal::unless_within("number of groups", self.groups, 0, MAX_ENTRIES as u32 / 2)?;
        Refusal::unless_within("number going through", advance, 0, Format::MAX_GROUP_SIZE as u32)?;
        Refusal::unless_within(
            "match length in minutes",
            self.match_minutes.unwrap_or(1),
            1,
            MAX_MATCH_MINUTES,
        )?;
        let scoring = self.scoring.unwrap_or_default().check()?;
        Ok(CategoryRules {
            name: text::required("category's name", &self.name, MAX_NAME_CHARS)?,
            discipline: self.discipline,
            format: Format::new(self.groups, advance)
                .with_extras(self.third_place == Some(true), self.plate == Some(true)),
            limits: self.limits.clone().unwrap_or_default(),
            group_scoring: scoring,
            knockout_scoring: self.knockout_scoring.unwrap_or(scoring).check()?,
            missed_match: self.missed_match.unwrap_or_default(),
            match_minutes: self.match_minutes,
            fee: self.fee.filter(|fee| fee.is_positive()),
        })
    }
}

impl From<&CategoryRules> for CategoryForm {
    fn from(rules: &CategoryRules) -> Self {
        let Format { groups, advance, third_place, plate } = rules.format;
        let first_stage = if groups == 0 { rules.knockout_scoring } else { rules.group_scoring };
        Self {
            name: rules.name.clone(),
            discipline: rules.discipline,
            groups,
            advance: Some(advance),
            third_place: Some(third_place),
            plate: Some(plate),
            limits: Some(rules.limits.clone()),
            scoring: Some(first_stage),
            knockout_scoring: Some(rules.knockout_scoring).filter(|&knockout| knockout != first_stage),
            missed_match: Some(rules.missed_match),
            match_minutes: rules.match_minutes,
            fee: rules.fee,
        }
    }
}
