//! Naming what is wrong with a plan.

use std::collections::HashSet;

use super::{
    hall::Hall,
    hours::{minute, timestamp},
    planner::{Booking, Clash, Minute},
};
use crate::{MatchId, draw::MatchNumber, page::Viewer};

const MOST_CLASHES: usize = 50;

impl Viewer<'_> {
    /// What is wrong among the planned matches that are still to be called, in sentences.
    pub(super) fn clashes(self, now: Minute) -> (Vec<String>, HashSet<MatchId>) {
        let Self { club, tournament, .. } = self;
        let (hall, plan) = (Hall::at(club, tournament, now), &tournament.day.plan);
        let mut load = hall.workload(club.playable(tournament), 0);
        let open = |court| match tournament.day.closed_courts.contains(&court) {
            true => Vec::new(),
            false => tournament.open_spans(court, if hall.has_begun() { 0 } else { tournament.opening() }),
        };
        load.problem.courts = (1..=tournament.facts.courts).map(open).collect();
        let mut bookings = Vec::new();
        for (id, job) in load.matches.iter().zip(&mut load.problem.jobs) {
            // Matches that the plan lacks are put out of each other's way, and not reported.
            let aside = Booking { court: 0, start: -10_000 * (1 + bookings.len() as Minute) };
            let planned = plan.get(id).filter(|_| !hall.ends.contains_key(id));
            bookings.push(planned.map_or(aside, |it| Booking {
                court: usize::from(it.court) - 1,
                start: minute(it.starts_at),
            }));
            job.minutes = planned.map_or(1, |it| it.minutes.into());
            job.not_before =
                job.people.iter().filter_map(|&it| hall.expected_at(load.people[it])).max().unwrap_or(0);
        }

        let number = |job: usize| club.fixture(load.matches[job]).map_or(MatchNumber(0), |(_, it)| it.number);
        let time = |job: usize| club.local(timestamp(bookings[job].start), "%H:%M");
        let rest = hall.rest();
        let words = |clash| match clash {
            Clash::Court([one, other]) => {
                format!(
                    "{} and {} are both on court {} at {}.",
                    number(one),
                    number(other),
                    bookings[other].court + 1,
                    time(other)
                )
            }
            Clash::Person(person, [one, other]) => {
                let name = club.roster.distinct_name(load.people[person]);
                match bookings[other].start - bookings[one].start - load.problem.jobs[one].minutes {
                    ..0 => {
                        format!("{name} is in both {} and {} at {}.", number(one), number(other), time(other))
                    }
                    gap => format!(
                        "{name} has {gap} min between {} and {}, and needs {rest}.",
                        number(one),
                        number(other)
                    ),
                }
            }
            Clash::Order([feeder, job]) => {
                format!(
                    "{} starts at {}, too soon after {}, which decides who plays in it.",
                    number(job),
                    time(job),
                    number(feeder)
                )
            }
            Clash::CourtClosed(job) => {
                format!("Court {} is not open for {} at {}.", bookings[job].court + 1, number(job), time(job))
            }
            Clash::TooEarly(job) => {
                format!("{} starts at {}, before one of its players arrives.", number(job), time(job))
            }
        };
        let mut clashes = load.problem.clashes(&bookings);
        clashes.retain(|clash| clash.jobs().iter().all(|&job| bookings[job].start > 0));
        let is_pinned = |clash: &Clash| clash.jobs().iter().any(|&job| plan[&load.matches[job]].is_pinned);
        // Once play has begun the queue steps round the rest by itself.
        clashes.retain(|clash| is_pinned(clash) || !hall.has_begun());
        clashes.sort_by_key(|clash| !is_pinned(clash));
        let clashing = clashes.iter().flat_map(Clash::jobs).map(|&job| load.matches[job]).collect();
        (clashes.into_iter().take(MOST_CLASHES).map(words).collect(), clashing)
    }
}
