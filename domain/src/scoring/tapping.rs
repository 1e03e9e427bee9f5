//! Scoring a match rally by rally, from one device at a time.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{BySide, ResultRefusal, ScoringSystem, SheetEvent, Side, Tap};
use crate::{
    Club, EntryId, MatchId, Refusal, TurnId,
    access::{Demand, Denied, Grant, Permission, Role},
    decision::{Decide, Decision},
    draw::MatchNumber,
    entries::Category,
    schedule::{CourtEvent, PlayerScoring},
};

const MAX_TAPS: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SheetRefusal {
    #[error("{scorer} is scoring {number} on another device. Take it over to carry on here.")]
    OtherTurn { number: MatchNumber, scorer: String },
    #[error("The desk has taken {0} off court. Score it again to carry on from here.")]
    TurnEnded(MatchNumber),
    #[error("The score of {0} has moved on since this device saw it. Open the match again.")]
    OutOfStep(MatchNumber),
    #[error("{number} is now played as {scoring}. Open the match again.")]
    OtherScoring { number: MatchNumber, scoring: ScoringSystem },
    #[error("That cannot happen in {0} as it stands. Undo, or resume play, first.")]
    TapOutOfPlace(MatchNumber),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum SheetCommand {
    /// Starts scoring a match, or takes it over. From then on only taps that name `turn` count.
    #[serde(rename = "match.take")]
    Take(Taking),
    #[serde(rename = "match.tap")]
    Tap {
        #[serde(rename = "match")]
        id: MatchId,
        turn: TurnId,
        /// How many taps came before it.
        index: u32,
        tap: Tap,
        at_ms: i64,
    },
}

/// Besides the new turn, it holds what the device saw. It is refused if that has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Taking {
    #[serde(rename = "match")]
    pub id: MatchId,
    pub turn: TurnId,
    /// The turn that it takes over from, if there is one.
    pub replaces: Option<TurnId>,
    /// How many taps the match has.
    pub taps: u32,
    #[schema(value_type = Option<[EntryId; 2]>)]
    pub sides: Option<BySide<EntryId>>,
    pub scoring: Option<ScoringSystem>,
    /// Where it is played, if the desk has not called it. It goes on that court when play starts.
    pub court: Option<u16>,
}

impl SheetCommand {
    fn match_id(&self) -> MatchId {
        let (Self::Take(Taking { id, .. }) | Self::Tap { id, .. }) = *self;
        id
    }

    pub(crate) fn subject(&self) -> Option<Uuid> {
        Some(self.match_id().0)
    }
}

impl Decide for SheetCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        Ok(Demand::within(club.category_of_match(self.match_id())?.tournament, Permission::KeepScore))
    }

    fn decide(&self, club: &Club, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let category = club.category_of_match(self.match_id())?;
        let fixture = category.fixture(self.match_id())?;
        let (id, number, sheet) = (fixture.id, fixture.number, club.sheet(category, fixture.id));
        let (current, taps) = sheet.map_or((None, &[][..]), |sheet| (sheet.turn, &sheet.taps));
        let not_theirs = || match (current, sheet) {
            (Some(_), Some(sheet)) => {
                SheetRefusal::OtherTurn { number, scorer: club.actor_name(sheet.scorer) }
            }
            _ => SheetRefusal::TurnEnded(number),
        };
        match *self {
            Self::Take(Taking { turn, replaces, taps: seen, sides, scoring, court, .. }) => {
                club.require_scorer(grant, category, id, court, PlayerScoring::Live)?;
                let sides = club.open_sides(category, fixture, sides)?;
                if current.is_some() && current != replaces {
                    Err(not_theirs())?;
                } else if seen as usize != taps.len() {
                    Err(SheetRefusal::OutOfStep(number))?;
                } else if scoring.is_some_and(|shown| shown != category.scoring(fixture)) {
                    Err(SheetRefusal::OtherScoring { number, scoring: category.scoring(fixture) })?;
                }
                let holder = current.and(sheet).and_then(|sheet| club.links.get(sheet.scorer?).ok());
                if holder.is_some_and(|link| {
                    link.revoked_at.is_none() && !matches!(link.grant.role, Role::Player | Role::Captain)
                }) {
                    grant.role.require(Permission::Officiate)?;
                }
                decision.emit(SheetEvent::Taken { category: category.id, id, sides, turn, court });
            }
            Self::Tap { turn, index, ref tap, at_ms, .. } => {
                let sides = club.open_sides(category, fixture, None)?;
                if let Tap::Card { .. } = tap {
                    grant.role.require(Permission::Officiate)?;
                }
                Refusal::unless_room("taps in a match", taps.len(), MAX_TAPS)?;
                if current != Some(turn) || sheet.is_none_or(|sheet| sheet.scorer != Some(grant.link)) {
                    Err(not_theirs())?;
                } else if index as usize != taps.len() {
                    Err(SheetRefusal::OutOfStep(number))?;
                } else if !category.board(fixture, taps).allows(tap) {
                    Err(SheetRefusal::TapOutOfPlace(number))?;
                }
                if tap.is_play() {
                    club.note_play(category, id, sides, sheet.and_then(|sheet| sheet.court), decision)?;
                }
                decision.emit(SheetEvent::Tapped { id, tap: tap.clone(), at_ms });
            }
        }
        Ok(())
    }
}

impl Club {
    /// The match is being played whatever the desk believes, so a court that is taken refuses nothing.
    fn note_play(
        &self,
        category: &Category,
        id: MatchId,
        sides: BySide<EntryId>,
        court: Option<u16>,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        let (tournament, category) = (self.tournament(category.tournament)?, category.id);
        match self.call_of(tournament, id) {
            None => decision.emit(CourtEvent::Called {
                category,
                id,
                sides,
                court: court.filter(|&it| self.is_free(tournament, it)),
            }),
            Some(call) => {
                for side in Side::BOTH.into_iter().filter(|&side| call.missing[side].is_some()) {
                    decision.emit(CourtEvent::Awaited { category, id, side, is_missing: false });
                }
            }
        }
        Ok(())
    }

    /// Narrows a role's permission to the matches that its link reaches. `court` is where the sender
    /// says that the match is, which counts only if the desk has put it nowhere.
    pub(crate) fn require_scorer(
        &self,
        grant: &Grant,
        category: &Category,
        id: MatchId,
        court: Option<u16>,
        needed: PlayerScoring,
    ) -> Result<(), Refusal> {
        let tournament = self.tournament(category.tournament)?;
        if grant.role == Role::Player {
            if tournament.day.rules.player_scoring < needed {
                Err(Denied::PlayersDoNotScore)?;
            }
            return Ok(category.side_of(id, grant.person).map(drop).ok_or(Denied::OtherMatch)?);
        }
        if grant.role == Role::Captain {
            let own = self.office_of(category).and_then(|office| office.led_by(grant));
            return Ok(own
                .and_then(|own| category.teams_in(id)?.side_of(&own))
                .map(drop)
                .ok_or(Denied::OtherTeam)?);
        }
        let courts = &self.links.get(grant.link)?.courts;
        let is_theirs = || {
            self.court_of(tournament, id).or(court).is_some_and(|court| courts.contains(&court))
                || self.sheets.get(&id).is_some_and(|sheet| sheet.scorer == Some(grant.link))
        };
        Ok((courts.is_empty() || is_theirs())
            .then_some(())
            .ok_or_else(|| Denied::OtherCourt(courts.clone()))?)
    }

    /// The sides of a match that can be played now.
    pub(crate) fn open_sides(
        &self,
        category: &Category,
        fixture: &crate::draw::Fixture,
        shown: Option<BySide<EntryId>>,
    ) -> Result<BySide<EntryId>, ResultRefusal> {
        let (number, sides) = (fixture.number, self.shown_sides(category, fixture, shown)?);
        match category.results.get(&fixture.id) {
            Some(first) => Err(ResultRefusal::AlreadyRecorded { number, result: first.result.words(self) }),
            None if !category.is_open(fixture.id) => Err(ResultRefusal::NotToBePlayed(number)),
            None => Ok(sides),
        }
    }
}
