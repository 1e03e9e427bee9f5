//! What one match did to each of its players' ratings.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Origin, Tei, Track, book::Rated, cache::percent};
use crate::{
    Club, MatchId, PersonId, Refusal,
    access::{Demand, Grant, Permission},
    scoring::{Ending, Score, Side},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct MatchSummary {
    pub track: Track,
    /// Its day, and its category if it has one.
    pub context: String,
    /// "Ana Lim beat Bo Chen, 15–11, 15–9".
    pub result: String,
    /// The winners' chance beforehand, in percent.
    pub chance: u8,
    /// The winners first.
    pub changes: Vec<RatingChange>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RatingChange {
    pub person: PersonId,
    pub name: String,
    pub before: Tei,
    pub after: Tei,
}

impl Club {
    pub fn match_summary(&self, grant: &Grant, id: MatchId) -> Result<MatchSummary, Refusal> {
        self.authorize(grant, Demand::anywhere(Permission::ReadRatings))?;
        let ratings = self.ratings();
        Ok(self
            .summarize(&ratings.rated[*ratings.by_match.get(&id).ok_or(Refusal::NotFound("rated match"))?]))
    }

    /// Of whichever of `matches` was rated last.
    pub(crate) fn latest_summary(&self, matches: impl Iterator<Item = MatchId>) -> Option<MatchSummary> {
        let ratings = self.ratings();
        Some(self.summarize(&ratings.rated[*matches.filter_map(|id| ratings.by_match.get(&id)).max()?]))
    }

    pub(super) fn summarize(&self, Rated { played, changes, chance }: &Rated) -> MatchSummary {
        let (winner, day) = (played.winner, self.local(played.at, "%-d %b %Y"));
        let category = match played.origin {
            Origin::Match(id) => self.category_of_match(id).map_or("", |category| &category.rules.name),
            Origin::Imported => "Imported",
        };
        let score = Score { games: played.games.clone(), ending: Ending::Played, winner: Some(winner) };
        let change = |(&person, &[before, after]): (&PersonId, &[Tei; 2])| RatingChange {
            person,
            name: self.roster.distinct_name(person),
            before,
            after,
        };
        MatchSummary {
            track: Track::of(played.sides[winner].len()),
            context: format!("{day} · {category}"),
            result: score.told(|side| self.names(&played.sides[side])),
            chance: percent(if winner == Side::First { *chance } else { 1.0 - chance }),
            changes: [winner, !winner]
                .into_iter()
                .flat_map(|side| played.sides[side].iter().zip(&changes[side]).map(change))
                .collect(),
        }
    }
}
