//! Finding a time and a court for every match. It knows people and matches only as positions.
//!
//! `place` turns an order of matches into a timetable with no clash. `search` looks for the order that
//! finishes first, `squeeze` forces it earlier where it can, and `polish` then shortens waits without moving the finish.

mod bound;
mod check;
mod courts;
mod place;
mod polish;
mod search;
mod shake;
mod squeeze;

pub use check::Clash;

/// Minutes since 1970.
pub type Minute = i64;

/// Later than any real time, and far enough from overflow to add to.
pub const FOREVER: Minute = Minute::MAX / 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub from: Minute,
    pub until: Minute,
}

impl Span {
    pub fn overlaps(self, other: Self) -> bool {
        self.from < other.until && other.from < self.until
    }

    pub fn holds(self, other: Self) -> bool {
        self.from <= other.from && other.until <= self.until
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// When each court is free, in order. At least one stays free [`FOREVER`].
    pub courts: Vec<Vec<Span>>,
    /// Between a person's matches, and between a match and those that feed it.
    pub rest: Minute,
    /// Each comes after those that feed it.
    pub jobs: Vec<Job>,
}

/// A match to be placed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Job {
    pub minutes: Minute,
    /// Those known to play in it.
    pub people: Vec<usize>,
    /// Those who may reach it, each with their chance.
    pub hopefuls: Vec<(usize, f32)>,
    pub category: usize,
    pub after: Vec<usize>,
    pub not_before: Minute,
    pub pin: Option<Booking>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Booking {
    pub court: usize,
    pub start: Minute,
}

impl Problem {
    /// The best timetable that a fixed amount of work finds, so one seed always gives the same one.
    pub fn plan(&self, seed: u64) -> Vec<Booking> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut found = self.search(self.share_of(search::THOROUGH), &mut rng);
        if self.has_idle_courts(&found) {
            found = self.tighten(found, self.share_of(search::SQUEEZING), &mut rng);
        }
        self.polish(found, &mut rng)
    }

    /// A fair timetable, in about a millisecond.
    pub fn sketch(&self) -> Vec<Booking> {
        self.search(self.share_of(search::THOROUGH) / 200, &mut fastrand::Rng::with_seed(0))
    }

    /// A few matches have few orders worth trying.
    fn share_of(&self, effort: usize) -> usize {
        const MANY: usize = 80;
        effort / MANY.pow(2) * self.jobs.len().clamp(8, MANY).pow(2)
    }

    pub fn finish(&self, bookings: &[Booking]) -> Option<Minute> {
        self.jobs.iter().zip(bookings).map(|(job, booking)| booking.start + job.minutes).max()
    }

    /// Whether courts stand empty for over a tenth of the day, so that people must be what holds it up.
    fn has_idle_courts(&self, bookings: &[Booking]) -> bool {
        let finish = self.finish(bookings).unwrap_or(0);
        let open = self.courts.iter().flatten().map(|open| (open.until.min(finish) - open.from).max(0));
        10 * self.jobs.iter().map(|job| job.minutes).sum::<Minute>() < 9 * open.sum::<Minute>()
    }

    /// The time for which a job keeps its people from another: the match, and the rest after it.
    fn with_rest(&self, job: usize, start: Minute) -> Span {
        Span { from: start, until: start + self.jobs[job].minutes + self.rest }
    }

    fn jobs_by_person(&self) -> Vec<Vec<usize>> {
        let people = self.jobs.iter().flat_map(|job| &job.people).max().map_or(0, |last| last + 1);
        let mut jobs = vec![Vec::new(); people];
        for (index, job) in self.jobs.iter().enumerate() {
            job.people.iter().for_each(|&person| jobs[person].push(index));
        }
        jobs
    }

    /// The jobs that each one feeds.
    fn followers(&self) -> Vec<Vec<usize>> {
        let mut followers = vec![Vec::new(); self.jobs.len()];
        for (index, job) in self.jobs.iter().enumerate() {
            job.after.iter().for_each(|&feeder| followers[feeder].push(index));
        }
        followers
    }
}
