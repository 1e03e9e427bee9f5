//! What a scorer's phone is offered.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{BySide, Game, Side, TimedTap};
use crate::{
    Club, MatchId, Refusal, TurnId,
    access::{Permission, Role},
    draw::{Billed, Fixture},
    entries::Category,
    page::Viewer,
    rating::Grade,
    schedule::{Moment, PlayerScoring},
};

/// Enough to carry on with through a long spell without a network.
const MOST_OFFERED: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OnCourtView {
    /// Those on court, then those that are next.
    pub matches: Vec<Scorable>,
    /// The courts that the link reaches.
    pub courts: Vec<u16>,
    pub is_limited: bool,
    /// Why this link scores nothing, if it does not.
    pub barred: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Scorable {
    pub billed: Billed,
    pub court: Option<u16>,
    pub is_called: bool,
    #[schema(value_type = [Vec<Option<Grade>>; 2])]
    pub grades: BySide<Vec<Option<Grade>>>,
    /// The first side's chance of winning, in percent.
    pub chance: Option<u8>,
    pub live: Option<LiveScore>,
    pub taps: u32,
    pub turn: Option<TurnId>,
    pub scorer: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LiveScore {
    /// The last is in play.
    #[schema(value_type = Vec<[u8; 2]>)]
    pub games: Vec<Game>,
    pub serving: Side,
    /// Such as "Game 2", "Interval" or "Match point".
    pub state: String,
}

/// A match's taps, for a device that takes it over.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct SheetView {
    pub turn: Option<TurnId>,
    pub taps: Vec<TimedTap>,
}

impl Club {
    pub(crate) fn live_score(&self, category: &Category, fixture: &Fixture) -> Option<LiveScore> {
        let board = self.board(category, fixture)?;
        Some(LiveScore { state: board.state(), serving: board.serving, games: board.games })
    }
}

impl Viewer<'_> {
    pub(crate) fn on_court_view(self, now: Moment) -> OnCourtView {
        let Self { club, grant, tournament } = self;
        let limit = club.links.get(grant.link).map(|link| link.courts.clone()).unwrap_or_default();
        let courts: Vec<_> =
            (1..=tournament.facts.courts).filter(|court| limit.is_empty() || limit.contains(court)).collect();
        let scorable = |id| {
            let (category, fixture) = club.fixture(id)?;
            club.require_scorer(grant, category, id, courts.first().copied(), PlayerScoring::Live).ok()?;
            let (call, sheet) = (club.call_of(tournament, id), club.sheet(category, id));
            let held = sheet.filter(|sheet| sheet.turn.is_some());
            Some(Scorable {
                billed: club.billed(category, fixture),
                court: call.and_then(|call| call.court),
                is_called: call.is_some(),
                grades: club.grades(id, now),
                chance: club.win_chance(id, now),
                live: club.live_score(category, fixture),
                taps: sheet.map_or(0, |sheet| sheet.taps.len() as u32),
                turn: held.and_then(|sheet| sheet.turn),
                scorer: held.map(|sheet| club.actor_name(sheet.scorer)),
            })
        };
        let mut matches: Vec<_> = club.calls(tournament).filter_map(|(id, _)| scorable(id)).collect();
        matches.sort_by_key(|scorable| scorable.court);
        let forecast = club.forecast(tournament, now);
        let next = forecast.queue.iter().filter(|waiting| waiting.has_sides());
        matches.extend(next.filter_map(|waiting| scorable(waiting.id)).take(MOST_OFFERED));

        let is_barred =
            grant.role == Role::Player && tournament.day.rules.player_scoring < PlayerScoring::Live;
        let barred = is_barred.then(|| crate::access::Denied::PlayersDoNotScore.to_string());
        OnCourtView { matches, courts, is_limited: !limit.is_empty(), barred }
    }

    pub fn sheet_view(self, id: MatchId) -> Result<SheetView, Refusal> {
        self.grant.role.require(Permission::KeepScore)?;
        let category = self.club.category_of_match(id).ok().filter(|it| it.tournament == self.tournament.id);
        let sheet = self.club.sheet(category.ok_or(Refusal::NotFound("match"))?, id);
        Ok(sheet.map(|sheet| SheetView { turn: sheet.turn, taps: sheet.taps.clone() }).unwrap_or_default())
    }
}
