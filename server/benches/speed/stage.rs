//! The standard tournament, or ten times it, built through real commands from a fresh seed.

use std::collections::HashMap;

use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    club::{Club, new_club, with},
    history,
    home::Home,
    site::{Site, items, text},
    table::{Table, median, ms, percentile, time},
};

pub const PEOPLE: usize = 122;
/// Entries in each category, and players in an entry.
const CATEGORIES: [(usize, usize); 6] = [(32, 1), (16, 1), (32, 1), (16, 2), (32, 2), (32, 2)];

pub struct Stage {
    pub scale: usize,
    pub site: Site,
    pub club: Club,
    /// The public page's path.
    pub page: String,
    pub people: Vec<Uuid>,
    pub tokens: HashMap<&'static str, String>,
    /// Ready to play, and not on court.
    pub waiting: Vec<Value>,
    on_court: Vec<Value>,
    taps: usize,
}

pub fn name(rng: &mut Rng) -> String {
    let mut word = |syllables| {
        let mut syllable = || {
            [rng.choice("bdfgklmnprstv".chars().collect::<Vec<_>>()), rng.choice(['a', 'e', 'i', 'o', 'u'])]
        };
        let word: String = (0..syllables).flat_map(|_| syllable()).flatten().collect();
        word[..1].to_uppercase() + &word[1..]
    };
    format!("{} {}", word(3), word(4))
}

/// The commands for six drawn categories among 122 people.
pub fn draws(tournament: Uuid, people: &[Uuid], label: usize) -> Vec<Value> {
    let (mut commands, mut people) = (Vec::new(), people.iter().cycle());
    for (at, (entries, players)) in CATEGORIES.into_iter().enumerate() {
        let (category, discipline) = (Uuid::new_v4(), ["singles", "doubles"][players - 1]);
        commands.push(json!({
            "type": "category.create", "tournament": tournament, "category": category, "name": format!("Category {label}.{at}"),
            "discipline": discipline, "groups": entries / 4, "fee": 1000,
        }));
        for _ in 0..entries {
            let side: Vec<_> = people.by_ref().take(players).collect();
            commands.push(
                json!({"type": "entry.add", "category": category, "entry": Uuid::new_v4(), "people": side}),
            );
        }
        commands.push(json!({"type": "draw.make", "category": category}));
    }
    commands
}

pub fn result(card: &Value) -> Value {
    json!({"type": "result.record", "match": card["match"], "games": [[15, Uuid::new_v4().as_bytes()[0] % 14], [15, 9]]})
}

impl Stage {
    pub async fn build(scale: usize, table: &mut Table) -> Self {
        let (mut site, mut rng) =
            (Site::start_on(Home::new().await, &[]).await, Rng::with_seed(smashday::secrets::seed()));
        let founded = site.post(&site.host_token, "/api/v1/clubs", &new_club()).await.ok();
        let club =
            Club { id: text(&founded["club"]), token: text(&founded["token"]), tournament: Uuid::new_v4() };
        let people: Vec<_> = (0..PEOPLE * scale).map(|_| Uuid::new_v4()).collect();
        for (at, person) in people.iter().enumerate() {
            let affiliation = format!("Club {}", at % (9 * scale));
            club.send(&site, json!({"type": "person.add", "person": person, "name": name(&mut rng), "affiliation": affiliation})).await.ok();
        }
        if scale > 1 {
            site = history::put_behind(site, &club, &people, table).await;
        }
        let (waiting, on_court, tokens, page) = Default::default();
        let mut stage = Self { scale, site, club, page, people, tokens, waiting, on_court, taps: 0 };
        stage.set_up(table).await;
        stage.play_half(table).await;
        stage
    }

    pub fn size(&self) -> &'static str {
        if self.scale == 1 { "standard" } else { "large" }
    }

    pub async fn send(&self, command: Value) {
        self.club.send(&self.site, with(json!({"tournament": self.club.tournament}), command)).await.ok();
    }

    async fn set_up(&mut self, table: &mut Table) {
        let starts_at = Timestamp::now() - SignedDuration::from_hours(1);
        self.send(json!({"type": "tournament.create", "name": "Open", "starts_at": starts_at, "courts": 8 * self.scale})).await;
        for (label, people) in self.people.chunks(PEOPLE).enumerate() {
            for command in draws(self.club.tournament, people, label) {
                self.send(command).await;
            }
        }
        self.page = self.club.publish(&self.site).await;
        self.tokens.insert("organizer", self.club.token.clone());
        for role in ["co-organizer", "treasurer", "referee", "captain", "player", "spectator"] {
            self.tokens
                .insert(role, self.club.joined_as(&self.site, role, Some(self.people[0])).await.0.token);
        }
        let planning = median(5, async || time(self.send(json!({"type": "schedule.plan"}))).await).await;
        let clashes = items(&self.club.view(&self.site, "/screens/schedule").await.ok()["view"]["schedule"]["set_up"]["clashes"]).len();
        let target = if self.scale == 1 { "400 ms, no clash" } else { "" };
        table.add(
            format!("Planning, {}", self.size()),
            format!("{}, {clashes} clashes", ms(planning)),
            "",
            target,
        );
    }

    async fn play_half(&mut self, table: &mut Table) {
        let mut matches = self.club.matches(&self.site).await;
        let half = matches.len() / 2;
        matches.retain(|card| !card["group"].is_null());
        matches.sort_by_key(|card| text(&card["starts_at"]));
        self.waiting = matches.split_off(half);
        let mut saves = Vec::new();
        for card in &matches {
            saves.push(time(self.send(result(card))).await);
        }
        let floor = history::bare_commit(self.site.home.path()).await;
        table.add(
            format!("Saving a result, p50, {}", self.size()),
            ms(percentile(&saves, 50)),
            ms(floor),
            "Twice the floor, plus 1 ms",
        );

        for person in &self.people[..self.people.len() * 3 / 4] {
            self.send(json!({"type": "collection.record", "collection": Uuid::new_v4(), "person": person, "amount": 1000})).await;
        }
        self.on_court = self.waiting.drain(..8).map(|card| card["match"].clone()).collect();
        for (court, id) in (1..).zip(&self.on_court) {
            self.send(json!({"type": "match.take", "match": id, "turn": id, "taps": 0, "court": court}))
                .await;
        }
        let mut rallies = Vec::new();
        for _ in 0..48 {
            rallies.push(time(self.rally()).await);
        }
        table.add(
            format!("Saving a rally, p50, {}", self.size()),
            ms(percentile(&rallies, 50)),
            ms(floor),
            "The same at both sizes",
        );
    }

    /// On each of eight courts in turn. Every other one is undone, so that no match ends.
    pub async fn rally(&mut self) {
        let (id, index) = (&self.on_court[self.taps % 8], self.taps / 8);
        let tap = if index > 4 && index % 2 == 1 { json!("undo") } else { json!({"rally": "first"}) };
        self.send(
            json!({"type": "match.tap", "match": id, "turn": id, "index": index, "tap": tap, "at_ms": 0}),
        )
        .await;
        self.taps += 1;
    }

    /// Eight teams, or 32, with a season of fixtures.
    pub async fn add_league(&self) {
        let (league, teams) = (Uuid::new_v4(), (8 * self.scale).min(32));
        let template = &domain::league::Template::ready_made(&[])[0].1;
        self.send(json!({"type": "category.create", "category": league, "name": "League", "discipline": "singles", "groups": 0, "template": template})).await;
        for person in &self.people[..teams * 8] {
            self.send(
                json!({"type": "entry.add", "category": league, "entry": Uuid::new_v4(), "people": [person]}),
            )
            .await;
        }
        for (at, captain) in self.people[..teams].iter().enumerate() {
            self.send(json!({"type": "team.save", "league": league, "team": Uuid::new_v4(), "name": format!("Team {at}"), "captain": captain})).await;
        }
        self.send(json!({"type": "squad.balance", "league": league})).await;
        let nights: Vec<_> = (1..=teams as i64).map(|week| json!({"starts_at": Timestamp::now() + SignedDuration::from_hours(168 * week), "rounds": 1})).collect();
        let calendar = json!({"nights": nights, "courts_a_tie": 2, "tie_minutes": 90});
        self.send(json!({"type": "fixtures.make", "league": league, "format": {"groups": 1, "legs": 1}, "calendar": calendar})).await;
    }

    pub fn memory_mib(&self) -> u64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.site.process.id().unwrap())).unwrap();
        status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap().parse::<u64>().unwrap()
            / 1024
    }
}
