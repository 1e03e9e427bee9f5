use serde_json::json;

use crate::hall::{Hall, with};

#[test]
fn d12_two_people_who_share_a_name_stay_two_and_are_told_apart() {
    let mut hall = Hall::new(1);
    hall.add_category(json!({}));
    hall.enter("Ana Lim", "Riverside", Some(1));
    hall.enter("Ana  Lim", "Northgate", Some(2));
    hall.make_draw();
    assert_eq!(hall.lines(), ["Ana Lim (Riverside)", "Ana Lim (Northgate)"]);
}

#[test]
fn an_entry_is_checked_against_its_category() {
    let mut hall = Hall::new(1);
    hall.add_category(json!({"discipline": "mixed"}));
    let [ana, bea, carl, dev] = [("Ana", "female"), ("Bea", "female"), ("Carl", "male"), ("Dev", "unstated")]
        .map(|(name, gender)| hall.add_person(json!({"name": name, "gender": gender})));
    let stranger = hall.id();
    let first = hall.entry_of(&[ana, carl]);
    hall.must(with(first.clone(), json!({"seed": 1})));

    for (people, seed, expected) in [
        (vec![bea], None, "wrong_number_of_players"),
        (vec![bea, bea], None, "wrong_number_of_players"),
        (vec![bea, carl], None, "already_entered"),
        (vec![bea, stranger], None, "not_found"),
        (vec![bea, dev], Some(1), "seed_taken"),
        (vec![bea, dev], Some(0), "out_of_range"),
    ] {
        let entry = hall.entry_of(&people);
        assert_eq!(hall.refusal(with(entry, json!({"seed": seed}))), expected);
    }
    assert_eq!(hall.refusal(with(first.clone(), json!({"people": [bea, dev]}))), "id_taken");

    hall.must(json!({"type": "entry.remove", "entry": first["entry"]}));
    let (two_women, again) = (hall.entry_of(&[ana, bea]), hall.entry_of(&[bea, carl]));
    assert_eq!(hall.refusal(two_women), "not_a_mixed_pair");
    hall.must(again);
}

#[test]
fn scoring_can_change_only_for_a_stage_that_has_not_begun() {
    let mut hall = Hall::drawn(1, 3, 3, json!({"groups": 1}));
    hall.play(&["P1 P2 15-1 15-1"]);
    let edit = json!({"type": "category.edit", "category": hall.category, "name": "A", "discipline": "singles", "groups": 1});
    let one_game = json!({"best_of": 1, "target": 21, "cap": 30});
    assert_eq!(hall.refusal(with(edit.clone(), json!({"scoring": one_game}))), "scoring_in_use");
    hall.must(with(edit, json!({"knockout_scoring": one_game})));
    hall.play(&["P1 P3 15-1 15-1", "P2 P3 15-1 15-1", "P2 P1 21-19"]);
    assert_eq!(hall.champion().unwrap(), "P2");
}
