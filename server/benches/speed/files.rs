//! Importing entries, and rating past results.

use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};
use reqwest::Method;

use crate::{
    club::Club,
    home::Home,
    site::{Reply, Site},
    stage::name,
    table::{Table, ms, time},
};

pub async fn measure(table: &mut Table) {
    let (site, mut rng) =
        (Site::start_on(Home::new().await, &[]).await, Rng::with_seed(smashday::secrets::seed()));
    let upload = async |club: &Club, path: String, header: &str, rows: Vec<String>| {
        let file = format!("{header}\n{}", rows.join("\n"));
        Reply::to(site.request(Method::POST, &path).bearer_auth(&club.token).body(file)).await.ok()
    };

    let club = Club::found(&site).await;
    let rows = (0..5000).map(|at| {
        format!("{},Club {},0{at},Category {} doubles,{}", name(&mut rng), at % 40, at % 25, name(&mut rng))
    });
    let importing = time(upload(
        &club,
        club.tournament_path("/imports"),
        "Name,Club,Phone,Category,Partner",
        rows.collect(),
    ))
    .await;
    table.add("Importing 5,000 pairs of new people", ms(importing), "", "1 s");

    let (club, names) = (Club::found(&site).await, (0..2000).map(|_| name(&mut rng)).collect::<Vec<_>>());
    let row = |at: i64| {
        let players = rng.choose_multiple(names.iter().map(String::as_str), 2 + 2 * (at as usize % 2));
        let (first, second) = players.split_at(players.len() / 2);
        let day = (Timestamp::now() - SignedDuration::from_hours(24 + at)).strftime("%F");
        format!("{day},{},{},21-{} 21-{}", first.join(" / "), second.join(" / "), at % 20, at % 17)
    };
    let importing = time(upload(
        &club,
        club.path("/ratings/imports"),
        "Date,Side 1,Side 2,Score",
        (0..22_650).map(row).collect(),
    ))
    .await;
    let rating = time(async { site.get(&club.token, &club.path("/ratings")).await.ok() }).await;
    table.add(
        "Importing 22,650 results; rating them",
        format!("{}; {}", ms(importing), ms(rating)),
        "",
        "1 s each",
    );
}
