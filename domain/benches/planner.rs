//! The planner against known best finishes, and against a lower bound on fresh problems.
//!
//! `cargo bench -p smashday-domain --bench planner`. `SMASHDAY_REFERENCE_DATA` names a folder whose
//! `schedules/` holds problems with a `best_known` finish.

#[path = "../tests/rules/problems.rs"]
mod problems;

use std::time::Instant;

use smashday_domain::schedule::planner::{Minute, Problem};

const SEEDS: u64 = 5;

fn main() {
    println!("{:<24} matches  against   best  worst  worst gap  slowest  clashes", "problem");
    if std::env::var_os("SMASHDAY_REFERENCE_DATA").is_some() {
        for (name, problem, best_known) in problems::reference() {
            report(&name, &problem, best_known);
        }
    } else {
        println!("The reference problems are skipped: SMASHDAY_REFERENCE_DATA is not set.");
    }
    let seed = std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs());
    println!("Fresh problems from seed {seed}, against the lower bound:");
    for (people, courts) in [(24, 4), (40, 8), (60, 12), (122, 8), (300, 20), (1220, 80)] {
        let problem = problems::fresh(seed, people, courts);
        report(&format!("{people} people, {courts} courts"), &problem, problem.lower_bound());
    }
}

fn report(name: &str, problem: &Problem, against: Minute) {
    let (mut best, mut worst, mut slowest_ms, mut clashes) = (Minute::MAX, 0, 0, 0);
    for seed in 0..SEEDS {
        let started = Instant::now();
        let bookings = problem.plan(seed);
        slowest_ms = slowest_ms.max(started.elapsed().as_millis());
        let finish = problem.finish(&bookings).unwrap_or(0);
        (best, worst) = (best.min(finish), worst.max(finish));
        clashes += problem.clashes(&bookings).len();
    }
    let (matches, gap) = (problem.jobs.len(), 100.0 * (worst - against) as f64 / against as f64);
    println!(
        "{name:<24} {matches:>7} {against:>8} {best:>6} {worst:>6} {gap:>9.1}% {slowest_ms:>5} ms {clashes:>8}"
    );
}
