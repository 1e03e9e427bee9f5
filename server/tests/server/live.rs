use serde_json::json;

use crate::{
    club::{Club, win},
    site::Site,
};

#[tokio::test]
async fn a_result_reaches_an_open_screen_as_a_small_patch() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    club.drawn(&site, json!({"groups": 4}), &["Player"; 16]).await;
    let mut page = club.view(&site, "/screens/results").await.ok();
    let path = club.tournament_path(&format!("/screens/results/live?since={}", page["seq"]));
    let mut stream = site.stream(&club.token, &path).await;
    assert_eq!(stream.next().await.unwrap(), "beat");

    club.send(&site, win(&club.matches(&site).await[0])).await.ok();
    let patch = stream.next().await.unwrap()["patch"].take();
    assert!(patch.to_string().len() < 600, "{patch}");
    json_patch::patch(&mut page, &serde_json::from_value::<json_patch::Patch>(patch).unwrap()).unwrap();
    assert_eq!(page, club.view(&site, "/screens/results").await.ok());

    // A stream that starts out of date begins with the whole page.
    assert_eq!(site.stream(&club.token, &path).await.next().await.unwrap()["page"], page);
}

#[tokio::test]
async fn a_revoked_link_loses_its_stream_and_a_shutdown_ends_the_rest() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let ((referee, link), path) =
        (club.joined_as(&site, "referee", None).await, club.tournament_path("/screens/results/live"));
    let mut revoked = site.stream(&referee.token, &path).await;
    revoked.next().await.unwrap();
    club.send(&site, json!({"type": "link.revoke", "link": link})).await.ok();
    assert_eq!([revoked.next().await, revoked.next().await], [Some(json!("ended")), None]);

    let mut kept = site.stream(&club.token, &path).await;
    kept.next().await.unwrap();
    site.restart().await;
    assert_eq!(kept.next().await, None);
}
