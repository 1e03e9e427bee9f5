//! How well the rating model predicts real results, beside two baselines.
//!
//! `cargo bench -p smashday-domain --bench ratings`, with `SMASHDAY_REFERENCE_DATA` naming a folder that
//! holds `results.csv`. Each match is predicted before it is learned from. Whatever is fitted is fitted on
//! 2023 and 2024, and the figures are for 2025 on.

#[path = "../tests/rules/predictions.rs"]
mod predictions;

use std::{collections::HashMap, time::Instant};

use openskill::prelude::{Env, GameResult, Rating};
use predictions::{FITTING, Prediction, TESTING, accuracy, log_loss};
use smashday_domain::{PersonId, rating::Played, scoring::Side};

fn main() {
    let results = predictions::real_results();
    let fit = |one: &Vec<Prediction>, other: &Vec<Prediction>| {
        log_loss(one, FITTING).total_cmp(&log_loss(other, FITTING))
    };
    let scaled = |raw: Vec<Prediction>| {
        let by =
            |step| raw.iter().map(|&(at, logit)| (at, logit * f64::from(step) / 20.0)).collect::<Vec<_>>();
        (5..60).map(by).min_by(fit).unwrap_or_default()
    };
    let elo =
        (2..16).map(|step| scaled(elo(&results, f64::from(step) * 10.0))).min_by(fit).unwrap_or_default();
    let started = Instant::now();
    let own = predictions::of_the_model(&results);
    let took = started.elapsed();

    println!("{:<20} log loss  winner right", "model");
    for (name, predictions) in
        [("Elo, best K", elo), ("OpenSkill defaults", scaled(defaults(&results))), ("SmashDay", own)]
    {
        println!(
            "{name:<20} {:>8.4} {:>12.1}%",
            log_loss(&predictions, TESTING),
            100.0 * accuracy(&predictions)
        );
    }
    println!("SmashDay predicted and rated {} results in {} ms", results.len(), took.as_millis());
}

/// Singles and doubles are rated apart.
fn keys(played: &Played, side: Side) -> impl Iterator<Item = (PersonId, usize)> {
    played.sides[side].iter().map(move |&person| (person, played.sides[side].len()))
}

fn elo(results: &[Played], k: f64) -> Vec<Prediction> {
    let mut ratings = HashMap::<_, f64>::new();
    let predict = |played: &Played| {
        let mean = |side| {
            keys(played, side).filter_map(|key| ratings.get(&key)).sum::<f64>()
                / played.sides[side].len() as f64
        };
        let logit = (mean(played.winner) - mean(!played.winner)) / 400.0 * 10_f64.ln();
        for (side, sign) in [(played.winner, 1.0), (!played.winner, -1.0)] {
            keys(played, side)
                .for_each(|key| *ratings.entry(key).or_default() += sign * k / (1.0 + logit.exp()));
        }
        (played.at, logit)
    };
    results.iter().map(predict).collect()
}

fn defaults(results: &[Played]) -> Vec<Prediction> {
    let (env, mut ratings) = (Env::default(), HashMap::<_, Rating>::new());
    let predict = |played: &Played| {
        let sides = [played.winner, !played.winner];
        let teams = sides.map(|side| {
            keys(played, side).map(|key| ratings.get(&key).cloned().unwrap_or_default()).collect::<Vec<_>>()
        });
        let [won, lost] = teams.each_ref().map(|team| team.iter().map(|it| it.mu).sum::<f64>());
        let variance =
            teams.iter().flatten().map(|it| it.sigma.powi(2)).sum::<f64>() + 2.0 * (25.0_f64 / 6.0).powi(2);
        let rated =
            env.rate_with_tau(&GameResult::new(teams.into(), vec![0, 1]), 25.0 / 300.0).expect("two teams");
        ratings
            .extend(sides.into_iter().flat_map(|side| keys(played, side)).zip(rated.into_iter().flatten()));
        (played.at, (won - lost) / variance.sqrt())
    };
    results.iter().map(predict).collect()
}
