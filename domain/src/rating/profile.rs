//! One player's ratings, how they got there, and with and against whom.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{MatchSummary, Ratings, Tei, Track, book::Rated};
use crate::{
    Club, PersonId, Refusal,
    access::{Demand, Grant, Permission},
    cards::{CardFace, Relation},
    people::{Affiliation, LevelMark},
    schedule::Moment,
    scoring::Side,
};

const MOST_CHARTED: usize = 200;
const MOST_RECORDS: usize = 8;
const MOST_RECENT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ProfileView {
    pub person: PersonId,
    pub name: String,
    pub affiliation: Option<Affiliation>,
    pub level: Option<LevelMark>,
    pub card: CardFace,
    pub tracks: Vec<TrackView>,
    /// Latest first.
    pub recent: Vec<MatchSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TrackView {
    pub track: Track,
    pub tei: Option<Tei>,
    pub won: u32,
    /// Before the first of their latest matches, and after each.
    pub chart: Vec<ChartPoint>,
    /// Those played with or against most.
    pub partners: Vec<Record>,
    pub opponents: Vec<Record>,
}

/// On the score's scale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ChartPoint {
    pub day: String,
    pub score: u8,
    /// Mu itself.
    pub likely: u8,
    /// Mu and three sigma.
    pub at_most: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Record {
    pub name: String,
    pub won: u32,
    pub lost: u32,
}

impl Club {
    pub fn rating_profile(
        &self,
        grant: &Grant,
        person: PersonId,
        now: Moment,
    ) -> Result<ProfileView, Refusal> {
        self.authorize(grant, Demand::anywhere(Permission::ReadRatings))?;
        let (person, ratings) = (self.roster.get(person)?.id, self.ratings());
        let mut played: Vec<_> =
            ratings.careers.iter().filter_map(|it| it.get(&person)).flat_map(|it| &it.matches).collect();
        played.sort_unstable();
        Ok(ProfileView {
            person,
            name: self.roster.distinct_name(person),
            affiliation: self.roster.crest(person),
            level: self.roster.level_mark(person),
            card: self.card_face(person, now),
            tracks: [Track::Singles, Track::Doubles]
                .map(|track| self.track_view(&ratings, person, track, now))
                .into(),
            recent: played
                .into_iter()
                .rev()
                .take(MOST_RECENT)
                .map(|&at| self.summarize(&ratings.rated[at]))
                .collect(),
        })
    }

    fn track_view(&self, ratings: &Ratings, person: PersonId, track: Track, now: Moment) -> TrackView {
        let matches =
            ratings.careers[track as usize].get(&person).into_iter().flat_map(|career| &career.matches);
        let parts: Vec<(&Rated, (Side, [Tei; 2]))> = matches
            .filter_map(|&at| Some((&ratings.rated[at], ratings.rated[at].part_of(person)?)))
            .collect();
        let met = ratings.records(person, &[track]);
        let records = |relation: Relation| {
            let mut tallies: Vec<_> = met
                .iter()
                .map(|(&other, it)| (other, it[relation as usize]))
                .filter(|it| it.1 != [0, 0])
                .collect();
            tallies.sort_by_key(|&(_, [won, lost])| Reverse(won + lost));
            tallies
                .into_iter()
                .take(MOST_RECORDS)
                .map(|(other, [won, lost])| Record { name: self.roster.distinct_name(other), won, lost })
                .collect()
        };
        let point = |rated: &Rated, tei: Tei| ChartPoint {
            day: self.local(rated.played.at, "%-d %b %Y"),
            score: tei.score,
            likely: Tei::scale(tei.mu),
            at_most: Tei::scale(tei.mu + 3.0 * tei.sigma),
        };
        let charted = &parts[parts.len().saturating_sub(MOST_CHARTED)..];
        let start = charted.first().map(|&(rated, (_, [before, _]))| point(rated, before));
        TrackView {
            track,
            tei: ratings.of(person, track, now),
            won: ratings.figures(person, track).won,
            chart: start
                .into_iter()
                .chain(charted.iter().map(|&(rated, (_, [_, after]))| point(rated, after)))
                .collect(),
            partners: records(Relation::Partner),
            opponents: records(Relation::Rival),
        }
    }
}
