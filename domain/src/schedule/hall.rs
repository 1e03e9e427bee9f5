//! Who is on court, who is resting and who has not come, at one minute.

use super::{
    Call,
    hours::minute,
    pace::Pace,
    planner::{FOREVER, Minute, Span},
};
use crate::{
    Club, EntryId, MatchId, PersonId,
    draw::{DrawStatus, Fixture, Occupant},
    entries::Category,
    scoring::BySide,
    tournament::Tournament,
};
use std::collections::HashMap;

/// A match that has overrun is expected to need this much longer, however long that goes on.
const OVERRUN_MINUTES: Minute = 4;

/// Someone who has not checked in is not expected on court sooner than this.
const ABSENT_MINUTES: Minute = 30;

/// A match that the desk takes off court is not offered again for this long.
const SET_ASIDE_MINUTES: Minute = 10;

/// A day may start this much before its time. A match that is scored earlier is someone trying things out.
const EARLY_START_MINUTES: Minute = 3 * 60;

/// A tournament that opened longer ago, and has not begun, is being written up after the event.
const LATE_START_MINUTES: Minute = 12 * 60;

pub(super) struct Hall<'a> {
    pub club: &'a Club,
    pub tournament: &'a Tournament,
    pub now: Minute,
    pub pace: Pace,
    /// The expected end of each match that is under way.
    pub ends: HashMap<MatchId, Minute>,
    pub playing: HashMap<PersonId, MatchId>,
    /// When each person last came off court.
    pub came_off: HashMap<PersonId, Minute>,
}

impl Category {
    pub(super) fn people_in(&self, sides: BySide<EntryId>) -> impl Iterator<Item = PersonId> {
        sides.0.into_iter().flat_map(|entry| self.people(entry)).copied()
    }

    /// Those who are known to play in a match.
    pub(super) fn known_people(&self, id: MatchId) -> impl Iterator<Item = PersonId> {
        let entries = self.progress().matches[&id].seats.0.into_iter().filter_map(Occupant::entry);
        entries.flat_map(|entry| self.people(entry)).copied()
    }
}

impl Club {
    pub(crate) fn playable<'a>(&'a self, tournament: &'a Tournament) -> impl Iterator<Item = &'a Category> {
        let is_published =
            |it: &&Category| it.draw.as_ref().is_some_and(|draw| draw.status == DrawStatus::Published);
        self.categories_of(tournament).filter(is_published)
    }
}

impl<'a> Hall<'a> {
    pub fn at(club: &'a Club, tournament: &'a Tournament, now: Minute) -> Self {
        let (pace, ends, playing, came_off) =
            (Pace::of(club, tournament), HashMap::new(), HashMap::new(), HashMap::new());
        let mut hall = Self { club, tournament, now, pace, ends, playing, came_off };
        for category in club.playable(tournament) {
            for (id, recorded) in category.results.iter().filter(|(_, it)| it.result.score.ending.has_score())
            {
                let at = tournament.day.stints.get(id).map_or(recorded.played_at, |stint| stint.until);
                hall.rest_from(minute(at), recorded.result.people.0.iter().flatten().copied());
            }
        }
        for &id in tournament.day.reports.keys() {
            if let Some(((category, _), stint)) = club.fixture(id).zip(club.stint_of(tournament, id)) {
                hall.rest_from(minute(stint.until), category.known_people(id));
            }
        }
        for (id, call) in club.calls(tournament) {
            let Some((category, fixture)) = club.fixture(id) else { continue };
            hall.ends.insert(id, now + hall.minutes_left(category, fixture, Some(call)));
            // A scorer can start a match that the desk never called. One that has a court counts first.
            for person in category.people_in(call.sides) {
                let known = hall.playing.entry(person).or_insert(id);
                *known = if call.court.is_some() { id } else { *known };
            }
        }
        hall
    }

    fn rest_from(&mut self, at: Minute, people: impl Iterator<Item = PersonId>) {
        people.for_each(|person| {
            _ = self.came_off.entry(person).and_modify(|last| *last = at.max(*last)).or_insert(at)
        });
    }

    pub fn rest(&self) -> Minute {
        self.tournament.facts.rest_minutes.into()
    }

    pub fn has_begun(&self) -> bool {
        !(self.came_off.is_empty() && self.ends.is_empty())
    }

    /// From when the courts can be used: the opening, unless the day has started early or late.
    pub fn doors(&self) -> Minute {
        let opening = self.tournament.opening();
        if self.has_begun() && self.now >= opening - EARLY_START_MINUTES {
            self.now
        } else {
            self.now.max(opening)
        }
    }

    pub fn plan_from(&self) -> Minute {
        let opening = self.tournament.opening();
        if !self.has_begun() && self.now > opening + LATE_START_MINUTES { opening } else { self.doors() }
    }

    pub fn minutes_left(&self, category: &Category, fixture: &Fixture, call: Option<&Call>) -> Minute {
        let whole = self.pace.minutes(category, fixture);
        match (self.club.board(category, fixture).filter(|board| !board.played_games().is_empty()), call) {
            (Some(board), _) => (whole as f64 * board.share_left()).ceil().max(1.0) as Minute,
            (None, Some(call)) => {
                (whole - (self.now - minute(call.at)).max(0)).max(OVERRUN_MINUTES.min(whole))
            }
            (None, None) => whole,
        }
    }

    /// Nobody is absent unless the desk is checking people in. Whoever has played is here.
    pub fn is_absent(&self, person: PersonId) -> bool {
        let here = &self.tournament.checked_in;
        !(here.is_empty()
            || here.contains(&person)
            || self.came_off.contains_key(&person)
            || self.playing.contains_key(&person))
    }

    pub fn set_aside_until(&self, id: MatchId) -> Option<Minute> {
        Some(minute(*self.tournament.day.recalls.get(&id)?) + SET_ASIDE_MINUTES)
            .filter(|&until| until > self.now)
    }

    pub fn expected_at(&self, person: PersonId) -> Option<Minute> {
        let arrival = self.tournament.day.arrivals.get(&person);
        arrival.filter(|_| !self.tournament.checked_in.contains(&person)).map(|&at| minute(at))
    }

    pub fn free_from(&self, person: PersonId) -> Minute {
        let off_court =
            self.playing.get(&person).map(|id| self.ends[id]).or(self.came_off.get(&person).copied());
        let absent = (self.has_begun() && self.is_absent(person)).then_some(self.now + ABSENT_MINUTES);
        [off_court.map(|at| at + self.rest()), self.expected_at(person), absent]
            .into_iter()
            .flatten()
            .max()
            .unwrap_or(0)
    }

    /// With every court closed by hand, they all count, as some must open again.
    pub fn court_spans(&self, from: Minute) -> Vec<Vec<Span>> {
        let spans = |heeds_closing: bool| -> Vec<Vec<Span>> {
            let open = |court| match self.club.match_on(self.tournament, court) {
                _ if heeds_closing && self.tournament.day.closed_courts.contains(&court) => Vec::new(),
                Some((id, _)) => self.tournament.open_spans(court, from.max(self.ends[&id])),
                None => self.tournament.open_spans(court, from),
            };
            (1..=self.tournament.facts.courts).map(open).collect()
        };
        Some(spans(true))
            .filter(|courts| courts.iter().flatten().any(|it| it.until == FOREVER))
            .unwrap_or_else(|| spans(false))
    }
}
