//! TEI: a letter for how sure a rating is, and a number for how strong.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::Skill;

/// Least sure first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, VariantArray,
)]
pub enum Grade {
    #[serde(rename = "P")]
    Provisional,
    #[serde(rename = "I")]
    Improving,
    #[serde(rename = "C")]
    Consistent,
    #[serde(rename = "V")]
    Veteran,
    #[serde(rename = "E")]
    Elite,
}

impl Grade {
    /// The sigma below which it is entered, and that above which it is left.
    const fn band(self) -> (f64, f64) {
        match self {
            Self::Provisional => (f64::INFINITY, f64::INFINITY),
            Self::Improving => (4.0, 4.5),
            Self::Consistent => (2.5, 2.7),
            Self::Veteran => (1.5, 1.7),
            Self::Elite => (1.1, 1.3),
        }
    }

    /// The grade of someone who held this one, at a new sigma.
    pub fn at(self, sigma: f64) -> Self {
        let is_theirs = |grade: &Self| sigma < grade.band().0 || *grade <= self && sigma <= grade.band().1;
        Self::VARIANTS.iter().copied().rfind(is_theirs).unwrap_or(Self::Provisional)
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Provisional => "Provisional",
            Self::Improving => "Improving",
            Self::Consistent => "Consistent",
            Self::Veteran => "Veteran",
            Self::Elite => "Elite",
        }
    }

    pub fn letter(self) -> &'static str {
        &self.title()[..1]
    }

    pub const fn meaning(self) -> &'static str {
        match self {
            Self::Provisional => "Too few recent matches to be sure of the number.",
            Self::Improving => "The number is taking shape, and can still move quickly.",
            Self::Consistent => "The number is a fair guide.",
            Self::Veteran => "The number rests on many recent matches.",
            Self::Elite => "The number is as sure as it gets.",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Tei {
    pub grade: Grade,
    /// From 0 to 99.
    pub score: u8,
    pub mu: f64,
    pub sigma: f64,
    pub matches: u32,
}

impl Tei {
    pub const FORMULA: &str = "2.5 × (μ − 3σ) − 5, kept from 0 to 99";

    pub(super) fn of(skill: Skill, grade: Grade, matches: u32) -> Self {
        Self { grade, score: Self::scale(skill.ordinal()), mu: skill.mu, sigma: skill.sigma, matches }
    }

    /// One fixed scale, on which a settled player of a club's usual strength is near 50.
    pub fn scale(strength: f64) -> u8 {
        (2.5 * strength - 5.0).round().clamp(0.0, 99.0) as u8
    }
}
