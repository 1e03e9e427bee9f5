//! Finding what is wrong with a timetable. It shares no logic with the planner.

use super::{Booking, Problem, Span};

/// Jobs and people by position. Of two jobs, the earlier is first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clash {
    Court([usize; 2]),
    /// A person's matches overlap, or leave too little rest.
    Person(usize, [usize; 2]),
    /// A feeder, and the match that starts too soon after it.
    Order([usize; 2]),
    CourtClosed(usize),
    TooEarly(usize),
}

impl Clash {
    pub fn jobs(&self) -> &[usize] {
        match self {
            Self::Court(jobs) | Self::Person(_, jobs) | Self::Order(jobs) => jobs,
            Self::CourtClosed(job) | Self::TooEarly(job) => std::slice::from_ref(job),
        }
    }
}

impl Problem {
    pub fn clashes(&self, bookings: &[Booking]) -> Vec<Clash> {
        let end = |job: usize| bookings[job].start + self.jobs[job].minutes;
        let mut by_start: Vec<_> = (0..self.jobs.len()).collect();
        by_start.sort_by_key(|&job| bookings[job].start);

        let mut clashes = Vec::new();
        for (turn, &index) in by_start.iter().enumerate() {
            let (job, Booking { court, start }) = (&self.jobs[index], bookings[index]);
            let played = Span { from: start, until: end(index) };
            if !self.courts.get(court).is_some_and(|open| open.iter().any(|open| open.holds(played))) {
                clashes.push(Clash::CourtClosed(index));
            }
            clashes.extend((start < job.not_before).then_some(Clash::TooEarly(index)));
            let last_feeder = job.after.iter().copied().max_by_key(|&feeder| end(feeder));
            clashes.extend(
                last_feeder.filter(|&it| end(it) + self.rest > start).map(|it| Clash::Order([it, index])),
            );

            for &later in
                by_start[turn + 1..].iter().take_while(|&&it| bookings[it].start < end(index) + self.rest)
            {
                if bookings[later].court == court && bookings[later].start < end(index) {
                    clashes.push(Clash::Court([index, later]));
                }
                let shared = job.people.iter().find(|person| self.jobs[later].people.contains(person));
                clashes.extend(shared.map(|&person| Clash::Person(person, [index, later])));
            }
        }
        clashes
    }
}
