//! What is printed on a card, and the experience that gives it its finish.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use crate::{
    Club, PersonId,
    entries::Category,
    people::Affiliation,
    rating::{Tei, Track},
    schedule::Moment,
};

const XP_FOR_A_MATCH: u32 = 10;
const XP_FOR_A_WIN: u32 = 5;
const XP_FOR_A_TITLE: u32 = 100;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Base,
    Bronze,
    Chrome,
    Refractor,
    Superfractor,
}

impl Tier {
    pub const RULE: &str = "A match earns 10 XP, a win 5 more, and a title 100.";

    /// Three matches reach the first. The last takes about 130, which is two seasons of a regular's play.
    pub const fn threshold(self) -> u32 {
        [0, 30, 200, 700, 1600][self as usize]
    }

    pub fn of(xp: u32) -> Self {
        Self::VARIANTS.iter().copied().rfind(|tier| xp >= tier.threshold()).unwrap_or(Self::Base)
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    pub const fn title(self) -> &'static str {
        ["Base", "Bronze", "Chrome", "Refractor", "Superfractor"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CardFace {
    pub person: PersonId,
    pub name: String,
    /// Their club, or else their latest team.
    pub side: Option<Affiliation>,
    /// Of the track that they have played most.
    pub tei: Option<Tei>,
    /// In an album, that of the copy which is held.
    pub tier: Tier,
    pub xp: u32,
    pub number: u32,
    pub singles: Figures,
    pub doubles: Figures,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Figures {
    pub played: u32,
    pub won: u32,
    /// The share of rallies won, in percent. Null before the first match.
    pub points: Option<u8>,
}

impl Category {
    fn is_won_by(&self, person: PersonId) -> bool {
        match &self.league {
            Some(league) => {
                let champions = self.progress().season.podium.first();
                champions.is_some_and(|&team| league.members(team).any(|member| member == person))
            }
            None => self
                .progress()
                .champion
                .is_some_and(|it| self.people(it).contains(&person) && self.has_played(it)),
        }
    }
}

impl Club {
    fn entered_by(&self, person: PersonId) -> impl DoubleEndedIterator<Item = &Category> {
        let entered = self.roster.get(person).into_iter().flat_map(|person| &person.categories);
        entered.filter_map(|&id| self.category(id).ok())
    }

    /// It counts the matches that are rated: those played to their end, imported ones included.
    pub(super) fn xp(&self, person: PersonId) -> u32 {
        let (ratings, titles) =
            (self.ratings(), self.entered_by(person).filter(|it| it.is_won_by(person)).count());
        let figures = Track::VARIANTS.iter().map(|&track| ratings.figures(person, track));
        XP_FOR_A_TITLE * titles as u32
            + figures.map(|it| XP_FOR_A_MATCH * it.played + XP_FOR_A_WIN * it.won).sum::<u32>()
    }

    pub(crate) fn tier(&self, person: PersonId) -> Tier {
        Tier::of(self.xp(person))
    }

    pub(super) fn card_number(&self, person: PersonId) -> u32 {
        self.roster.people.get_index_of(&person).map_or(0, |index| index as u32 + 1)
    }

    pub(crate) fn card_face(&self, person: PersonId, now: Moment) -> CardFace {
        let (ratings, xp) = (self.ratings(), self.xp(person));
        let team = || {
            let mut offices = self.entered_by(person).rev().filter_map(|category| self.office_of(category));
            offices.find_map(|office| Some(office.badge(office.league.team_of(person)?).crest()))
        };
        CardFace {
            person,
            name: self.roster.initials(person).unwrap_or_else(|| self.roster.name(person).into_owned()),
            side: self.roster.crest(person).or_else(team),
            tei: Track::VARIANTS
                .iter()
                .filter_map(|&track| ratings.of(person, track, now))
                .max_by_key(|it| it.matches),
            tier: Tier::of(xp),
            xp,
            number: self.card_number(person),
            singles: ratings.figures(person, Track::Singles),
            doubles: ratings.figures(person, Track::Doubles),
        }
    }
}
