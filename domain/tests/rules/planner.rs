//! The planner alone, on made-up problems and on the reference ones.

use proptest::prelude::*;
use smashday_domain::schedule::planner::{Booking, Clash, FOREVER, Job, Problem, Span};

use crate::{hall::seeded, problems};

fn job(minutes: i64, people: &[usize], after: &[usize]) -> Job {
    Job { minutes, people: people.to_vec(), after: after.to_vec(), ..Job::default() }
}

#[test]
fn the_checker_names_each_kind_of_clash() {
    let jobs =
        vec![job(20, &[0, 1], &[]), job(20, &[1, 2], &[]), Job { not_before: 50, ..job(20, &[], &[0]) }];
    let problem = Problem { courts: vec![vec![Span { from: 0, until: 200 }]; 2], rest: 10, jobs };
    for (bookings, clashes) in [
        ([(0, 0), (0, 30), (0, 50)], vec![]),
        ([(0, 0), (1, 29), (0, 50)], vec![Clash::Person(1, [0, 1])]),
        ([(0, 0), (0, 31), (0, 50)], vec![Clash::Court([1, 2])]),
        ([(0, 30), (1, 0), (1, 59)], vec![Clash::Order([0, 2])]),
        ([(0, 0), (0, 30), (1, 49)], vec![Clash::TooEarly(2)]),
        ([(0, 0), (0, 30), (1, 181)], vec![Clash::CourtClosed(2)]),
    ] {
        assert_eq!(problem.clashes(&bookings.map(|(court, start)| Booking { court, start })), clashes);
    }
}

#[test]
fn where_it_costs_no_time_someone_who_may_advance_is_kept_clear() {
    // A long match sets the finish. Person 0 may reach job 2, and is sure to play job 3.
    let jobs = vec![
        job(300, &[8, 9], &[]),
        job(20, &[0, 1], &[]),
        Job { hopefuls: vec![(0, 0.5), (1, 0.5)], ..job(20, &[], &[1]) },
        Job { category: 1, not_before: 30, ..job(20, &[0, 2], &[]) },
    ];
    let problem = Problem { courts: vec![vec![Span { from: 0, until: FOREVER }]; 4], rest: 10, jobs };
    let plan = problem.plan(0);
    assert_eq!(problem.finish(&plan), Some(300));
    assert!((plan[2].start - plan[3].start).abs() >= 30, "{plan:?}");
}

#[test]
#[ignore = "needs SMASHDAY_REFERENCE_DATA"]
fn reference_problems_finish_within_two_percent_of_the_best_known() {
    let problems = problems::reference();
    assert_eq!(problems.len(), 4);
    for (name, problem, best_known) in problems {
        let plan = problem.plan(0);
        assert_eq!(problem.clashes(&plan), [], "{name}");
        assert!(problem.finish(&plan).unwrap() * 100 <= best_known * 102, "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_plan_has_no_clash_whatever_the_hours_and_is_the_same_each_time(
        seed: u64, people in 8..30usize, courts in 1..6usize, lunch in 30..200i64, late in 0..150i64,
    ) {
        let mut problem = problems::fresh(seed, people, courts);
        problem.courts[0] = vec![Span { from: 7, until: lunch }, Span { from: lunch + 45, until: FOREVER }];
        problem.jobs.iter_mut().filter(|job| job.people.contains(&0)).for_each(|job| job.not_before = late);
        let pin = Booking { court: 0, start: lunch + 160 };
        problem.jobs[3].pin = Some(pin);

        let plan = problem.plan(seed);
        prop_assert_eq!(problem.clashes(&plan), []);
        prop_assert_eq!(plan[3], pin);
        prop_assert!(problem.finish(&plan).unwrap() >= problem.lower_bound());
        prop_assert_eq!(problem.plan(seed), plan);
    }
}
