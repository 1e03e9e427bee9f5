use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{BySide, Score};
use crate::{
    CategoryId, Club, EntryId, LinkId, Logged, MatchId, NoteId, PersonId, draw::Source, event::Apply,
    history::Topic,
};

/// Who played, and how it ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchResult {
    pub sides: BySide<EntryId>,
    pub people: BySide<Vec<PersonId>>,
    pub score: Score,
}

impl MatchResult {
    pub fn winner(&self) -> EntryId {
        self.sides[self.score.winner]
    }

    pub fn loser(&self) -> EntryId {
        self.sides[!self.score.winner]
    }
}

/// A result that stands.
#[derive(Clone, Debug)]
pub struct Recorded {
    pub result: MatchResult,
    /// When the match was first given a result. A correction does not move it.
    pub played_at: Timestamp,
    pub seq: u64,
    pub by: Option<LinkId>,
    /// Why it was corrected, if it was.
    pub reason: Option<NoteId>,
    /// Places that the organizer let stand, although this result would now fill them otherwise.
    pub left_standing: Vec<(Source, EntryId)>,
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
        left_standing: Vec<(Source, EntryId)>,
    },
    /// Cancels the result that event `reverses` gave.
    #[serde(rename = "result.reversed")]
    Reversed {
        category: CategoryId,
        #[serde(rename = "match")]
        id: MatchId,
        reverses: u64,
        people: BySide<Vec<PersonId>>,
        reason: NoteId,
    },
}

impl Apply for ResultEvent {
    fn apply(&self, club: &mut Club, &Logged { seq, at, actor: by, .. }: &Logged) {
        match self.clone() {
            Self::Recorded { category, id, result } => club.change_category(category, |category| {
                let recorded =
                    Recorded { result, played_at: at, seq, by, reason: None, left_standing: Vec::new() };
                category.results.insert(id, recorded);
            }),
            Self::Corrected { category, id, result, reason, left_standing, .. } => {
                club.change_category(category, |category| {
                    category.results.entry(id).and_modify(|old| {
                        *old = Recorded { result, seq, by, reason: Some(reason), left_standing, ..*old };
                    });
                });
            }
            Self::Reversed { category, id, .. } => {
                club.change_category(category, |category| drop(category.results.remove(&id)));
            }
        }
    }

    fn topic(&self, club: &Club) -> Topic {
        let (Self::Recorded { category, result: MatchResult { people, .. }, .. }
        | Self::Corrected { category, result: MatchResult { people, .. }, .. }
        | Self::Reversed { category, people, .. }) = self;
        Topic::of_category(club, *category, people.0.concat())
    }
}
