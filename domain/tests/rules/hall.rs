//! A club with one tournament, driven by commands and read like a results sheet.

use jiff::{SignedDuration, Timestamp};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use smashday_domain::{
    CategoryId, Club, Consequences, Digest, EntryId, Envelope, Event, LinkId, NewClub, Outcome, PersonId,
    Refusal, TournamentId,
    access::Grant,
    draw::{DrawView, MatchCard},
    entries::EntryList,
    page::{Address, ScreenView},
    scoring::{Side, read_games},
    screen::Screen,
};
use uuid::Uuid;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

/// A time on the tournament's day, by the club's clock.
pub fn at(time: &str) -> Timestamp {
    format!("2027-03-13T{time}:00+01:00").parse().unwrap()
}

pub struct Hall {
    pub club: Club,
    pub organizer: Grant,
    pub tournament: TournamentId,
    /// The category made last.
    pub category: CategoryId,
    /// A day before the tournament starts, until a test moves it.
    pub now: Timestamp,
    rng: fastrand::Rng,
}

impl Hall {
    pub fn new(seed: u64) -> Self {
        let new =
            json!({"name": "Eastquay", "organizer": "Ingrid", "currency": "EUR", "time_zone": "Europe/Oslo"});
        let token = Digest("organizer".into());
        let mut club = Club::new(Uuid::nil().into());
        let founded = serde_json::from_value::<NewClub>(new).unwrap().decide(token.clone(), 0).unwrap();
        store(&mut club, founded, None, Timestamp::UNIX_EPOCH);
        let organizer = club.links.active(club.links.of_token(&token).unwrap()).unwrap();
        let (tournament, category) = (Uuid::max().into(), Uuid::nil().into());
        let mut hall = Self {
            club,
            organizer,
            tournament,
            category,
            now: at("09:00") - SignedDuration::from_hours(24),
            rng: fastrand::Rng::with_seed(seed),
        };
        hall.must(json!({
            "type": "tournament.create", "tournament": tournament, "name": "Open",
            "starts_at": at("09:00"), "courts": 4,
        }));
        hall
    }

    /// A drawn singles category of players P1, P2 and so on, the first `seeds` of them seeded.
    pub fn drawn(seed: u64, entries: usize, seeds: usize, rules: Value) -> Self {
        let mut hall = Self::new(seed);
        hall.add_category(rules);
        for number in 1..=entries {
            hall.enter(&format!("P{number}"), "", (number <= seeds).then_some(number));
        }
        hall.make_draw();
        hall
    }

    pub fn id<Id: From<Uuid>>(&mut self) -> Id {
        Uuid::from_u128(self.rng.u128(..)).into()
    }

    pub fn send(&mut self, command: Value) -> Result<(), Refusal> {
        self.send_as(self.organizer, command)
    }

    pub fn send_as(&mut self, grant: Grant, mut command: Value) -> Result<(), Refusal> {
        command["id"] = json!(self.id::<Uuid>());
        let outcome =
            self.club.decide(&grant, &Envelope::try_from(&command)?.command, self.now, self.rng.u64(..))?;
        self.store(outcome, Some(grant.link));
        Ok(())
    }

    pub fn store(&mut self, outcome: Outcome, actor: Option<LinkId>) {
        store(&mut self.club, outcome, actor, self.now);
    }

    /// Issues a link, and gives its grant.
    pub fn grant(&mut self, mut new: Value) -> Grant {
        new["tournament"] = json!(self.tournament);
        let (new, secret) = (serde_json::from_value(new).unwrap(), Digest(self.id::<Uuid>().to_string()));
        let outcome = self.club.issue_link(&self.organizer, &new, secret, self.rng.u64(..)).unwrap();
        let issued = outcome.events.iter().find_map(|event| event.encode().1["link"].as_str()?.parse().ok());
        self.store(outcome, None);
        self.club.links.get(issued.unwrap()).unwrap().grant
    }

    #[track_caller]
    pub fn must(&mut self, command: Value) {
        self.send(command).unwrap();
    }

    #[track_caller]
    pub fn refusal(&mut self, command: Value) -> &'static str {
        self.send(command).unwrap_err().code()
    }

    pub fn preview(&self, command: &Value) -> Consequences {
        self.club.preview(&self.organizer, &command.try_into().unwrap()).unwrap()
    }

    /// Previews a change, and agrees to replay whatever it upsets.
    #[track_caller]
    pub fn replay(&mut self, command: Value) {
        let affected: Vec<_> = self.preview(&command).affected.iter().map(|card| card.id).collect();
        self.must(with(command, json!({"confirmation": {"affected": affected, "choice": "replay"}})));
    }

    pub fn entry_list(&self) -> EntryList {
        let ScreenView::Entries(view) = self.screen(Screen::Entries) else { panic!("not the entries") };
        view.list.unwrap()
    }

    #[track_caller]
    pub fn entry(&self, name: &str) -> EntryId {
        self.entry_list()
            .rows
            .iter()
            .find(|row| row.label.name() == name)
            .expect("they are entered")
            .label
            .entry
    }

    pub fn add_category(&mut self, rules: Value) {
        self.category = self.id();
        let command = json!({
            "type": "category.create", "tournament": self.tournament, "category": self.category,
            "name": self.category, "discipline": "singles", "groups": 0,
        });
        self.must(with(command, rules));
    }

    pub fn add_person(&mut self, details: Value) -> PersonId {
        let person = self.id();
        self.must(with(json!({"type": "person.add", "person": person}), details));
        person
    }

    pub fn entry_of(&mut self, people: &[PersonId]) -> Value {
        json!({"type": "entry.add", "category": self.category, "entry": self.id::<EntryId>(), "people": people})
    }

    pub fn enter(&mut self, name: &str, affiliation: &str, seed: Option<usize>) {
        let person = self.add_person(json!({"name": name, "affiliation": affiliation}));
        let entry = self.entry_of(&[person]);
        self.must(with(entry, json!({"seed": seed})));
    }

    pub fn make_draw(&mut self) {
        self.must(json!({"type": "draw.make", "category": self.category}));
    }

    pub fn screen(&self, screen: Screen) -> ScreenView {
        self.screen_as(self.organizer, screen)
    }

    pub fn screen_as(&self, grant: Grant, screen: Screen) -> ScreenView {
        let address = Address {
            club: self.club.id,
            tournament: self.tournament,
            screen,
            category: Some(self.category),
        };
        self.club.page(&grant, address, self.now).unwrap().view
    }

    pub fn draw(&self) -> DrawView {
        let ScreenView::Draws(view) = self.screen(Screen::Draws) else { panic!("not the draws") };
        view.draw.unwrap()
    }

    /// The knockout's first round, from the top.
    pub fn lines(&self) -> Vec<String> {
        self.draw().brackets[0].rounds[0]
            .cells
            .iter()
            .flat_map(|cell| cell.seats().0.each_ref().map(|seat| seat.name()))
            .collect()
    }

    pub fn table(&self, group: usize) -> Vec<String> {
        self.draw().groups[group].rows.iter().map(|row| row.label.name()).collect()
    }

    pub fn ready(&self) -> Vec<MatchCard> {
        self.draw().matches().filter(|card| card.is_ready()).cloned().collect()
    }

    pub fn champion(&self) -> Option<String> {
        self.draw().champion.map(|label| label.name())
    }

    /// The latest match between two names.
    #[track_caller]
    pub fn card(&self, one: &str, other: &str) -> MatchCard {
        let titles = [format!("{one} v {other}"), format!("{other} v {one}")];
        self.draw().matches().filter(|card| titles.contains(&card.title())).last().expect("they meet").clone()
    }

    /// A command from a line such as "P1 P2 15-9 15-7" or "P1 P2 walkover", with the winner first.
    #[track_caller]
    pub fn result(&self, kind: &str, line: &str) -> Value {
        let [winner, loser, score] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let card = self.card(winner, loser);
        let side = if card.seats[Side::First].name() == winner { Side::First } else { Side::Second };
        let ending =
            ["walkover", "retired"].into_iter().find(|ending| score.ends_with(ending)).unwrap_or("played");
        let games = read_games(score.trim_end_matches(ending)).unwrap();
        let games: Vec<_> = games.iter().map(|game| [game[side], game[!side]]).collect();
        json!({"type": kind, "match": card.id, "games": games, "ending": ending, "winner": card.sides().unwrap()[side]})
    }

    #[track_caller]
    pub fn play(&mut self, sheet: &[&str]) {
        for line in sheet {
            self.must(self.result("result.record", line));
        }
    }

    /// Plays every match that is ready. The lower number wins.
    pub fn play_ready(&mut self) -> usize {
        let ready = self.ready();
        for card in &ready {
            let [first, second] =
                card.seats.0.each_ref().map(|seat| seat.name()[1..].parse::<u32>().unwrap());
            let game = if first < second { [15, 9] } else { [9, 15] };
            self.must(json!({"type": "result.record", "match": card.id, "games": [game, game]}));
        }
        ready.len()
    }

    pub fn play_to_the_end(&mut self) -> usize {
        std::iter::repeat_with(|| self.play_ready()).take_while(|&played| played > 0).sum()
    }
}

pub fn with(mut command: Value, fields: Value) -> Value {
    command.as_object_mut().unwrap().extend(serde_json::from_value::<serde_json::Map<_, _>>(fields).unwrap());
    command
}

/// Applies each event as the store would give it back, so every test also checks the stored format.
fn store(club: &mut Club, outcome: Outcome, actor: Option<LinkId>, at: Timestamp) {
    let (events, details) = club.number(outcome, actor, at);
    details.into_iter().for_each(|detail| club.remember(detail));
    for logged in events {
        let (kind, fields) = logged.event.encode();
        assert_eq!(Event::decode(&kind, &fields.to_string()).unwrap(), logged.event);
        club.apply(&logged);
    }
}
