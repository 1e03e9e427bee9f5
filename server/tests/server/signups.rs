use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    club::{Category, Club, PHONE, with},
    site::{Reply, Site, items, text},
};

struct Open {
    site: Site,
    club: Club,
    category: Category,
    path: String,
}

impl Open {
    async fn with(rules: Value, names: &[&str]) -> Self {
        let site = Site::start().await;
        let club = Club::found(&site).await;
        let category = club.category(&site, rules, names).await;
        let path = format!("/p/{}/enter", text(&club.view(&site, "").await.ok()["code"]));
        assert_eq!(site.get("", &path).await.status, 404, "the form is off until opened");
        club.send(&site, json!({"type": "signup.open", "tournament": club.tournament})).await.ok();
        Self { site, club, category, path }
    }

    async fn send(&self, name: &str, more: &str) -> Reply {
        let form = format!(
            "secret=0123456789abcdefghijk&name={name}&email=me%40example.org&enter-{}=on{more}",
            self.category.id
        );
        let request = self
            .site
            .request(Method::POST, &self.path)
            .header("content-type", "application/x-www-form-urlencoded");
        Reply::to(request.body(form)).await
    }

    async fn token(&self, name: &str, more: &str) -> String {
        self.send(name, more).await.text.split_once("/link#").unwrap().1.split('"').next().unwrap().to_owned()
    }

    async fn waiting(&self) -> Vec<Value> {
        items(&self.club.view(&self.site, "/screens/sign-up").await.ok()["view"]["sign_up"]["waiting"])
    }

    async fn approve(&self, fields: Value) {
        let command =
            json!({"type": "signup.approve", "application": self.waiting().await[0]["application"]});
        self.club.send(&self.site, with(command, fields)).await.ok();
    }

    async fn entries(&self) -> Vec<String> {
        let words = |it: &Value| {
            format!(
                "{} {}",
                items(&it["people"]).iter().map(|it| text(&it["name"])).collect::<Vec<_>>().join("/"),
                text(&it["standing"])
            )
        };
        items(&self.club.view(&self.site, "/entries").await.ok()["entries"]).iter().map(words).collect()
    }
}

#[tokio::test]
async fn a_sign_up_waits_for_approval_and_then_its_link_is_a_players() {
    let open = Open::with(json!({"discipline": "doubles", "limits": {"cap": 2}}), &[]).await;
    let partner = |name| format!("&partner-{}={name}", open.category.id);
    let token = open.token("Ana", &partner("Bo")).await;
    assert_eq!(open.token("Ana", &partner("Bo")).await, token, "sent twice, it counts once");
    open.token("Cy", "").await;
    open.token("Di", &partner("Ed")).await;
    open.token("Flo", &partner("Cy")).await;
    assert_eq!((open.waiting().await.len(), open.entries().await.len()), (4, 0));

    let peek = json!({"id": Uuid::new_v4(), "secret": token});
    assert_eq!(open.site.post("", "/api/v1/claims/peek", &peek).await.ok()["signed_up"], "waiting");
    assert_eq!(open.site.get(&token, &open.club.tournament_path("")).await.status, 401);
    for _ in 0..4 {
        open.approve(json!({})).await;
    }
    assert_eq!(open.entries().await, ["Ana/Bo in", "Flo/Cy in", "Di/Ed reserve"]);
    let shell =
        open.site.get(&token, &open.club.tournament_path("/screens/draws")).await.ok()["shell"].take();
    assert_eq!([&shell["role"], &shell["holder"]], ["player", "Ana"]);
}

#[tokio::test]
async fn the_form_reveals_nothing_of_the_roster_and_takes_nobody_over() {
    let open = Open::with(json!({}), &["Ana Lim"]).await;
    assert!(!open.site.get("", &open.path).await.text.contains("Ana Lim"));
    let (known, unknown) = (open.send("Ana+Lim", "&phone=999").await, open.send("Zed+Nobody", "").await);
    assert_eq!((known.status, known.text.split("/link#").next()), (200, unknown.text.split("/link#").next()));

    let (token, ana) = (open.token("Ana+Lim", "&phone=999").await, open.category.people[0]);
    assert_eq!(open.waiting().await[0]["namesakes"][0]["shares_contact"], false);
    open.approve(json!({"person": ana})).await;
    let person = open.club.path(&format!("/people/{ana}"));
    assert_eq!(open.site.get(&token, &person).await.status, 401);
    let profile = open.site.get(&open.club.token, &person).await.ok();
    assert_eq!(json!([profile["phone"], profile["email"]]), json!([PHONE, null]));
    assert_eq!(open.entries().await, ["Ana Lim in"]);
}

#[tokio::test]
async fn a_refused_form_comes_back_with_the_reason_and_what_was_typed() {
    let open = Open::with(json!({"limits": {"min_age": 40}}), &[]).await;
    let refused = open.send("%22%3E%3Cb%3EKid", "&birth_year=2012").await;
    assert_eq!(refused.status, 422);
    assert!(
        refused.text.contains("is too young")
            && refused.text.contains("value=\"2012\"")
            && !refused.text.contains("<b>Kid")
    );

    let deadline =
        json!({"type": "signup.open", "tournament": open.club.tournament, "deadline": "2020-01-01T00:00"});
    open.club.send(&open.site, deadline).await.ok();
    assert!(open.send("Late", "&birth_year=1970").await.text.contains("Sign-up is closed"));
    assert_eq!(open.waiting().await.len(), 0);
}

#[tokio::test]
async fn a_flood_of_forms_is_slowed_and_what_was_typed_is_kept() {
    let (open, mut taken) = (Open::with(json!({}), &[]).await, 0);
    let refused = loop {
        match open.send("", "&affiliation=Quay").await {
            reply if reply.status == 429 => break reply,
            _ => taken += 1,
        }
        assert!(taken < 5000);
    };
    assert!(taken >= 2500 && refused.text.contains(r#"value="Quay""#));
}
