//! The hall's side of a test: the clock, the desk, and a scorer's phone.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use smashday_domain::{
    MatchId, PersonId, Refusal, TurnId,
    access::Grant,
    draw::MatchCard,
    page::ScreenView,
    schedule::{DeskView, OnCourt, QueueRow, ScheduleView},
    screen::Screen,
};

use crate::hall::{Hall, at, with};

pub struct Phone {
    pub grant: Grant,
    pub id: MatchId,
    pub turn: TurnId,
    pub taps: usize,
}

/// A match's place in the plan.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub id: MatchId,
    pub court: u16,
    pub start: Timestamp,
}

impl Hall {
    pub fn with_courts(seed: u64, courts: u16, rest_minutes: u16) -> Self {
        let mut hall = Self::new(seed);
        hall.order(
            "tournament.edit",
            json!({"name": "Open", "starts_at": at("09:00"), "courts": courts, "rest_minutes": rest_minutes}),
        );
        hall
    }

    /// A command about the tournament.
    #[track_caller]
    pub fn order(&mut self, kind: &str, fields: Value) {
        self.must(with(json!({"type": kind, "tournament": self.tournament}), fields));
    }

    /// People P1, P2 and so on.
    pub fn people(&mut self, count: usize) -> Vec<PersonId> {
        (1..=count).map(|number| self.add_person(json!({"name": format!("P{number}")}))).collect()
    }

    pub fn draw_for(&mut self, rules: Value, people: &[PersonId]) {
        let side = if rules["discipline"] == "doubles" { 2 } else { 1 };
        self.add_category(rules);
        for entry in people.chunks(side) {
            let entry = self.entry_of(entry);
            self.must(entry);
        }
        self.make_draw();
    }

    pub fn wait(&mut self, minutes: i64) {
        self.now += SignedDuration::from_mins(minutes);
    }

    pub fn desk(&self) -> DeskView {
        let ScreenView::Desk(desk) = self.screen(Screen::Desk) else { panic!("not the desk") };
        desk
    }

    pub fn schedule(&self) -> ScheduleView {
        let ScreenView::Schedule(schedule) = self.screen(Screen::Schedule) else {
            panic!("not the schedule")
        };
        schedule
    }

    pub fn clashes(&self) -> Vec<String> {
        self.schedule().set_up.unwrap().clashes
    }

    /// In order of time.
    pub fn slots(&self) -> Vec<Slot> {
        let matches =
            self.club.viewer(&self.organizer, self.tournament).unwrap().listed_matches().into_iter();
        let mut slots: Vec<_> = matches
            .filter_map(|it| {
                Some(Slot { id: it.id, court: it.court?, start: it.starts_at?.parse().unwrap() })
            })
            .collect();
        slots.sort_by_key(|slot| (slot.start, slot.court));
        slots
    }

    pub fn times(&self) -> Vec<String> {
        self.slots().iter().map(|slot| self.club.local(slot.start, "%H:%M")).collect()
    }

    #[track_caller]
    pub fn queued(&self, card: &MatchCard) -> QueueRow {
        self.desk()
            .queue
            .into_iter()
            .find(|row| row.upcoming.billed.card.id == card.id)
            .expect("it is queued")
    }

    #[track_caller]
    pub fn on(&self, court: usize) -> OnCourt {
        self.desk().courts[court - 1].on().expect("the court has a match").clone()
    }

    pub fn call(&mut self, card: &MatchCard, court: u16) -> Result<(), Refusal> {
        self.send(json!({"type": "court.call", "match": card.id, "court": court}))
    }

    pub fn take(&mut self, grant: Grant, id: MatchId, seen: Value) -> Result<Phone, Refusal> {
        let phone = Phone { grant, id, turn: self.id(), taps: seen["taps"].as_u64().unwrap_or(0) as usize };
        self.send_as(
            grant,
            with(json!({"type": "match.take", "match": id, "turn": phone.turn, "taps": 0}), seen),
        )?;
        Ok(phone)
    }

    pub fn tap(&mut self, phone: &mut Phone, tap: Value) -> Result<(), Refusal> {
        let command = json!({"type": "match.tap", "match": phone.id, "turn": phone.turn, "index": phone.taps, "tap": tap, "at_ms": 0});
        self.send_as(phone.grant, command).inspect(|()| phone.taps += 1)
    }

    /// Rallies such as "1121", by the side that won each.
    #[track_caller]
    pub fn rally(&mut self, phone: &mut Phone, winners: &str) {
        for winner in winners.chars() {
            self.tap(phone, json!({"rally": if winner == '1' { "first" } else { "second" }})).unwrap();
        }
    }
}
