use serde_json::{Value, json};
use smashday_domain::draw::Outlook;

use crate::hall::{Hall, with};

fn correction(hall: &Hall, line: &str) -> Value {
    with(hall.result("result.correct", line), json!({"reason": "Typed the wrong way round"}))
}

/// The stages that a change would reach, and the same command confirmed.
fn preview(hall: &Hall, command: &Value, choice: &str) -> (Vec<String>, Value) {
    let (ids, stages): (Vec<_>, _) =
        hall.preview(command).affected.into_iter().map(|card| (card.id, card.stage)).unzip();
    (stages, with(command.clone(), json!({"confirmation": {"affected": ids, "choice": choice}})))
}

/// Eight entries, played to the end, and whom the top seed beat first.
fn finished_knockout() -> (Hall, String) {
    let mut hall = Hall::drawn(1, 8, 2, json!({}));
    hall.play_to_the_end();
    let opponent = hall.lines()[1].clone();
    (hall, opponent)
}

#[test]
fn a_result_is_recorded_once_and_only_for_the_sides_that_were_shown() {
    let mut hall = Hall::drawn(1, 2, 2, json!({}));
    let result = hall.result("result.record", "P1 P2 15-1 15-1");
    let [first, second] = hall.card("P1", "P2").sides().unwrap().0;
    assert_eq!(hall.refusal(with(result.clone(), json!({"sides": [second, first]}))), "sides_differ");
    hall.must(with(result.clone(), json!({"sides": [first, second]})));
    assert_eq!(hall.refusal(result), "already_recorded");
}

#[test]
fn d1_a_corrected_winner_takes_the_same_slot_in_the_next_round() {
    let mut hall = Hall::drawn(1, 8, 2, json!({}));
    hall.play_ready();
    let (opponent, semi) = (hall.lines()[1].clone(), hall.ready().remove(0));
    hall.must(correction(&hall, &format!("{opponent} P1 15-9 15-9")));
    let now = hall.ready().remove(0);
    assert_eq!((now.id, now.number, now.seats.0[0].name()), (semi.id, semi.number, opponent));
}

#[test]
fn d2_a_corrected_score_with_the_same_winner_changes_nothing_later() {
    let (mut hall, opponent) = finished_knockout();
    let later_rounds = hall.draw().brackets[0].rounds.split_off(1);
    hall.must(correction(&hall, &format!("P1 {opponent} 15-12 15-9")));
    assert_eq!(hall.card("P1", &opponent).score.unwrap().from_winner(), "15–12, 15–9");
    assert_eq!(hall.draw().brackets[0].rounds[1..], later_rounds);
}

#[test]
fn d3_a_wrong_winner_found_two_rounds_later_is_replayed() {
    let (mut hall, opponent) = finished_knockout();
    let change = correction(&hall, &format!("{opponent} P1 15-9 15-9"));
    let (affected, confirmed) = preview(&hall, &change, "replay");
    assert_eq!(affected, ["Semi-final", "Final"]);
    assert_eq!(hall.refusal(change), "confirmation_needed");
    hall.must(confirmed);
    assert_eq!((hall.champion(), hall.play_to_the_end()), (None, 2));
    assert_eq!(hall.champion().unwrap(), "P2");
}

#[test]
fn d3_or_the_draw_stands_with_a_note() {
    let (mut hall, opponent) = finished_knockout();
    hall.must(preview(&hall, &correction(&hall, &format!("{opponent} P1 15-9 15-9")), "stand").1);
    assert_eq!(hall.champion().unwrap(), "P1");
    assert_eq!(
        hall.draw().notes,
        ["P1 keeps the place in M5: an earlier result was corrected after play had moved on."]
    );
}

#[test]
fn a_confirmation_is_refused_once_its_preview_is_out_of_date() {
    let mut hall = Hall::drawn(1, 8, 2, json!({}));
    (0..2).for_each(|_| assert_ne!(hall.play_ready(), 0));
    let (_, confirmed) =
        preview(&hall, &correction(&hall, &format!("{} P1 15-9 15-9", hall.lines()[1])), "replay");
    hall.play_ready();
    assert_eq!(hall.refusal(confirmed), "preview_outdated");
}

#[test]
fn d11_a_corrected_group_score_changes_who_advanced() {
    for (choice, final_after) in [("replay", ["P1", "P3"]), ("stand", ["P1", "P2"])] {
        let mut hall = Hall::drawn(1, 3, 3, json!({"groups": 1}));
        hall.play_to_the_end();
        let (affected, confirmed) = preview(&hall, &correction(&hall, "P3 P2 15-9 15-9"), choice);
        assert_eq!(affected, ["Final"]);
        hall.must(confirmed);
        assert_eq!(hall.table(0), ["P1", "P3", "P2"]);
        assert_eq!(hall.lines(), final_after);
        let through =
            hall.draw().groups.remove(0).rows.into_iter().filter(|row| row.outlook == Outlook::Through);
        assert!(through.map(|row| row.label.name()).eq(final_after));
    }
}

#[test]
fn a_reversed_result_leaves_the_match_to_be_played() {
    let (mut hall, opponent) = finished_knockout();
    let reverse =
        json!({"type": "result.reverse", "match": hall.card("P1", &opponent).id, "reason": "Wrong match"});
    assert_eq!(hall.refusal(preview(&hall, &reverse, "stand").1), "cannot_stand");
    hall.must(preview(&hall, &reverse, "replay").1);
    assert_eq!(hall.refusal(reverse), "nothing_recorded");
    assert_eq!(hall.play_to_the_end(), 3);
}
