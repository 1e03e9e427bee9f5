//! Making a plan. The search is slow, so it can run apart from the club and be checked afterwards.

use std::collections::HashMap;

use super::{
    Moment, Planned, ScheduleCommand, ScheduleEvent,
    hall::Hall,
    hours::{minute, timestamp},
    planner::{Booking, FOREVER},
    workload::Workload,
};
use crate::{
    Club, Command, EntryId, MatchId,
    access::Grant,
    draw::{Occupant, Source},
    entries::Category,
    tournament::Tournament,
};

/// All that the search needs, with no hold on the club.
pub struct Planning {
    load: Workload,
    seed: u64,
}

pub struct Draft {
    load: Workload,
    bookings: Vec<Booking>,
}

impl Planning {
    pub fn search(self) -> Draft {
        Draft { bookings: self.load.problem.plan(self.seed), load: self.load }
    }
}

impl Club {
    /// The slow part of a command, if it has one and the grant may send it.
    pub fn planning(&self, grant: &Grant, command: &Command, now: Moment) -> Option<Planning> {
        let &Command::Schedule(ScheduleCommand::Plan { tournament, seed }) = command else { return None };
        self.authorize_command(grant, command).ok()?;
        Some(Planning {
            load: self.load_to_plan(self.tournament(tournament).ok()?, now),
            seed: seed.unwrap_or(0),
        })
    }

    fn load_to_plan(&self, tournament: &Tournament, now: Moment) -> Workload {
        let hall = Hall::at(self, tournament, minute(now));
        let from = hall.plan_from();
        let mut load = hall.workload(self.playable(tournament), from);
        self.playable(tournament).for_each(|category| load.add_hopefuls(category));
        load
    }

    pub(super) fn plan(
        &self,
        tournament: &Tournament,
        seed: u64,
        now: Moment,
        draft: Option<Draft>,
    ) -> ScheduleEvent {
        let mut load = self.load_to_plan(tournament, now);
        let bookings = match draft {
            None => load.problem.plan(seed),
            Some(draft) if draft.load == load => draft.bookings,
            // Something happened during the search. Its order is still good, and placing mends the rest.
            Some(draft) => {
                let start =
                    |id| draft.load.matches.get_index_of(id).map_or(FOREVER, |job| draft.bookings[job].start);
                load.place(&load.matches.iter().map(start).collect::<Vec<_>>())
            }
        };
        // A pin stays where it was put, even if it cannot be kept. The schedule then names its clash.
        let planned = |((id, job), booking): ((&MatchId, &super::planner::Job), Booking)| {
            let minutes = job.minutes.try_into().unwrap_or(u16::MAX);
            let placed = Planned {
                court: booking.court as u16 + 1,
                starts_at: timestamp(booking.start),
                minutes,
                is_pinned: false,
            };
            let pin = tournament
                .day
                .plan
                .get(id)
                .filter(|old| old.is_pinned && old.starts_at >= now.min(placed.starts_at));
            (*id, pin.map_or(placed, |&pin| Planned { minutes, ..pin }))
        };
        let plan = load.matches.iter().zip(&load.problem.jobs).zip(bookings).map(planned).collect();
        ScheduleEvent::Planned { tournament: tournament.id, plan }
    }
}

impl Workload {
    /// Takes every match as even, and every place in a group as open to all its entries.
    fn add_hopefuls(&mut self, category: &Category) {
        let (progress, Some(draw)) = (category.progress(), &category.draw) else { return };
        let mut reaching = HashMap::<MatchId, Vec<(EntryId, f32)>>::new();
        for fixture in category.fixtures().filter(|it| it.slot.group().is_none()) {
            let chances = |source| match (progress.occupant(source), source) {
                (Occupant::Entry(entry), _) => vec![(entry, 1.0)],
                (Occupant::Nobody, _) | (_, Source::Entry(_)) => Vec::new(),
                (_, Source::Qualifier { group, .. }) => {
                    let entries = &draw.layout.groups[usize::from(group)].entries;
                    entries.iter().map(|&entry| (entry, 1.0 / entries.len() as f32)).collect()
                }
                (_, Source::Winner(id) | Source::Loser(id) | Source::LoserAfterBye(id, _)) => reaching
                    .get(&id)
                    .into_iter()
                    .flatten()
                    .map(|&(entry, chance)| (entry, chance / 2.0))
                    .collect(),
            };
            let entries: Vec<_> = fixture.sources.0.into_iter().flat_map(chances).collect();
            if let Some(job) = self.matches.get_index_of(&fixture.id) {
                for &(entry, chance) in entries.iter().filter(|&&(_, chance)| chance < 1.0) {
                    let people = category
                        .people(entry)
                        .iter()
                        .map(|&person| (self.people.insert_full(person).0, chance));
                    self.problem.jobs[job].hopefuls.extend(people);
                }
            }
            reaching.insert(fixture.id, entries);
        }
    }
}
