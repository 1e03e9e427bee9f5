//! A hidden line-up reaches nobody outside its team, by any route.

use serde_json::{Value, json};
use strum::VariantArray;
use uuid::Uuid;

use crate::{
    club::{Club, with},
    site::{Site, items, text},
};

/// A tie of one doubles between two teams of three, so that a line-up says who is left out.
pub struct Tie {
    pub club: Club,
    league: Uuid,
    pub id: Value,
    pub teams: [Uuid; 2],
    pub people: Vec<Uuid>,
    pub captains: Vec<Club>,
}

impl Tie {
    pub async fn stage(site: &Site, club: Club) -> Self {
        let template = json!({
            "slots": [{"name": "Doubles", "places": [{}, {}]}], "most_each": 1, "plays_dead_matches": true,
            "points": {"win": 2, "draw": 1, "loss": 0, "per_match": 0}, "decider": "match", "missed_deadline": "auto_pick",
        });
        let names = ["Ana Lim", "Bo Chen", "Cy Diaz", "Di Evans", "Ed Faye", "Flo Gray"];
        let category = club.category(site, json!({"name": "League", "template": template}), &names).await;
        let (teams, people) = ([0; 2].map(|_| Uuid::new_v4()), category.people);
        let mut tie = Self {
            club,
            league: category.id,
            id: Value::Null,
            teams,
            people: people.clone(),
            captains: Vec::new(),
        };
        for ((team, name), squad) in teams.into_iter().zip(["Herons", "Kites"]).zip(people.chunks(3)) {
            tie.send(site, &tie.club, "team.save", json!({"team": team, "name": name, "captain": squad[0]}))
                .await;
            for person in &squad[1..] {
                tie.send(site, &tie.club, "squad.add", json!({"team": team, "person": person})).await;
            }
            tie.captains.push(tie.club.joined_as(site, "captain", Some(squad[0])).await.0);
        }
        let calendar = json!({"nights": [{"starts_at": "2027-03-13T19:00", "rounds": 1}], "courts_a_tie": 1, "tie_minutes": 60});
        tie.send(
            site,
            &tie.club,
            "fixtures.make",
            json!({"format": {"groups": 1, "legs": 1}, "calendar": calendar}),
        )
        .await;
        tie.id = tie.club.view(site, "/screens/fixtures").await.ok()["view"]["fixtures"]["list"]["rounds"][0]
            ["ties"][0]["tie"]
            .take();
        tie
    }

    pub async fn send(&self, site: &Site, sender: &Club, kind: &str, fields: Value) {
        sender
            .send(site, with(json!({"type": kind, "league": self.league, "tie": self.id}), fields))
            .await
            .ok();
    }

    pub async fn name(&self, site: &Site, team: usize, pair: [usize; 2], lock: bool) {
        let fields =
            json!({"team": self.teams[team], "line_up": [pair.map(|at| self.people[at])], "lock": lock});
        self.send(site, &self.captains[team], "lineup.save", fields).await;
    }
}

/// Every route that reads the tournament, with the first message of each stream.
async fn everything(site: &Site, tie: &Tie, readers: &[Club], public: &str) -> Vec<(String, String)> {
    let screens =
        || domain::screen::Screen::VARIANTS.iter().map(|&it| <&str>::from(it)).filter(|&it| it != "history");
    let exports =
        ["entries", "draws", "results", "ledger", "dues", "accounts"].map(|it| format!("/exports/{it}/csv"));
    let views = ["", "/entries", "/matches", "/standings", "/money", "/calendar"].map(String::from);
    let tabs = ["now", "times", "table", "fixtures", "sheet", "hall", "draft", "find?name=ed"]
        .map(|tab| format!("{public}/{tab}"));
    let mut seen = Vec::new();
    for reader in readers {
        let within =
            views.iter().chain(&exports).cloned().chain(screens().map(|it| format!("/screens/{it}")));
        let pages = screens().map(|it| format!("/c/{}/t/{}/{it}", reader.id, reader.tournament));
        let others = [
            reader.path("/ratings"),
            format!("/api/v1/public/{}", &public[3..]),
            reader.tournament_path(&format!("/teams/{}/calendar", tie.teams[1])),
        ];
        for path in
            within.map(|it| reader.tournament_path(&it)).chain(pages).chain(others).chain(tabs.clone())
        {
            seen.push((site.get(&reader.token, &path).await.text, path));
        }
        for path in screens().map(|it| reader.tournament_path(&format!("/screens/{it}/live"))) {
            seen.push((site.stream(&reader.token, &path).await.next().await.unwrap().to_string(), path));
        }
    }
    // Sequence numbers, nonces and clocks differ between any two readings, so only who is named where is kept.
    let names = ["Di Evans", "Ed Faye", "Flo Gray"]
        .map(String::from)
        .into_iter()
        .chain(tie.people[3..].iter().map(Uuid::to_string));
    let marks: Vec<_> = names.collect();
    let mentions = |body: &str| {
        let mut found: Vec<_> = marks.iter().flat_map(|mark| body.match_indices(mark.as_str())).collect();
        found.sort();
        found.into_iter().map(|(_, mark)| mark).collect::<Vec<_>>().join(" ")
    };
    seen.into_iter().map(|(body, path)| (path, mentions(&body))).collect()
}

#[tokio::test]
async fn l3_nothing_that_others_can_read_depends_on_a_hidden_line_up() {
    let site = Site::start().await;
    let tie = Tie::stage(&site, Club::found(&site).await).await;
    let (club, public) = (&tie.club, tie.club.publish(&site).await);
    // The organizer is Bo Chen, who plays for the Herons, and holds a link of every role.
    let mut readers = vec![club.clone(), tie.captains[0].clone()];
    for role in ["organizer", "co-organizer", "treasurer", "referee", "captain", "player", "spectator"] {
        readers.push(club.joined_as(&site, role, Some(tie.people[1])).await.0);
    }
    let (before, logged) = (everything(&site, &tie, &readers, &public).await, club.log(&site).await.len());

    tie.send(
        &site,
        &tie.captains[1],
        "lineup.mark",
        json!({"team": tie.teams[1], "person": tie.people[3], "is_available": false}),
    )
    .await;
    tie.name(&site, 1, [5, 4], true).await;
    club.send(&site, json!({"type": "schedule.plan", "tournament": club.tournament})).await.ok();
    for (before, after) in before.iter().zip(everything(&site, &tie, &readers, &public).await) {
        assert_eq!(*before, after);
    }
    let told = items(&club.view(&site, "/history").await.ok()["lines"]);
    let since = json!([club.log(&site).await[logged..], told[..3]]).to_string();
    assert!(since.contains("Locked the line-up of Kites"));
    assert!(
        !["Ed Faye", "Flo Gray", &tie.people[4].to_string(), &tie.people[5].to_string()]
            .iter()
            .any(|it| since.contains(it))
    );

    let site = site.restart().await;
    let mate = club.joined_as(&site, "player", Some(tie.people[3])).await.0;
    let own = mate.view(&site, "/screens/line-ups").await.ok();
    assert_eq!(
        own["view"]["line_ups"]["ties"][0]["sheets"][0]["line_up"],
        json!([[tie.people[5], tie.people[4]]])
    );
    tie.name(&site, 0, [0, 1], true).await;
    assert!(site.get("", &format!("{public}/fixtures")).await.text.contains("Flo Gray / Ed Faye"));
    assert_eq!(club.matches(&site).await.len(), 1);
}

#[tokio::test]
async fn a_teams_calendar_is_public_only_once_its_tournament_is() {
    let site = Site::start().await;
    let tie = Tie::stage(&site, Club::found(&site).await).await;
    let path = format!(
        "/api/v1/public/{}/teams/{}/calendar",
        text(&tie.club.view(&site, "").await.ok()["code"]),
        tie.teams[0]
    );
    assert_eq!(site.get("", &path).await.status, 404);
    tie.club.publish(&site).await;
    let calendar = site.get("", &path).await.text;
    assert!(
        calendar.contains("DTSTART:20270313T180000Z")
            && calendar.contains("Herons")
            && calendar.contains("Kites"),
        "{calendar}"
    );
}
