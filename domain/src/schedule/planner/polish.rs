//! The lesser aims, pursued without moving the finish: short waits, and no clash for those who advance.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::{Booking, Minute, Problem, courts::Courts};

const TRIES_FOR_EACH_JOB: usize = 400;
const MOST_TRIES: usize = 300_000;

/// What a certain clash is worth, in minutes of one person's waiting.
const CLASH_MINUTES: f32 = 600.0;

/// Two jobs change places only if they are this close in the order of play, or they would seldom fit.
const NEIGHBOURS: usize = 60;

struct Polisher<'a> {
    problem: &'a Problem,
    bookings: Vec<Booking>,
    finish: Minute,
    courts: Courts,
    by_person: Vec<Vec<usize>>,
    followers: Vec<Vec<usize>>,
    /// For each job, those of other categories that may turn out to share a person, and what that costs.
    rivals: Vec<Vec<(usize, Minute)>>,
}

impl Problem {
    pub(super) fn polish(&self, bookings: Vec<Booking>, rng: &mut Rng) -> Vec<Booking> {
        let mut movable: Vec<_> = (0..self.jobs.len()).filter(|&job| self.jobs[job].pin.is_none()).collect();
        movable.sort_by_key(|&job| bookings[job].start);
        let mut courts = Courts::new(&self.courts, 1);
        self.jobs.iter().zip(&bookings).for_each(|(job, &booking)| courts.take(booking, job.minutes));
        let mut polisher = Polisher {
            problem: self,
            finish: self.finish(&bookings).unwrap_or(0),
            bookings,
            courts,
            by_person: self.jobs_by_person(),
            followers: self.followers(),
            rivals: self.rivals(),
        };

        for attempt in 0..(movable.len() * TRIES_FOR_EACH_JOB).min(MOST_TRIES) {
            let at = rng.usize(..movable.len());
            let near = rng.usize(at.saturating_sub(NEIGHBOURS)..movable.len().min(at + NEIGHBOURS));
            let (job, other) = (movable[at], movable[near]);
            if attempt % 4 == 0 {
                let beside = self.with_rest(other, polisher.bookings[other].start);
                polisher.shift(job, if rng.bool() { beside.from } else { beside.until });
            } else if polisher.swap(job, other) {
                movable.swap(at, near);
            }
        }
        polisher.bookings
    }

    fn rivals(&self) -> Vec<Vec<(usize, Minute)>> {
        let mut chances = BTreeMap::<usize, Vec<(usize, f32)>>::new();
        for (index, job) in self.jobs.iter().enumerate() {
            for (person, chance) in
                job.people.iter().map(|&known| (known, 1.0)).chain(job.hopefuls.iter().copied())
            {
                chances.entry(person).or_default().push((index, chance));
            }
        }
        let mut shared = vec![BTreeMap::<usize, f32>::new(); self.jobs.len()];
        for own in chances.values() {
            for &(job, chance) in own {
                let elsewhere =
                    own.iter().filter(|&&(other, _)| self.jobs[other].category != self.jobs[job].category);
                for &(other, other_chance) in elsewhere.filter(|&&(_, other)| chance * other < 1.0) {
                    *shared[job].entry(other).or_default() += chance * other_chance;
                }
            }
        }
        let price = |(other, chance): (usize, f32)| (other, (chance * CLASH_MINUTES).ceil() as Minute);
        shared.into_iter().map(|rivals| rivals.into_iter().map(price).collect()).collect()
    }
}

impl Polisher<'_> {
    fn swap(&mut self, one: usize, other: usize) -> bool {
        if self.problem.jobs[one].minutes != self.problem.jobs[other].minutes {
            return false;
        }
        self.bookings.swap(one, other);
        let after = (self.fits(one) && self.fits(other)).then(|| self.cost(one) + self.cost(other));
        self.bookings.swap(one, other);
        let is_better = after.is_some_and(|after| after < self.cost(one) + self.cost(other));
        if is_better {
            self.bookings.swap(one, other);
        }
        is_better
    }

    /// Moves a job to free court time, if that is better.
    fn shift(&mut self, job: usize, from: Minute) {
        let (old, minutes) = (self.bookings[job], self.problem.jobs[job].minutes);
        self.courts.give_back(old, minutes);
        let new = self.courts.earliest(from, minutes);
        self.bookings[job] = new;
        let after = self.fits(job).then(|| self.cost(job));
        self.bookings[job] = old;
        if after.is_some_and(|after| after < self.cost(job)) {
            self.bookings[job] = new;
        }
        self.courts.take(self.bookings[job], minutes);
    }

    fn fits(&self, index: usize) -> bool {
        let span = |job: usize| self.problem.with_rest(job, self.bookings[job].start);
        let (job, own) = (&self.problem.jobs[index], span(index));
        let mut others = job.people.iter().flat_map(|&person| &self.by_person[person]);
        (job.not_before..=self.finish - job.minutes).contains(&own.from)
            && job.after.iter().all(|&feeder| span(feeder).until <= own.from)
            && self.followers[index].iter().all(|&follower| own.until <= span(follower).from)
            && others.all(|&other| other == index || !span(other).overlaps(own))
    }

    /// The waits on either side of a job for each of its people, and the clashes that it risks.
    fn cost(&self, index: usize) -> Minute {
        let span = |job: usize| self.problem.with_rest(job, self.bookings[job].start);
        let stay = |&person: &usize| {
            let spans = || self.by_person[person].iter().map(|&job| span(job));
            spans().map(|it| it.until).max().unwrap_or(0) - spans().map(|it| it.from).min().unwrap_or(0)
        };
        let job = &self.problem.jobs[index];
        let risks = self.rivals[index].iter().filter(|&&(rival, _)| span(rival).overlaps(span(index)));
        // Those who come through a feeder wait as well.
        let fed = job.after.iter().map(|&feeder| span(index).from - span(feeder).until).min().unwrap_or(0);
        job.people.iter().map(stay).sum::<Minute>() + fed + risks.map(|&(_, price)| price).sum::<Minute>()
    }
}
