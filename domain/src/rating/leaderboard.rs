//! The club's ratings, strongest first.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::{Grade, Ratings, Tei, Track, book::skill};
use crate::{
    BatchId, Club, PersonId, Refusal,
    access::{Demand, Grant, Permission},
    cards::Tier,
    page::Viewer,
    people::{Affiliation, LevelMark},
    schedule::Moment,
};

/// A level's usual strength is the median of at least this many of its players.
const FEWEST_IN_A_LEVEL: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RatingsView {
    /// By mu less three sigma.
    pub singles: Vec<RatingRow>,
    pub doubles: Vec<RatingRow>,
    pub rated_matches: u32,
    /// Whose link this is.
    pub own: Option<PersonId>,
    /// Only for those who may import.
    pub imports: Vec<PastImport>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RatingRow {
    pub person: PersonId,
    pub name: String,
    pub affiliation: Option<Affiliation>,
    pub level: Option<LevelMark>,
    pub tei: Tei,
    pub tier: Tier,
    pub is_entered: bool,
    /// The level that their rating is like, where it is far from their own. Only for those who set up.
    pub plays_like: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PastImport {
    pub batch: BatchId,
    pub results: u32,
    pub when: String,
}

/// A rating as the API lists it.
#[derive(Debug, Serialize, ToSchema)]
pub struct ListedRating {
    pub person: PersonId,
    pub track: Track,
    #[serde(flatten)]
    pub tei: Tei,
}

impl Club {
    /// Those who have been erased are left out.
    fn ranked(&self, ratings: &Ratings, track: Track, now: Moment) -> Vec<(PersonId, Tei)> {
        let careers =
            ratings.careers[track as usize].iter().filter(|&(&person, _)| self.roster.get(person).is_ok());
        let mut ranked: Vec<_> = careers.map(|(&person, career)| (person, career.at(now))).collect();
        ranked.sort_by(|(_, one), (_, other)| skill(other).ordinal().total_cmp(&skill(one).ordinal()));
        ranked
    }

    pub fn listed_ratings(&self, grant: &Grant, now: Moment) -> Result<Vec<ListedRating>, Refusal> {
        self.authorize(grant, Demand::anywhere(Permission::ReadRatings))?;
        let ratings = self.ratings();
        let listed = |&track: &Track| {
            self.ranked(&ratings, track, now).into_iter().map(move |(person, tei)| ListedRating {
                person,
                track,
                tei,
            })
        };
        Ok(Track::VARIANTS.iter().flat_map(listed).collect())
    }

    fn level_of(&self, person: PersonId) -> Option<usize> {
        self.roster.level_position(self.roster.profile(person)?.level?)
    }

    /// The median mu of each level that has enough rated players.
    fn usual_mus(&self, ranked: &[(PersonId, Tei)]) -> Vec<Option<f64>> {
        let mut mus = vec![Vec::new(); self.roster.levels.len()];
        ranked
            .iter()
            .filter_map(|&(person, tei)| Some((self.level_of(person)?, tei.mu)))
            .for_each(|(level, mu)| mus[level].push(mu));
        let median = |mut mus: Vec<f64>| {
            mus.sort_by(f64::total_cmp);
            (mus.len() >= FEWEST_IN_A_LEVEL).then(|| mus[mus.len() / 2])
        };
        mus.into_iter().map(median).collect()
    }

    /// Nearer to another level than to their own, and two sigmas from that.
    fn plays_like(&self, person: PersonId, tei: Tei, usual: &[Option<f64>]) -> Option<String> {
        let own = self.level_of(person).filter(|_| tei.grade > Grade::Provisional)?;
        let gap = |level: usize| Some((usual[level]? - tei.mu).abs());
        let (nearest, _) = (0..usual.len())
            .filter_map(|level| Some((level, gap(level)?)))
            .min_by(|one, other| one.1.total_cmp(&other.1))?;
        (nearest != own && gap(own)? > 2.0 * tei.sigma).then(|| self.roster.levels[nearest].name.clone())
    }
}

impl Viewer<'_> {
    pub(crate) fn ratings_view(self, now: Moment) -> RatingsView {
        let (Self { club, grant, .. }, ratings) = (self, self.club.ratings());
        let rows = |track| {
            let ranked = club.ranked(&ratings, track, now);
            let usual = club.usual_mus(&ranked);
            let row = |(person, tei)| RatingRow {
                person,
                name: club.roster.distinct_name(person),
                affiliation: club.roster.crest(person),
                level: club.roster.level_mark(person),
                tei,
                tier: club.tier(person),
                is_entered: self.is_seen_entered(person),
                plays_like: club
                    .plays_like(person, tei, &usual)
                    .filter(|_| grant.role.may(Permission::SetUp)),
            };
            ranked.into_iter().map(row).collect()
        };
        let imports = club.past.iter().filter(|_| grant.role.may(Permission::ImportResults));
        let import = |(&batch, it): (&BatchId, &super::Batch)| PastImport {
            batch,
            results: it.results.len() as u32,
            when: club.local(it.at, "%-d %b %Y, %H:%M"),
        };
        RatingsView {
            singles: rows(Track::Singles),
            doubles: rows(Track::Doubles),
            rated_matches: ratings.rated.len() as u32,
            own: grant.person,
            imports: imports.map(import).collect(),
        }
    }

    /// Before a draw is published, an entry is known only to staff.
    fn is_seen_entered(self, person: PersonId) -> bool {
        let entered = self.club.roster.get(person).into_iter().flat_map(|person| &person.categories);
        let mut here = entered
            .filter_map(|&id| self.club.category(id).ok())
            .filter(|it| it.tournament == self.tournament.id);
        here.any(|category| {
            self.grant.role.may(Permission::ReadAllEntries) || self.visible_draw(category).is_some()
        })
    }
}
