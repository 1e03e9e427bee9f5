//! What people try to do through the day.

use domain::{
    CategoryId, Envelope,
    access::Role,
    page::Address,
    screen::Screen,
    signup::{ApplicationForm, Wish},
};
use serde_json::{Value, json};
use smashday::secrets::digest;

use super::Day;
use crate::{
    club::{PHONE, with},
    invent::{COMMANDS, one_match_template},
};

/// How long someone looks for a command that the rules would accept.
const TRIES: usize = 80;
/// Most of a day.
const USUAL: &[&str] =
    &["result.record", "result.record", "lineup.save", "match.tap", "court.call", "card.open"];
/// These would leave nothing to play, so they wait for the evening, and come in this order.
const LAST: &[&str] = &[
    "link.revoke",
    "entry.withdraw",
    "entry.disqualify",
    "team.fold",
    "person.merge",
    "person.erase",
    "category.remove",
    "tournament.create",
    "tournament.close",
    "tournament.reopen",
];

impl Day {
    /// Someone queues a command of this type, with some fields given. Now and then it is a bad one.
    pub fn attempt(&mut self, kind: &str, given: &Value) {
        let (club, inventor) = (self.club.read(), &mut self.inventor);
        let is_careless = inventor.rng.u8(..20) == 0 && given.is_null();
        for _ in 0..TRIES {
            let device = if inventor.rng.bool() { 0 } else { inventor.rng.usize(..self.devices.len()) };
            let command = inventor.command(&club, kind);
            let envelope =
                Envelope::try_from(&if given.is_null() { command } else { with(command, given.clone()) })
                    .unwrap();
            let device = &mut self.devices[device];
            // The organizer's own link stays, and the planner is too slow to try twice.
            let is_fit = || {
                kind == "schedule.plan"
                    || club
                        .decide(&device.grant, &envelope.command, inventor.now, 0)
                        .is_ok_and(|it| !it.events.is_empty())
            };
            if json!(envelope)["link"] != json!(inventor.all("link")[0]) && (is_careless || is_fit()) {
                return device.outbox.push_back(envelope);
            }
        }
    }

    async fn each(&mut self, kinds: &str, times: usize, given: Value) {
        for kind in kinds.split(' ').flat_map(|kind| std::iter::repeat_n(kind, times)) {
            self.attempt(kind, &given);
            self.drain().await;
        }
    }

    pub async fn morning(&mut self) {
        self.each("levels.set tournament.create tournament.publish signup.open", 1, json!({})).await;
        self.each("person.add", 9, json!({})).await;
        let (tournament, league) = (self.inventor.any("tournament"), self.inventor.new_id());
        let rules = json!({"category": league, "discipline": "singles", "template": one_match_template()});
        self.each("category.create", 1, rules).await;
        self.each("entry.add", 9, json!({"category": league})).await;
        self.each("team.save", 4, json!({})).await;
        self.each("team.remove category.set_template draft.start draft.pick draft.undo draft.pick draft.end squad.add squad.balance", 1, json!({})).await;
        self.level_season().await;
        self.each("fixtures.make", 1, json!({})).await;
        for (groups, discipline, entries) in
            [(0, "singles", 6), (1, "singles", 3), (2, "singles", 6), (0, "doubles", 3)]
        {
            let category = json!({"category": self.inventor.new_id(), "groups": groups, "discipline": discipline, "draft": groups == 2, "third_place": false});
            self.each("category.create", 1, category.clone()).await;
            self.each("entry.add", entries, category.clone()).await;
            self.each(
                "entry.seed entry.change entry.remove entry.add draw.make draw.clear draw.make draw.publish",
                1,
                category.clone(),
            )
            .await;
            if groups == 1 {
                self.level_group(serde_json::from_value(category["category"].clone()).unwrap()).await;
            }
        }
        for role in [Role::CoOrganizer, Role::Treasurer, Role::Referee, Role::Spectator] {
            let label = self.inventor.text();
            self.join(json!({"tournament": tournament, "role": role, "label": label})).await;
        }
        for (role, people) in [(Role::Captain, "captain"), (Role::Player, "person")] {
            for person in self.inventor.all(people).iter().rev().take(4).copied().collect::<Vec<_>>() {
                self.join(json!({"tournament": tournament, "role": role, "person": person})).await;
            }
        }
        for _ in 0..3 {
            self.sign_up().await;
        }
        self.import_results().await;
        self.each("schedule.set_rules", 1, json!({"calls_automatically": false})).await;
        for _ in 0..3 {
            let id = self.inventor.any_match(&self.club.read());
            self.each("match.take", 1, json!({"match": id, "turn": id})).await;
            for index in 0..4 {
                self.each("match.tap", 1, json!({"match": id, "turn": id, "index": index})).await;
            }
        }
        self.each("lineup.mark lineup.save lineup.unlock", 1, json!({"lock": true})).await;
    }

    /// Three teams that each concede at home are level on everything. It is all cleared again.
    async fn level_season(&mut self) {
        self.each("fixtures.make", 1, json!({})).await;
        let address = Address {
            club: self.club.id,
            tournament: self.inventor.any("tournament").into(),
            screen: Screen::Fixtures,
            category: None,
        };
        let page = json!(self.club.read().page(&self.devices[0].grant, address, self.inventor.now).unwrap());
        for round in page["view"]["fixtures"]["list"]["rounds"].as_array().unwrap() {
            let tie = &round["ties"][0];
            self.each("tie.concede", 1, json!({"tie": tie["tie"], "team": tie["teams"][0]["team"]})).await;
        }
        self.each("fixtures.draw_lots fixtures.play_off fixtures.clear fixtures.clear", 1, json!({})).await;
    }

    /// Each of three beats the next, by the same score.
    async fn level_group(&mut self, id: CategoryId) {
        let category = self.club.read().category(id).unwrap().clone();
        let entries: Vec<_> = category.entries.keys().copied().collect();
        for (id, sides) in category.fixtures().filter_map(|it| Some((it.id, category.sides(it.id)?))) {
            let [first, second] = sides.0.map(|entry| entries.iter().position(|&it| it == entry).unwrap());
            let game = if (first + 1) % 3 == second { [15, 9] } else { [9, 15] };
            self.each("result.record", 1, json!({"match": id, "sides": sides, "games": [game, game]})).await;
        }
        self.each("lots.draw", 1, json!({"category": id, "entries": entries})).await;
    }

    pub async fn sign_up(&mut self) {
        let (inventor, name) = (&mut self.inventor, crate::invent::PLANTED);
        let details = json!({"name": format!("{name} {}", inventor.new_id()), "phone": PHONE});
        let wishes = vec![Wish { category: inventor.any("category").into(), partner: None }];
        let form = ApplicationForm { details: serde_json::from_value(details).unwrap(), wishes };
        let (tournament, token, now) =
            (inventor.any("tournament").into(), digest(&inventor.text()), inventor.now);
        self.change(|club, seed| club.sign_up(tournament, &form, token, now, seed).ok()).await;
    }

    async fn import_results(&mut self) {
        let rows =
            [["Date", "Side 1", "Side 2", "Score"], ["2026-01-10", "Ana Lim", "Bo Chen", "21-9 21-12"]];
        let sheet = (1..).zip(rows.map(|row| row.map(String::from).to_vec())).collect();
        let (organizer, now) = (self.devices[0].grant, self.inventor.now);
        self.change(|club, seed| Some(club.import_results(&organizer, &sheet, now, seed).unwrap().0)).await;
    }

    /// Every command that leaves something to play, twice over, among the usual ones.
    pub async fn play(&mut self) {
        let others = COMMANDS.keys().map(String::as_str).filter(|kind| !LAST.contains(kind));
        let mut kinds: Vec<_> = others.clone().chain(others).chain(USUAL.repeat(12)).collect();
        self.inventor.rng.shuffle(&mut kinds);
        for kind in kinds {
            self.attempt(kind, &Value::Null);
            self.tick().await;
        }
    }

    pub async fn evening(&mut self) {
        self.each(
            "court.close court.open court.call court.await court.recall report.send report.dismiss",
            2,
            json!({}),
        )
        .await;
        self.each("tie.move lineup.reveal lineup.substitute tie.dispute", 1, json!({"people": []})).await;
        for _ in 0..3 {
            self.each("lineup.reveal result.record tie.confirm", 4, json!({"games": [[15, 9], [15, 9]]}))
                .await;
        }
        self.each(
            "lots.draw card.open card.place card.celebrate tie.dispute tie.rule tie.confirm",
            3,
            json!({}),
        )
        .await;
        let payer = self.inventor.any("person");
        self.each(
            "collection.record expense.record",
            1,
            json!({"person": payer, "paid_by": payer, "amount": 90_000}),
        )
        .await;
        self.each("refund.record repayment.record handover.record", 2, json!({"person": payer, "amount": 1}))
            .await;
        self.each("ledger.reverse", 30, json!({})).await;
        self.each("tie.rule penalty.lift", 8, json!({})).await;
        self.each("fixtures.draw_lots fixtures.play_off", 1, json!({})).await;
        self.each(&LAST.join(" "), 1, json!({})).await;
    }
}
