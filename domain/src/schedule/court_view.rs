//! Courts and coming matches, as the desk, the hall screen and the public page all show them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Call, Forecast, Moment, hours::minute, queue::Waiting};
use crate::{
    Club, MatchId,
    draw::Billed,
    scoring::{BySide, LiveScore},
    tournament::Tournament,
};

/// With no scorer to say otherwise, a match counts as begun this long after its call.
const WALK_ON_MINUTES: i64 = 3;

/// A live score that has not moved for this long is shown with its age.
const SILENT_SECONDS: i64 = 120;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CourtView {
    pub court: u16,
    pub state: CourtState,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CourtState {
    Free,
    Closed,
    Taken(Box<OnCourt>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OnCourt {
    pub billed: Billed,
    /// Since its call.
    pub minutes: u32,
    /// Its players are still on their way.
    pub is_calling: bool,
    /// The sides whose no-show timers are running.
    #[schema(value_type = [bool; 2])]
    pub missing: BySide<bool>,
    pub live: Option<LiveScore>,
    /// How old the score is, once that is two minutes or more.
    pub silent_minutes: Option<u32>,
}

/// A match that has yet to go on, with its estimate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Upcoming {
    pub billed: Billed,
    /// Such as "13:50", or "Sun 09:00" on another day.
    pub time: String,
    pub in_minutes: u32,
    pub likely_court: u16,
}

impl CourtView {
    pub fn on(&self) -> Option<&OnCourt> {
        if let CourtState::Taken(on) = &self.state { Some(on) } else { None }
    }
}

impl Club {
    pub(crate) fn court_views(&self, tournament: &Tournament, now: Moment) -> Vec<CourtView> {
        let state = |court| match self
            .match_on(tournament, court)
            .and_then(|(id, call)| self.on_court(id, call, now))
        {
            Some(on) => CourtState::Taken(Box::new(on)),
            None if tournament.day.closed_courts.contains(&court) => CourtState::Closed,
            None => CourtState::Free,
        };
        (1..=tournament.facts.courts).map(|court| CourtView { court, state: state(court) }).collect()
    }

    pub(super) fn on_court(&self, id: MatchId, call: &Call, now: Moment) -> Option<OnCourt> {
        let (category, fixture) = self.fixture(id)?;
        let (live, minutes) = (self.live_score(category, fixture), (minute(now) - minute(call.at)).max(0));
        let scored = self.sheet(category, id).filter(|sheet| sheet.turn.is_some() && live.is_some());
        let missing = call.missing.map(|since| since.is_some());
        let silence = scored.map(|sheet| now.as_second() - sheet.heard_at.as_second());
        // The break between games is itself two minutes of silence.
        let allowance =
            self.board(category, fixture).and_then(|board| board.stoppage?.0.seconds()).unwrap_or(0);
        Some(OnCourt {
            billed: self.billed(category, fixture),
            minutes: minutes as u32,
            is_calling: missing.0.contains(&true) || scored.is_none() && minutes < WALK_ON_MINUTES,
            missing,
            live,
            silent_minutes: silence
                .filter(|&seconds| seconds >= SILENT_SECONDS + allowance)
                .map(|it| (it / 60) as u32),
        })
    }

    pub(crate) fn upcoming(&self, forecast: &Forecast, waiting: &Waiting) -> Option<Upcoming> {
        let (category, fixture) = self.fixture(waiting.id)?;
        Some(Upcoming {
            billed: self.billed(category, fixture),
            time: self.clock(waiting.start, forecast.now),
            in_minutes: (waiting.start - forecast.now).try_into().unwrap_or(0),
            likely_court: waiting.court,
        })
    }
}
