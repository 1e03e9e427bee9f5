//! Timing things, and the table that they end up in.

use std::{fmt, time::Instant};

#[derive(Default)]
pub struct Table(Vec<[String; 4]>);

impl Table {
    pub fn add(&mut self, measure: impl ToString, figure: impl ToString, floor: impl ToString, target: &str) {
        let row = [measure.to_string(), figure.to_string(), floor.to_string(), target.to_owned()];
        eprintln!("{}", row.join(" | "));
        self.0.push(row);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "\n| Measure | Figure | Floor | Target |\n|---|---|---|---|")?;
        self.0.iter().try_for_each(|row| writeln!(out, "| {} |", row.join(" | ")))
    }
}

/// In milliseconds.
pub async fn time(work: impl Future) -> f64 {
    let start = Instant::now();
    work.await;
    start.elapsed().as_secs_f64() * 1000.0
}

pub fn percentile(times: &[f64], percent: usize) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

pub fn ms(time: f64) -> String {
    format!("{time:.*} ms", if time < 1.0 { 2 } else { usize::from(time < 10.0) })
}

/// The median of several runs of something that gives a figure.
pub async fn median(runs: usize, mut run: impl AsyncFnMut() -> f64) -> f64 {
    let mut figures = Vec::new();
    for _ in 0..runs {
        figures.push(run().await);
    }
    percentile(&figures, 50)
}
