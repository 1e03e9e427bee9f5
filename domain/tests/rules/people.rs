//! Levels, limits, and merging.

use serde_json::{Value, json};
use smashday_domain::{LevelId, page::ScreenView, people::Bar, screen::Screen};

use crate::hall::{Hall, with};

fn set_levels(levels: &[(LevelId, &str)]) -> Value {
    json!({"type": "levels.set", "levels": levels.iter().map(|(level, name)| json!({"level": level, "name": name})).collect::<Vec<_>>()})
}

#[test]
fn limits_lock_the_picker_and_the_command_until_they_are_waived() {
    let mut hall = Hall::new(1);
    let [a, b] = [hall.id(), hall.id()];
    hall.must(set_levels(&[(a, "A"), (b, "B")]));
    hall.add_category(json!({"limits": {"levels": [b], "gender": "female", "min_age": 40, "max_age": 60}}));
    for (details, objection) in [
        (json!({"level": b, "birth_year": 1987}), None),
        (json!({"level": b, "birth_year": 1967, "gender": "female"}), None),
        (json!({"level": b, "birth_year": 1988}), Some("is too young")),
        (json!({"level": b, "birth_year": 1966}), Some("is too old")),
        (json!({"level": b}), Some("has no year of birth")),
        (json!({"level": b, "birth_year": 1980, "gender": "male"}), Some("is not a woman")),
        (json!({"level": a, "birth_year": 1980}), Some("is not level B")),
        (json!({"birth_year": 1980}), Some("has no level")),
    ] {
        let person = hall.add_person(with(details, json!({"name": "Ana"})));
        let offered = hall.entry_list().people.into_iter().find(|option| option.person == person).unwrap();
        assert_eq!(offered.barred, objection.map(|words| Bar::Objection(words.into())));
        let entry = hall.entry_of(&[person]);
        if objection.is_some() {
            assert_eq!(hall.refusal(entry.clone()), "outside_limits");
        }
        hall.must(with(entry, json!({"waiver": "Short of players"})));
        assert_eq!(hall.entry_list().rows.last().unwrap().waiver.is_some(), objection.is_some());
    }
}

#[test]
fn levels_are_renamed_and_reordered_without_changing_anyones_and_they_seed_a_draw() {
    let mut hall = Hall::new(1);
    let [a, b, c] = [hall.id(), hall.id(), hall.id()];
    hall.must(set_levels(&[(a, "A"), (b, "B"), (c, "C")]));
    hall.add_category(json!({}));
    for (name, level) in [("Ana", a), ("Bo", b), ("Cy", c)] {
        let person = hall.add_person(json!({"name": name, "level": level}));
        let entry = hall.entry_of(&[person]);
        hall.must(entry);
    }
    assert_eq!(hall.refusal(set_levels(&[(a, "A"), (b, "B")])), "level_in_use");
    assert_eq!(hall.refusal(set_levels(&[(a, "A"), (b, "a"), (c, "C")])), "level_repeated");
    hall.must(set_levels(&[(c, "Gold"), (a, "A"), (b, "B")]));
    hall.must(json!({"type": "category.seed_by_level", "category": hall.category}));
    let rows: Vec<_> = hall
        .entry_list()
        .rows
        .into_iter()
        .map(|row| (row.levels[0].name.clone(), row.levels[0].step, row.label.seed))
        .collect();
    assert_eq!(rows, [("A".into(), 3, Some(2)), ("B".into(), 1, None), ("Gold".into(), 5, Some(1))]);
}

#[test]
fn two_who_each_want_a_partner_become_one_entry() {
    let mut hall = Hall::new(1);
    hall.add_category(json!({"discipline": "doubles"}));
    let pair = ["Ana", "Bo"].map(|name| hall.add_person(json!({"name": name})));
    for person in pair {
        let alone = hall.entry_of(&[person]);
        hall.must(with(alone, json!({"partner_wanted": true})));
    }
    assert_eq!(hall.entry_list().summary.entries, 0);
    hall.must(json!({"type": "entry.change", "entry": hall.entry("Ana"), "people": pair}));
    assert_eq!(hall.entry_list().rows.iter().map(|row| row.label.name()).collect::<Vec<_>>(), ["Ana / Bo"]);
}

#[test]
fn merging_passes_on_entries_results_and_missing_details() {
    let mut hall = Hall::drawn(1, 2, 2, json!({}));
    hall.play(&["P1 P2 15-1 15-1"]);
    let [p1, p2] = [0, 1].map(|at| hall.entry_list().rows[at].people[0]);
    hall.must(json!({"type": "person.edit", "person": p1, "phone": "0123", "affiliation": "Old"}));
    let kept = hall.add_person(json!({"name": "Ana Lim", "affiliation": "New"}));
    assert_eq!(hall.refusal(json!({"type": "person.merge", "person": p1, "into": p2})), "both_entered");
    hall.must(json!({"type": "person.merge", "person": p1, "into": kept}));

    let profile = hall.club.profile(&hall.organizer, kept).unwrap();
    assert_eq!((profile.phone.as_deref(), profile.affiliation.as_deref()), (Some("0123"), Some("New")));
    assert!(hall.card("Ana Lim", "P2").score.is_some());
    let ScreenView::Players(view) = hall.screen(Screen::Players) else { panic!("not the players") };
    assert_eq!(view.people.iter().map(|row| &row.name).collect::<Vec<_>>(), ["Ana Lim", "Ingrid", "P2"]);
    assert_eq!(hall.refusal(json!({"type": "person.merge", "person": kept, "into": p1})), "not_found");
}
