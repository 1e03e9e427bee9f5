//! Importing entries, and rating past results.

use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};
use reqwest::Method;

use crate::{
    club::Club,
    home::Home,
    site::{Reply, Site},
    stage::name,
    table::{Table, median, ms, percentile, time},
};

pub async fn measure(table: &mut Table) {
    let (site, mut rng) =
        (Site::start_on(Home::new().await, &[]).await, Rng::with_seed(smashday::secrets::seed()));
    let upload = async |club: &Club, path: String, header: &str, rows: Vec<String>| {
        let file = format!("{header}\n{}", rows.join("\n"));
        let report =
            Reply::to(site.request(Method::POST, &path).bearer_auth(&club.token).body(file)).await.ok();
        assert_eq!(report["added"], rows.len());
    };

    let importing = median(3, async || {
        let club = Club::found(&site).await;
        let mut row = |at| {
            format!(
                "{},Club {},0{at},Category {} doubles,{}",
                name(&mut rng),
                at % 40,
                at % 25,
                name(&mut rng)
            )
        };
        let rows = (0..5000).map(&mut row).collect();
        time(upload(&club, club.tournament_path("/imports"), "Name,Club,Phone,Category,Partner", rows)).await
    })
    .await;
    table.add("Importing 5,000 pairs of new people", ms(importing), "", "1 s");

    let (names, mut ratings) = ((0..2000).map(|_| name(&mut rng)).collect::<Vec<_>>(), Vec::new());
    let importing = median(3, async || {
        let club = Club::found(&site).await;
        let row = |at: i64| {
            let players = rng.choose_multiple(names.iter().map(String::as_str), 2 + 2 * (at as usize % 2));
            let (first, second) = players.split_at(players.len() / 2);
            let day = (Timestamp::now() - SignedDuration::from_hours(24 + at)).strftime("%F");
            format!("{day},{},{},21-{} 21-{}", first.join(" / "), second.join(" / "), at % 20, at % 17)
        };
        let rows = (0..22_650).map(row).collect();
        let importing =
            time(upload(&club, club.path("/ratings/imports"), "Date,Side 1,Side 2,Score", rows)).await;
        ratings.push(time(async { site.get(&club.token, &club.path("/ratings")).await.ok() }).await);
        importing
    })
    .await;
    let figures = format!("{}; {}", ms(importing), ms(percentile(&ratings, 50)));
    table.add("Importing 22,650 results; rating them", figures, "", "1 s each");
}
