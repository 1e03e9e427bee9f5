//! Makes up commands of every type in the API's own description, from what a club holds.
//! A new command is tried with no further code, unless it has a field of a new name.

use std::{
    collections::{BTreeMap, HashMap},
    sync::LazyLock,
};

use domain::{Club, Command, Logged, MatchId, scoring::Side};
use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use utoipa::{PartialSchema, ToSchema};
use uuid::Uuid;

use crate::club::PHONE;

/// In every text field: a formula, markup that closes whatever it stands in, and both quotes.
pub const PLANTED: &str = r#"=1+1</textarea></script></title>"'><planted>"#;

const BRIEF: &str = r#"=1+1"'><planted>"#;

/// Each field's name, and whether it is required.
type Fields = Vec<(String, bool)>;

pub static COMMANDS: LazyLock<BTreeMap<String, Fields>> = LazyLock::new(|| {
    let mut named = Vec::new();
    Command::schemas(&mut named);
    let named = named.into_iter().map(|(name, schema)| (name, json!(schema))).collect();
    let commands = shapes(&json!(Command::schema()), &named).into_iter();
    commands.map(|(kind, fields)| (kind.unwrap(), fields)).collect()
});

/// The objects that a schema allows, each with its `type`.
fn shapes(schema: &Value, named: &HashMap<String, Value>) -> Vec<(Option<String>, Fields)> {
    if let Some(name) = schema["$ref"].as_str() {
        return shapes(&named[name.rsplit_once('/').unwrap().1], named);
    }
    if let Some(choices) = schema["oneOf"].as_array() {
        return choices.iter().flat_map(|choice| shapes(choice, named)).collect();
    }
    let is_required =
        |name: &String| schema["required"].as_array().is_some_and(|all| all.contains(&json!(name)));
    let names = schema["properties"].as_object().into_iter().flat_map(|fields| fields.keys());
    let own = names.filter(|name| *name != "type").map(|name| (name.clone(), is_required(name))).collect();
    let kind = schema["properties"]["type"]["enum"][0].as_str().map(String::from);
    schema["allOf"].as_array().into_iter().flatten().fold(vec![(kind, own)], |all, part| {
        let parts = shapes(part, named);
        let pairs = all.iter().flat_map(|one| parts.iter().map(move |other| (one, other)));
        pairs
            .map(|(one, other)| (one.0.clone().or(other.0.clone()), [&one.1[..], &other.1].concat()))
            .collect()
    })
}

pub struct Inventor {
    pub rng: Rng,
    pub now: Timestamp,
    /// The ids that the log has mentioned, by the name of their field.
    ids: HashMap<String, Vec<Uuid>>,
}

impl Inventor {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), now: "2026-03-14T08:00:00Z".parse().unwrap(), ids: HashMap::new() }
    }

    pub fn learn(&mut self, logged: &Logged) {
        let (kind, fields) = logged.event.encode();
        self.gather(kind.split('.').next().unwrap(), &fields);
        if kind == "penalty.given" {
            self.gather("penalty", &fields["id"]);
        }
        if kind == "team.template_set" {
            self.gather("league", &fields["category"]);
        }
    }

    fn gather(&mut self, name: &str, value: &Value) {
        match value {
            Value::Object(fields) => fields.iter().for_each(|(inner, value)| self.gather(inner, value)),
            Value::Array(items) => items.iter().for_each(|item| self.gather(name, item)),
            _ => {
                let known = self.ids.entry(name.to_owned()).or_default();
                known.extend(
                    value.as_str().and_then(|id| id.parse::<Uuid>().ok()).filter(|id| !known.contains(id)),
                );
            }
        }
    }

    pub fn forget(&mut self, name: &str, id: Uuid) {
        self.ids.entry(name.to_owned()).or_default().retain(|&known| known != id);
    }

    pub fn new_id(&mut self) -> Uuid {
        Uuid::from_u128(self.rng.u128(..))
    }

    pub fn all(&self, name: &str) -> &[Uuid] {
        self.ids.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn any(&mut self, name: &str) -> Uuid {
        self.rng.choice(self.ids.get(name).map_or(&[][..], Vec::as_slice)).copied().unwrap_or_default()
    }

    pub fn any_match(&mut self, club: &Club) -> MatchId {
        let category = club.category(self.any("category").into()).ok();
        let matches: Vec<_> =
            category.iter().flat_map(|it| it.fixtures()).map(|fixture| fixture.id).collect();
        self.rng.choice(matches).unwrap_or(Uuid::nil().into())
    }

    pub fn text(&mut self) -> String {
        format!("{PLANTED} {}", self.rng.u32(..))
    }

    fn time(&mut self, from_hours: i64) -> Timestamp {
        self.now + SignedDuration::from_mins(60 * from_hours + self.rng.i64(..60).rem_euclid(60))
    }

    /// Well formed, about things that exist, and as likely as not to be refused.
    pub fn command(&mut self, club: &Club, kind: &str) -> Value {
        let (mut command, about) = (json!({"id": self.new_id(), "type": kind}), self.any_match(club));
        for (name, is_required) in &COMMANDS[kind] {
            let is_wanted = *is_required
                || ["name", "phone", "note", "ties", "fee"].contains(&name.as_str())
                || self.rng.u8(..3) == 0;
            match is_wanted.then(|| self.field(club, kind, name, about)).flatten() {
                Some(value) => command[name] = value,
                None => assert!(!is_required, "teach the inventor the field `{name}` of {kind}"),
            }
        }
        command
    }

    fn field(&mut self, club: &Club, kind: &str, name: &str, about: MatchId) -> Option<Value> {
        let (noun, verb) = kind.split_once('.')?;
        let is_new = name == noun && ["create", "add", "record", "save", "give"].contains(&verb);
        let sides = club.category_of_match(about).ok().and_then(|category| category.sides(about));
        let (side, coin) = (Side::BOTH[self.rng.usize(..2)], self.rng.bool());
        Some(match name {
            _ if is_new => json!(self.new_id()),
            "tournament" => json!(self.all(name).last()),
            "match" => json!(about),
            "person" | "entry" | "category" | "league" | "team" | "tie" | "link" | "application"
            | "notice" | "batch" | "penalty" | "row"
                if kind != "fees.set" =>
            {
                json!(self.any(name))
            }
            "collection" | "expense" => json!(self.any("row")),
            "into" | "captain" | "paid_by" => json!(self.any("person")),
            "stand_in" => json!(self.any("entry")),
            "people" if noun == "card" => json!([self.any("person")]),
            "people" => json!((0..1 + u8::from(coin)).map(|_| self.any("person")).collect::<Vec<_>>()),
            "line_up" => json!([[self.any("person")]]),
            "entries" | "order" => json!(sides.map_or([Uuid::nil(); 2], |it| it.0.map(|entry| entry.0))),
            "sides" => json!(sides.map_or([Uuid::nil(); 2], |it| it.0.map(|entry| entry.0))),
            "name" if noun == "team" => json!(format!("{BRIEF}{}", self.rng.u16(..))),
            "name" | "label" | "reason" | "note" | "reference" | "venue" | "affiliation" | "instructions"
            | "ruling" | "waiver" => json!(self.text()),
            "phone" => json!(PHONE),
            "levels" => {
                json!([1, 2].map(|at| json!({"level": Uuid::from_u128(at), "name": format!("{BRIEF}{at}")})))
            }
            "level" => json!(Uuid::from_u128(self.rng.u128(1..3))),
            "amount" | "season" | "further" => json!(self.rng.u16(1..900)),
            "fee" if noun == "category" => json!(self.rng.u16(1..900)),
            "to" => json!("bank"),
            "fee" => json!("cancel"),
            "ties" => json!("strike_out"),
            "lock"
            | "are_expected"
            | "is_available"
            | "are_shown"
            | "is_missing"
            | "draft"
            | "early"
            | "third_place"
            | "calls_automatically"
            | "give_link" => json!(coin),
            "discipline" => json!(if coin { "singles" } else { "doubles" }),
            "groups" | "seed" => json!(self.rng.u8(..3)),
            "court" | "points" => json!(self.rng.u8(1..5)),
            "courts" if noun == "tournament" => json!(4),
            "courts" => json!([self.rng.u8(1..5)]),
            "starts_at" => json!(self.time(0)),
            "at" => json!(self.time(1)),
            "hours" => json!([{"kind": "session", "from": self.time(-12), "until": self.time(12)}]),
            "player_scoring" => json!("live"),
            "no_show_minutes" => json!(10),
            "scoring" if noun == "schedule" => json!({"best_of": 1, "target": 11, "cap": 15}),
            "games" if coin => json!([[15, 9], [15, 9]]),
            "games" => json!([[self.rng.u8(..13), 15], [9, 15]]),
            "side" => json!(side),
            "turn" => json!(about),
            "taps" | "index" => json!(if kind == "match.take" { 0 } else { self.rng.u8(..4) }),
            "tap" if self.rng.u8(..8) == 0 => json!("undo"),
            "tap" => json!({"rally": side}),
            "at_ms" => json!(self.now.as_millisecond()),
            "template" if verb != "create" => one_match_template(),
            "format" => json!({"groups": 1, "legs": 1}),
            "calendar" => {
                json!({"nights": [{"starts_at": self.time(2), "rounds": 3}], "courts_a_tie": 1, "tie_minutes": 30})
            }
            "teams" => json!(2),
            "slot" => json!(0),
            "score" => json!([u8::from(coin), u8::from(!coin)]),
            _ => None?,
        })
    }
}

pub fn one_match_template() -> Value {
    json!({
        "slots": [{"name": BRIEF, "places": [{}]}], "most_each": 1, "plays_dead_matches": true,
        "points": {"win": 2, "draw": 1, "loss": 0, "per_match": 0}, "decider": "match", "missed_deadline": "auto_pick",
    })
}
