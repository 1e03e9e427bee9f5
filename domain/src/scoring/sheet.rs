//! A match's taps, and whose turn it is to add to them.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Board, BySide, Game, Tap, TimedTap, standing};
use crate::{
    CategoryId, Club, EntryId, LinkId, Logged, MatchId, TurnId,
    draw::Fixture,
    entries::Category,
    event::Apply,
    history::{Telling, Topic},
};

#[derive(Debug)]
pub struct Sheet {
    pub sides: BySide<EntryId>,
    pub taps: Vec<TimedTap>,
    /// The one device that may tap.
    pub turn: Option<TurnId>,
    /// The link that took the latest turn.
    pub scorer: Option<LinkId>,
    /// Where they said that the match is.
    pub court: Option<u16>,
    pub heard_at: Timestamp,
}

impl Sheet {
    pub(crate) fn has_play(&self) -> bool {
        standing(&self.taps).iter().any(|timed| timed.tap.is_play())
    }
}

impl Club {
    /// A sheet for other sides than now stand in the match is passed over.
    pub(crate) fn sheet(&self, category: &Category, id: MatchId) -> Option<&Sheet> {
        self.sheets.get(&id).filter(|sheet| category.sides(id) == Some(sheet.sides))
    }

    pub(crate) fn board(&self, category: &Category, fixture: &Fixture) -> Option<Board> {
        let sheet = self.sheet(category, fixture.id).filter(|sheet| sheet.has_play())?;
        Some(category.board(fixture, &sheet.taps))
    }

    pub(crate) fn end_turn(&mut self, id: MatchId) {
        self.sheets.entry(id).and_modify(|sheet| sheet.turn = None);
    }

    fn sheet_for(&mut self, id: MatchId, sides: BySide<EntryId>, heard_at: Timestamp) -> &mut Sheet {
        let blank = || Sheet { sides, taps: Vec::new(), turn: None, scorer: None, court: None, heard_at };
        let sheet = self.sheets.entry(id).or_insert_with(blank);
        if sheet.sides != sides {
            *sheet = blank();
        }
        sheet
    }

    /// A retirement that is taken back leaves the match at its score, even if nobody was tapping it in.
    pub(super) fn resume_from(&mut self, id: MatchId, sides: BySide<EntryId>, games: &[Game], at: Timestamp) {
        let Ok(category) = self.category_of_match(id) else { return };
        let tapped = category.fixture(id).ok().and_then(|fixture| self.board(category, fixture));
        if tapped.map(|board| board.played_games()).unwrap_or_default() != games {
            let tap = TimedTap { tap: Tap::Score(games.to_vec()), at_ms: at.as_millisecond() };
            self.sheet_for(id, sides, at).taps.push(tap);
        }
    }
}

impl Category {
    pub(super) fn board(&self, fixture: &Fixture, taps: &[TimedTap]) -> Board {
        Board::of(self.scoring(fixture), self.players(fixture), taps)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SheetEvent {
    #[serde(rename = "match.taken")]
    Taken {
        category: CategoryId,
        #[serde(rename = "match")]
        id: MatchId,
        sides: BySide<EntryId>,
        turn: TurnId,
        court: Option<u16>,
    },
    #[serde(rename = "match.tapped")]
    Tapped {
        #[serde(rename = "match")]
        id: MatchId,
        tap: Tap,
        at_ms: i64,
    },
}

impl Apply for SheetEvent {
    fn apply(&self, club: &mut Club, logged: &Logged) {
        match *self {
            Self::Taken { id, sides, turn, court, .. } => {
                let sheet = club.sheet_for(id, sides, logged.at);
                (sheet.turn, sheet.scorer, sheet.heard_at) = (Some(turn), logged.actor, logged.at);
                sheet.court = court;
            }
            Self::Tapped { id, ref tap, at_ms } => {
                if let Some(sheet) = club.sheets.get_mut(&id) {
                    sheet.taps.push(TimedTap { tap: tap.clone(), at_ms });
                    sheet.heard_at = logged.at;
                }
            }
        }
    }

    fn topic(&self, club: &Club) -> Topic {
        let (Self::Taken { id, .. } | Self::Tapped { id, .. }) = *self;
        Topic::of_match(club, id)
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        match *self {
            Self::Taken { id, .. } => format!("Took up the scoring of {}", club.match_name(id)),
            Self::Tapped { id, tap: Tap::Card { side, card }, .. } => {
                let name = club.sheets.get(&id).map(|sheet| club.names(club.people_of(sheet.sides[side])));
                format!("{} for {} in {}", card.title(), name.unwrap_or_default(), club.match_name(id))
            }
            Self::Tapped { id, .. } => format!("Scored in {}", club.match_name(id)),
        }
        .into()
    }
}

impl crate::Event {
    /// Whether it only moves a live score, which most screens do not show.
    pub(crate) fn is_tap(&self) -> bool {
        matches!(self, Self::Sheet(SheetEvent::Tapped { .. }))
    }

    /// The history leaves out albums, and of a match's taps tells only the penalties.
    pub(crate) fn is_worth_telling(&self) -> bool {
        !(self.is_tap() || matches!(self, Self::Card(_)))
            || matches!(self, Self::Sheet(SheetEvent::Tapped { tap: Tap::Card { .. }, .. }))
    }
}
