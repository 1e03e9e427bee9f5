use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{BySide, Ending, Score, Side};
use crate::{
    CategoryId, Club, EntryId, LinkId, Logged, MatchId, NoteId, PersonId,
    draw::Source,
    entries::Category,
    event::Apply,
    history::{Reversal, Telling, Topic},
};

/// Who played, and how it ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchResult {
    pub sides: BySide<EntryId>,
    pub people: BySide<Vec<PersonId>>,
    pub score: Score,
    /// Whoever lost plays no more in the category, so their other matches are walkovers.
    pub loser_is_out: bool,
}

impl MatchResult {
    pub fn winner(&self) -> Option<EntryId> {
        self.score.winner.map(|side| self.sides[side])
    }

    /// Both, after a double walkover.
    pub fn losers(&self) -> impl Iterator<Item = EntryId> {
        Side::BOTH.into_iter().filter(|&side| self.score.winner != Some(side)).map(|side| self.sides[side])
    }

    /// "Ana Lim beat Bo Chen, 15–11, 15–9".
    pub(crate) fn words(&self, club: &Club) -> String {
        self.score.told(|side| club.names(&self.people[side]))
    }
}

/// A result that stands.
#[derive(Clone, Debug)]
pub struct Recorded {
    pub result: MatchResult,
    /// When the match was first given a result. A correction does not move it.
    pub played_at: Timestamp,
    /// The event that first gave it one, which orders results of the same moment.
    pub first_seq: u64,
    pub seq: u64,
    pub by: Option<LinkId>,
    /// Why it was corrected, if it was.
    pub reason: Option<NoteId>,
    /// Places that the organizer let stand, although this result would now fill them otherwise.
    pub left_standing: Vec<(Source, Option<EntryId>)>,
}

impl Recorded {
    /// For working out what a result would lead to.
    pub(super) fn supposed(result: MatchResult) -> Self {
        Self {
            result,
            played_at: Timestamp::UNIX_EPOCH,
            first_seq: 0,
            seq: 0,
            by: None,
            reason: None,
            left_standing: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ResultEvent {
    #[serde(rename = "result.recorded")]
    Recorded {
        category: CategoryId,
        #[serde(rename = "match")]
        id: MatchId,
        result: MatchResult,
    },
    /// Takes the place of the result that event `replaces` gave.
    #[serde(rename = "result.corrected")]
    Corrected {
        category: CategoryId,
        #[serde(rename = "match")]
        id: MatchId,
        replaces: u64,
        result: MatchResult,
        reason: NoteId,
        left_standing: Vec<(Source, Option<EntryId>)>,
    },
    /// Cancels `result`, which event `reverses` gave.
    #[serde(rename = "result.reversed")]
    Reversed {
        category: CategoryId,
        #[serde(rename = "match")]
        id: MatchId,
        reverses: u64,
        result: MatchResult,
        reason: Option<NoteId>,
    },
}

impl ResultEvent {
    pub(crate) fn reversal(category: &Category, id: MatchId, reason: Option<NoteId>) -> Self {
        let Recorded { seq, result, .. } = &category.results[&id];
        Self::Reversed { category: category.id, id, reverses: *seq, result: result.clone(), reason }
    }

    fn parts(&self) -> (CategoryId, MatchId, &MatchResult) {
        let (Self::Recorded { category, id, result }
        | Self::Corrected { category, id, result, .. }
        | Self::Reversed { category, id, result, .. }) = self;
        (*category, *id, result)
    }
}

impl Apply for ResultEvent {
    fn apply(&self, club: &mut Club, &Logged { seq, at, actor: by, .. }: &Logged) {
        let (category, id, result) = self.parts();
        let first =
            || Recorded { played_at: at, first_seq: seq, seq, by, ..Recorded::supposed(result.clone()) };
        club.change_category(category, |Category { results, .. }| match self {
            Self::Recorded { .. } => drop(results.insert(id, first())),
            Self::Corrected { reason, left_standing, .. } => {
                let (reason, left_standing) = (Some(*reason), left_standing.clone());
                results.entry(id).and_modify(|old| {
                    *old = Recorded {
                        played_at: old.played_at,
                        first_seq: old.first_seq,
                        reason,
                        left_standing,
                        ..first()
                    }
                });
            }
            Self::Reversed { .. } => drop(results.remove(&id)),
        });

        let is_resumed = matches!(self, Self::Reversed { .. }) && result.score.ending == Ending::Retired;
        club.change_category(category, |it| {
            _ = if is_resumed { it.begun.insert(id, result.sides) } else { it.begun.remove(&id) }
        });
        club.change_day(category, |day| {
            day.leave_court(id, at);
            day.reports.shift_remove(&id);
        });
        club.end_turn(id);
        if let Self::Recorded { .. } = self {
            club.rating_cache.add(id)
        } else {
            club.rating_cache.drop_all()
        }
        if is_resumed {
            club.resume_from(id, result.sides, &result.score.games, at);
        }
    }

    fn topic(&self, club: &Club) -> Topic {
        let (category, id, result) = self.parts();
        Topic::of_play(club, category, id, result.people.0.concat())
    }

    fn tell(&self, club: &Club, logged: &Logged) -> Telling {
        let (category, id, result) = self.parts();
        let drawn = club.category_of_match(id).ok();
        let number =
            drawn.and_then(|it| it.fixture(id).ok()).map_or("a match".to_owned(), |it| it.number.to_string());
        let (verb, reason) = match self {
            Self::Recorded { .. } => ("Recorded", None),
            Self::Corrected { reason, left_standing, .. } if left_standing.is_empty() => {
                ("Corrected", Some(*reason))
            }
            Self::Corrected { reason, .. } => ("Let the draw stand, and corrected", Some(*reason)),
            Self::Reversed { reason, .. } => ("Reversed", *reason),
        };
        let stands = drawn.and_then(|it| it.results.get(&id)).is_some_and(|it| it.seq == logged.seq);
        Telling::from(format!("{verb} {number} in {}: {}", club.category_name(category), result.words(club)))
            .because(club, reason)
            .reversed_by(stands, Reversal::Result { id, seq: logged.seq })
    }
}
