//! Real results, and how well they are predicted. For a test and the benchmark.

use std::ops::Range;

use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
use smashday_domain::{
    PersonId,
    rating::{Origin, Played, Ratings},
    scoring::{BySide, Side, read_games},
};
use uuid::Uuid;

/// When a match was played, and the log-odds that were given to its winner.
pub type Prediction = (Timestamp, f64);

pub const FITTING: Range<i16> = 2023..2025;
pub const TESTING: Range<i16> = FITTING.end..i16::MAX;

pub fn real_results() -> Vec<Played> {
    let folder =
        std::env::var("SMASHDAY_REFERENCE_DATA").expect("SMASHDAY_REFERENCE_DATA names the data's folder");
    let file = std::fs::read_to_string(folder + "/results.csv").expect("it holds results.csv");
    let side = |names: &str| {
        names.split(" / ").map(|name| PersonId(Uuid::new_v5(&Uuid::nil(), name.as_bytes()))).collect()
    };
    let played = |line: &str| {
        let [time, first, second, score, winner, "played", _] = line.split(',').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Played {
            origin: Origin::Imported,
            at: TimeZone::UTC.to_timestamp(time.parse::<DateTime>().expect("a time")).expect("in range"),
            sides: BySide::new(side(first), side(second)),
            games: read_games(score).expect("a score"),
            winner: if winner == "1" { Side::First } else { Side::Second },
        })
    };
    file.lines().filter_map(played).collect()
}

pub fn of_the_model(results: &[Played]) -> Vec<Prediction> {
    let mut ratings = Ratings::default();
    let predict = |played: &Played| {
        let first = ratings.win_chance(&played.sides, played.at, &|_| None);
        let chance = if played.winner == Side::First { first } else { 1.0 - first };
        ratings.rate(played.clone(), &|_| None);
        (played.at, (chance / (1.0 - chance)).ln())
    };
    results.iter().map(predict).collect()
}

fn mean(predictions: &[Prediction], years: Range<i16>, of: impl Fn(f64) -> f64) -> f64 {
    let within = predictions.iter().filter(|(at, _)| years.contains(&TimeZone::UTC.to_datetime(*at).year()));
    let (sum, count) = within.fold((0.0, 0.0), |(sum, count), &(_, logit)| (sum + of(logit), count + 1.0));
    sum / count
}

pub fn log_loss(predictions: &[Prediction], years: Range<i16>) -> f64 {
    mean(predictions, years, |logit| (-logit).exp().ln_1p())
}

/// An even prediction is half right.
pub fn accuracy(predictions: &[Prediction]) -> f64 {
    mean(predictions, TESTING, |logit| if logit == 0.0 { 0.5 } else { f64::from(logit > 0.0) })
}
