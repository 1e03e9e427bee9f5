//! The rest of the day as it now looks: the plan's order, placed again from this minute.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use super::{
    Moment, Outlook,
    hall::Hall,
    hours::minute,
    planner::{FOREVER, Minute},
    queue::Waiting,
};
use crate::{Club, MatchId, TournamentId, tournament::Tournament};

#[derive(Debug)]
pub(crate) struct Forecast {
    pub now: Minute,
    /// The day that times are given beside: today, or the tournament's if that is still to come.
    pub today: Minute,
    /// Every match that needs a court, soonest first.
    pub queue: Vec<Waiting>,
    pub finish: Option<Minute>,
    /// The match that each free court would take now.
    pub offers: Vec<(u16, MatchId)>,
    pub average_minutes: Option<u32>,
    pub(super) outlook: OnceLock<Option<Outlook>>,
}

/// Each tournament's latest forecast, with the event that it was made after. Rallies do not date one.
#[derive(Debug, Default)]
pub(crate) struct Forecasts(Mutex<HashMap<TournamentId, (u64, Arc<Forecast>)>>);

impl Club {
    pub(crate) fn forecast(&self, tournament: &Tournament, now: Moment) -> Arc<Forecast> {
        let mut kept = self.forecasts.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.retain(|_, (seq, forecast)| *seq == self.settled_seq && forecast.now == minute(now));
        let make = || (self.settled_seq, Arc::new(Hall::at(self, tournament, minute(now)).forecast()));
        kept.entry(tournament.id).or_insert_with(make).1.clone()
    }
}

impl Hall<'_> {
    fn forecast(&self) -> Forecast {
        let (plan, from) = (&self.tournament.day.plan, self.doors());
        let mut load = self.workload(self.club.playable(self.tournament), from);
        let mut keys = load.problem.urgency();
        for ((id, job), key) in load.matches.iter().zip(&mut load.problem.jobs).zip(&mut keys) {
            let planned = plan.get(id).map(|planned| minute(planned.starts_at));
            let is_resuming =
                self.club.category_of_match(*id).is_ok_and(|category| category.is_under_way(*id));
            *key = if is_resuming { -FOREVER } else { planned.unwrap_or(FOREVER + *key) };
            // People come for the times that they were given, so nothing moves up before play has begun.
            job.not_before = job.not_before.max(planned.filter(|_| !self.has_begun()).unwrap_or(0));
        }
        let mut bookings = load.place(&keys);
        let mut queue = self.queue(&load, &bookings, &keys);
        let offers = self.offers(&queue);
        // A court does not stand empty for a match that is nearly ready, so what is offered goes first.
        let offered: Vec<_> = offers.iter().filter_map(|(_, id)| load.matches.get_index_of(id)).collect();
        if self.has_begun() && offered.iter().any(|&job| bookings[job].start > from) {
            offered.into_iter().for_each(|job| keys[job] = keys[job].min(1 - FOREVER));
            bookings = load.place(&keys);
            queue = self.queue(&load, &bookings, &keys);
        }
        for waiting in &mut queue {
            waiting.court =
                offers.iter().find(|&&(_, id)| id == waiting.id).map_or(waiting.court, |&(court, _)| court);
        }
        Forecast {
            now: self.now,
            today: from,
            finish: load.problem.finish(&bookings).max(self.ends.values().copied().max()),
            offers,
            queue,
            average_minutes: self.pace.average_minutes(),
            outlook: OnceLock::new(),
        }
    }
}
