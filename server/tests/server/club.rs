//! A club with a tournament, set up through the API.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::site::{Reply, Site, items, text};

/// Planted on everyone, to be looked for where it should not be.
pub const PHONE: &str = "07700 900461";

#[derive(Clone)]
pub struct Club {
    pub id: String,
    /// Whose requests these are: the organizer's, unless changed.
    pub token: String,
    pub tournament: Uuid,
}

pub struct Category {
    pub id: Uuid,
    pub people: Vec<Uuid>,
    pub entries: Vec<Uuid>,
}

pub fn new_club() -> Value {
    json!({"name": "Eastquay", "organizer": "Ingrid Castellanos", "currency": "EUR", "time_zone": "Europe/Oslo"})
}

pub fn with(mut command: Value, fields: Value) -> Value {
    command.as_object_mut().unwrap().extend(serde_json::from_value::<serde_json::Map<_, _>>(fields).unwrap());
    command
}

pub fn win(card: &Value) -> Value {
    json!({"type": "result.record", "match": card["match"], "games": [[15, 11], [15, 9]]})
}

impl Club {
    pub async fn found(site: &Site) -> Self {
        let founded = site.post(&site.host_token, "/api/v1/clubs", &new_club()).await.ok();
        Self { id: text(&founded["club"]), token: text(&founded["token"]), tournament: Uuid::nil() }
            .next_tournament(site)
            .await
    }

    pub async fn next_tournament(&self, site: &Site) -> Self {
        let tournament = Uuid::new_v4();
        let facts = json!({"name": "Open", "starts_at": "2027-03-13T09:00:00+01:00", "courts": 4});
        self.send(site, with(json!({"type": "tournament.create", "tournament": tournament}), facts))
            .await
            .ok();
        Self { tournament, ..self.clone() }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/v1/clubs/{}{rest}", self.id)
    }

    pub fn tournament_path(&self, rest: &str) -> String {
        self.path(&format!("/tournaments/{}{rest}", self.tournament))
    }

    /// Gives the command a new id, unless it has one.
    pub async fn send(&self, site: &Site, command: Value) -> Reply {
        site.post(&self.token, &self.path("/commands"), &with(json!({"id": Uuid::new_v4()}), command)).await
    }

    pub async fn view(&self, site: &Site, rest: &str) -> Reply {
        site.get(&self.token, &self.tournament_path(rest)).await
    }

    pub async fn matches(&self, site: &Site) -> Vec<Value> {
        items(&self.view(site, "/matches").await.ok()["matches"])
    }

    pub async fn log(&self, site: &Site) -> Vec<Value> {
        let mut log: Vec<Value> = Vec::new();
        loop {
            let after = log.last().map_or(0, |event| event["seq"].as_u64().unwrap());
            match items(
                &site.get(&self.token, &self.path(&format!("/log?after={after}"))).await.ok()["events"],
            ) {
                page if page.is_empty() => return log,
                page => log.extend(page),
            }
        }
    }

    /// A singles category with an entry for each name, not yet drawn.
    pub async fn category(&self, site: &Site, rules: Value, names: &[&str]) -> Category {
        let id = Uuid::new_v4();
        let create = json!({
            "type": "category.create", "tournament": self.tournament, "category": id,
            "name": id, "discipline": "singles", "groups": 0,
        });
        self.send(site, with(create, rules)).await.ok();
        let mut category = Category { id, people: Vec::new(), entries: Vec::new() };
        for name in names {
            let (person, entry) = (Uuid::new_v4(), Uuid::new_v4());
            self.send(site, json!({"type": "person.add", "person": person, "name": name, "phone": PHONE}))
                .await
                .ok();
            self.send(site, json!({"type": "entry.add", "category": id, "entry": entry, "people": [person]}))
                .await
                .ok();
            category.people.push(person);
            category.entries.push(entry);
        }
        category
    }

    pub async fn drawn(&self, site: &Site, rules: Value, names: &[&str]) -> Category {
        let category = self.category(site, rules, names).await;
        self.send(site, json!({"type": "draw.make", "category": category.id})).await.ok();
        category
    }

    /// Gives the public page's path.
    pub async fn publish(&self, site: &Site) -> String {
        self.send(site, json!({"type": "tournament.publish", "tournament": self.tournament})).await.ok();
        format!("/p/{}", text(&self.view(site, "").await.ok()["code"]))
    }

    pub async fn invite(&self, site: &Site, role: &str, person: Option<Uuid>) -> Reply {
        let new = json!({"tournament": self.tournament, "role": role, "person": person});
        site.post(&self.token, &self.path("/links"), &new).await
    }

    /// The same club as someone in a role sees it, and their link's id.
    pub async fn joined_as(&self, site: &Site, role: &str, person: Option<Uuid>) -> (Self, Value) {
        let secret = self.invite(site, role, person).await.ok()["secret"].take();
        let granted =
            site.post("", "/api/v1/claims", &json!({"id": Uuid::new_v4(), "secret": secret})).await.ok();
        (Self { token: text(&granted["token"]), ..self.clone() }, granted["link"].clone())
    }
}
