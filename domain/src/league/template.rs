//! What a tie consists of, and what it is worth.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::LeagueRefusal;
use crate::{
    Club, LevelId, Refusal,
    people::{Gender, Level},
    scoring::ScoringSystem,
    text,
};

pub const MAX_SLOTS: u32 = 18;
const MAX_SLOT_CHARS: usize = 40;
const MAX_DEADLINE_MINUTES: u32 = 14 * 24 * 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Template {
    pub slots: Vec<TieSlot>,
    /// How many of a tie's matches one person may play.
    pub most_each: u8,
    #[serde(default)]
    pub scoring: ScoringSystem,
    /// Whether matches are played once the tie is decided.
    pub plays_dead_matches: bool,
    pub points: TablePoints,
    pub decider: Decider,
    /// How long before a tie its line-ups are due. Null waits for both captains.
    pub deadline_minutes: Option<u32>,
    pub missed_deadline: MissedDeadline,
}

/// One of a tie's matches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TieSlot {
    pub name: String,
    /// One for singles, and two for doubles.
    pub places: Vec<Place>,
    /// Set only by the server. It is played if a play-off tie is level, and is outside the limit.
    #[serde(default)]
    pub is_decider: bool,
}

/// Who may stand in one place of a slot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Place {
    /// None means any.
    pub levels: Vec<LevelId>,
    /// `unstated` means any.
    pub gender: Gender,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TablePoints {
    pub win: u8,
    pub draw: u8,
    pub loss: u8,
    /// For each match won.
    pub per_match: u8,
}

/// What settles a level tie in the play-offs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Decider {
    /// One more doubles, named with the line-up.
    Match,
    /// Games, then points, then the higher seed.
    Countback,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MissedDeadline {
    /// The captain's draft if it is whole and legal, or else a suggested line-up.
    AutoPick,
    /// Every match is conceded.
    Forfeit,
}

/// All that a place asks about a person.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Kind {
    pub level: Option<LevelId>,
    pub gender: Gender,
}

impl Place {
    pub(super) fn admits_level(&self, level: Option<LevelId>) -> bool {
        self.levels.is_empty() || level.is_some_and(|level| self.levels.contains(&level))
    }

    /// As in a category, an unstated gender passes.
    pub(super) fn admits_gender(&self, gender: Gender) -> bool {
        self.gender == Gender::Unstated || gender == Gender::Unstated || gender == self.gender
    }

    pub(super) fn admits(&self, kind: Kind) -> bool {
        self.admits_level(kind.level) && self.admits_gender(kind.gender)
    }

    /// "Woman, level A or B".
    pub fn describe(&self, levels: &[Level]) -> String {
        let names =
            text::list(levels.iter().filter(|it| self.levels.contains(&it.level)).map(|it| &it.name), "or");
        match (self.gender, names.is_empty()) {
            (Gender::Unstated, true) => "Anyone".to_owned(),
            (Gender::Unstated, false) => format!("Level {names}"),
            (Gender::Female, true) => "Woman".to_owned(),
            (Gender::Female, false) => format!("Woman, level {names}"),
            (Gender::Male, true) => "Man".to_owned(),
            (Gender::Male, false) => format!("Man, level {names}"),
        }
    }
}

impl TieSlot {
    fn new(name: impl Into<String>, places: impl Into<Vec<Place>>) -> Self {
        Self { name: name.into(), places: places.into(), is_decider: false }
    }

    /// "Level A with level B".
    pub fn describe(&self, levels: &[Level]) -> String {
        self.places.iter().map(|place| place.describe(levels)).collect::<Vec<_>>().join(" + ")
    }
}

impl Template {
    /// Each with its name. `levels` are the club's, strongest first.
    pub fn ready_made(levels: &[Level]) -> Vec<(&'static str, Self)> {
        let of = |gender| Place { gender, ..Place::default() };
        let (any, man, woman) = (Place::default, || of(Gender::Male), || of(Gender::Female));
        let doubles = |number| TieSlot::new(format!("Doubles {number}"), [any(), any()]);
        let singles = |number| TieSlot::new(format!("Singles {number}"), [any()]);
        let mut ready = vec![
            (
                "Three doubles and two singles",
                vec![doubles(1), doubles(2), singles(1), singles(2), doubles(3)],
            ),
            (
                "Mixed team: one of each discipline",
                vec![
                    TieSlot::new("Men’s doubles", [man(), man()]),
                    TieSlot::new("Women’s doubles", [woman(), woman()]),
                    TieSlot::new("Men’s singles", [man()]),
                    TieSlot::new("Women’s singles", [woman()]),
                    TieSlot::new("Mixed doubles", [woman(), man()]),
                ],
            ),
            ("Six doubles", (1..=6).map(doubles).collect()),
        ];
        if levels.len() > 1 {
            let at = |position: usize| Place { levels: vec![levels[position % levels.len()].level], ..any() };
            let pair =
                |first: usize| TieSlot::new(format!("Doubles {}", first + 1), [at(first), at(first + 1)]);
            ready.push((
                "Graded doubles: each level with the next",
                (0..levels.len().min(9)).map(pair).collect(),
            ));
        }
        ready.into_iter().map(|(name, slots)| (name, Self::of(slots))).collect()
    }

    fn of(slots: Vec<TieSlot>) -> Self {
        Self {
            slots,
            most_each: 2,
            scoring: ScoringSystem::default(),
            plays_dead_matches: true,
            points: TablePoints { win: 2, draw: 1, loss: 0, per_match: 0 },
            decider: Decider::Match,
            deadline_minutes: Some(30),
            missed_deadline: MissedDeadline::AutoPick,
        }
    }

    /// An odd number of matches can end level too, when both teams concede one, and then goes to countback.
    pub(super) fn for_a_play_off(&self) -> Self {
        let decider =
            TieSlot { is_decider: true, ..TieSlot::new("Decider", [Place::default(), Place::default()]) };
        let is_wanted = self.decider == Decider::Match && self.slots.len().is_multiple_of(2);
        Self {
            slots: self.slots.iter().cloned().chain(is_wanted.then_some(decider)).collect(),
            ..self.clone()
        }
    }

    /// Every place that counts towards a person's limit, with its slot's position.
    pub(super) fn places(&self) -> impl Iterator<Item = (usize, &Place)> {
        let counted = self.slots.iter().enumerate().filter(|(_, slot)| !slot.is_decider);
        counted.flat_map(|(position, slot)| slot.places.iter().map(move |place| (position, place)))
    }

    pub(super) fn minds_gender(&self) -> bool {
        self.places().any(|(_, place)| place.gender != Gender::Unstated)
    }

    pub(crate) fn names_level(&self, level: LevelId) -> bool {
        self.places().any(|(_, place)| place.levels.contains(&level))
    }

    pub(crate) fn check(&self, club: &Club) -> Result<Self, Refusal> {
        Refusal::unless_within("number of matches in a tie", self.slots.len() as u32, 1, MAX_SLOTS)?;
        Refusal::unless_within("limit of matches for each player", self.most_each, 1, MAX_SLOTS)?;
        Refusal::unless_within(
            "deadline in minutes",
            self.deadline_minutes.unwrap_or(0),
            0,
            MAX_DEADLINE_MINUTES,
        )?;
        let mut slots: Vec<TieSlot> = Vec::new();
        for slot in &self.slots {
            let name = text::required("match's name", &slot.name, MAX_SLOT_CHARS)?;
            Refusal::unless_within("number of players on a side", slot.places.len() as u32, 1, 2)?;
            for place in &slot.places {
                Refusal::unless_room("levels", place.levels.len(), club.roster.levels.len() + 1)?;
                place.levels.iter().try_for_each(|&level| club.roster.require_level(level))?;
            }
            if slots.iter().any(|earlier| text::fold(&earlier.name) == text::fold(&name)) {
                return Err(LeagueRefusal::SlotRepeated(name).into());
            }
            slots.push(TieSlot::new(name, slot.places.clone()));
        }
        Ok(Self { slots, scoring: self.scoring.check()?, ..self.clone() })
    }
}
