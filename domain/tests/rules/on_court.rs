//! Scoring from phones: whose turn it is, who may, and scores that disagree.

use serde_json::{Value, json};
use smashday_domain::{
    access::Grant,
    draw::MatchCard,
    schedule::Remedy,
    scoring::{Side, write_games},
};

use crate::hall::{Hall, at, with};

/// A group of three, with one match called to court 1.
fn called() -> (Hall, MatchCard, Grant) {
    let mut hall = Hall::drawn(1, 3, 0, json!({"groups": 1, "advance": 0}));
    let (card, referee) = (hall.ready()[0].clone(), hall.grant(json!({"role": "referee", "label": "Joan"})));
    hall.now = at("09:00");
    hall.call(&card, 1).unwrap();
    (hall, card, referee)
}

fn score(hall: &Hall) -> String {
    write_games(&hall.on(1).live.unwrap().games)
}

fn player(hall: &mut Hall, name: &str) -> Grant {
    let person = hall.entry_list().rows.iter().find(|row| row.label.name() == name).unwrap().people[0];
    hall.grant(json!({"role": "player", "person": person}))
}

fn report(card: &MatchCard, loser: u8) -> Value {
    json!({"type": "report.send", "match": card.id, "games": [[15, loser], [15, 9]]})
}

#[test]
fn m7_a_second_phone_must_take_over_and_the_first_is_then_refused() {
    let (mut hall, card, referee) = called();
    let mut first = hall.take(referee, card.id, json!({})).unwrap();
    hall.rally(&mut first, "11");
    let refusal = |hall: &mut Hall, seen| hall.take(hall.organizer, card.id, seen).err().unwrap().code();
    assert_eq!(refusal(&mut hall, json!({"taps": 2})), "other_turn");
    assert_eq!(refusal(&mut hall, json!({"taps": 1, "replaces": first.turn})), "out_of_step");

    let mut second = hall.take(hall.organizer, card.id, json!({"taps": 2, "replaces": first.turn})).unwrap();
    let refused = hall.tap(&mut first, json!({"rally": "first"})).unwrap_err();
    assert_eq!(refused.to_string(), "Ingrid is scoring M1 on another device. Take it over to carry on here.");
    hall.rally(&mut second, "2");
    assert_eq!(score(&hall), "2–1");
}

#[test]
fn a_tap_counts_only_in_its_place_and_from_the_link_that_holds_the_turn() {
    let (mut hall, card, referee) = called();
    let mut phone = hall.take(referee, card.id, json!({})).unwrap();
    phone.taps = 1;
    assert_eq!(hall.tap(&mut phone, json!("undo")).unwrap_err().code(), "out_of_step");
    (phone.taps, phone.grant) = (0, hall.organizer);
    assert_eq!(hall.tap(&mut phone, json!("undo")).unwrap_err().code(), "other_turn");
    phone.grant = referee;
    hall.rally(&mut phone, &"1".repeat(30));
    assert_eq!(hall.tap(&mut phone, json!({"rally": "first"})).unwrap_err().code(), "tap_out_of_place");
}

#[test]
fn m8_a_result_typed_while_a_phone_was_offline_leaves_the_desk_with_both() {
    let (mut hall, card, referee) = called();
    let mut phone = hall.take(referee, card.id, json!({})).unwrap();
    hall.must(json!({"type": "result.record", "match": card.id, "games": [[15, 12], [15, 9]]}));
    assert_eq!(hall.tap(&mut phone, json!({"rally": "first"})).unwrap_err().code(), "already_recorded");

    let dispute =
        |games| json!({"type": "report.dispute", "match": card.id, "sides": card.sides(), "games": games});
    for no_news in [json!([[15, 12], [15, 9]]), json!([[15, 12], [3, 4]]), json!([])] {
        hall.send_as(referee, dispute(no_news)).unwrap();
        assert!(hall.desk().attention.iter().all(|it| !it.is_urgent));
    }
    hall.send_as(referee, dispute(json!([[15, 13], [15, 9]]))).unwrap();
    let both = &hall.desk().attention[0];
    assert_eq!(both.title, "Two scores for M1");
    assert!(
        both.lines[0].ends_with("15–12, 15–9")
            && both.lines[1].starts_with("Joan")
            && both.lines[1].ends_with("15–13, 15–9")
    );
    assert!(matches!(both.remedies[..], [Remedy::Correct { .. }, Remedy::Dismiss(_)]));
}

#[test]
fn d6_a_retirement_that_is_taken_back_resumes_at_its_score() {
    for is_tapped in [false, true] {
        let (mut hall, card, referee) = called();
        if is_tapped {
            let mut phone = hall.take(referee, card.id, json!({})).unwrap();
            hall.rally(&mut phone, "121212121212121111");
        }
        let winner = card.sides().unwrap()[Side::Second];
        hall.must(json!({"type": "result.record", "match": card.id, "games": [[11, 7]], "ending": "retired", "winner": winner, "loser_is_out": true}));
        assert_eq!(hall.ready().len(), 1);
        hall.must(json!({"type": "result.reverse", "match": card.id, "reason": "Fit again"}));
        assert_eq!((hall.ready().len(), hall.queued(&card).detail.as_str()), (3, "Resumes at 11–7"));

        let mut phone =
            hall.take(referee, card.id, json!({"taps": if is_tapped { 18 } else { 1 }, "court": 1})).unwrap();
        hall.rally(&mut phone, "1");
        assert_eq!(score(&hall), "12–7");
    }
}

#[test]
fn a_link_limited_to_courts_scores_only_there() {
    let (mut hall, card, _) = called();
    let (limited, other) = (hall.grant(json!({"role": "referee", "courts": [2]})), hall.ready()[1].clone());
    let record =
        |card: &MatchCard| json!({"type": "result.record", "match": card.id, "games": [[15, 9], [15, 9]]});
    assert_eq!(hall.take(limited, card.id, json!({"court": 2})).err().unwrap().code(), "other_court");
    assert_eq!(hall.send_as(limited, record(&card)).unwrap_err().code(), "other_court");
    assert_eq!(hall.send_as(limited, record(&other)).unwrap_err().code(), "other_court");
    hall.call(&card, 2).unwrap();
    hall.send_as(limited, record(&card)).unwrap();
}

#[test]
fn players_score_only_their_own_matches_and_only_where_allowed() {
    let (mut hall, card, _) = called();
    let outsider = ["P1", "P2", "P3"].into_iter().find(|name| !card.title().contains(name)).unwrap();
    let (own, outsider) = (player(&mut hall, &card.seats[Side::First].name()), player(&mut hall, outsider));
    assert_eq!(hall.send_as(own, report(&card, 9)).unwrap_err().code(), "players_do_not_score");
    hall.order("schedule.set_rules", json!({"player_scoring": "report"}));
    assert_eq!(hall.take(own, card.id, json!({})).err().unwrap().code(), "players_do_not_score");
    hall.order("schedule.set_rules", json!({"player_scoring": "live"}));
    assert_eq!(hall.send_as(outsider, report(&card, 9)).unwrap_err().code(), "other_match");
    assert!(hall.take(own, card.id, json!({})).is_ok());
}

#[test]
fn a_players_report_frees_the_court_and_counts_once_the_opponent_agrees() {
    let (mut hall, card, _) = called();
    hall.order("schedule.set_rules", json!({"player_scoring": "report"}));
    let [one, other] = Side::BOTH.map(|side| player(&mut hall, &card.seats[side].name()));
    let again = player(&mut hall, &card.seats[Side::First].name());
    hall.send_as(one, report(&card, 9)).unwrap();
    hall.send_as(again, report(&card, 9)).unwrap();
    assert!(hall.desk().courts[0].on().is_none() && hall.desk().queue.len() == 2);
    hall.send_as(other, report(&card, 13)).unwrap();
    assert_eq!((hall.desk().tally.ended, hall.desk().attention[0].title.as_str()), (0, "Two scores for M1"));
    hall.send_as(other, report(&card, 9)).unwrap();
    assert_eq!(hall.desk().tally.ended, 1);
    assert!(hall.desk().attention.iter().all(|it| !it.is_urgent));
}

#[test]
fn a_retirement_or_an_old_format_scored_offline_reaches_the_desk() {
    let (mut hall, card, referee) = called();
    hall.must(json!({"type": "court.recall", "match": card.id}));
    hall.order("schedule.shorten", json!({"scoring": {"best_of": 1, "target": 21, "cap": 30}}));
    let dispute = json!({"type": "report.dispute", "match": card.id, "sides": card.sides()});
    let long = json!({"games": [[15, 0], [15, 0]], "scoring": {"best_of": 3, "target": 15, "cap": 21}});
    hall.send_as(referee, with(dispute.clone(), long)).unwrap();
    assert!(hall.desk().attention[0].lines[1].starts_with("It is now played as 1×21"));

    hall.must(json!({"type": "result.record", "match": card.id, "games": [[21, 3]]}));
    hall.send_as(referee, with(dispute, json!({"games": [[5, 0]], "ending": "retired", "winner": "second"})))
        .unwrap();
    assert!(hall.desk().attention[0].lines[1].ends_with("0–5 retired"));
}

#[test]
fn a_player_cannot_displace_a_referee_or_give_cards() {
    let (mut hall, card, referee) = called();
    hall.order("schedule.set_rules", json!({"player_scoring": "live"}));
    let own = player(&mut hall, &card.seats[Side::First].name());
    let mut phone = hall.take(own, card.id, json!({})).unwrap();
    assert_eq!(
        hall.tap(&mut phone, json!({"card": {"side": "second", "card": "black"}})).unwrap_err().code(),
        "forbidden"
    );

    let chair = hall.take(referee, card.id, json!({"replaces": phone.turn})).unwrap();
    assert_eq!(hall.take(own, card.id, json!({"replaces": chair.turn})).err().unwrap().code(), "forbidden");
    hall.send_as(own, report(&card, 0)).unwrap();
    assert_eq!(hall.on(1).billed.card.id, card.id);
}
