use futures_util::future::join_all;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    club::{Club, new_club, with},
    site::{Reply, Site, text},
};

fn claim_of(invitation: Reply) -> Value {
    json!({"id": Uuid::new_v4(), "secret": invitation.ok()["secret"]})
}

async fn accept(site: &Site, claim: &Value) -> Reply {
    site.post("", "/api/v1/claims", claim).await
}

#[tokio::test]
async fn peeking_changes_nothing_and_only_the_device_that_accepted_may_retry() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let claim = claim_of(club.invite(&site, "referee", None).await);
    let events = club.log(&site).await.len();
    let offer = site.post("", "/api/v1/claims/peek", &claim).await.ok()["offered"].take();
    assert_eq!(
        [&offer["inviter"], &offer["tournament"]["name"], &offer["role"]],
        ["Ingrid Castellanos", "Open", "referee"]
    );
    assert_eq!(club.log(&site).await.len(), events);

    let granted = accept(&site, &claim).await.ok();
    let site = site.restart().await;
    assert_eq!(accept(&site, &claim).await.ok()["token"], granted["token"]);
    assert_eq!(
        accept(&site, &with(claim.clone(), json!({"id": Uuid::new_v4()}))).await.refusal(),
        (422, "taken")
    );
    assert_eq!(site.get(&text(&claim["secret"]), &club.tournament_path("")).await.status, 401);

    club.send(&site, json!({"type": "link.revoke", "link": granted["link"]})).await.ok();
    assert_eq!(accept(&site, &claim).await.refusal(), (422, "revoked"));
    assert_eq!(site.get(&text(&granted["token"]), &club.tournament_path("")).await.status, 401);
}

#[tokio::test]
async fn of_many_devices_accepting_at_once_one_wins() {
    let site = Site::start().await;
    let claim = claim_of(Club::found(&site).await.invite(&site, "referee", None).await);
    let claims: Vec<_> = (0..10).map(|_| with(claim.clone(), json!({"id": Uuid::new_v4()}))).collect();
    let answers = join_all(claims.iter().map(|claim| accept(&site, claim))).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 1);
}

#[tokio::test]
async fn issuing_again_replaces_an_unclaimed_invitation_but_not_an_accepted_link() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let person = Some(club.category(&site, json!({}), &["Ana Lim"]).await.people[0]);
    let first = claim_of(club.invite(&site, "player", person).await);
    let (player, _) = club.joined_as(&site, "player", person).await;
    club.invite(&site, "player", person).await.ok();
    assert_eq!(accept(&site, &first).await.refusal(), (422, "revoked"));
    assert_eq!(player.log(&site).await.iter().filter(|event| event["type"] == "link.issued").count(), 3);
}

#[tokio::test]
async fn starting_a_club_takes_the_host_link_unless_sign_up_is_open() {
    let (closed, open) =
        (Site::start().await, Site::start_on(crate::home::Home::new().await, &["--open-signup"]).await);
    assert_eq!(
        closed.post(&open.host_token, "/api/v1/clubs", &new_club()).await.refusal(),
        (403, "host_link_needed")
    );
    assert_eq!(open.get("", "/api/v1/clubs").await.status, 403);

    let retried = with(new_club(), json!({"id": Uuid::new_v4()}));
    let first = open.post("", "/api/v1/clubs", &retried).await;
    assert_eq!(first.status, 201);
    assert_eq!(open.post("", "/api/v1/clubs", &retried).await.ok(), first.json);
    for (mistake, code) in [
        (json!({"currency": "EURO"}), "unknown_currency"),
        (json!({"time_zone": "Mars"}), "unknown_time_zone"),
    ] {
        assert_eq!(open.post("", "/api/v1/clubs", &with(new_club(), mistake)).await.refusal(), (422, code));
    }
    assert_eq!(
        open.get(&open.host_token, "/api/v1/clubs").await.ok(),
        json!([{"club": first.json["club"], "name": "Eastquay"}])
    );
}

#[tokio::test]
async fn only_the_host_can_invite_an_organizer_back() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let path = club.path("/organizer-links");
    assert_eq!(site.post(&club.token, &path, &json!({})).await.status, 403);
    let granted = accept(&site, &claim_of(site.post(&site.host_token, &path, &json!({})).await)).await.ok();
    let recovered = Club { token: text(&granted["token"]), ..club.clone() };

    let lost = club.view(&site, "/screens/links").await.ok()["shell"]["link"].take();
    assert_eq!(
        club.send(&site, json!({"type": "link.revoke", "link": lost})).await.refusal(),
        (422, "own_link")
    );
    recovered.send(&site, json!({"type": "link.revoke", "link": lost})).await.ok();
    assert_eq!(club.view(&site, "").await.status, 401);
}
