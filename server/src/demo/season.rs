//! The club nights before the demo's tournament, imported as past results so that it has real ratings.

use anyhow::Result;
use domain::{
    PersonId,
    scoring::{Board, ScoringSystem, Side, Tap, TimedTap, write_games},
};
use fastrand::Rng;
use jiff::SignedDuration;

use super::script::Script;
use crate::{
    open_club::{Author, active},
    secrets,
};

const WEEKS: i64 = 70;
const MATCHES_A_NIGHT: usize = 14;

/// A whole match in which the first side wins each rally with this chance, in percent.
pub(super) fn invent_rallies(scoring: ScoringSystem, percent: u8, rng: &mut Rng) -> Vec<TimedTap> {
    let mut rallies = Vec::new();
    while Board::of(scoring, 1, &rallies).outcome.is_none() {
        let side = if rng.u8(..100) < percent { Side::First } else { Side::Second };
        rallies.push(TimedTap { tap: Tap::Rally(side), at_ms: 0 });
    }
    rallies
}

impl Script<'_> {
    /// Each list is strongest first.
    pub(super) async fn import_a_season(&mut self, lists: [&[PersonId]; 2]) -> Result<()> {
        let mut sheet = vec![(1, ["Date", "Side 1", "Side 2", "Score"].map(String::from).to_vec())];
        for turn in 0..WEEKS as usize * MATCHES_A_NIGHT {
            let (people, side, weeks_ago) =
                (lists[turn % 2], if turn % 5 < 2 { 1 } else { 2 }, WEEKS - (turn / MATCHES_A_NIGHT) as i64);
            // Some come every week, some now and then, and a few have only just joined.
            let attending = (0..people.len())
                .filter(|place| place % 6 != 5 || weeks_ago == 1)
                .filter(|place| place % 3 == 0 || turn % 3 == 0 || place % 12 == 4 && weeks_ago <= 30);
            let mut players = self.rng.choose_multiple(attending, 2 * side);
            self.rng.shuffle(&mut players);
            let (first, second) = players.split_at(side);
            let edge = (second.iter().sum::<usize>() as i64 - first.iter().sum::<usize>() as i64) * 4
                / (3 * side as i64);
            let rallies =
                invent_rallies(ScoringSystem::THREE_TO_15, (50 + edge).clamp(25, 75) as u8, &mut self.rng);
            let club = self.club.read();
            let names = |places: &[usize]| {
                places.iter().map(|&at| club.roster.distinct_name(people[at])).collect::<Vec<_>>().join(" / ")
            };
            let day = club.local(self.clock - SignedDuration::from_hours(24 * 7 * weeks_ago), "%Y-%m-%d");
            let score = write_games(&Board::of(ScoringSystem::THREE_TO_15, 1, &rallies).games);
            sheet.push((turn as u32 + 2, vec![day, names(first), names(second), score]));
        }
        let (organizer, now) = (self.organizer, self.clock);
        let import = move |club: &domain::Club, _| {
            Ok(club.import_results(&active(club, organizer)?, &sheet, now, secrets::seed())?.0)
        };
        self.club.change(Author::Link(organizer), import).await?;
        Ok(())
    }
}
