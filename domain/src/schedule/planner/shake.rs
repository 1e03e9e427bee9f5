//! Small changes to an order of matches, aimed at what holds the finish back.

use fastrand::Rng;

use super::{Booking, FOREVER, Minute, Problem};

pub(super) struct Shaker<'a> {
    problem: &'a Problem,
    by_person: Vec<Vec<usize>>,
    /// The latest that each job can start without running into a pinned match that it leads to.
    deadlines: Vec<Minute>,
    /// The longest match, with its rest.
    stride: Minute,
}

impl<'a> Shaker<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let jobs = &problem.jobs;
        let mut deadlines: Vec<_> = jobs.iter().map(|job| job.pin.map_or(FOREVER, |pin| pin.start)).collect();
        for (index, job) in jobs.iter().enumerate().rev() {
            for &feeder in &job.after {
                deadlines[feeder] =
                    deadlines[feeder].min(deadlines[index] - problem.rest - jobs[feeder].minutes);
            }
        }
        let stride = jobs.iter().map(|job| job.minutes + problem.rest).max().unwrap_or(1);
        Self { problem, by_person: problem.jobs_by_person(), deadlines, stride }
    }

    /// Fills `keys` with a timetable's order, changed a little.
    pub fn shake(&self, bookings: &[Booking], keys: &mut Vec<Minute>, rng: &mut Rng) {
        let noise = if rng.u8(..4) == 0 { rng.i64(1..=self.stride) } else { 2 };
        let key =
            |(booking, &due): (&Booking, &Minute)| booking.start.min(due - self.stride) + rng.i64(0..=noise);
        keys.clear();
        keys.extend(bookings.iter().zip(&self.deadlines).map(key));

        let chain = self.critical_chain(bookings, rng);
        for _ in 0..rng.usize(1..=3) {
            let Some(&job) = rng.choice(&chain) else { return };
            let pull = rng.i64(1..=4 * self.stride);
            match (rng.u8(..3), rng.choice(&self.problem.jobs[job].people)) {
                (0, Some(&person)) => self.by_person[person].iter().for_each(|&own| keys[own] -= pull),
                (1, _) => keys[job] += pull,
                _ => keys[job] -= 2 * pull,
            }
        }
    }

    /// Back from the last match, through whatever each one last waited for.
    fn critical_chain(&self, bookings: &[Booking], rng: &mut Rng) -> Vec<usize> {
        let jobs = &self.problem.jobs;
        let mut latest = |among: &mut dyn Iterator<Item = usize>| {
            among.max_by_key(|&job| (bookings[job].start + jobs[job].minutes, rng.u8(..)))
        };
        let (mut chain, mut next) = (Vec::new(), latest(&mut (0..jobs.len())));
        while let Some(job) = next {
            chain.push(job);
            let shared = jobs[job].people.iter().flat_map(|&person| &self.by_person[person]);
            let before =
                shared.chain(&jobs[job].after).filter(|&&it| bookings[it].start < bookings[job].start);
            next = latest(&mut before.copied());
        }
        chain
    }
}
