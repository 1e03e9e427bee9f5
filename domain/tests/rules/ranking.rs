use serde_json::{Value, json};

use crate::hall::Hall;

fn group(entries: usize, sheet: &[&str]) -> Hall {
    group_with(json!({"groups": 1, "advance": 2}), entries, sheet)
}

fn group_with(rules: Value, entries: usize, sheet: &[&str]) -> Hall {
    let mut hall = Hall::drawn(1, entries, entries, rules);
    hall.play(sheet);
    hall
}

fn explanations(hall: &Hall) -> Vec<String> {
    hall.draw().groups[0].explanations.clone()
}

#[test]
fn two_level_on_matches_are_parted_by_their_own_match_whatever_the_games_say() {
    let hall = group(
        4,
        &[
            "P2 P1 15-13 0-15 15-13",
            "P1 P3 15-0 15-0",
            "P1 P4 15-0 15-0",
            "P2 P3 15-13 0-15 15-13",
            "P4 P2 15-0 15-0",
            "P3 P4 15-13 15-13",
        ],
    );
    assert_eq!(hall.table(0), ["P2", "P1", "P3", "P4"]);
    assert_eq!(
        explanations(&hall),
        [
            "P2 and P1 won 2 matches each, so P2 is higher for winning their match.",
            "P3 and P4 won 1 match each, so P3 is higher for winning their match.",
        ]
    );
}

#[test]
fn three_level_go_to_games_and_two_still_level_go_to_their_match_not_to_points() {
    let hall = group(3, &["P1 P2 15-13 15-13", "P2 P3 15-0 13-15 15-0", "P3 P1 15-13 0-15 15-13"]);
    assert_eq!(hall.table(0), ["P1", "P3", "P2"]);

    let hall = group(
        4,
        &[
            "P1 P2 15-13 15-13",
            "P2 P3 15-0 15-0",
            "P3 P1 15-13 15-13",
            "P1 P4 15-13 15-13",
            "P2 P4 15-0 15-0",
            "P3 P4 15-13 0-15 15-13",
        ],
    );
    assert_eq!(hall.table(0), ["P1", "P2", "P3", "P4"]);
    assert_eq!(
        explanations(&hall),
        [
            "P1, P2 and P3 won 2 matches each, so games won minus games lost sets their order.",
            "P1 and P2 are level on matches and on games, so P1 is higher for winning their match.",
        ]
    );
}

#[test]
fn three_level_on_games_go_to_points() {
    let hall = group(3, &["P1 P2 15-13 15-13", "P2 P3 15-5 15-5", "P3 P1 15-8 15-8"]);
    assert_eq!(hall.table(0), ["P2", "P3", "P1"]);
    assert_eq!(
        explanations(&hall),
        [
            "P2, P3 and P1 are level on matches and on games, so points won minus points lost sets their order.",
        ]
    );
}

#[test]
fn d10_three_level_on_everything_wait_for_recorded_lots() {
    let mut hall = group(
        4,
        &[
            "P1 P2 15-9 15-9",
            "P1 P3 15-9 15-9",
            "P1 P4 15-9 15-9",
            "P2 P3 15-9 15-9",
            "P3 P4 15-9 15-9",
            "P4 P2 15-9 15-9",
        ],
    );
    assert_eq!(hall.lines(), ["P1", "Runner-up of group A"]);
    let [p2, p3, p4] = hall.draw().groups[0].lots_due[0][..] else { panic!("three are level") };
    let lots = |order: &[_]| json!({"type": "lots.record", "category": hall.category, "order": order});
    let (too_few, repeated, drawn) = (lots(&[p4, p2]), lots(&[p4, p4, p2]), lots(&[p4, p2, p3]));

    assert_eq!(hall.refusal(too_few), "no_lots_due");
    assert_eq!(hall.refusal(repeated), "no_lots_due");
    hall.must(drawn.clone());
    assert_eq!(hall.lines(), ["P1", "P4"]);
    assert_eq!(
        explanations(&hall),
        ["P4, P2 and P3 are level on matches, games and points, so lots set their order."]
    );
    assert_eq!(hall.refusal(drawn), "no_lots_due");
}

const ONE_RETIRES: &[&str] = &["P1 P2 15-0 15-0", "P3 P1 3-15 7-11 retired", "P2 P3 15-13 13-15 15-13"];

#[test]
fn an_entry_that_does_not_finish_is_struck_out_for_its_opponents_too() {
    let hall = group(3, ONE_RETIRES);
    assert_eq!(hall.table(0), ["P2", "P3", "P1"]);
    let records: Vec<_> = hall.draw().groups[0].rows.iter().map(|row| row.matches).collect();
    assert_eq!(records, [[1, 0], [0, 1], [0, 0]]);
}

#[test]
fn a_club_may_count_what_was_not_played_as_lost_instead() {
    let hall = group_with(json!({"groups": 1, "missed_match": "loss_to_nil"}), 3, ONE_RETIRES);
    assert_eq!(hall.table(0), ["P1", "P3", "P2"]);
    assert_eq!(hall.draw().groups[0].rows[0].points, [30 + 15 + 11, 3 + 15 + 15]);
}

#[test]
fn nobody_advances_before_the_group_is_over_and_a_struck_out_entry_never_does() {
    let mut hall = group(3, &["P1 P2 walkover", "P1 P3 walkover"]);
    assert_eq!(hall.lines(), ["Winner of group A", "Runner-up of group A"]);
    hall.play(&["P2 P3 15-1 15-1"]);
    assert_eq!(hall.lines(), ["P1", "Nobody"]);
    assert_eq!(hall.champion().unwrap(), "P1");
}
