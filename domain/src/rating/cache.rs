//! A club's ratings, worked out when first wanted. A new result is added to them. Anything that changes
//! the past drops them.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Grade, Origin, Played, Ratings, Skill, Track, book::skill, model::MEAN};
use crate::{
    Club, MatchId, PersonId,
    schedule::Moment,
    scoring::{BySide, Ending, Recorded},
};

/// In mu: between neighbouring levels, and from the middle to either end.
const LEVEL_STEP: f64 = 6.0;
const LEVEL_REACH: f64 = 9.0;

#[derive(Debug, Default)]
pub(crate) struct RatingCache(Mutex<Option<Kept>>);

#[derive(Debug)]
struct Kept {
    ratings: Arc<Ratings>,
    /// Results recorded since.
    pending: Vec<MatchId>,
}

impl RatingCache {
    fn kept(&mut self) -> &mut Option<Kept> {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&mut self, id: MatchId) {
        self.kept().iter_mut().for_each(|kept| kept.pending.push(id));
    }

    pub fn drop_all(&mut self) {
        *self.kept() = None;
    }
}

impl Club {
    pub(crate) fn ratings(&self) -> Arc<Ratings> {
        let mut cache = self.rating_cache.0.lock().unwrap_or_else(PoisonError::into_inner);
        let ratings = cache
            .take()
            .and_then(|kept| self.caught_up(kept))
            .unwrap_or_else(|| Arc::new(self.rate_everything()));
        cache.insert(Kept { ratings, pending: Vec::new() }).ratings.clone()
    }

    /// Nothing, if a new result belongs before one that has been rated.
    fn caught_up(&self, Kept { mut ratings, pending }: Kept) -> Option<Arc<Ratings>> {
        for id in pending {
            let Some(played) = self.played(id, self.category_of_match(id).ok()?.results.get(&id)?) else {
                continue;
            };
            ratings.rated.last().is_none_or(|last| last.played.at <= played.at).then_some(())?;
            Arc::make_mut(&mut ratings).rate(played, &|person| self.level_mu(person));
        }
        Some(ratings)
    }

    fn rate_everything(&self) -> Ratings {
        let recorded = self.categories.values().flat_map(|category| &category.results);
        let recorded = recorded.filter_map(|(&id, it)| Some((it.first_seq, self.played(id, it)?)));
        let mut all: Vec<_> = self.past_results().map(|played| (0, played)).chain(recorded).collect();
        all.sort_by_key(|(seq, played)| (played.at, *seq));
        let mut ratings = Ratings::default();
        all.into_iter().for_each(|(_, played)| ratings.rate(played, &|person| self.level_mu(person)));
        ratings
    }

    fn played(&self, id: MatchId, Recorded { result, played_at, .. }: &Recorded) -> Option<Played> {
        let winner = result.score.winner.filter(|_| result.score.ending == Ending::Played)?;
        let sides = self.rateable(&result.people)?;
        Some(Played {
            origin: Origin::Match(id),
            at: *played_at,
            sides,
            games: result.score.games.clone(),
            winner,
        })
    }

    /// Nothing, if a merge has left one person in a match twice.
    pub(super) fn rateable(&self, sides: &BySide<Vec<PersonId>>) -> Option<BySide<Vec<PersonId>>> {
        let sides = BySide::from_fn(|side| {
            sides[side].iter().map(|&person| self.roster.surviving(person)).collect::<Vec<_>>()
        });
        let all = sides.0.concat();
        all.iter().enumerate().all(|(at, person)| !all[..at].contains(person)).then_some(sides)
    }

    fn level_mu(&self, person: PersonId) -> Option<f64> {
        let position = self.roster.level_position(self.roster.profile(person)?.level?)? as f64;
        let middle = (self.roster.levels.len() - 1) as f64 / 2.0;
        (middle > 0.0).then(|| MEAN + (middle - position) * LEVEL_STEP.min(LEVEL_REACH / middle))
    }

    /// For seeding: the sum of their ratings' floors. An unrated partner counts as a newcomer of their level.
    pub(crate) fn rated_strength(&self, people: &[PersonId], now: Moment) -> Option<f64> {
        let ratings = self.ratings();
        let rated = |person| Some(skill(&ratings.of(person, Track::of(people.len()), now)?));
        let floor = |&person: &PersonId| {
            rated(person).unwrap_or_else(|| Skill::starting(self.level_mu(person).unwrap_or(MEAN))).ordinal()
        };
        people.iter().any(|&person| rated(person).is_some()).then(|| people.iter().map(floor).sum())
    }

    fn match_people(&self, id: MatchId) -> Option<(BySide<Vec<PersonId>>, Track)> {
        let category = self.category_of_match(id).ok()?;
        Some((
            category.sides(id)?.map(|entry| category.people(entry).to_vec()),
            Track::of(category.players(category.fixture(id).ok()?)),
        ))
    }

    /// Each player's grade, or none for someone who is not rated yet.
    pub(crate) fn grades(&self, id: MatchId, now: Moment) -> BySide<Vec<Option<Grade>>> {
        let (Some((sides, track)), ratings) = (self.match_people(id), self.ratings()) else {
            return BySide::default();
        };
        sides.map(|side| side.into_iter().map(|person| Some(ratings.of(person, track, now)?.grade)).collect())
    }

    /// The first side's, in percent. Nothing unless everyone in it has a rating or a level.
    pub(crate) fn win_chance(&self, id: MatchId, now: Moment) -> Option<u8> {
        let ((sides, track), ratings) = (self.match_people(id)?, self.ratings());
        let is_known =
            |&person: &PersonId| ratings.of(person, track, now).is_some() || self.level_mu(person).is_some();
        sides
            .0
            .iter()
            .flatten()
            .all(is_known)
            .then(|| percent(ratings.win_chance(&sides, now, &|person| self.level_mu(person))))
    }
}

/// Nothing in sport is certain, so it stops at 1 and 99.
pub(super) fn percent(chance: f64) -> u8 {
    (100.0 * chance).round().clamp(1.0, 99.0) as u8
}
