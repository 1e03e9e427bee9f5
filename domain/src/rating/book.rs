//! Everyone's ratings, and every match that made them.

use std::collections::HashMap;

use indexmap::IndexMap;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::{
    Grade, Skill, Tei,
    model::{self, MEAN},
};
use crate::{
    MatchId, PersonId,
    cards::Figures,
    scoring::{BySide, Game, Side},
};

/// The more people a track has, the weaker its newcomers tend to be: by up to this much, and by half of
/// it at this many.
const NEWCOMER_GAP: f64 = 14.0;
const NEWCOMER_HALF: f64 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Track {
    Singles,
    Doubles,
}

impl Track {
    pub const fn of(players: usize) -> Self {
        if players == 1 { Self::Singles } else { Self::Doubles }
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Singles => "Singles",
            Self::Doubles => "Doubles",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Match(MatchId),
    Imported,
}

/// A match that was played to its end. No other kind is rated.
#[derive(Clone, Debug)]
pub struct Played {
    pub origin: Origin,
    pub at: Timestamp,
    pub sides: BySide<Vec<PersonId>>,
    pub games: Vec<Game>,
    pub winner: Side,
}

#[derive(Clone, Debug)]
pub(super) struct Rated {
    pub played: Played,
    /// Each player before and after, in the order of `played.sides`.
    pub changes: BySide<Vec<[Tei; 2]>>,
    /// The first side's, beforehand.
    pub chance: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Career {
    skill: Skill,
    grade: Grade,
    last_played: Timestamp,
    /// Positions among the rated matches.
    pub matches: Vec<usize>,
    won: u32,
    /// Won, then lost.
    rallies: [u32; 2],
}

impl Career {
    /// Time away counts in whole days, so a rating holds still through a tournament.
    pub fn at(&self, now: Timestamp) -> Tei {
        let skill = self.skill.after_days_away(now.duration_since(self.last_played).as_hours() / 24);
        Tei::of(skill, self.grade.at(skill.sigma), self.matches.len() as u32)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Ratings {
    /// One map for each track.
    pub(super) careers: [IndexMap<PersonId, Career>; 2],
    pub(super) rated: Vec<Rated>,
    pub(super) by_match: HashMap<MatchId, usize>,
}

/// The mu that someone's level starts them at, if they have one.
pub type LevelMu<'a> = &'a dyn Fn(PersonId) -> Option<f64>;

pub(super) fn skill(tei: &Tei) -> Skill {
    Skill { mu: tei.mu, sigma: tei.sigma }
}

fn skills(sides: &BySide<Vec<Tei>>) -> BySide<Vec<Skill>> {
    BySide::from_fn(|side| sides[side].iter().map(skill).collect())
}

impl Ratings {
    pub fn of(&self, person: PersonId, track: Track, now: Timestamp) -> Option<Tei> {
        Some(self.careers[track as usize].get(&person)?.at(now))
    }

    pub(crate) fn figures(&self, person: PersonId, track: Track) -> Figures {
        self.careers[track as usize].get(&person).map_or(
            Figures::default(),
            |&Career { ref matches, won, rallies: [own, others], .. }| Figures {
                played: matches.len() as u32,
                won,
                points: (100 * own + (own + others) / 2).checked_div(own + others).map(|share| share as u8),
            },
        )
    }

    /// For everyone whom a person has met on a track: won and lost with them, then against them.
    pub(crate) fn records(&self, person: PersonId, tracks: &[Track]) -> IndexMap<PersonId, [[u32; 2]; 2]> {
        let mut records = IndexMap::<_, [[u32; 2]; 2]>::new();
        let careers = tracks.iter().filter_map(|&track| self.careers[track as usize].get(&person));
        for Rated { played, .. } in careers.flat_map(|career| &career.matches).map(|&at| &self.rated[at]) {
            let own = if played.sides[Side::First].contains(&person) { Side::First } else { Side::Second };
            for side in Side::BOTH {
                for &other in played.sides[side].iter().filter(|&&other| other != person) {
                    records.entry(other).or_default()[usize::from(side != own)]
                        [usize::from(own != played.winner)] += 1;
                }
            }
        }
        records
    }

    /// The first side's chance of winning, from 0 to 1.
    pub fn win_chance(&self, sides: &BySide<Vec<PersonId>>, now: Timestamp, level: LevelMu) -> f64 {
        model::win_chance(&skills(&self.before(sides, now, level)))
    }

    /// A newcomer with no level starts near the others in their first match, as far as those are known.
    fn before(&self, sides: &BySide<Vec<PersonId>>, now: Timestamp, level: LevelMu) -> BySide<Vec<Tei>> {
        let careers = &self.careers[Track::of(sides[Side::First].len()) as usize];
        let newcomer = |person| {
            let known: Vec<_> =
                sides.0.iter().flatten().filter_map(|other| Some(careers.get(other)?.skill)).collect();
            let company = known.iter().map(|it| it.certainty() * (it.mu - MEAN)).sum::<f64>()
                / known.len().max(1) as f64;
            let gap = NEWCOMER_GAP * careers.len() as f64 / (careers.len() as f64 + NEWCOMER_HALF);
            Tei::of(Skill::starting(level(person).unwrap_or(MEAN + company - gap)), Grade::Provisional, 0)
        };
        BySide::from_fn(|side| {
            sides[side]
                .iter()
                .map(|&it| careers.get(&it).map_or_else(|| newcomer(it), |career| career.at(now)))
                .collect()
        })
    }

    /// Matches must come in the order that they were played.
    pub fn rate(&mut self, played: Played, level: LevelMu) {
        let before = self.before(&played.sides, played.at, level);
        let (position, old) = (self.rated.len(), skills(&before));
        let new = model::update(&old, &played.games, played.winner);
        let careers = &mut self.careers[Track::of(played.sides[Side::First].len()) as usize];
        let changes = BySide::from_fn(|side| {
            let change = |((&person, &before), &skill): ((&PersonId, &Tei), &Skill)| {
                let (grade, last_played) = (before.grade.at(skill.sigma), played.at);
                let career = careers.entry(person).or_insert(Career {
                    skill,
                    grade,
                    last_played,
                    matches: Vec::new(),
                    won: 0,
                    rallies: [0; 2],
                });
                (career.skill, career.grade, career.last_played) = (skill, grade, last_played);
                career.matches.push(position);
                career.won += u32::from(side == played.winner);
                for game in &played.games {
                    career.rallies = [
                        career.rallies[0] + u32::from(game[side]),
                        career.rallies[1] + u32::from(game[!side]),
                    ];
                }
                [before, career.at(last_played)]
            };
            played.sides[side].iter().zip(&before[side]).zip(&new[side]).map(change).collect()
        });
        if let Origin::Match(id) = played.origin {
            self.by_match.insert(id, position);
        }
        self.rated.push(Rated { played, changes, chance: model::win_chance(&old) });
    }
}

impl Rated {
    /// Someone's side in it, and their ratings before and after.
    pub fn part_of(&self, person: PersonId) -> Option<(Side, [Tei; 2])> {
        let find = |side| {
            Some((side, self.changes[side][self.played.sides[side].iter().position(|&it| it == person)?]))
        };
        Side::BOTH.into_iter().find_map(find)
    }
}
