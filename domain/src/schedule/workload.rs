//! What is left of a tournament, put as a problem for the planner.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;

use super::{
    Call,
    hall::Hall,
    hours::minute,
    planner::{Booking, Job, Minute, Problem},
};
use crate::{
    MatchId, PersonId,
    draw::{Fixture, Source},
    entries::Category,
};

#[derive(Debug, PartialEq)]
pub(super) struct Workload {
    pub problem: Problem,
    /// The match that each job stands for.
    pub matches: IndexSet<MatchId>,
    pub people: IndexSet<PersonId>,
}

impl Hall<'_> {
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
