//! The desk: the queue, the courts, and estimates that follow the day.

use serde_json::json;
use smashday_domain::{draw::MatchCard, page::ScreenView, schedule::Remedy, screen::Screen};

use crate::hall::{Hall, at};

/// P1 v P2, then P1 v P3, then P4 v P5, each the only match of its category and 25 minutes long.
fn three_matches(courts: u16) -> (Hall, [MatchCard; 3]) {
    let mut hall = Hall::with_courts(1, courts, 15);
    let people = hall.people(5);
    let cards = [[0, 1], [0, 2], [3, 4]].map(|pair| {
        hall.draw_for(json!({}), &pair.map(|at| people[at]));
        hall.ready()[0].clone()
    });
    hall.now = at("09:00");
    (hall, cards)
}

fn finish(hall: &mut Hall, card: &MatchCard) {
    hall.must(json!({"type": "result.record", "match": card.id, "games": [[15, 9], [15, 9]]}));
}

#[test]
fn m1_a_free_court_is_offered_the_next_match_and_the_held_one_says_why() {
    let (mut hall, [first, held, next]) = three_matches(2);
    hall.call(&first, 1).unwrap();
    let row = hall.queued(&held);
    assert_eq!(
        (row.held.as_deref(), row.detail.as_str(), row.offered),
        (Some("Playing on court 1"), "P1 is in M1", None)
    );
    assert_eq!(hall.queued(&next).offered, Some(2));
    assert_eq!((hall.on(1).billed.card.court, row.upcoming.billed.card.court), (Some(1), None));
    assert_eq!(
        hall.refusal(json!({"type": "court.call", "match": held.id, "court": 2, "early": true})),
        "player_busy"
    );
    assert_eq!(hall.call(&next, 1).unwrap_err().code(), "court_taken");
}

#[test]
fn m4_an_overrun_keeps_its_players_busy_and_rest_starts_at_the_result() {
    let (mut hall, [first, second, _]) = three_matches(2);
    hall.call(&first, 1).unwrap();
    assert_eq!(hall.queued(&second).upcoming.time, "09:40");
    hall.now = at("09:45");
    assert_eq!(hall.queued(&second).upcoming.time, "10:04");
    assert!(!hall.queued(&second).can_be_called);

    finish(&mut hall, &first);
    assert_eq!(hall.queued(&second).detail, "P1 rests until 10:00");
    assert_eq!(hall.call(&second, 1).unwrap_err().code(), "match_held");
    // One match of 45 minutes moves the expected length from 25 to 34.
    assert_eq!(
        (hall.desk().average_minutes, hall.desk().finish.unwrap().time),
        (Some(45), "10:30".to_owned())
    );
    hall.must(json!({"type": "court.call", "match": second.id, "court": 1, "early": true}));
}

#[test]
fn m5_a_closed_courts_match_moves_with_its_score_and_server() {
    let (mut hall, [first, _, other]) = three_matches(2);
    hall.call(&first, 1).unwrap();
    let mut phone = hall.take(hall.organizer, first.id, json!({})).unwrap();
    hall.rally(&mut phone, "11212");
    let (live, before) = (hall.on(1).live, hall.desk().finish.unwrap().time);

    hall.order("court.close", json!({"court": 1}));
    assert_eq!(hall.on(2).live, live);
    assert!(hall.desk().finish.unwrap().time > before);
    assert_eq!(hall.call(&other, 1).unwrap_err().code(), "court_closed");

    hall.order("court.close", json!({"court": 2}));
    hall.rally(&mut phone, "2");
    hall.order("court.open", json!({"court": 1}));
    let row = &hall.desk().queue[0];
    assert_eq!((row.detail.as_str(), row.offered), ("Resumes at 3–3", Some(1)));
}

#[test]
fn m9_a_silent_court_shows_its_last_score_and_its_age() {
    let (mut hall, [first, ..]) = three_matches(2);
    let mut phone = hall.take(hall.organizer, first.id, json!({"court": 2})).unwrap();
    hall.rally(&mut phone, "112");
    hall.wait(1);
    assert_eq!(hall.on(2).silent_minutes, None);
    hall.wait(1);
    assert_eq!(hall.on(2).silent_minutes, Some(2));
    assert_eq!(hall.desk().attention[0].lines, ["M1 stood at 2–1 when it was last heard from, 2 min ago."]);
}

#[test]
fn a_no_show_is_timed_and_then_a_walkover_is_offered() {
    let (mut hall, [first, ..]) = three_matches(2);
    hall.call(&first, 1).unwrap();
    hall.must(json!({"type": "court.await", "match": first.id, "side": "second", "is_missing": true}));
    hall.wait(9);
    assert_eq!(hall.desk().attention[0].lines, ["M1 has waited 9 min. A walkover is due at 09:10."]);
    hall.wait(1);
    let Remedy::Walkover(form) = &hall.desk().attention[0].remedies[1] else { panic!("no walkover") };
    assert_eq!(form.winner, first.sides().map(|sides| sides.0[0]));
}

#[test]
fn once_the_desk_checks_people_in_it_holds_matches_for_those_who_have_not() {
    let mut hall = Hall::with_courts(1, 1, 0);
    let people = hall.people(2);
    hall.draw_for(json!({}), &people);
    let card = hall.ready()[0].clone();
    hall.order("person.check_in", json!({"person": people[0]}));
    assert_eq!(hall.queued(&card).detail, "P2 has not checked in");
    hall.order("person.check_in", json!({"person": people[1]}));
    assert_eq!(hall.queued(&card).held, None);
}

#[test]
fn automatic_calls_wait_for_the_hall_to_open_and_are_made_once() {
    let (mut hall, _) = three_matches(3);
    assert!(hall.club.due_changes(hall.now).events.is_empty());
    hall.order("schedule.set_rules", json!({"calls_automatically": true}));
    assert!(hall.club.due_changes(at("08:59")).events.is_empty());
    let calls = hall.club.due_changes(hall.now);
    assert_eq!(calls.events.len(), 2);
    hall.store(calls, None);
    assert!(hall.club.due_changes(hall.now).events.is_empty());
}

#[test]
fn a_match_on_court_locks_its_draw_until_it_is_taken_off() {
    let (mut hall, [.., last]) = three_matches(1);
    hall.call(&last, 1).unwrap();
    assert_eq!(hall.refusal(json!({"type": "draw.make", "category": hall.category})), "draw_in_play");
    hall.must(json!({"type": "court.recall", "match": last.id}));
    hall.make_draw();
}

#[test]
fn a_player_sees_their_estimate_and_then_their_call() {
    let mut hall = Hall::with_courts(1, 1, 0);
    let people = hall.people(4);
    hall.draw_for(json!({}), &people);
    hall.order("schedule.plan", json!({}));
    hall.now = at("09:00");
    let [first, second] = [0, 1].map(|place| hall.desk().queue[place].upcoming.billed.card.clone());
    let name = second.seats.0[0].name();
    let player =
        hall.grant(json!({"role": "player", "person": people[name[1..].parse::<usize>().unwrap() - 1]}));
    let my_day = |hall: &Hall| match hall.screen_as(player, Screen::MyDay) {
        ScreenView::MyDay(view) => view,
        _ => panic!("not my day"),
    };
    let next = &my_day(&hall).next[0];
    assert_eq!((next.upcoming.time.as_str(), next.ahead), ("09:25", 1));

    finish(&mut hall, &first);
    hall.call(&second, 1).unwrap();
    assert!(my_day(&hall).called.is_some_and(|called| called.court == Some(1) && called.on.is_calling));
}

#[test]
fn a_match_that_is_taken_off_court_is_not_called_straight_back() {
    let (mut hall, [.., last]) = three_matches(3);
    hall.order("schedule.set_rules", json!({"calls_automatically": true}));
    hall.store(hall.club.due_changes(hall.now), None);
    hall.must(json!({"type": "court.recall", "match": last.id}));
    assert!(hall.club.due_changes(at("09:09")).events.is_empty());
    assert_eq!(hall.club.due_changes(at("09:10")).events.len(), 1);
}

#[test]
fn a_match_that_a_scorer_starts_uncalled_never_gets_a_busy_player_a_second_call() {
    let (mut hall, [first, shared, _]) = three_matches(2);
    hall.call(&first, 1).unwrap();
    let mut phone = hall.take(hall.organizer, shared.id, json!({})).unwrap();
    hall.tap(&mut phone, json!("swap_ends")).unwrap();
    assert!(hall.desk().attention.iter().all(|it| !it.is_urgent));
    hall.rally(&mut phone, "1");
    assert_eq!(hall.desk().attention[0].title, "P1 is in both M1 and M2");
    assert_eq!(
        (hall.queued(&shared).offered, hall.call(&shared, 2).unwrap_err().code()),
        (None, "player_busy")
    );
}

#[test]
fn a_match_scored_the_day_before_does_not_open_the_hall() {
    let (mut hall, [first, ..]) = three_matches(3);
    hall.order("schedule.set_rules", json!({"calls_automatically": true}));
    hall.wait(-24 * 60);
    let mut phone = hall.take(hall.organizer, first.id, json!({})).unwrap();
    hall.rally(&mut phone, "1");
    assert!(hall.club.due_changes(hall.now).events.is_empty());
}

#[test]
fn a_no_show_timer_stops_when_play_starts_and_not_at_the_toss() {
    let (mut hall, [first, ..]) = three_matches(2);
    hall.call(&first, 1).unwrap();
    hall.must(json!({"type": "court.await", "match": first.id, "side": "first", "is_missing": true}));
    let mut phone = hall.take(hall.organizer, first.id, json!({})).unwrap();
    hall.tap(&mut phone, json!("swap_ends")).unwrap();
    assert_eq!((hall.on(1).missing.0, hall.on(1).live), ([true, false], None));
    hall.tap(&mut phone, json!("resume")).unwrap();
    assert_eq!(hall.on(1).missing.0, [false, false]);
}

fn needs(hall: &Hall) -> Vec<String> {
    hall.desk().attention.into_iter().map(|it| it.title).filter(|title| !title.contains("plan")).collect()
}

#[test]
fn the_desk_is_told_when_courts_stand_empty_for_want_of_check_ins() {
    let mut hall = Hall::with_courts(1, 2, 15);
    let people = hall.people(2);
    hall.draw_for(json!({}), &people);
    hall.order("person.check_in", json!({"person": people[0]}));
    assert_eq!(needs(&hall), ["1 match waits for check-in"]);
    hall.order("person.check_in", json!({"person": people[1]}));
    assert_eq!(needs(&hall), [""; 0]);
}

#[test]
fn someone_who_retires_is_queried_in_their_other_categories_until_they_play() {
    let (mut hall, [first, second, _]) = three_matches(2);
    let fit =
        first.seats.0.iter().filter_map(|seat| seat.label()).find(|it| it.name() == "P2").unwrap().entry;
    hall.must(json!({
        "type": "result.record", "match": first.id, "games": [[3, 4]],
        "ending": "retired", "winner": fit, "loser_is_out": true,
    }));
    assert!(matches!(&needs(&hall)[..], [only] if only.starts_with("P1 is out of")));
    hall.wait(30);
    finish(&mut hall, &second);
    assert_eq!(needs(&hall), [""; 0]);
}
