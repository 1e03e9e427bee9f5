//! What the desk is told about people who may not come to court.

use std::collections::HashMap;

use super::{Attention, CourtState, CourtView, Remedy, forecast::Forecast, queue::Hold};
use crate::{page::Viewer, scoring::Side, screen::Screen, text};

impl Viewer<'_> {
    /// The first check-in holds back everyone else's matches, which is easy to miss.
    pub(super) fn idle_for_check_in(self, forecast: &Forecast, courts: &[CourtView]) -> Option<Attention> {
        let held = forecast.queue.iter().filter(|it| matches!(it.hold, Some(Hold::Absent(_)))).count();
        let free = courts.iter().filter(|it| it.state == CourtState::Free).count();
        (held > 0 && free > forecast.offers.len()).then(|| {
            Attention::note(
                format!("{} for check-in", text::count(held, "match waits", "matches wait")),
                "A court stands empty. Check people in, or call a match early from the queue.".to_owned(),
                Some(Remedy::open("Go to Check-in", Screen::CheckIn, None)),
            )
        })
    }

    /// Those who went out of one category unable to play, have not played since, and are due in another.
    pub(super) fn out_elsewhere(self, forecast: &Forecast) -> Vec<Attention> {
        let results = || {
            self.club
                .playable(self.tournament)
                .flat_map(|it| it.results.values().map(move |recorded| (it, recorded)))
        };
        let mut out = HashMap::new();
        for (category, recorded) in results().filter(|(_, it)| it.result.loser_is_out) {
            let losers = Side::BOTH.into_iter().filter(|&side| recorded.result.score.winner != Some(side));
            let people = losers.flat_map(|side| &recorded.result.people[side]);
            out.extend(people.map(|&person| (person, (category, recorded.played_at))));
        }
        if out.is_empty() {
            return Vec::new();
        }
        for (_, recorded) in results().filter(|(_, it)| it.result.score.ending.has_score()) {
            for person in recorded.result.people.0.iter().flatten() {
                if out.get(person).is_some_and(|&(_, since)| since < recorded.played_at) {
                    out.remove(person);
                }
            }
        }
        let due = forecast
            .queue
            .iter()
            .flat_map(|waiting| waiting.people.iter().map(|person| (waiting.id, person)));
        due.filter_map(|(id, person)| {
            let (other, fixture) =
                self.club.fixture(id).filter(|(it, _)| it.side_of(id, Some(*person)).is_some())?;
            let (left, _) = out.remove(person).filter(|(left, _)| left.id != other.id)?;
            Some(Attention::note(
                format!("{} is out of {}", self.club.roster.distinct_name(*person), left.rules.name),
                format!("They are still due in {}, {}. Can they play?", fixture.number, other.rules.name),
                Some(Remedy::open("Withdraw in Entries", Screen::Entries, Some(other.id))),
            ))
        })
        .collect()
    }
}
