//! Which picks leave every team able to field a legal line-up.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Place, Template, assignment::Assignment, template::Kind};
use crate::{LevelId, people::Gender};

/// How many squads the search for a way to complete one may try. Past that, the pick is allowed.
const MOST_TRIES: u32 = 500;

/// What a squad may hold, its captain included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Quotas {
    pub squad_size: u16,
    /// The most of each level. One that is left out has no limit.
    #[serde(default)]
    pub levels: Vec<(LevelId, u16)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Objection {
    SquadFull,
    Quota(LevelId),
    OwnLineUp,
    OthersLineUps,
}

pub(super) struct Market<'a> {
    template: &'a Template,
    quotas: &'a Quotas,
    pub squads: Vec<Vec<Kind>>,
    pool: Vec<Kind>,
    /// Sorts of player that the template cannot do without.
    sorts: Vec<Place>,
    /// How many more of each sort each squad needs.
    needs: Vec<Vec<usize>>,
}

impl<'a> Market<'a> {
    pub fn new(template: &'a Template, quotas: &'a Quotas, squads: Vec<Vec<Kind>>, pool: Vec<Kind>) -> Self {
        let mut sorts = Vec::new();
        for (_, place) in template.places() {
            let by_level = Place { gender: Gender::Unstated, ..place.clone() };
            for sort in [place.clone(), by_level, Place { levels: Vec::new(), ..place.clone() }] {
                if !sorts.contains(&sort) {
                    sorts.push(sort);
                }
            }
        }
        let mut market = Self { template, quotas, squads, pool, sorts, needs: Vec::new() };
        market.needs = market.squads.iter().map(|squad| market.needs_of(squad)).collect();
        market
    }

    /// A pick is objected to only if it makes things worse, so a pool that was always short can be drafted.
    pub fn objection(&self, team: usize, kind: Kind) -> Option<Objection> {
        let (before, after) = (&self.squads[team], [&self.squads[team][..], &[kind]].concat());
        if let Some(objection) = self.over_quota(before, kind) {
            return Some(objection);
        }
        if !self.can_complete(after.clone(), &without(&self.pool, kind))
            && self.can_complete(before.clone(), &self.pool)
        {
            return Some(Objection::OwnLineUp);
        }
        let own = self.needs_of(&after);
        let is_shorter = |(index, sort): (usize, &Place)| {
            let supply = self.pool.iter().filter(|&&other| sort.admits(other)).count();
            let demand: usize = self.needs.iter().map(|needs| needs[index]).sum();
            sort.admits(kind) && own[index] == self.needs[team][index] && demand >= supply
        };
        self.sorts.iter().enumerate().any(is_shorter).then_some(Objection::OthersLineUps)
    }

    pub fn take(&mut self, team: usize, kind: Kind) {
        self.squads[team].push(kind);
        self.pool = without(&self.pool, kind);
        self.needs[team] = self.needs_of(&self.squads[team]);
    }

    pub fn has_a_pick(&self, team: usize) -> bool {
        distinct(&self.pool).into_iter().any(|kind| self.objection(team, kind).is_none())
    }

    fn over_quota(&self, squad: &[Kind], kind: Kind) -> Option<Objection> {
        let alike = squad.iter().filter(|other| other.level == kind.level).count();
        let is_met = |&&(level, most): &&(LevelId, u16)| Some(level) == kind.level && alike >= most.into();
        match squad.len() >= self.quotas.squad_size.into() {
            true => Some(Objection::SquadFull),
            false => self.quotas.levels.iter().find(is_met).map(|&(level, _)| Objection::Quota(level)),
        }
    }

    /// The places that stay empty, even with `extra` more people who fit anywhere.
    fn gaps(&self, places: &[(usize, &Place)], squad: &[Kind], extra: usize) -> usize {
        let fits = |place: &Place, person: usize| squad.get(person).is_none_or(|&kind| place.admits(kind));
        let holders = Assignment::of(places, squad.len() + extra, self.template.most_each, &fits);
        holders.iter().filter(|holder| holder.is_none()).count()
    }

    fn needs_of(&self, squad: &[Kind]) -> Vec<usize> {
        let need = |sort: &Place| {
            let places: Vec<_> = self.template.places().filter(|(_, place)| is_within(place, sort)).collect();
            (0..places.len()).find(|&extra| self.gaps(&places, squad, extra) == 0).unwrap_or(places.len())
        };
        self.sorts.iter().map(need).collect()
    }

    fn can_complete(&self, mut squad: Vec<Kind>, pool: &[Kind]) -> bool {
        let places: Vec<_> = self.template.places().collect();
        let (gaps, mut tries) = (self.gaps(&places, &squad, 0), MOST_TRIES);
        self.search(&places, &mut squad, gaps, pool, &mut tries)
    }

    /// Someone who fills no gap now would fill none later, so only those who do are tried.
    fn search(
        &self,
        places: &[(usize, &Place)],
        squad: &mut Vec<Kind>,
        gaps: usize,
        pool: &[Kind],
        tries: &mut u32,
    ) -> bool {
        let room = usize::from(self.quotas.squad_size).saturating_sub(squad.len());
        if gaps == 0 || *tries == 0 {
            return true;
        } else if gaps > room.min(pool.len()) * usize::from(self.template.most_each) {
            return false;
        }
        let mut left = pool.to_vec();
        for kind in distinct(pool) {
            if self.over_quota(squad, kind).is_none() {
                *tries = tries.saturating_sub(1);
                squad.push(kind);
                let fewer = self.gaps(places, squad, 0);
                if fewer < gaps && self.search(places, squad, fewer, &without(&left, kind), tries) {
                    return true;
                }
                squad.pop();
            }
            left.retain(|&other| other != kind);
        }
        false
    }
}

/// Whether everyone who fits `place` is of the sort.
fn is_within(place: &Place, sort: &Place) -> bool {
    let has_its_levels =
        !place.levels.is_empty() && place.levels.iter().all(|level| sort.levels.contains(level));
    (sort.levels.is_empty() || has_its_levels) && [Gender::Unstated, place.gender].contains(&sort.gender)
}

fn without(pool: &[Kind], kind: Kind) -> Vec<Kind> {
    let taken = pool.iter().position(|&other| other == kind);
    pool.iter().enumerate().filter(|&(index, _)| Some(index) != taken).map(|(_, &other)| other).collect()
}

pub(super) fn distinct(pool: &[Kind]) -> Vec<Kind> {
    pool.iter().fold(Vec::new(), |mut seen, &kind| {
        seen.extend((!seen.contains(&kind)).then_some(kind));
        seen
    })
}
