//! What is left of a tournament, put as a problem for the planner.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;

use super::{
    Call,
    hours::minute,
    pace::Pace,
    planner::{Booking, FOREVER, Job, Minute, Problem, Span},
};
use crate::{
    Club, EntryId, MatchId, PersonId,
    draw::{DrawStatus, Fixture, Occupant, Source},
    entries::Category,
    scoring::BySide,
    tournament::Tournament,
};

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

/// The hall at one minute: who is on court, who is resting, and who has not come.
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

#[derive(Debug, PartialEq)]
pub(super) struct Workload {
    pub problem: Problem,
    /// The match that each job stands for.
    pub matches: IndexSet<MatchId>,
    pub people: IndexSet<PersonId>,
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

    fn free_from(&self, person: PersonId) -> Minute {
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

    /// Every match that is neither over nor on a court.
    pub fn workload<'c>(&self, categories: impl Iterator<Item = &'c Category>, from: Minute) -> Workload {
        let problem = Problem { courts: self.court_spans(from), rest: self.rest(), jobs: Vec::new() };
        let mut load = Workload { problem, matches: IndexSet::new(), people: IndexSet::new() };
        for (position, category) in categories.enumerate() {
            let mut by_group = HashMap::<u16, Vec<MatchId>>::new();
            for fixture in category.fixtures().filter(|it| !self.club.is_over(category, it.id)) {
                by_group.entry(fixture.slot.group().unwrap_or(u16::MAX)).or_default().push(fixture.id);
                let call = self.club.call_of(self.tournament, fixture.id);
                if call.is_none_or(|call| call.court.is_none()) {
                    let feeders = fixture.sources.0.into_iter().flat_map(|source| match source {
                        Source::Entry(_) => Vec::new(),
                        Source::Qualifier { group, .. } => by_group.get(&group).cloned().unwrap_or_default(),
                        Source::Winner(id) | Source::Loser(id) | Source::LoserAfterBye(id, _) => vec![id],
                    });
                    let job = self.job(category, fixture, call, feeders, &mut load);
                    load.problem.jobs.push(Job { category: position, ..job });
                    load.matches.insert(fixture.id);
                }
            }
        }
        load.settle_pins();
        load
    }

    fn job(
        &self,
        category: &Category,
        fixture: &Fixture,
        call: Option<&Call>,
        feeders: impl Iterator<Item = MatchId>,
        load: &mut Workload,
    ) -> Job {
        let mut job = Job { minutes: self.minutes_left(category, fixture, call), ..Job::default() };
        let tie_start =
            category.sitting(fixture.id).filter(|_| call.is_none()).map(|it| minute(it.starts_at));
        job.not_before = self.set_aside_until(fixture.id).max(tie_start).unwrap_or(0);
        for person in category.known_people(fixture.id) {
            job.people.push(load.people.insert_full(person).0);
            job.not_before = job.not_before.max(if call.is_some() { 0 } else { self.free_from(person) });
        }
        for feeder in feeders {
            match load.matches.get_index_of(&feeder) {
                Some(index) => job.after.push(index),
                None => {
                    job.not_before =
                        job.not_before.max(self.ends.get(&feeder).map_or(0, |end| end + self.rest()))
                }
            }
        }
        let pin =
            self.tournament.day.plan.get(&fixture.id).filter(|planned| planned.is_pinned && call.is_none());
        job.pin = pin.map(|pin| Booking { court: usize::from(pin.court) - 1, start: minute(pin.starts_at) });
        job
    }
}

impl Workload {
    /// A pin that can no longer be kept only says how early its match may be.
    fn settle_pins(&mut self) {
        let clashes = self.pins_only().map(|(problem, bookings, jobs)| {
            problem
                .clashes(&bookings)
                .into_iter()
                .filter_map(|clash| Some(jobs[*clash.jobs().last()?]))
                .collect::<HashSet<_>>()
        });
        clashes.into_iter().flatten().for_each(|job| self.loosen(job));
    }

    pub fn loosen(&mut self, job: usize) {
        let job = &mut self.problem.jobs[job];
        job.not_before = job.not_before.max(job.pin.take().map_or(0, |pin| pin.start));
    }

    fn pins_only(&self) -> Option<(Problem, Vec<Booking>, Vec<usize>)> {
        let pinned = self.problem.jobs.iter().enumerate().filter_map(|(index, job)| Some((index, job.pin?)));
        let (indexes, bookings): (Vec<_>, Vec<_>) = pinned.unzip();
        let jobs = indexes
            .iter()
            .map(|&index| Job { after: Vec::new(), ..self.problem.jobs[index].clone() })
            .collect();
        (!indexes.is_empty()).then(|| {
            (
                Problem { courts: self.problem.courts.clone(), rest: self.problem.rest, jobs },
                bookings,
                indexes,
            )
        })
    }

    /// Places the matches in the order of `keys`, letting go of pins that their feeders run into.
    pub fn place(&mut self, keys: &[Minute]) -> Vec<Booking> {
        loop {
            let bookings = self.problem.place(keys.iter().copied());
            let jobs = &self.problem.jobs;
            let is_overrun = |&job: &usize| {
                let fed = jobs[job]
                    .after
                    .iter()
                    .map(|&it| bookings[it].start + jobs[it].minutes + self.problem.rest);
                jobs[job].pin.is_some_and(|pin| fed.max().is_some_and(|fed| fed > pin.start))
            };
            match (0..jobs.len()).filter(is_overrun).collect::<Vec<_>>() {
                overrun if overrun.is_empty() => return bookings,
                overrun => overrun.into_iter().for_each(|job| self.loosen(job)),
            }
        }
    }
}
