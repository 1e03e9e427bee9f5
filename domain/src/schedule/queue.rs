//! Who can go on next, and why the others cannot.

use std::collections::HashSet;

use super::{
    hall::Hall,
    hours::minute,
    planner::{Booking, Minute, Span},
    workload::Workload,
};
use crate::{MatchId, PersonId, draw::MatchNumber, text};

#[derive(Debug)]
pub(crate) struct Waiting {
    pub id: MatchId,
    pub start: Minute,
    pub minutes: Minute,
    pub court: u16,
    pub people: Vec<PersonId>,
    pub hold: Option<Hold>,
    /// It has been called, and needs a court to carry on.
    pub is_under_way: bool,
}

impl Waiting {
    pub fn has_sides(&self) -> bool {
        self.hold != Some(Hold::Undecided)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hold {
    Undecided,
    Playing {
        person: PersonId,
        id: MatchId,
    },
    Expected {
        person: PersonId,
        at: Minute,
    },
    Absent(PersonId),
    Resting {
        person: PersonId,
        until: Minute,
    },
    Pinned(Minute),
    /// Its tie starts then.
    Later(Minute),
    /// The desk has just taken it off court, and so does not want it called straight back.
    SetAside(Minute),
    /// Playing now would keep them from a match that matters more to the finish.
    KeptFor {
        person: PersonId,
        id: MatchId,
    },
}

impl Hold {
    /// Whether the desk cannot overrule it.
    pub const fn is_firm(self) -> bool {
        matches!(self, Self::Undecided | Self::Playing { .. })
    }
}

impl Hall<'_> {
    /// What stops a match's people from going on now, the firmest reason first.
    pub fn hold(&self, people: &[PersonId]) -> Option<Hold> {
        let people = || people.iter().copied();
        let playing =
            people().find_map(|person| Some(Hold::Playing { person, id: *self.playing.get(&person)? }));
        let latest = |time: &dyn Fn(PersonId) -> Option<Minute>| {
            people().filter_map(|person| Some((time(person)?, person))).max().filter(|&(at, _)| at > self.now)
        };
        playing
            .or_else(|| {
                latest(&|person| self.expected_at(person)).map(|(at, person)| Hold::Expected { person, at })
            })
            .or_else(|| people().find(|&person| self.is_absent(person)).map(Hold::Absent))
            .or_else(|| {
                let rested = latest(&|person| Some(self.came_off.get(&person)? + self.rest()));
                rested.map(|(until, person)| Hold::Resting { person, until })
            })
    }

    /// What stops a match that is under way from taking a court: one of its people being on another.
    pub fn hold_under_way(&self, id: MatchId, people: &[PersonId]) -> Option<Hold> {
        let elsewhere = |&person| {
            Some(Hold::Playing { person, id: *self.playing.get(&person).filter(|&&other| other != id)? })
        };
        people.iter().find_map(elsewhere)
    }

    pub fn queue(&self, load: &Workload, bookings: &[Booking], keys: &[Minute]) -> Vec<Waiting> {
        let jobs = &load.problem.jobs;
        let mut order: Vec<_> = (0..jobs.len()).collect();
        order.sort_by_key(|&job| (bookings[job].start, keys[job], bookings[job].court));
        let mut first_job = vec![None; load.people.len()];
        let waiting = |index: usize| {
            let (id, job, Booking { court, start }) = (load.matches[index], &jobs[index], bookings[index]);
            let people: Vec<_> = job.people.iter().map(|&person| load.people[person]).collect();
            let is_doubtful = people.iter().any(|&person| self.is_absent(person));
            let kept = job.people.iter().filter_map(|&person| {
                // Nobody is kept for a match that may never be played.
                let first =
                    if is_doubtful { first_job[person]? } else { *first_job[person].get_or_insert(index) };
                let is_in_the_way =
                    first != index && bookings[first].start < self.now + job.minutes + self.rest();
                is_in_the_way.then(|| Hold::KeptFor { person: load.people[person], id: load.matches[first] })
            });
            let kept = kept.last();
            let pin =
                self.tournament.day.plan.get(&id).filter(|it| it.is_pinned).map(|it| minute(it.starts_at));
            let is_under_way = self.ends.contains_key(&id);
            let hold = match self.club.category_of_match(id).ok().and_then(|category| category.sides(id)) {
                None => Some(Hold::Undecided),
                Some(_) if is_under_way => self.hold_under_way(id, &people),
                Some(_) => self
                    .hold(&people)
                    .or(self.sitting(id).map(|it| minute(it.0)).filter(|&at| at > self.now).map(Hold::Later))
                    .or(pin.filter(|&at| at > self.now).map(Hold::Pinned))
                    .or(self.set_aside_until(id).map(Hold::SetAside))
                    .or(kept),
            };
            // Courts that are equally free are alike to the planner, but people have read the plan.
            let planned = self.tournament.day.plan.get(&id).filter(|it| {
                minute(it.starts_at) == start && !self.tournament.day.closed_courts.contains(&it.court)
            });
            let court =
                planned.map_or(court as u16 + 1, |planned| planned.court.min(self.tournament.facts.courts));
            Waiting { id, start, minutes: job.minutes, court, people, hold, is_under_way }
        };
        order.into_iter().map(waiting).collect()
    }

    /// The start and the courts of a match's tie, if it is part of one.
    fn sitting(&self, id: MatchId) -> Option<(jiff::Timestamp, &[u16])> {
        self.club.category_of_match(id).ok()?.sitting(id).map(|it| (it.starts_at, &it.courts[..]))
    }

    /// The first ready matches, one for each free court, with nobody in two of them.
    pub fn offers(&self, queue: &[Waiting]) -> Vec<(u16, MatchId)> {
        let (tournament, plan) = (self.tournament, &self.tournament.day.plan);
        let mut free: Vec<_> =
            (1..=tournament.facts.courts).filter(|&it| self.club.is_free(tournament, it)).collect();
        let pin =
            |waiting: &Waiting| plan.get(&waiting.id).filter(|it| it.is_pinned && !waiting.is_under_way);
        let pins: Vec<_> = queue.iter().filter_map(|it| Some((it.id, pin(it)?.court, it.start))).collect();
        let (mut offers, mut offered) = (Vec::new(), HashSet::new());
        for waiting in queue.iter().filter(|it| it.hold.is_none()) {
            let is_reserved = |court: u16| {
                pins.iter().any(|&(id, on, start)| {
                    id != waiting.id && on == court && (self.now..self.now + waiting.minutes).contains(&start)
                })
            };
            let is_usable = |court: &u16| {
                *court <= tournament.facts.courts && !tournament.day.closed_courts.contains(court)
            };
            let wanted = pin(waiting).map(|pin| pin.court).filter(is_usable);
            let of_tie =
                self.sitting(waiting.id).map(|(_, courts)| courts).filter(|it| it.iter().any(is_usable));
            let is_allowed =
                |court| !is_reserved(court) && of_tie.is_none_or(|courts| courts.contains(&court));
            let suits = |&(_, &court): &(usize, &u16)| {
                wanted.map_or_else(|| is_allowed(court), |wanted| wanted == court)
            };
            let planned = plan.get(&waiting.id).map(|planned| planned.court);
            let found = free.iter().enumerate().filter(suits).min_by_key(|&(_, &court)| {
                (!self.is_in_hours(court, waiting.minutes), Some(court) != planned)
            });
            if let Some((at, _)) =
                found.filter(|_| waiting.people.iter().all(|person| !offered.contains(person)))
            {
                offers.push((free.remove(at), waiting.id));
                offered.extend(waiting.people.iter().copied());
            }
        }
        offers
    }

    /// Whether a match that started now would end before the court's session does.
    pub fn is_in_hours(&self, court: u16, minutes: Minute) -> bool {
        let wanted = Span { from: self.now, until: self.now + minutes };
        self.tournament
            .open_spans(court, self.now.max(self.tournament.opening()))
            .first()
            .is_some_and(|open| open.holds(wanted))
    }
}

impl crate::Club {
    /// A hold in a few words, and then who and how long.
    pub(super) fn explain_hold(
        &self,
        tournament: &crate::tournament::Tournament,
        hold: Hold,
        now: Minute,
    ) -> (String, String) {
        let name = |person| self.roster.distinct_name(person);
        let number = |id| self.fixture(id).map_or(MatchNumber(0), |(_, fixture)| fixture.number);
        match hold {
            Hold::Undecided => ("Sides not known".to_owned(), "It waits for earlier results".to_owned()),
            Hold::Playing { person, id } => (
                self.court_of(tournament, id)
                    .map_or("Playing".to_owned(), |court| format!("Playing on court {court}")),
                format!("{} is in {}", name(person), number(id)),
            ),
            Hold::Expected { person, at } => (
                "Arriving late".to_owned(),
                format!("{} is expected at {}", name(person), self.clock(at, now)),
            ),
            Hold::Absent(person) => ("Not here".to_owned(), format!("{} has not checked in", name(person))),
            Hold::Resting { person, until } => (
                format!("Resting {}", text::count(until - now, "min", "min")),
                format!("{} rests until {}", name(person), self.clock(until, now)),
            ),
            Hold::SetAside(until) => {
                ("Taken off court".to_owned(), format!("It is offered again at {}", self.clock(until, now)))
            }
            Hold::Later(at) => ("Later".to_owned(), format!("Its tie starts at {}", self.clock(at, now))),
            Hold::Pinned(at) => ("Pinned".to_owned(), format!("It is pinned to {}", self.clock(at, now))),
            Hold::KeptFor { person, id } => {
                (format!("After {}", number(id)), format!("{} plays {} first", name(person), number(id)))
            }
        }
    }
}
