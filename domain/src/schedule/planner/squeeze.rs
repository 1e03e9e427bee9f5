//! Forcing a timetable under a deadline, for days where busy people and not courts set the finish.
//!
//! Every match is pushed in by the deadline, clashes and all. Then a clashing match moves to wherever
//! it clashes least, over and over. A clash that will not go away grows heavier, until other matches
//! make room for it.

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;

use super::{Booking, Minute, Problem, Span};

/// Times here are in ticks from the hall's opening.
pub(super) struct Squeeze<'a> {
    problem: &'a Problem,
    opening: Minute,
    tick: Minute,
    lengths: Vec<i64>,
    starts: Vec<i64>,
    /// For each job, the rules that bind it to others.
    bonds: Vec<Vec<Bond>>,
    /// How many of its bonds each job breaks.
    broken: Vec<i32>,
    weights: Vec<i32>,
    slots: Vec<Slot>,
}

#[derive(Clone)]
struct Bond {
    other: usize,
    /// The starts that break the rule, counted from the other job's.
    barred: Range<i64>,
    weight: usize,
}

struct Slot {
    free_courts: i32,
    weight: i32,
}

/// Weights halve this often, so that old troubles are forgotten.
const MEMORY_SWEEPS: usize = 2500;

const FAR: i64 = 1 << 32;

impl<'a> Squeeze<'a> {
    pub fn new(problem: &'a Problem, finish: Minute) -> Self {
        let tick = problem.tick();
        let (opening, rest) = (problem.opening(), problem.rest / tick);
        let lengths: Vec<_> = problem.jobs.iter().map(|job| job.minutes / tick).collect();

        let mut sharing: Vec<_> = problem.jobs_by_person().iter().flat_map(|own| pairs(own)).collect();
        sharing.sort_unstable();
        sharing.dedup();
        let apart = sharing
            .into_iter()
            .map(|(one, other)| (one, other, 1 - lengths[one] - rest..lengths[other] + rest));
        let fed = problem
            .jobs
            .iter()
            .enumerate()
            .flat_map(|(index, job)| job.after.iter().map(move |&it| (index, it)));
        let in_order = fed.map(|(job, feeder)| (job, feeder, -FAR..lengths[feeder] + rest));
        let (mut bonds, mut weights) = (vec![Vec::new(); lengths.len()], Vec::new());
        for (weight, (job, other, barred)) in apart.chain(in_order).enumerate() {
            bonds[other].push(Bond { other: job, barred: 1 - barred.end..1 - barred.start, weight });
            bonds[job].push(Bond { other, barred, weight });
            weights.push(1);
        }

        let slot = |at| {
            let span = Span { from: opening + at * tick, until: opening + (at + 1) * tick };
            let open = problem.courts.iter().filter(|open| open.iter().any(|open| open.holds(span)));
            Slot { free_courts: open.count() as i32, weight: 1 }
        };
        let slots = (0..=(finish - opening) / tick).map(slot).collect();
        Self {
            problem,
            opening,
            tick,
            lengths,
            starts: Vec::new(),
            bonds,
            broken: Vec::new(),
            weights,
            slots,
        }
    }

    /// Starts that meet the deadline, if any are found before `effort` runs out.
    pub fn meet(
        mut self,
        deadline: Minute,
        from: &[Booking],
        effort: &mut usize,
        rng: &mut Rng,
    ) -> Option<Vec<Minute>> {
        let windows = self.windows(deadline)?;
        for (job, (booking, window)) in from.iter().zip(&windows).enumerate() {
            self.starts
                .push(((booking.start - self.opening) / self.tick).clamp(*window.start(), *window.end()));
            self.occupy(job, 1);
        }

        let broken =
            |job: usize| self.bonds[job].iter().filter(|bond| self.is_broken(job, bond)).count() as i32;
        self.broken = (0..windows.len()).map(broken).collect();

        let (mut costs, mut turns) = (Vec::new(), Vec::new());
        for sweep in 1.. {
            if sweep % MEMORY_SWEEPS == 0 {
                let weights = self.slots.iter_mut().map(|slot| &mut slot.weight).chain(&mut self.weights);
                weights.for_each(|weight| *weight = (*weight + 1) / 2);
            }
            turns.clear();
            turns.extend((0..windows.len()).filter(|&job| self.is_clashing(job)));
            if turns.is_empty() {
                break;
            }
            *effort = effort.checked_sub(windows.len())?;
            rng.shuffle(&mut turns);
            for &job in &turns {
                if self.is_clashing(job) {
                    *effort = effort.checked_sub(self.slots.len() + 2 * self.bonds[job].len())?;
                    self.relocate(job, &windows[job], &mut costs, rng);
                }
            }
        }
        Some(self.starts.iter().map(|start| self.opening + start * self.tick).collect())
    }

    /// The starts that leave time for what comes before and after each job.
    fn windows(&self, deadline: Minute) -> Option<Vec<RangeInclusive<i64>>> {
        let ticks = |at: Minute| (at - self.opening).div_euclid(self.tick);
        let limits = self.problem.heads().into_iter().zip(self.problem.tails());
        let window = |(job, (head, tail)): (&super::Job, (Minute, Minute))| {
            let (first, last) = (ticks(head + self.tick - 1).max(0), ticks(deadline - tail - job.minutes));
            (first <= last).then(|| first..=if job.pin.is_some() { first } else { last })
        };
        self.problem.jobs.iter().zip(limits).map(window).collect()
    }

    fn ticks_of(&self, job: usize) -> Range<usize> {
        self.starts[job] as usize..(self.starts[job] + self.lengths[job]) as usize
    }

    fn occupy(&mut self, job: usize, courts: i32) {
        let ticks = self.ticks_of(job);
        self.slots[ticks].iter_mut().for_each(|slot| slot.free_courts -= courts);
    }

    fn is_broken(&self, job: usize, bond: &Bond) -> bool {
        bond.barred.contains(&(self.starts[job] - self.starts[bond.other]))
    }

    fn is_clashing(&self, job: usize) -> bool {
        self.broken[job] > 0 || self.slots[self.ticks_of(job)].iter().any(|slot| slot.free_courts < 0)
    }

    /// `steps` is a buffer: how the cost of clashes changes from each start to the next.
    fn relocate(&mut self, job: usize, window: &RangeInclusive<i64>, steps: &mut Vec<i32>, rng: &mut Rng) {
        self.occupy(job, -1);
        let (first, width) = (*window.start(), window.end() - window.start() + 1);
        steps.clear();
        steps.resize(width as usize + 1, 0);
        let mut bar = |starts: Range<i64>, weight: i32| {
            steps[(starts.start - first).clamp(0, width) as usize] += weight;
            steps[(starts.end - first).clamp(0, width) as usize] -= weight;
        };
        for Bond { other, barred, weight } in &self.bonds[job] {
            let (from, until) = (self.starts[*other] + barred.start, self.starts[*other] + barred.end);
            bar(from..until, self.weights[*weight]);
            // A near miss counts for half, which lets a run of matches slide along.
            bar(from + 1..(until - 1).max(from + 1), self.weights[*weight]);
        }
        for (at, slot) in (0..).zip(&self.slots).filter(|(_, slot)| slot.free_courts <= 0) {
            bar(at + 1 - self.lengths[job]..at + 1, slot.weight);
        }

        let (mut cost, mut best, mut ties, mut before) = (0, (i32::MAX, first), 0, 0);
        for (start, step) in window.clone().zip(steps.iter()) {
            cost += step;
            ties = if cost < best.0 { 1 } else { ties + u32::from(cost == best.0) };
            if cost <= best.0 && rng.u32(..ties) == 0 {
                best = (cost, start);
            }
            if start == self.starts[job] {
                before = cost;
            }
        }
        for bond in &self.bonds[job] {
            let breaks = |start: i64| i32::from(bond.barred.contains(&(start - self.starts[bond.other])));
            let change = breaks(best.1) - breaks(self.starts[job]);
            self.broken[job] += change;
            self.broken[bond.other] += change;
        }
        self.starts[job] = best.1;
        self.occupy(job, 1);
        if best.0 >= before {
            self.make_heavier(job);
        }
    }

    fn make_heavier(&mut self, job: usize) {
        for bond in &self.bonds[job] {
            self.weights[bond.weight] += i32::from(self.is_broken(job, bond));
        }
        let ticks = self.ticks_of(job);
        self.slots[ticks].iter_mut().for_each(|slot| slot.weight += i32::from(slot.free_courts < 0));
    }
}

fn pairs(jobs: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    jobs.iter().enumerate().flat_map(|(at, &one)| jobs[at + 1..].iter().map(move |&other| (one, other)))
}

impl Problem {
    /// The longest step that divides every match and the rest.
    pub(super) fn tick(&self) -> Minute {
        let divides =
            |tick: &Minute| self.rest % tick == 0 && self.jobs.iter().all(|job| job.minutes % tick == 0);
        (1..=30).rev().find(divides).unwrap_or(1)
    }
}
