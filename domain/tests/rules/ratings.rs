//! Ratings: the model, its grades, and how they follow a club's results.

use std::collections::HashMap;

use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};
use proptest::prelude::*;
use serde_json::json;
use smashday_domain::{
    PersonId,
    page::ScreenView,
    rating::{Grade, Origin, Played, Ratings, Skill, Tei, Track, plain_update},
    scoring::{Board, BySide, ScoringSystem, Side, Tap, TimedTap, read_games},
    screen::Screen,
};
use uuid::Uuid;

use crate::{
    hall::{Hall, at, seeded, with},
    predictions,
};

fn person(number: usize) -> PersonId {
    PersonId(Uuid::from_u128(number as u128))
}

fn singles(winner: usize, loser: usize, score: &str) -> Played {
    let sides = BySide::new(vec![person(winner)], vec![person(loser)]);
    Played {
        origin: Origin::Imported,
        at: at("09:00"),
        sides,
        games: read_games(score).unwrap(),
        winner: Side::First,
    }
}

fn after(matches: &[Played], number: usize) -> Tei {
    let mut ratings = Ratings::default();
    matches.iter().for_each(|played| ratings.rate(played.clone(), &|_| None));
    ratings.of(person(number), Track::Singles, at("09:00")).unwrap()
}

impl Hall {
    /// Each name with its rating, strongest first.
    pub fn singles_ratings(&self) -> Vec<(String, Tei)> {
        let ScreenView::Ratings(view) = self.screen(Screen::Ratings) else { panic!("not the ratings") };
        view.singles.into_iter().map(|row| (row.name, row.tei)).collect()
    }
}

/// The values are those of PyPI's openskill 6.2.0: `PlackettLuce(beta=25/6, tau=0)` with a gamma of 1.
#[test]
fn a_plain_update_agrees_with_the_reference_implementation() {
    let skills = |side: &[(f64, f64)]| side.iter().map(|&(mu, sigma)| Skill { mu, sigma }).collect();
    for (first, second, winner, expected) in [
        (
            &[(25.0, 6.0)][..],
            &[(25.0, 6.0)][..],
            Side::First,
            &[(26.742388817771648, 5.741435465778947), (23.257611182228352, 5.741435465778947)][..],
        ),
        (
            &[(31.5, 1.2)],
            &[(18.0, 5.5)],
            Side::Second,
            &[(31.351610740092852, 1.1982482519586637), (21.117204939021722, 5.3287970128148)],
        ),
        (
            &[(28.0, 2.0), (19.5, 6.0)],
            &[(24.0, 3.25), (26.0, 1.1)],
            Side::First,
            &[
                (28.243778594811136, 1.9886125457219224),
                (21.694007353300236, 5.68515333277939),
                (23.35627214807684, 3.200904538900115),
                (25.92625697506963, 1.0981091808376098),
            ],
        ),
    ] {
        let updated = plain_update(&BySide::new(skills(first), skills(second)), winner).0.concat();
        assert_eq!(updated.len(), expected.len());
        for (skill, (mu, sigma)) in updated.iter().zip(expected) {
            assert!((skill.mu - mu).abs() < 1e-9 && (skill.sigma - sigma).abs() < 1e-9, "{skill:?}");
        }
    }
}

#[test]
#[ignore = "needs SMASHDAY_REFERENCE_DATA"]
fn real_results_are_predicted_well() {
    let predicted = predictions::of_the_model(&predictions::real_results());
    assert!(predictions::log_loss(&predicted, predictions::TESTING) <= 0.515);
    assert!(predictions::accuracy(&predicted) >= 0.735);
}

#[test]
fn r1_a_strong_settled_player_who_scrapes_past_a_weak_one_does_not_fall() {
    let mut matches = vec![singles(1, 2, "21-5 21-6"); 60];
    let before = after(&matches, 1);
    matches.push(singles(1, 2, "5-21 21-19 21-19"));
    assert!(before.grade >= Grade::Consistent && after(&matches, 1).score >= before.score);
}

#[test]
fn r2_a_wider_win_gains_more_and_one_game_counts_for_less_than_a_match() {
    let mu = |score| after(&[singles(1, 2, score)], 1).mu;
    assert!(mu("21-5") > mu("21-19") && mu("21-19") > 25.0);
    assert!(mu("21-15") < mu("21-15 21-15"));
    assert!(after(&[singles(1, 2, "21-15")], 1).sigma > after(&[singles(1, 2, "15-11 9-15 15-11")], 1).sigma);
}

#[test]
fn r3_a_walkover_a_bye_or_a_retirement_changes_no_rating() {
    let mut hall = Hall::drawn(1, 3, 3, json!({}));
    hall.play(&["P2 P3 11-7 retired", "P1 P2 walkover"]);
    assert_eq!((hall.champion().as_deref(), hall.singles_ratings()), (Some("P1"), Vec::new()));
}

#[test]
fn r4_and_d3_a_correction_gives_the_ratings_that_the_right_result_would_have() {
    let rest = ["P2 P4 15-9 15-9", "P1 P2 15-13 15-13"];
    let mut right = Hall::drawn(1, 4, 4, json!({}));
    right.play(&["P1 P3 15-3 15-4"]);
    right.play(&rest);

    let mut mistyped = Hall::drawn(1, 4, 4, json!({}));
    mistyped.play(&["P1 P3 15-13 15-4"]);
    mistyped.singles_ratings();
    mistyped.play(&rest);
    assert_ne!(mistyped.singles_ratings(), right.singles_ratings());
    mistyped.must(with(mistyped.result("result.correct", "P1 P3 15-3 15-4"), json!({"reason": "Mistyped"})));
    assert_eq!(mistyped.singles_ratings(), right.singles_ratings());

    let mut wrong_winner = Hall::drawn(1, 4, 4, json!({}));
    wrong_winner.play(&["P3 P1 15-3 15-4", rest[0], "P3 P2 15-1 15-1"]);
    wrong_winner.singles_ratings();
    wrong_winner.replay(with(
        wrong_winner.result("result.correct", "P1 P3 15-3 15-4"),
        json!({"reason": "Misheard"}),
    ));
    wrong_winner.play(&rest[1..]);
    assert_eq!(wrong_winner.singles_ratings(), right.singles_ratings());
}

#[test]
fn a_sigma_that_wobbles_across_a_threshold_changes_the_grade_once() {
    for (grade, edge) in
        [(Grade::Improving, 4.0), (Grade::Consistent, 2.5), (Grade::Veteran, 1.5), (Grade::Elite, 1.1)]
    {
        let mut held = Grade::Provisional.at(edge + 0.05);
        let grades = [-0.05, 0.05, -0.05, 0.15, -0.02, 0.1].map(|wobble| {
            held = held.at(edge + wobble);
            held
        });
        assert_eq!(grades, [grade; 6]);
        assert!(Grade::Provisional.at(edge + 0.05) < grade && held.at(edge + 0.51) < grade);
    }
}

#[test]
fn levels_start_ratings_which_then_seed_and_hint() {
    let mut hall = Hall::new(1);
    let [top, low] = [0; 2].map(|_| hall.id::<Uuid>());
    hall.must(
        json!({"type": "levels.set", "levels": [{"level": top, "name": "A"}, {"level": low, "name": "B"}]}),
    );
    let people: Vec<_> = (1..=8)
        .map(|n| {
            hall.add_person(
                json!({"name": format!("P{n}"), "level": if (2..=5).contains(&n) { top } else { low }}),
            )
        })
        .collect();
    hall.draw_for(json!({"groups": 1, "advance": 0}), &people);
    assert_eq!(
        hall.refusal(json!({"type": "category.seed_by_rating", "category": hall.category})),
        "no_ratings"
    );
    let chances: Vec<_> = hall.desk().queue.iter().filter_map(|row| row.chance).collect();
    assert!(chances.len() == 28 && chances.contains(&50) && chances.iter().any(|&chance| chance != 50));

    hall.play_to_the_end();
    let ScreenView::Ratings(view) = hall.screen(Screen::Ratings) else { panic!("not the ratings") };
    assert_eq!((view.singles[0].name.as_str(), view.singles[0].plays_like.as_deref()), ("P1", Some("A")));
    hall.enter_all(None, &people);
    hall.must(json!({"type": "category.seed_by_rating", "category": hall.category}));
    assert_eq!(
        hall.entry_list().rows.iter().map(|row| row.label.seed).take(3).collect::<Vec<_>>(),
        [Some(1), Some(2), None]
    );
}

/// Forty people of all standards, and club nights of doubles among those of roughly like strength.
struct Season {
    ratings: Ratings,
    rng: Rng,
    now: Timestamp,
    /// After how many matches each left Provisional.
    settled_after: Vec<Option<u32>>,
    /// The mu that each starts at, from four levels that were given by eye.
    levels: HashMap<PersonId, f64>,
}

impl Season {
    const PEOPLE: usize = 40;

    fn tei(&self, number: usize) -> Tei {
        self.ratings.of(person(number), Track::Doubles, self.now).unwrap()
    }

    fn club_night(&mut self) {
        for _round in 0..3 {
            let mut order: Vec<_> = (0..Self::PEOPLE).collect();
            order.sort_by_cached_key(|&number| number + self.rng.usize(..20));
            for four in order.chunks_mut(4) {
                self.rng.shuffle(four);
                let (edge, mut taps) = ((four[0] + four[1]) as f64 - (four[2] + four[3]) as f64, Vec::new());
                let board = loop {
                    match Board::of(ScoringSystem::THREE_TO_15, 2, &taps) {
                        board if board.outcome.is_some() => break board,
                        _ => taps.push(TimedTap {
                            tap: Tap::Rally(Side::BOTH[usize::from(self.rng.f64() > 0.5 + edge / 220.0)]),
                            at_ms: 0,
                        }),
                    }
                };
                let sides = BySide::from_fn(|side| {
                    four[2 * side as usize..][..2].iter().map(|&it| person(it)).collect()
                });
                let played = Played {
                    origin: Origin::Imported,
                    at: self.now,
                    sides,
                    winner: board.outcome.unwrap().1,
                    games: board.games,
                };
                self.ratings.rate(played, &|person| self.levels.get(&person).copied());
                for &number in &*four {
                    let tei = self.tei(number);
                    self.settled_after[number] = self.settled_after[number]
                        .or((tei.grade > Grade::Provisional).then_some(tei.matches));
                }
            }
        }
        self.now += SignedDuration::from_hours(7 * 24);
    }
}

#[test]
fn a_simulated_club_earns_its_grades_and_spreads_over_the_scale() {
    let mut rng = Rng::with_seed(7);
    let by_eye = |number: usize| {
        (person(number), [16.0, 22.0, 28.0, 34.0][((number + rng.usize(..10)).saturating_sub(5) / 10).min(3)])
    };
    assert!(spread_after_a_season((0..Season::PEOPLE).map(by_eye).collect(), rng) >= 55);
}

#[test]
fn a_simulated_club_without_levels_earns_its_grades_too() {
    assert!(spread_after_a_season(HashMap::new(), Rng::with_seed(7)) >= 35);
}

/// Checks the grades on the way, and gives the gap between the highest number and the lowest.
fn spread_after_a_season(levels: HashMap<PersonId, f64>, rng: Rng) -> u8 {
    let mut club = Season {
        ratings: Ratings::default(),
        levels,
        rng,
        now: at("19:00"),
        settled_after: vec![None; Season::PEOPLE],
    };
    let everyone = |club: &Season| (0..Season::PEOPLE).map(|number| club.tei(number)).collect::<Vec<_>>();
    (0..30).for_each(|_| club.club_night());
    let (season, mut settled_after) = (everyone(&club), club.settled_after.clone());
    settled_after.sort_unstable();
    let scores: Vec<_> = season.iter().map(|tei| tei.score).collect();
    println!(
        "left P after {:?}; scores {scores:?}; grades {:?}",
        settled_after[20],
        season.iter().map(|it| it.grade.letter()).collect::<String>()
    );
    assert!(settled_after[Season::PEOPLE / 2].is_some_and(|matches| matches <= 6));
    assert!(
        season.iter().all(|tei| tei.grade >= Grade::Veteran)
            && season.iter().any(|tei| tei.grade == Grade::Elite)
    );

    club.now += SignedDuration::from_hours(365 * 24);
    assert!(everyone(&club).iter().zip(&season).all(|(away, before)| away.grade < before.grade));
    scores.iter().max().unwrap() - scores.iter().min().unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_win_never_lowers_the_winners_floor(
        matches in prop::collection::vec((0..5usize, 1..5usize, 0..14u8, 0..14u8, 0..200i64), 1..80),
    ) {
        let (mut ratings, mut now) = (Ratings::default(), at("09:00"));
        for (winner, step, first, second, days) in matches {
            now += SignedDuration::from_hours(days * 24);
            let floor = |ratings: &Ratings| ratings.of(person(winner), Track::Singles, now).map(|it| it.mu - 3.0 * it.sigma);
            let before = floor(&ratings);
            let played = singles(winner, (winner + step) % 5, &format!("15-{first} {second}-15 15-13"));
            ratings.rate(Played { at: now, ..played }, &|_| None);
            prop_assert!(floor(&ratings) >= before && floor(&ratings).is_some_and(f64::is_finite));
        }
    }
}
