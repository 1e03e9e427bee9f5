//! Looking for the order that finishes first.
//!
//! Each round shakes the order, packs the day backwards from its end, and packs it forwards again. The
//! backward pass finds out which matches cannot wait, and the forward pass lets those go first.

use fastrand::Rng;

use super::{Booking, FOREVER, Job, Minute, Problem, Span, place::Placer, shake::Shaker, squeeze::Squeeze};

/// In looks at a court, which is where the time goes.
pub(super) const THOROUGH: usize = 15_000_000;

/// In looks at a tick or a bond, which cost much less.
pub(super) const SQUEEZING: usize = 220_000_000;

/// Placing a job costs about this many looks, besides one at each court.
const JOB_COST: usize = 24;

/// Matches that end this close to the finish are what keeps it from coming forward.
const CLOSING_MINUTES: Minute = 120;

/// Rounds without progress, after which the search moves on from wherever it lands.
const PATIENCE: usize = 150;

/// A longer programme is not squeezed, as that takes a cell for every tick of it.
const SQUEEZED_MINUTES: Minute = 3 * 24 * 60;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Cost {
    /// How far feeders run into the pinned matches that they feed.
    overrun: Minute,
    finish: Minute,
    crowding: Minute,
}

impl Problem {
    pub(super) fn search(&self, effort: usize, rng: &mut Rng) -> Vec<Booking> {
        let (mirror, bound) = (self.mirror(), self.lower_bound());
        let (mut forwards, mut backwards) = (Placer::new(self), Placer::new(&mirror));
        forwards.place(self.urgency().into_iter());
        let mut best = (self.cost(&forwards), forwards.bookings.clone());
        let (mut current, mut stale) = (best.clone(), 0);

        let (shaker, mut keys) = (Shaker::new(self), Vec::new());
        for _ in 0..=effort / (3 * self.jobs.len() * (self.courts.len() + JOB_COST)).max(1) {
            if best.0.overrun == 0 && best.0.finish <= bound {
                break;
            }
            shaker.shake(&current.1, &mut keys, rng);
            forwards.place(keys.iter().copied());
            let shaken = (self.cost(&forwards), forwards.bookings.clone());
            let ends = self.jobs.iter().zip(&forwards.bookings).map(|(job, it)| -it.start - job.minutes);
            backwards.place(ends.rev());
            forwards.place(
                self.jobs
                    .iter()
                    .zip(backwards.bookings.iter().rev())
                    .map(|(job, it)| -it.start - job.minutes),
            );

            let packed = self.cost(&forwards);
            let found = if packed <= shaken.0 { (packed, forwards.bookings.clone()) } else { shaken };
            stale = if found.0 < current.0 { 0 } else { stale + 1 };
            if found.0 <= current.0 || stale % PATIENCE == 0 {
                current = found;
            }
            if current.0 < best.0 {
                best = current.clone();
            }
        }
        best.1
    }

    /// Brings the finish forward a tick at a time, for as long as that works.
    pub(super) fn tighten(&self, mut best: Vec<Booking>, mut effort: usize, rng: &mut Rng) -> Vec<Booking> {
        let (bound, mut placer) = (self.lower_bound(), Placer::new(self));
        while let Some(finish) =
            self.finish(&best).filter(|&finish| finish > bound && finish - self.opening() <= SQUEEZED_MINUTES)
        {
            let Some(starts) = Squeeze::new(self, finish).meet(finish - self.tick(), &best, &mut effort, rng)
            else {
                break;
            };
            placer.place(starts.into_iter());
            let cost = self.cost(&placer);
            if cost.finish < finish && cost.overrun == 0 {
                best.clone_from(&placer.bookings);
            }
        }
        best
    }

    /// A first order: the longer the road ahead of a match and of its busiest person, the sooner.
    pub fn urgency(&self) -> Vec<Minute> {
        let mut ahead = self.tails();
        let tails = ahead.clone();
        for mut own in self.jobs_by_person() {
            own.sort_by_key(|&job| (tails[job], usize::MAX - job));
            let mut road = 0;
            for job in own {
                road = road.max(tails[job]) + self.jobs[job].minutes + self.rest;
                ahead[job] = ahead[job].max(road - self.jobs[job].minutes - self.rest);
            }
        }
        self.jobs.iter().zip(ahead).map(|(job, ahead)| -ahead - job.minutes).collect()
    }

    fn cost(&self, placed: &Placer) -> Cost {
        let finish = self.finish(&placed.bookings).unwrap_or(0);
        let (mut overrun, mut crowding) = (0, 0);
        for (index, (job, booking)) in self.jobs.iter().zip(&placed.bookings).enumerate() {
            overrun += job.pin.map_or(0, |pin| placed.fed_by(index).max(pin.start) - pin.start);
            crowding += (booking.start + job.minutes + CLOSING_MINUTES - finish).max(0).pow(2);
        }
        Cost { overrun, finish, crowding }
    }

    /// The day played backwards, in a hall that never closes. It only suggests an order.
    fn mirror(&self) -> Self {
        let last = self.jobs.len().saturating_sub(1);
        let reversed = self.jobs.iter().zip(self.followers()).rev().map(|(job, followers)| Job {
            minutes: job.minutes,
            people: job.people.clone(),
            after: followers.into_iter().map(|follower| last - follower).collect(),
            ..Job::default()
        });
        let usable = self.courts.iter().filter(|open| !open.is_empty());
        let courts = usable.map(|_| vec![Span { from: 0, until: FOREVER }]).collect();
        Self { courts, rest: self.rest, jobs: reversed.collect() }
    }
}
