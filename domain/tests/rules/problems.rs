//! Planning problems, for tests and the benchmark.

use std::{env, fs, path::Path};

use serde::Deserialize;
use smashday_domain::schedule::planner::{FOREVER, Job, Minute, Problem, Span};

#[derive(Deserialize)]
struct File {
    courts: usize,
    rest_minutes: Minute,
    matches: Vec<Match>,
    reference: Reference,
}

#[derive(Deserialize)]
struct Match {
    minutes: Minute,
    people: Vec<usize>,
    after: Vec<usize>,
}

#[derive(Deserialize)]
struct Reference {
    best_known: Minute,
}

fn always_open(courts: usize) -> Vec<Vec<Span>> {
    vec![vec![Span { from: 0, until: FOREVER }]; courts]
}

/// Each reference problem's name, the problem, and its best known finish.
pub fn reference() -> Vec<(String, Problem, Minute)> {
    let folder =
        Path::new(&env::var("SMASHDAY_REFERENCE_DATA").expect("the folder is named")).join("schedules");
    let mut problems = Vec::new();
    for entry in fs::read_dir(folder).expect("it holds schedules").flatten() {
        let file: File = serde_json::from_slice(&fs::read(entry.path()).expect("a file")).expect("a problem");
        let job = |Match { minutes, people, after }| Job { minutes, people, after, ..Job::default() };
        let jobs = file.matches.into_iter().map(job).collect();
        let problem = Problem { courts: always_open(file.courts), rest: file.rest_minutes, jobs };
        problems.push((entry.file_name().display().to_string(), problem, file.reference.best_known));
    }
    problems.sort_by(|one, other| one.0.cmp(&other.0));
    problems
}

/// Singles and doubles in groups of four, two going on to a knockout, with people in about two categories.
pub fn fresh(seed: u64, people: usize, courts: usize) -> Problem {
    let (mut rng, mut jobs) = (fastrand::Rng::with_seed(seed), Vec::<Job>::new());
    let mut places = 2 * people;
    for category in 0.. {
        let side = 1 + category % 2;
        let groups =
            [8, 4, 2, 1].into_iter().find(|groups| 4 * groups * side <= (people * 2 / 3).min(places));
        let Some(groups) = groups else { break };
        places -= 4 * groups * side;
        let mut field = rng.choose_multiple(0..people, 4 * groups * side);
        rng.shuffle(&mut field);
        let minutes = [15, 25, 35][rng.usize(..3)];
        let mut add = |minutes, people, after| {
            jobs.push(Job { minutes, people, after, category, ..Job::default() });
            jobs.len() - 1
        };
        let group = |members: &[usize]| {
            let entries: Vec<_> = members.chunks(side).collect();
            let pairings = [[0, 3], [1, 2], [0, 2], [1, 3], [0, 1], [2, 3]];
            pairings
                .map(|[one, other]| add(minutes, [entries[one], entries[other]].concat(), Vec::new()))
                .to_vec()
        };
        let played: Vec<_> = field.chunks(4 * side).map(group).collect();
        let mut lines: Vec<_> = played.iter().chain(played.iter().rev()).cloned().collect();
        while lines.len() > 1 {
            lines = lines.chunks(2).map(|feeders| vec![add(25, Vec::new(), feeders.concat())]).collect();
        }
    }
    Problem { courts: always_open(courts), rest: [15, 20, 30][rng.usize(..3)], jobs }
}
