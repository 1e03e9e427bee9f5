//! A whole day of the standard tournament, with the queue calling the matches.
//!
//! `cargo test -p smashday-domain simulated -- --nocapture` prints its figures.

use std::collections::HashMap;

use fastrand::Rng;
use serde_json::json;
use smashday_domain::{MatchId, PersonId, scoring::Side};

use crate::hall::{Hall, at};

const COURTS: u16 = 8;
const REST: i64 = 15;

/// 122 people in six categories of groups of four: 314 matches.
fn standard(seed: u64, rng: &mut Rng) -> Hall {
    let mut hall = Hall::with_courts(seed, COURTS, REST as u16);
    let people = hall.people(122);
    let mut entered = vec![0; people.len()];
    for (entries, side) in [(32, 2), (32, 2), (16, 2), (32, 1), (16, 1), (32, 1)] {
        let mut order: Vec<_> = (0..people.len()).collect();
        rng.shuffle(&mut order);
        order.sort_by_key(|&person| (entered[person] > 0, entered[person] >= 4));
        order.truncate(entries * side);
        order.iter().for_each(|&person| entered[person] += 1);
        let rules =
            json!({"groups": entries / 4, "discipline": if side == 2 { "doubles" } else { "singles" }});
        hall.draw_for(rules, &order.iter().map(|&person| people[person]).collect::<Vec<_>>());
    }
    hall
}

/// Two games or three, of uneven length, on a day that runs a little slower than planned.
fn length(rng: &mut Rng) -> i64 {
    let games = if rng.u8(..100) < 30 { 3 } else { 2 };
    4 + (0..games).map(|_| rng.i64(6..=13)).sum::<i64>()
}

#[test]
fn a_simulated_day_double_books_nobody_and_its_estimates_hold() {
    for seed in [1, 2] {
        let mut rng = Rng::with_seed(seed);
        let mut hall = standard(seed, &mut rng);
        hall.order("schedule.plan", json!({}));
        hall.order("schedule.set_rules", json!({"calls_automatically": true}));
        assert_eq!((hall.slots().len(), hall.clashes()), (314, Vec::new()));
        hall.now = at("09:00");

        let (mut ends, mut free_from) = (Vec::<(MatchId, i64)>::new(), HashMap::<PersonId, i64>::new());
        let (mut promised, mut errors, mut busy, mut minute) = (HashMap::new(), Vec::new(), 0, 0);
        while hall.desk().finish.is_some() {
            for (id, _) in ends.extract_if(.., |&mut (_, end)| end <= minute) {
                // Unlike scores keep groups from ending level on everything.
                let side = rng.usize(..2);
                let games = [0; 2].map(|_| if side == 0 { [15, rng.u8(..14)] } else { [rng.u8(..14), 15] });
                hall.must(json!({"type": "result.record", "match": id, "games": games}));
            }
            hall.store(hall.club.due_changes(hall.now), None);
            let desk = hall.desk();
            for on in desk.courts.iter().filter_map(|court| court.on()).filter(|on| on.minutes == 0) {
                let (card, end) = (&on.billed.card, minute + length(&mut rng));
                let category = hall.club.category_of_match(card.id).unwrap();
                for person in Side::BOTH.iter().flat_map(|&side| category.people(card.sides().unwrap()[side]))
                {
                    assert!(
                        free_from.insert(*person, end + REST).is_none_or(|free| free <= minute),
                        "seed {seed}"
                    );
                }
                errors.extend(promised.get(&card.id).map(|promised: &i64| (minute - promised).abs()));
                ends.push((card.id, end));
                busy += end - minute;
            }
            for upcoming in
                desk.queue.iter().map(|row| &row.upcoming).filter(|it| it.in_minutes <= 30 && minute > 0)
            {
                promised.entry(upcoming.billed.card.id).or_insert(minute + i64::from(upcoming.in_minutes));
            }
            assert!(minute < 2000, "seed {seed} never ends: {:?}", desk.attention);
            minute += 1;
            hall.wait(1);
        }

        errors.sort_unstable();
        let (median, idle) =
            (errors[errors.len() / 2], 100.0 - 100.0 * busy as f64 / (f64::from(COURTS) * minute as f64));
        println!(
            "seed {seed}: {minute} min, {idle:.1}% idle, median error {median} min, 90th percentile {}",
            errors[errors.len() * 9 / 10]
        );
        assert!(median < 8 && idle < 15.0);
    }
}
