//! A league in a hall, with teams T0, T1 and so on. Player `T1b` is the second of team T1.

use std::ops::{Deref, DerefMut};

use serde_json::{Value, json};
use smashday_domain::{
    LevelId, PersonId, Refusal, TeamId,
    access::Grant,
    league::{FixtureList, SheetView, Squads, Standings, Template, TieView},
    page::ScreenView,
    screen::Screen,
};

use crate::hall::{Hall, at, with};

/// An organizer's command about the league, which must be accepted.
macro_rules! order {
    ($league:expr, $kind:expr, $($fields:tt)+) => {{
        let command = $league.command($kind, serde_json::json!($($fields)+));
        $league.must(command);
    }};
}
pub(crate) use order;

pub struct League {
    hall: Hall,
    /// A, B and C.
    pub levels: [LevelId; 3],
    pub teams: Vec<TeamId>,
    pub captains: Vec<Grant>,
    people: Vec<(String, PersonId)>,
}

impl Deref for League {
    type Target = Hall;

    fn deref(&self) -> &Hall {
        &self.hall
    }
}

impl DerefMut for League {
    fn deref_mut(&mut self) -> &mut Hall {
        &mut self.hall
    }
}

/// Weekly from the tournament's day.
pub fn calendar(rounds: &[u8]) -> Value {
    let night = |(week, rounds): (i64, &u8)| json!({"starts_at": at("09:00") + jiff::SignedDuration::from_hours(168 * week), "rounds": rounds});
    json!({"nights": (0..).zip(rounds).map(night).collect::<Vec<_>>(), "courts_a_tie": 2, "tie_minutes": 60})
}

pub fn open_slots(players: &[usize]) -> Value {
    let slot = |(at, &players): (usize, &usize)| json!({"name": format!("S{at}"), "places": vec![json!({}); players]});
    json!({"slots": players.iter().enumerate().map(slot).collect::<Vec<_>>()})
}

impl League {
    /// Teams of a captain alone, at level B. A tie is a doubles and two singles, unless `template` says otherwise.
    pub fn new(seed: u64, teams: usize, template: Value) -> Self {
        let mut hall = Hall::new(seed);
        let levels = [0; 3].map(|_| hall.id());
        let named: Vec<_> = levels
            .iter()
            .zip(["A", "B", "C"])
            .map(|(level, name)| json!({"level": level, "name": name}))
            .collect();
        hall.must(json!({"type": "levels.set", "levels": named}));
        let usual = with(json!(Template::ready_made(&[])[0].1), open_slots(&[2, 1, 1]));
        hall.add_category(json!({"name": "League", "template": with(usual, template)}));
        let mut league = Self { hall, levels, teams: Vec::new(), captains: Vec::new(), people: Vec::new() };
        for number in 0..teams {
            let (team, captain) = (league.id(), league.player(&format!("T{number}a"), 1, "male"));
            order!(league, "team.save", {"team": team, "name": format!("T{number}"), "captain": captain});
            let grant = league.grant(json!({"role": "captain", "person": captain}));
            league.teams.push(team);
            league.captains.push(grant);
        }
        league
    }

    /// With squads of a B, an A and two Cs, and a single round robin.
    pub fn in_season(teams: usize, template: Value) -> Self {
        let mut league = Self::new(1, teams, template);
        for (team, (letter, level)) in
            (0..teams).flat_map(|team| [('b', 0), ('c', 2), ('d', 2)].map(|it| (team, it)))
        {
            let person = league.player(&format!("T{team}{letter}"), level, "male");
            order!(league, "squad.add", {"team": league.teams[team], "person": person});
        }
        order!(league, "fixtures.make", {"format": {"groups": 1, "legs": 1}, "calendar": calendar(&vec![1; teams])});
        league
    }

    pub fn player(&mut self, name: &str, level: usize, gender: &str) -> PersonId {
        let level = self.levels[level];
        let person = self.add_person(json!({"name": name, "level": level, "gender": gender}));
        let entry = self.entry_of(&[person]);
        self.must(entry);
        self.people.push((name.to_owned(), person));
        person
    }

    pub fn person(&self, name: &str) -> PersonId {
        self.people.iter().find(|it| it.0 == name).unwrap().1
    }

    pub fn try_as(&mut self, grant: Grant, kind: &str, fields: Value) -> Result<(), Refusal> {
        let command = self.command(kind, fields);
        self.send_as(grant, command)
    }

    pub fn command(&self, kind: &str, fields: Value) -> Value {
        with(json!({"type": kind, "league": self.category}), fields)
    }

    pub fn squads(&self) -> Squads {
        let ScreenView::Teams(view) = self.screen(Screen::Teams) else { panic!("not the teams") };
        view.squads.unwrap()
    }

    pub fn fixtures(&self) -> FixtureList {
        let ScreenView::Fixtures(view) = self.screen(Screen::Fixtures) else { panic!("not the fixtures") };
        view.list.unwrap()
    }

    pub fn standings(&self) -> Standings {
        let ScreenView::Table(view) = self.screen(Screen::Table) else { panic!("not the table") };
        view.standings.unwrap()
    }

    /// Each row as "T0 4".
    pub fn order(&self) -> Vec<String> {
        self.standings().tables[0]
            .rows
            .iter()
            .map(|row| format!("{} {}", row.badge.name, row.table_points))
            .collect()
    }

    /// The latest between two teams.
    pub fn tie(&self, one: usize, other: usize) -> TieView {
        let is_theirs =
            |tie: &TieView| [one, other].iter().all(|&team| tie.side_of(Some(self.teams[team])).is_some());
        self.fixtures().rounds.into_iter().flat_map(|round| round.ties).rfind(is_theirs).unwrap()
    }

    pub fn sheet(&self, grant: Grant, tie: &TieView) -> Option<SheetView> {
        let ScreenView::LineUps(view) = self.screen_as(grant, Screen::LineUps) else {
            panic!("not the line-ups")
        };
        view.ties.into_iter().find(|it| it.tie.tie == tie.tie)?.sheets.into_iter().next()
    }

    /// A captain's command about their tie with `other`.
    pub fn captain(&mut self, team: usize, other: usize, kind: &str, fields: Value) -> Result<(), Refusal> {
        let fields = with(json!({"tie": self.tie(team, other).tie, "team": self.teams[team]}), fields);
        self.try_as(self.captains[team], kind, fields)
    }

    /// `slots` names players by their letters, as in "ab c -".
    pub fn lock(&mut self, team: usize, other: usize, slots: &str) -> Result<(), Refusal> {
        let line_up: Vec<_> = slots.split(' ').map(|slot| self.side(team, slot)).collect();
        self.captain(team, other, "lineup.save", json!({"line_up": line_up, "lock": true}))
    }

    pub fn side(&self, team: usize, letters: &str) -> Vec<PersonId> {
        letters.chars().filter(|&it| it != '-').map(|it| self.person(&format!("T{team}{it}"))).collect()
    }

    /// Both captains lock what is suggested.
    pub fn reveal(&mut self, one: usize, other: usize) {
        for (team, other) in [(one, other), (other, one)] {
            let sheet = self.sheet(self.captains[team], &self.tie(team, other)).unwrap();
            let line_up = sheet.template.suggest(&sheet.squad);
            self.captain(team, other, "lineup.save", json!({"line_up": line_up, "lock": true})).unwrap();
        }
    }

    /// A result in which `winner` takes a slot, conceding `against` points in each game.
    pub fn win(&self, winner: usize, loser: usize, slot: usize, against: u8) -> Value {
        let tie = self.tie(winner, loser);
        let ScreenView::Results(view) = self.screen(Screen::Results) else { panic!("not the results") };
        let card = view
            .rows
            .into_iter()
            .map(|row| row.card)
            .find(|card| Some(card.number) == tie.lines[slot].number)
            .unwrap();
        let game =
            if tie.side_of(Some(self.teams[winner])) == Some(0) { [15, against] } else { [against, 15] };
        json!({"type": "result.record", "match": card.id, "sides": card.sides(), "games": [game, game]})
    }

    /// `outcomes` has W or L for each slot, from the first team's side.
    pub fn play_tie(&mut self, one: usize, other: usize, outcomes: &str) {
        self.reveal(one, other);
        for (slot, outcome) in outcomes.chars().enumerate() {
            let result =
                if outcome == 'W' { self.win(one, other, slot, 9) } else { self.win(other, one, slot, 9) };
            self.must(result);
        }
    }
}

#[track_caller]
pub fn code(sent: Result<(), Refusal>) -> &'static str {
    sent.unwrap_err().code()
}
