//! One player's cards: those that their matches have earned, and those that they hold.

use std::collections::HashSet;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Tier;
use crate::{
    Club, MatchId, PersonId,
    scoring::{Recorded, Side},
};

pub const REPEATS_FOR_A_STAMP: u16 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    Partner,
    Rival,
}

impl Relation {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Partner => "Partner",
            Self::Rival => "Rival",
        }
    }
}

/// What opening a card turns up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Find {
    /// The first of them, or a higher tier.
    New,
    /// How many repeats that makes, as a partner or as a rival.
    Repeat(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    #[serde(rename = "match")]
    pub id: MatchId,
    pub person: PersonId,
    pub relation: Relation,
    /// Theirs on the day, which gives this copy its tier.
    pub xp: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Stored {
    pub(super) opened: Vec<Opened>,
    /// With the XP of the copy that was placed.
    pub(super) placed: Vec<(PersonId, u32)>,
    /// The owner's XP when they last saw a new tier celebrated.
    pub(super) celebrated_xp: u32,
}

impl Stored {
    pub fn absorb(&mut self, other: Self) {
        self.opened.extend(other.opened);
        self.placed.extend(other.placed);
        self.celebrated_xp = self.celebrated_xp.max(other.celebrated_xp);
    }
}

#[derive(Clone, Copy)]
pub(super) struct Held {
    /// Of the best copy.
    pub xp: u32,
    pub placed: Option<Tier>,
    /// By [`Relation`].
    pub repeats: [u16; 2],
}

impl Held {
    pub fn is_pending(&self) -> bool {
        self.placed < Some(Tier::of(self.xp))
    }
}

pub(super) struct Album<'a> {
    club: &'a Club,
    owner: PersonId,
    opened: HashSet<(MatchId, PersonId)>,
    pub held: IndexMap<PersonId, Held>,
    pub celebrated: Tier,
}

impl Club {
    /// People who have been merged count as one, and those who have been erased are gone.
    pub(super) fn album(&self, owner: PersonId) -> Album<'_> {
        let mut album = Album {
            club: self,
            owner,
            opened: HashSet::new(),
            held: IndexMap::new(),
            celebrated: Tier::Base,
        };
        let Some(stored) = self.albums.get(&owner) else { return album };
        for &Opened { id, person, relation, xp } in &stored.opened {
            let Some(person) = album.collectable(person).filter(|&it| album.opened.insert((id, it))) else {
                continue;
            };
            let find = album.find(person, relation, xp);
            let held = album.held.entry(person).or_insert(Held { xp, placed: None, repeats: [0; 2] });
            match find {
                Find::New => held.xp = xp,
                Find::Repeat(count) => held.repeats[relation as usize] = count,
            }
        }
        for &(person, xp) in &stored.placed {
            album
                .held
                .entry(self.roster.surviving(person))
                .and_modify(|it| it.placed = it.placed.max(Some(Tier::of(xp))));
        }
        Album { celebrated: Tier::of(stored.celebrated_xp), ..album }
    }
}

impl Album<'_> {
    fn collectable(&self, person: PersonId) -> Option<PersonId> {
        let roster = &self.club.roster;
        Some(roster.surviving(person)).filter(|&person| person != self.owner && roster.get(person).is_ok())
    }

    pub fn find(&self, person: PersonId, relation: Relation, xp: u32) -> Find {
        let as_good = self.held.get(&person).filter(|held| Tier::of(held.xp) >= Tier::of(xp));
        as_good.map_or(Find::New, |held| Find::Repeat(held.repeats[relation as usize].saturating_add(1)))
    }

    pub fn has_opened(&self, id: MatchId, person: PersonId) -> bool {
        self.opened.contains(&(id, person))
    }

    /// What a result has earned the owner and they have not opened. A walkover earns nothing.
    pub fn unopened(&self, id: MatchId, Recorded { result, .. }: &Recorded) -> Vec<(PersonId, Relation)> {
        let own = Side::BOTH.into_iter().find(|&side| result.people[side].contains(&self.owner));
        let Some(own) = own.filter(|_| result.score.ending.has_score()) else { return Vec::new() };
        let met =
            [(own, Relation::Partner), (!own, Relation::Rival)].into_iter().flat_map(|(side, relation)| {
                result.people[side]
                    .iter()
                    .filter_map(move |&person| Some((self.collectable(person)?, relation)))
            });
        met.filter(|&(person, _)| !self.has_opened(id, person)).collect()
    }
}
