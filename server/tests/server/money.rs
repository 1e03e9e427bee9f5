//! Money over HTTP: retries, races, exports, and who sees what.

use calamine::{Data, Reader, Xlsx};
use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    club::{Category, Club, with},
    site::{Site, items, text},
};

async fn with_fees(site: &Site) -> (Club, Category) {
    let club = Club::found(site).await;
    let category = club.drawn(site, json!({"fee": 2000}), &["Ana Lim", "Bo Chen"]).await;
    (club, category)
}

fn collect(club: &Club, person: Uuid, amount: i64) -> Value {
    json!({"type": "collection.record", "tournament": club.tournament, "collection": Uuid::new_v4(), "person": person, "amount": amount})
}

#[tokio::test]
async fn f4_a_payment_sent_many_times_at_once_counts_once_and_outlasts_a_restart() {
    let site = Site::start().await;
    let (club, category) = with_fees(&site).await;
    let payment = with(collect(&club, category.people[0], 1500), json!({"id": Uuid::new_v4()}));
    assert!(
        join_all([0; 5].map(|_| club.send(&site, payment.clone()))).await.iter().all(|it| it.status == 200)
    );
    let again = with(payment, json!({"id": Uuid::new_v4()}));
    assert_eq!(club.send(&site, again).await.refusal(), (422, "id_taken"));

    let money = club.view(&site.restart().await, "/money").await.ok();
    assert_eq!(
        (&money["balance"], &money["dues"][0]["owes"], &money["dues"][1]["owes"]),
        (&json!(1500), &json!(500), &json!(2000))
    );
}

#[tokio::test]
async fn a_row_is_reversed_once_when_two_people_try_at_the_same_moment() {
    let site = Site::start().await;
    let (club, _) = with_fees(&site).await;
    let ((treasurer, _), expense) = (club.joined_as(&site, "treasurer", None).await, Uuid::new_v4());
    club.send(&site, json!({"type": "expense.record", "tournament": club.tournament, "expense": expense, "amount": 900, "note": "Tape"})).await.ok();
    let reverse = json!({"type": "expense.reverse", "expense": expense, "reason": "Twice"});
    let replies =
        join_all([&club, &treasurer, &club, &treasurer].map(|who| who.send(&site, reverse.clone()))).await;
    assert_eq!(replies.iter().filter(|it| it.status == 200).count(), 1);
    assert_eq!(club.log(&site).await.iter().filter(|it| it["type"] == "expense.reversed").count(), 1);
    assert_eq!(club.view(&site, "/money").await.ok()["balance"], 0);
}

#[tokio::test]
async fn f2_both_exports_show_the_reversal_and_hold_no_formula() {
    let site = Site::start().await;
    let (club, category) = with_fees(&site).await;
    let wrong = with(collect(&club, category.people[0], 2500), json!({"reference": "=1+1"}));
    club.send(&site, wrong.clone()).await.ok();
    club.send(
        &site,
        json!({"type": "collection.reverse", "collection": wrong["collection"], "reason": "@wrong sum"}),
    )
    .await
    .ok();
    club.send(&site, collect(&club, category.people[0], 2000)).await.ok();

    let file = club.view(&site, "/exports/ledger/csv").await.text;
    let rows: Vec<_> = csv::Reader::from_reader(file.as_bytes()).records().map(Result::unwrap).collect();
    let picked: Vec<_> =
        rows.iter().map(|row| [5, 6, 7, 11, 12, 15, 16].map(|column| &row[column])).collect();
    assert_eq!(
        picked,
        [
            ["25.00", "", "25.00", "'=1+1", "", "", "2"],
            ["", "25.00", "0.00", "", "'@wrong sum", "1", ""],
            ["20.00", "", "20.00", "", "", "", ""]
        ]
    );
    assert!(rows.iter().all(|row| &row[13] == "Ingrid Castellanos"));

    let download =
        site.request(Method::GET, &club.tournament_path("/exports/ledger/xlsx")).bearer_auth(&club.token);
    let mut workbook =
        Xlsx::new(std::io::Cursor::new(download.send().await.unwrap().bytes().await.unwrap())).unwrap();
    let sheet = workbook.worksheet_range("Sheet1").unwrap();
    assert_eq!((&sheet[(3, 7)], &sheet[(1, 11)]), (&Data::Float(20.0), &Data::String("=1+1".into())));
    assert!(workbook.worksheet_formula("Sheet1").unwrap().is_empty());
    assert!(club.view(&site, "/exports/accounts/csv").await.text.contains(r#""Summary","Balance",20.00"#));
}

#[tokio::test]
async fn each_role_sees_only_its_share_of_the_money() {
    let site = Site::start().await;
    let (club, category) = with_fees(&site).await;
    let (page, [ana, bo]) = (club.publish(&site).await, [category.people[0], category.people[1]]);
    // Bo pays for both, and has this much credit left. The expense is nobody's dues.
    club.send(
        &site,
        with(collect(&club, bo, 4000 + 7_654_321), json!({"also": [ana], "reference": "BO-REF"})),
    )
    .await
    .ok();
    let expense = json!({"type": "expense.record", "tournament": club.tournament, "expense": Uuid::new_v4(), "amount": 1_234_567, "note": "HALL-HIRE"});
    club.send(&site, expense).await.ok();
    let traces = |seen: &str, marks: &[&str]| marks.iter().any(|mark| seen.contains(mark));
    let (credit, books) = (
        ["7654321", "76,543.21", "76543.21"],
        ["1234567", "12,345.67", "12345.67", "HALL-HIRE", "BO-REF", "7658321", "6423754"],
    );

    for (role, sees_balances, sees_books) in [
        ("treasurer", true, true),
        ("co-organizer", true, false),
        ("referee", false, false),
        ("captain", false, false),
        ("player", false, false),
        ("spectator", false, false),
    ] {
        let (persona, _) = club.joined_as(&site, role, Some(ana)).await;
        let mut seen = site.get(&persona.token, &club.path("/log")).await.text;
        for screen in <domain::screen::Screen as strum::VariantArray>::VARIANTS.iter().map(<&str>::from) {
            seen += &persona.view(&site, &format!("/screens/{screen}")).await.text;
        }
        for view in [
            "/money",
            "/history",
            &format!("/dues/{bo}"),
            "/exports/ledger/csv",
            "/exports/dues/csv",
            "/exports/accounts/csv",
        ] {
            seen += &persona.view(&site, view).await.text;
        }
        seen += &site.post(&persona.token, &club.tournament_path("/ledger/searches"), &json!({})).await.text;
        assert_eq!((traces(&seen, &credit), traces(&seen, &books)), (sees_balances, sees_books), "{role}");
    }
    for path in [page.clone(), format!("{page}/sheet"), page.replace("/p/", "/api/v1/public/")] {
        let seen = site.get("", &path).await.text;
        assert!(
            !traces(&seen, &credit) && !traces(&seen, &books) && !traces(&seen, &["€", "\"fee\""]),
            "{path}"
        );
    }
}

#[tokio::test]
async fn ive_paid_changes_no_balance_until_it_is_confirmed_once() {
    let site = Site::start().await;
    let (club, category) = with_fees(&site).await;
    let (player, _) = club.joined_as(&site, "player", Some(category.people[0])).await;
    player
        .send(&site, json!({"type": "notice.send", "tournament": club.tournament, "amount": 2000}))
        .await
        .ok();
    let own = async || {
        items(&player.view(&site, "/money").await.ok()["dues"])
            .iter()
            .map(|it| it["owes"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(own().await, [2000]);

    let notice = text(
        &club.view(&site, "/screens/dues").await.ok()["view"]["dues"]["keeping"]["notices"][0]["notice"],
    );
    let confirm = || with(collect(&club, category.people[0], 2000), json!({"notice": notice}));
    club.send(&site, confirm()).await.ok();
    assert_eq!(club.send(&site, confirm()).await.refusal(), (422, "notice_answered"));
    assert_eq!(own().await, [0]);
}
