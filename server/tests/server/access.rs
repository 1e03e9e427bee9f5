//! Every route, screen, export, feed and command, as everyone who could ask for it.
//!
//! The snapshot is the classification: who gets through, and who is shown a planted phone number or
//! amount. Routes and commands are read from the server, so a new one fails until the snapshot has it.

use std::{collections::BTreeSet, fmt::Write, fs, path::Path};

use domain::{Envelope, Refusal, access::Role, screen::Screen};
use reqwest::Method;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::{
    club::{Club, PHONE, new_club, with},
    home::Home,
    invent::COMMANDS,
    simulation::{Day, token},
    site::Site,
};

const AMOUNTS: [&str; 3] = ["765432", "7,654.32", "7654.32"];
const OUTSIDERS: [&str; 4] = ["stranger", "revoked", "other-club", "host"];
const TABS: &str = "now times groups draws results sheet hall table fixtures draft cards find";

struct Walk {
    site: Site,
    day: Day,
    document: Value,
    /// Each name with its token.
    personas: Vec<(&'static str, String)>,
    /// What stands in for each parameter of a path.
    parameters: Vec<(&'static str, Vec<String>)>,
}

impl Walk {
    /// In the middle of a simulated day, whose every text has markup in it. Nothing can be written after this.
    async fn stage() -> Self {
        let home = Home::new().await;
        let mut day = Day::begin(&home, 1).await;
        day.morning().await;
        day.play().await;
        day.drain().await;
        let (tournament, elsewhere, payer) =
            (day.inventor.any("tournament"), day.inventor.new_id(), day.inventor.all("person")[1]);
        let revoked = day.join(json!({"tournament": tournament, "role": "organizer"})).await;
        for command in [
            json!({"type": "link.revoke", "link": day.devices[revoked].grant.link}),
            json!({"type": "collection.record", "collection": elsewhere, "person": payer, "amount": 765_432}),
            json!({"type": "tournament.publish"}),
            json!({"type": "tournament.show_cards", "are_shown": true}),
            json!({"type": "signup.open"}),
            json!({"type": "tournament.create", "tournament": elsewhere, "name": "Other", "starts_at": "2026-04-01T09:00", "courts": 1}),
        ] {
            let command = with(json!({"id": day.inventor.new_id(), "tournament": tournament}), command);
            day.deliver(day.devices[0].grant, Envelope::try_from(&command).unwrap()).await.unwrap();
        }
        day.inventor.forget("tournament", elsewhere);
        for _ in 0..3 {
            day.sign_up().await;
        }
        let neighbour = day.join(json!({"tournament": elsewhere, "role": "co-organizer"})).await;
        day.inventor.forget("tournament", elsewhere);

        let site = Site::start_on(home, &["--log", "trace", "--log-format", "json"]).await;
        let of_role = |role| token(day.devices.iter().position(|device| device.grant.role == role).unwrap());
        let names = ["organizer", "co-organizer", "treasurer", "referee", "captain", "player", "spectator"];
        let mut personas: Vec<_> =
            names.into_iter().zip(Role::VARIANTS.iter().copied().map(of_role)).collect();
        personas.push(("other-tournament", token(neighbour)));
        personas.extend(OUTSIDERS.into_iter().zip([
            String::new(),
            token(revoked),
            Club::found(&site).await.token,
            site.host_token.clone(),
        ]));
        for table in ["events", "receipts"] {
            site.home.block(table, true).await;
        }

        let parameters = {
            let (club, inventor) = (day.club.read(), &day.inventor);
            let last = |name| inventor.all(name).last().unwrap().to_string();
            let matches =
                inventor.all("category").iter().flat_map(|&id| club.category(id.into()).unwrap().fixtures());
            let played = matches
                .map(|it| it.id)
                .find(|&id| club.match_summary(&day.devices[0].grant, id).is_ok())
                .unwrap();
            let code = club.heading(club.tournament(tournament.into()).unwrap()).code;
            let parameters = [
                ("club", club.id.to_string()),
                ("tournament", tournament.to_string()),
                ("person", payer.to_string()),
                ("id", played.to_string()),
                ("row", elsewhere.to_string()),
                ("team", inventor.all("team")[0].to_string()),
                ("application", last("application")),
                ("code", code.to_string()),
                ("tab", TABS.into()),
                ("role", "organizer".into()),
                ("export", "entries draws results ledger dues accounts".into()),
                ("format", "csv xlsx".into()),
                ("screen", Screen::VARIANTS.iter().map(<&str>::from).collect::<Vec<_>>().join(" ")),
            ];
            parameters.map(|(name, values)| (name, values.split(' ').map(String::from).collect())).into()
        };
        Self { document: site.get("", "/api/v1/openapi.json").await.ok(), site, day, personas, parameters }
    }

    /// The API's, from its document, and the pages', from their source.
    fn routes(&self) -> BTreeSet<(String, String)> {
        let api = self.document["paths"].as_object().unwrap().iter();
        let api = api.flat_map(|(path, methods)| {
            methods.as_object().unwrap().keys().map(|method| (path.clone(), method.to_uppercase()))
        });
        let source = source_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let pages = source.split(".route(").skip(1).flat_map(|rest| {
            let line = rest.lines().next().unwrap();
            let methods =
                [("get(", "GET"), ("post(", "POST")].into_iter().filter(|(call, _)| line.contains(call));
            methods.map(|(_, method)| (line.split('"').nth(1).unwrap().to_owned(), method.to_owned()))
        });
        api.chain(pages).collect()
    }

    /// Each with a name for the snapshot, and its real path.
    fn addresses(&self, route: &str) -> Vec<(String, String)> {
        let short = route.replace("/api/v1/clubs/{club}", "C").replace("C/tournaments/{tournament}", "T");
        self.parameters.iter().fold(vec![(short, route.to_owned())], |addresses, (name, values)| {
            let hole = format!("{{{name}}}");
            let values = if route.contains(&hole) { &values[..] } else { &values[..1] };
            let fill = |(name, path): &(String, String), value| {
                (
                    if values.len() > 1 { name.replace(&hole, value) } else { name.clone() },
                    path.replace(&hole, value),
                )
            };
            addresses.iter().flat_map(|address| values.iter().map(|value| fill(address, value))).collect()
        })
    }

    /// A body that fits every route that takes JSON, other than a command.
    fn body(&self) -> Value {
        let parameter = |name| &self.parameters.iter().find(|it| it.0 == name).unwrap().1[0];
        let fields = json!({
            "id": uuid::Uuid::nil(), "secret": "none", "tournament": parameter("tournament"), "role": "referee", "club": parameter("club"),
            "link": uuid::Uuid::nil(), "type": "entry.withdraw", "entry": self.day.inventor.all("entry")[0], "reason": "",
        });
        with(new_club(), fields)
    }

    /// Whether they got past every check of who they are, and what they were sent.
    async fn ask(&self, token: &str, method: &str, route: &str, path: &str, body: &Value) -> (bool, String) {
        let request =
            self.site.request(Method::from_bytes(method.as_bytes()).unwrap(), path).bearer_auth(token);
        let mut reply = if method == "GET" { request } else { request.json(body) }.send().await.unwrap();
        let (status, kind) =
            (reply.status(), reply.headers().get("content-type").map(|it| it.to_str().unwrap().to_owned()));
        let text = match kind.as_deref() {
            Some("text/event-stream") => {
                String::from_utf8_lossy(&reply.chunk().await.unwrap().unwrap()).into_owned()
            }
            _ => reply.text().await.unwrap(),
        };
        assert!(
            status != 500 && !text.contains("token-of-device") && !text.contains(&self.site.host_token),
            "{path}: {text}"
        );
        match kind.as_deref().unwrap_or_default() {
            "application/json" if self.document["paths"][route].is_object() => {
                self.check_against_the_document(method, route, status, &text)
            }
            "text/csv; charset=utf-8" => {
                assert!(!text.contains(",\"=") && !text.contains("\n\"="), "a formula in {path}")
            }
            "text/html; charset=utf-8" => {
                assert_eq!(
                    outside_attributes(&text)
                        .split_once("<planted")
                        .map(|(before, _)| &before[before.len() - 90..]),
                    None,
                    "markup in {path}"
                )
            }
            _ => {}
        }
        let is_turned_away =
            [401, 403].contains(&status.as_u16()) || text.replace('\\', "").contains(r#""view":{"refused""#);
        (!is_turned_away, text)
    }

    fn check_against_the_document(&self, method: &str, route: &str, status: reqwest::StatusCode, text: &str) {
        let replies = &self.document["paths"][route][method.to_lowercase()]["responses"];
        let reply = replies.get(status.as_str()).or(replies.get(format!("{}XX", status.as_u16() / 100)));
        let reply = reply.unwrap_or_else(|| panic!("{method} {route} does not declare {status}"));
        if let Some(schema) = reply["content"]["application/json"]["schema"].as_object() {
            let schema = with(json!({"components": self.document["components"]}), json!(schema));
            let found = serde_json::from_str(text).unwrap();
            jsonschema::validate(&schema, &found).unwrap_or_else(|error| {
                panic!("{route} at {}: {:.2000}", error.instance_path(), error.to_string())
            });
        }
    }

    async fn classify(&self, name: &str, method: &str, route: &str, path: &str, body: &Value) -> String {
        let [mut through, mut phone, mut amount] = [const { Vec::new() }; 3];
        for (persona, token) in &self.personas {
            let (is_through, text) = self
                .ask(token, method, route, path, &with(body.clone(), json!({"id": uuid::Uuid::new_v4()})))
                .await;
            let text = uuids_left_out(&text);
            through.extend(is_through.then_some(*persona));
            phone.extend(text.contains(PHONE).then_some(*persona));
            amount.extend(AMOUNTS.iter().any(|it| text.contains(it)).then_some(*persona));
        }
        let is_the_clubs = route.contains("{club}") && !route.ends_with("organizer-links");
        let is_outsider = |persona: &&str| {
            OUTSIDERS.contains(persona) || *persona == "other-tournament" && route.contains("{tournament}")
        };
        assert!(!(is_the_clubs && through.iter().any(is_outsider)), "{name} lets in {through:?}");
        let mut line = format!(
            "{name}: {}",
            if through.len() == self.personas.len() { "anyone".into() } else { through.join(" ") }
        );
        for (what, who) in
            [("phone", phone), ("amount", amount)].into_iter().filter(|(_, who)| !who.is_empty())
        {
            write!(line, " | {what}: {}", who.join(" ")).unwrap();
        }
        line + "\n"
    }

    /// One that someone could send, or failing that one whose ids exist, which a spectator is denied.
    fn command(&mut self, kind: &str) -> Value {
        let (club, Day { inventor, devices, .. }) = (self.day.club.clone(), &mut self.day);
        let (club, spectator) =
            (club.read(), devices.iter().find(|it| it.grant.role == Role::Spectator).unwrap().grant);
        let now = inventor.now;
        let is_about_something = |command: &Value| {
            matches!(club.decide(&spectator, &command.try_into().unwrap(), now, 0), Err(Refusal::Denied(_)))
        };
        (0..200)
            .map(|_| inventor.command(&club, kind))
            .find(is_about_something)
            .unwrap_or_else(|| panic!("{kind} is denied to no one"))
    }
}

fn source_of(path: &Path) -> String {
    fs::read_dir(path).map_or_else(
        |_| fs::read_to_string(path).unwrap(),
        |files| files.map(|file| source_of(&file.unwrap().path())).collect(),
    )
}

/// Inside a quoted attribute, angle brackets are only text. An unescaped quote ends the attribute, and shows them.
fn outside_attributes(html: &str) -> String {
    html.split("=\"").map(|part| part.split_once('"').map_or(part, |(_, rest)| rest)).collect()
}

/// An id or a rating may hold the planted digits by chance.
fn uuids_left_out(text: &str) -> String {
    text.split(|c: char| !c.is_ascii_hexdigit() && !"-., ".contains(c))
        .filter(|run| run.contains([' ', ',']) || run.len() < 14)
        .collect::<Vec<_>>()
        .join("|")
}

#[tokio::test]
async fn who_gets_through_where_and_what_they_are_shown() {
    let (mut walk, mut report) = (Walk::stage().await, String::new());
    for (route, method) in walk.routes() {
        for (name, path) in walk.addresses(&route) {
            report += &walk.classify(&format!("{method} {name}"), &method, &route, &path, &walk.body()).await;
        }
    }
    let route = "/api/v1/clubs/{club}/commands";
    for kind in COMMANDS.keys() {
        let command = walk.command(kind);
        report += &walk.classify(kind, "POST", route, &walk.addresses(route)[0].1, &command).await;
    }
    insta::assert_snapshot!(report);

    let log = walk.site.log();
    assert!(
        log.lines().all(|line| serde_json::from_str::<Value>(line).is_ok())
            && log.contains(r#""route":"/api/v1/clubs/{club}/log""#)
    );
    let secrets = walk.personas.iter().map(|(_, token)| token.as_str()).filter(|token| !token.is_empty());
    assert!(secrets.chain([PHONE]).all(|secret| !log.contains(secret)));
}
