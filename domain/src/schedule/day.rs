//! What is stored about a tournament's day, and who is on court as it stands.

use std::collections::{BTreeSet, HashMap};

use indexmap::IndexMap;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Period, ScheduleRefusal};
use crate::{
    CategoryId, Club, EntryId, MatchId, PersonId,
    draw::Fixture,
    entries::Category,
    scoring::{BySide, Report},
    tournament::Tournament,
};

#[derive(Clone, Debug, Default)]
pub struct Day {
    pub rules: DayRules,
    pub hours: Vec<Period>,
    /// When those who come late are expected.
    pub arrivals: IndexMap<PersonId, Timestamp>,
    pub plan: HashMap<MatchId, Planned>,
    pub closed_courts: BTreeSet<u16>,
    /// Read through [`Club::calls`], which passes over those that a correction has overtaken.
    pub(super) calls: IndexMap<MatchId, Call>,
    /// Where and when called matches were played.
    pub(super) stints: HashMap<MatchId, Stint>,
    /// When matches were last put back in the queue.
    pub(super) recalls: HashMap<MatchId, Timestamp>,
    pub(crate) reports: IndexMap<MatchId, Vec<Report>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct DayRules {
    /// Whether the next match is called as soon as a court is free.
    pub calls_automatically: bool,
    pub player_scoring: PlayerScoring,
    /// How long someone who is missing has, before the desk is offered a walkover.
    pub no_show_minutes: u16,
}

impl Default for DayRules {
    fn default() -> Self {
        Self { calls_automatically: false, player_scoring: PlayerScoring::Off, no_show_minutes: 10 }
    }
}

/// What players may do for their own matches. Each includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PlayerScoring {
    Off,
    Report,
    Live,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Planned {
    pub court: u16,
    pub starts_at: Timestamp,
    pub minutes: u16,
    /// Placed by hand, so that planning again leaves it there.
    pub is_pinned: bool,
}

/// A match that has been called, and has no result yet.
#[derive(Clone, Debug)]
pub struct Call {
    /// None while it waits for another court, or is scored on one that the desk does not know.
    pub court: Option<u16>,
    pub sides: BySide<EntryId>,
    pub at: Timestamp,
    /// Since when each side has been waited for.
    pub missing: BySide<Option<Timestamp>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stint {
    pub court: Option<u16>,
    pub from: Timestamp,
    pub until: Timestamp,
}

impl Day {
    pub(crate) fn leave_court(&mut self, id: MatchId, until: Timestamp) {
        if let Some(Call { court, at, .. }) = self.calls.shift_remove(&id) {
            self.stints.insert(id, Stint { court, from: at, until });
        }
    }

    /// Until the desk plans or calls something, an estimate would only be a guess at how it works.
    pub(crate) fn is_in_use(&self) -> bool {
        !(self.plan.is_empty() && self.calls.is_empty() && self.stints.is_empty())
    }

    /// Courts that a tournament no longer has hold no match.
    pub(crate) fn keep_to(&mut self, courts: u16) {
        self.calls.values_mut().for_each(|call| _ = call.court.take_if(|court| *court > courts));
        self.closed_courts.retain(|&court| court <= courts);
    }
}

impl Tournament {
    pub(crate) fn require_court(&self, court: u16) -> Result<(), ScheduleRefusal> {
        let courts = self.facts.courts;
        (1..=courts).contains(&court).then_some(()).ok_or(ScheduleRefusal::NoSuchCourt { court, courts })
    }
}

impl Club {
    pub(crate) fn change_day(&mut self, category: CategoryId, change: impl FnOnce(&mut Day)) {
        let tournament = self.categories.get(&category).map(|category| category.tournament);
        if let Some(tournament) = tournament.and_then(|id| self.tournaments.get_mut(&id)) {
            change(&mut tournament.day);
        }
    }

    pub(crate) fn fixture(&self, id: MatchId) -> Option<(&Category, &Fixture)> {
        let category = self.category_of_match(id).ok()?;
        Some((category, category.fixture(id).ok()?))
    }

    pub(crate) fn call_of<'a>(&self, tournament: &'a Tournament, id: MatchId) -> Option<&'a Call> {
        let (call, category) = (tournament.day.calls.get(&id)?, self.category_of_match(id).ok()?);
        (category.is_open(id) && category.sides(id) == Some(call.sides)).then_some(call)
    }

    /// The matches that are under way, in the order that they were called.
    pub(crate) fn calls<'a>(&self, tournament: &'a Tournament) -> impl Iterator<Item = (MatchId, &'a Call)> {
        tournament.day.calls.keys().filter_map(move |&id| Some((id, self.call_of(tournament, id)?)))
    }

    pub(super) fn match_on<'a>(&self, tournament: &'a Tournament, court: u16) -> Option<(MatchId, &'a Call)> {
        let (&id, _) = tournament.day.calls.iter().find(|(_, call)| call.court == Some(court))?;
        Some((id, self.call_of(tournament, id)?))
    }

    pub(crate) fn is_free(&self, tournament: &Tournament, court: u16) -> bool {
        tournament.require_court(court).is_ok()
            && !tournament.day.closed_courts.contains(&court)
            && self.match_on(tournament, court).is_none()
    }

    /// Where a match is being played, or was.
    pub(crate) fn court_of(&self, tournament: &Tournament, id: MatchId) -> Option<u16> {
        match self.call_of(tournament, id) {
            Some(call) => call.court,
            None => self.stint_of(tournament, id)?.court,
        }
    }

    pub(super) fn stint_of(&self, tournament: &Tournament, id: MatchId) -> Option<Stint> {
        let category = self.category_of_match(id).ok()?;
        tournament.day.stints.get(&id).copied().filter(|_| self.is_over(category, id))
    }

    /// Whether a match needs no more court time. One that was called and then reported is over before it has a result.
    pub(super) fn is_over(&self, category: &Category, id: MatchId) -> bool {
        let has_left =
            || self.tournaments.get(&category.tournament).is_some_and(|it| it.day.stints.contains_key(&id));
        !category.is_open(id) || self.reports(category, id).any(|report| report.score.is_some()) && has_left()
    }
}
