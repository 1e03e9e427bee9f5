//! Seeded rubbish through the parsers. `SMASHDAY_FUZZ=1000000` runs more.

use domain::{
    import::ImportOptions,
    money::Currency,
    scoring::{read_games, write_games},
};
use fastrand::Rng;

use crate::{
    home::{Home, rounds},
    simulation::Day,
};

const PIECES: &str = "0|1|9|15|21|30|255|256|000|99999999999999999999|-|–|:|/|,|.|;| |  |\t|\n|\r\n|\"|'|(|)|&|+|=|€|EUR|₹|٣|５|\u{a0}|\
    \u{301}|\u{feff}|İ|ß|林|🏸|Ana|Lim|Bo Chen| and | with |TBC|1.|2)|Name|Partner|Category|Club|Phone|Seed|Level|Singles|Doubles:|\
    Date,Side 1,Side 2,Score\n|Name,Partner,Category\n|2026-02-30|2026-01-10,|13/1/26|21-9 21-12|ret|w/o";

fn rubbish(rng: &mut Rng, most: usize) -> String {
    let pieces: Vec<_> = PIECES.split('|').collect();
    // Short texts keep to digits and marks, which is where scores and amounts are.
    let choice = if most < 10 { 36 } else { pieces.len() };
    (0..rng.usize(..=most)).map(|_| pieces[rng.usize(..choice)]).collect()
}

#[test]
fn a_score_or_an_amount_is_refused_or_reads_back_the_same() {
    let currencies = ["EUR", "JPY", "KWD", "INR"].map(|code| Currency::of(code).unwrap());
    for seed in 0..rounds("SMASHDAY_FUZZ", 2000) * 10 {
        let typed = rubbish(&mut Rng::with_seed(seed), 8);
        if let Ok(games) = read_games(&typed) {
            assert_eq!(read_games(&write_games(&games)), Ok(games), "{typed:?}");
        }
        for currency in &currencies {
            if let Ok(amount) = currency.read(&typed) {
                assert_eq!(
                    currency.read(&currency.plain(amount)),
                    Ok(amount),
                    "{typed:?} in {}",
                    currency.code
                );
            }
        }
    }
}

#[tokio::test]
async fn a_pasted_list_is_refused_or_reported_on_and_never_panics() {
    let home = Home::on_sqlite();
    let mut day = Day::begin(&home, 0).await;
    day.morning().await;
    let (club, organizer, tournament) =
        (day.club.read(), day.devices[0].grant, day.inventor.any("tournament").into());
    let mut imported = 0;
    for seed in 0..rounds("SMASHDAY_FUZZ", 2000) {
        let typed = rubbish(&mut Rng::with_seed(seed), 40);
        let import = || {
            let (sheet, _) = smashday::files::read(typed.as_bytes()).ok()?;
            club.import_results(&organizer, &sheet, day.inventor.now, seed).ok();
            club.import(&organizer, tournament, &sheet, &ImportOptions::default(), seed).ok()
        };
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(import));
        imported += usize::from(outcome.unwrap_or_else(|_| panic!("{typed:?}")).is_some());
    }
    assert!(imported > 100);
}
