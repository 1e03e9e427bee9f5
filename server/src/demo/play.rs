//! The demo's morning: matches called from the queue, played, and some still on court.

use anyhow::{Context, Result};
use domain::{
    MatchId,
    page::ScreenView,
    schedule::DeskView,
    scoring::{Board, Game, ScoringSystem, Side, TimedTap},
    screen::Screen,
};
use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use uuid::Uuid;

use super::{script::Script, season::invent_rallies};

struct Playing {
    id: MatchId,
    court: u16,
    from: Timestamp,
    until: Timestamp,
    rallies: Vec<TimedTap>,
    games: Vec<Game>,
}

impl Script<'_> {
    /// Runs the desk a minute at a time from the script's clock up to `now`.
    pub(super) async fn run_the_desk(&mut self, now: Timestamp) -> Result<()> {
        let mut on_court = Vec::<Playing>::new();
        while self.clock < now {
            for Playing { id, games, .. } in
                on_court.extract_if(.., |it| it.until <= self.clock).collect::<Vec<_>>()
            {
                self.send(json!({"type": "result.record", "match": id, "games": games})).await?;
            }
            let is_ending = now.duration_since(self.clock) < SignedDuration::from_mins(30);
            if now.duration_since(self.clock).as_mins() == 20 {
                self.send(json!({"type": "schedule.plan", "tournament": self.tournament})).await?;
            }
            for row in self.desk()?.queue {
                let (billed, Some(court)) = (row.upcoming.billed, row.offered) else { continue };
                if !(is_ending && self.is_kept_waiting(billed.card.id)) {
                    self.send(json!({"type": "court.call", "match": billed.card.id, "court": court})).await?;
                    on_court.push(self.invent(billed.card.id, court, billed.scoring)?);
                }
            }
            self.clock += SignedDuration::from_mins(1);
        }
        self.clock = now;
        // Referees score the even courts. The others are left for the visitor.
        for playing in on_court.iter().filter(|it| it.court % 2 == 0) {
            self.score_so_far(playing).await?;
        }
        Ok(())
    }

    fn desk(&self) -> Result<DeskView> {
        match self.screen(self.organizer, self.tournament, Screen::Desk)? {
            ScreenView::Desk(desk) => Ok(desk),
            _ => anyhow::bail!("the organizer cannot see the desk"),
        }
    }

    /// The demo's player always has a match to look forward to.
    fn is_kept_waiting(&self, id: MatchId) -> bool {
        let club = self.club.read();
        let Ok(category) = club.category_of_match(id) else { return false };
        category
            .sides(id)
            .iter()
            .flat_map(|sides| sides.0)
            .any(|entry| category.people(entry).first() == self.player.as_ref())
    }

    /// Whoever entered earlier is the stronger.
    fn invent(&mut self, id: MatchId, court: u16, scoring: ScoringSystem) -> Result<Playing> {
        let favourite = {
            let club = self.club.read();
            let category = club.category_of_match(id)?;
            let places = category
                .sides(id)
                .context("a called match has sides")?
                .map(|it| category.entries.get_index_of(&it));
            places.leader().map_or(Side::First, |later| !later)
        };
        let rallies = invent_rallies(scoring, if favourite == Side::First { 58 } else { 42 }, &mut self.rng);
        let until = self.clock + SignedDuration::from_secs(180 + 22 * rallies.len() as i64);
        Ok(Playing {
            id,
            court,
            from: self.clock,
            until,
            games: Board::of(scoring, 1, &rallies).games,
            rallies,
        })
    }

    async fn score_so_far(&self, playing: &Playing) -> Result<()> {
        let share = self
            .clock
            .duration_since(playing.from)
            .div_duration_f64(playing.until.duration_since(playing.from));
        let played = ((playing.rallies.len() as f64 * share) as usize).min(playing.rallies.len() - 2);
        let (turn, id, at_ms) = (Uuid::new_v4(), playing.id, self.clock.as_millisecond());
        self.send(json!({"type": "match.take", "match": id, "turn": turn, "taps": 0})).await?;
        for (index, TimedTap { tap, .. }) in playing.rallies[..played].iter().enumerate() {
            self.send(json!({"type": "match.tap", "match": id, "turn": turn, "index": index, "tap": tap, "at_ms": at_ms})).await?;
        }
        Ok(())
    }
}
