//! From an order of matches to a timetable: each in turn takes the first time that clashes with nothing.

use super::{Booking, Minute, Problem, Span, courts::Courts};

/// Holds its buffers, as a search places the same problem thousands of times.
pub(super) struct Placer<'a> {
    problem: &'a Problem,
    courts: Courts,
    engagements: Vec<Vec<Span>>,
    order: Vec<(Minute, usize)>,
    pub bookings: Vec<Booking>,
}

impl Problem {
    /// Places the jobs in the order of their keys, lowest first, except that feeders always lead.
    pub fn place(&self, keys: impl Iterator<Item = Minute>) -> Vec<Booking> {
        let mut placer = Placer::new(self);
        placer.place(keys);
        placer.bookings
    }
}

impl<'a> Placer<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let shortest = problem.jobs.iter().map(|job| job.minutes).min().unwrap_or(1);
        Self {
            problem,
            courts: Courts::new(&problem.courts, shortest),
            engagements: vec![Vec::new(); problem.jobs_by_person().len()],
            order: Vec::new(),
            bookings: vec![Booking::default(); problem.jobs.len()],
        }
    }

    pub fn place(&mut self, keys: impl Iterator<Item = Minute>) {
        let jobs = &self.problem.jobs;
        self.courts.reset(&self.problem.courts);
        self.engagements.iter_mut().for_each(Vec::clear);
        self.order.clear();
        for (index, (job, key)) in jobs.iter().zip(keys).enumerate() {
            let key = job.after.iter().fold(key, |key, &feeder| key.max(self.order[feeder].0));
            self.order.push((key, index));
            job.pin.into_iter().for_each(|pin| self.book(index, pin));
        }
        self.order.sort_unstable();

        for turn in 0..jobs.len() {
            let (_, job) = self.order[turn];
            if jobs[job].pin.is_none() {
                self.book(job, self.first_opening(job));
            }
        }
    }

    /// When a job's feeders have ended, and their people have rested.
    pub fn fed_by(&self, job: usize) -> Minute {
        let rested = |&feeder: &usize| self.problem.with_rest(feeder, self.bookings[feeder].start).until;
        self.problem.jobs[job].after.iter().map(rested).max().unwrap_or(Minute::MIN)
    }

    fn first_opening(&self, index: usize) -> Booking {
        let job = &self.problem.jobs[index];
        let mut booking = self
            .courts
            .earliest(self.people_free(index, job.not_before.max(self.fed_by(index))), job.minutes);
        loop {
            match self.people_free(index, booking.start) {
                start if start == booking.start => return booking,
                later => booking = self.courts.earliest(later, job.minutes),
            }
        }
    }

    fn people_free(&self, job: usize, mut start: Minute) -> Minute {
        loop {
            let tried = start;
            for &person in &self.problem.jobs[job].people {
                for engagement in &self.engagements[person] {
                    if engagement.overlaps(self.problem.with_rest(job, start)) {
                        start = engagement.until;
                    }
                }
            }
            if start == tried {
                return start;
            }
        }
    }

    fn book(&mut self, index: usize, booking: Booking) {
        let (job, span) = (&self.problem.jobs[index], self.problem.with_rest(index, booking.start));
        self.courts.take(booking, job.minutes);
        job.people.iter().for_each(|&person| self.engagements[person].push(span));
        self.bookings[index] = booking;
    }
}
