//! A time before which no timetable can finish.

use std::cmp::Reverse;

use super::{Minute, Problem};

impl Problem {
    /// The larger of what the courts need and what the busiest person needs, each with the rounds that
    /// must follow.
    pub fn lower_bound(&self) -> Minute {
        let (heads, tails) = (self.heads(), self.tails());
        let courts = self.courts.iter().filter(|open| !open.is_empty()).count().max(1);
        // Whatever has at least a given tail must all be played, and then that tail.
        let shared = |mut jobs: Vec<usize>, lanes: usize, gap: Minute| {
            jobs.sort_by_key(|&job| Reverse(tails[job]));
            let (mut load, mut start, mut bound) = (0, Minute::MAX, Minute::MIN);
            for job in jobs {
                load += self.jobs[job].minutes + gap;
                start = start.min(heads[job]);
                let busy = load.cast_unsigned().div_ceil(lanes as u64).cast_signed() - gap;
                bound = bound.max(start + busy + tails[job]);
            }
            bound
        };
        let chains = self.jobs.iter().enumerate().map(|(at, job)| heads[at] + job.minutes + tails[at]);
        let people = self.jobs_by_person().into_iter().map(|own| shared(own, 1, self.rest));
        people.chain(chains).fold(shared((0..self.jobs.len()).collect(), courts, 0), Minute::max)
    }

    pub(super) fn opening(&self) -> Minute {
        self.courts.iter().filter_map(|open| Some(open.first()?.from)).min().unwrap_or(0)
    }

    /// The earliest that each job could start, with the hall to itself and its feeders.
    pub(super) fn heads(&self) -> Vec<Minute> {
        let (opening, mut heads) = (self.opening(), Vec::<Minute>::new());
        for job in &self.jobs {
            let fed = job.after.iter().map(|&feeder| self.with_rest(feeder, heads[feeder]).until);
            heads.push(
                job.pin.map_or_else(|| fed.fold(job.not_before.max(opening), Minute::max), |pin| pin.start),
            );
        }
        heads
    }

    /// The least time from each job's end to the finish.
    pub(super) fn tails(&self) -> Vec<Minute> {
        let mut tails = vec![0; self.jobs.len()];
        for (index, job) in self.jobs.iter().enumerate().rev() {
            for &feeder in &job.after {
                tails[feeder] = tails[feeder].max(self.rest + job.minutes + tails[index]);
            }
        }
        tails
    }
}
