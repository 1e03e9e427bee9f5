use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::json;
use smashday_domain::draw::{Cell, Format, Seat};

use crate::hall::{Hall, seeded};

fn players(count: usize) -> Vec<String> {
    sorted((1..=count).map(|number| format!("P{number}")).collect())
}

fn sorted(mut names: Vec<String>) -> Vec<String> {
    names.sort();
    names
}

#[test]
fn d4_eleven_entries_make_sixteen_lines_and_ten_matches() {
    let mut hall = Hall::drawn(4, 11, 2, json!({}));
    let lines = hall.lines();
    let byes: Vec<_> = (1..=16).filter(|line| lines[line - 1] == "Bye").collect();
    assert_eq!((lines.len(), byes), (16, vec![2, 4, 6, 11, 15]));
    assert_eq!([&lines[0], &lines[15]], ["P1", "P2"]);
    assert_eq!(hall.draw().brackets[0].rounds[0].cells.iter().filter_map(Cell::card).count(), 3);
    assert_eq!((hall.draw().tally.ended, hall.draw().tally.total), (0, 10));
    assert_eq!(hall.play_to_the_end(), 10);
    assert_eq!(
        hall.draw().matches().filter(|card| card.title().split(" v ").any(|name| name == "P1")).count(),
        3
    );
}

#[test]
fn d9_fourteen_entries_in_four_groups() {
    let draw = Hall::drawn(9, 14, 4, json!({"groups": 4, "advance": 0})).draw();
    assert_eq!(draw.groups.iter().map(|group| group.rows.len()).collect::<Vec<_>>(), [4, 4, 3, 3]);
    assert!(
        draw.groups.iter().all(|group| group.rows.iter().filter(|row| row.label.seed.is_some()).count() == 1)
    );
    assert_eq!(draw.matches().count(), 18);
}

#[test]
fn every_knockout_size_places_each_entry_once_and_can_be_played_to_the_end() {
    for entries in 2..=256 {
        let mut hall = Hall::drawn(entries as u64, entries, entries % 19, json!({}));
        let lines = hall.lines();
        assert!(lines.chunks(2).all(|pair| pair != ["Bye", "Bye"]));
        assert_eq!(sorted(lines.into_iter().filter(|line| line != "Bye").collect()), players(entries));
        assert_eq!(hall.play_to_the_end(), entries - 1);
        assert_eq!(hall.champion().unwrap(), "P1");
    }
}

#[test]
fn seeds_of_one_band_draw_lots_for_its_lines() {
    let line_of_third =
        |seed| Hall::drawn(seed, 16, 4, json!({})).lines().iter().position(|name| name == "P3").unwrap() + 1;
    assert_eq!((0..12).map(line_of_third).collect::<BTreeSet<_>>(), [5, 12].into());
}

#[test]
fn qualifiers_of_one_group_go_to_opposite_halves_and_winners_take_the_byes() {
    for groups in 2..=40 {
        let hall = Hall::drawn(1, groups * 2, 0, json!({"groups": groups, "advance": 2}));
        let lines = hall.lines();
        let group_of = |line: &String| line.split_once("of group ").map(|(_, group)| group.to_owned());
        for half in lines.chunks(lines.len() / 2) {
            assert_eq!(half.iter().filter_map(group_of).collect::<BTreeSet<_>>().len(), groups);
        }
        let facing = |one: &str, other: &str| {
            let starts =
                |pair: &[String], at: usize| pair[at].starts_with(one) && pair[1 - at].starts_with(other);
            lines.chunks(2).filter(|pair| starts(pair, 0) || starts(pair, 1)).count()
        };
        assert_eq!(facing("Winner", "Winner"), 0);
        assert_eq!(facing("Winner", "Bye"), groups.min(lines.len() - 2 * groups));
    }
}

#[test]
fn formats_that_cannot_be_drawn_are_refused() {
    for (entries, groups, advance, expected) in [
        (1, 0, 0, "too_few_entries"),
        (257, 0, 0, "too_many_entries"),
        (7, 4, 1, "too_many_groups"),
        (7, 2, 4, "too_many_advance"),
        (33, 1, 0, "group_too_large"),
    ] {
        let mut hall = Hall::new(1);
        hall.add_category(json!({"groups": groups, "advance": advance}));
        players(entries).iter().for_each(|name| hall.enter(name, "", None));
        assert_eq!(hall.refusal(json!({"type": "draw.make", "category": hall.category})), expected);
    }
}

#[test]
fn a_redraw_gives_new_match_ids_and_is_refused_once_a_result_stands() {
    let mut hall = Hall::drawn(1, 2, 2, json!({}));
    let queued = hall.result("result.record", "P1 P2 15-1 15-1");
    hall.make_draw();
    assert_eq!(hall.refusal(queued), "not_found");
    assert_eq!(hall.card("P1", "P2").number.0, 1);
    hall.play(&["P1 P2 15-1 15-1"]);
    assert_eq!(hall.refusal(json!({"type": "draw.make", "category": hall.category})), "draw_has_results");
    assert_eq!(hall.refusal(json!({"type": "draw.clear", "category": hall.category})), "draw_has_results");
}

#[test]
fn a_draft_takes_no_results_until_it_is_published() {
    let mut hall = Hall::drawn(1, 2, 0, json!({}));
    hall.must(json!({"type": "draw.make", "category": hall.category, "draft": true}));
    assert_eq!(hall.refusal(hall.result("result.record", "P1 P2 walkover")), "draw_is_draft");
    hall.must(json!({"type": "draw.publish", "category": hall.category}));
    hall.play(&["P1 P2 walkover"]);
    assert_eq!(hall.champion().unwrap(), "P1");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_groups_place_each_entry_once_and_can_be_played_to_the_end(
        entries in 2..=256_usize, size in 2..=6_usize, advance in 0..=4_usize, seeds in 0..20_usize, seed: u64,
    ) {
        let groups = (entries / size).max(1);
        let advance = advance.min(entries / groups);
        let mut hall = Hall::drawn(seed, entries, seeds, json!({"groups": groups, "advance": advance}));
        let tables: Vec<Vec<_>> = hall.draw().groups.iter().map(|group| group.rows.iter().map(|row| row.label.name()).collect()).collect();
        prop_assert!(tables.iter().all(|table| table.len().abs_diff(entries / groups) <= 1));
        prop_assert_eq!(sorted(tables.concat()), players(entries));

        prop_assert_eq!(hall.play_to_the_end(), Format::new(groups as u16, advance as u16).matches(entries));
        prop_assert_eq!(hall.champion(), (advance > 0 || groups == 1).then(|| "P1".to_owned()));
    }

    #[test]
    fn clubmates_are_kept_apart_where_they_can_be(clubs in 2..6_usize, each in 2..9_usize, in_groups: bool, seed: u64) {
        let mut hall = Hall::new(seed);
        hall.add_category(json!({"groups": if in_groups { each } else { 0 }, "advance": 0}));
        for number in 0..clubs * each {
            hall.enter(&format!("P{number}"), &format!("Club {}", number % clubs), (number < 2).then_some(number + 1));
        }
        hall.make_draw();
        let draw = hall.draw();
        let first_round = draw.brackets.iter().flat_map(|main| &main.rounds[0].cells).filter_map(Cell::card);
        for card in draw.groups.iter().flat_map(|group| &group.matches).chain(first_round) {
            let [one, other] = card.seats.0.each_ref().map(|seat| Seat::label(seat).unwrap().affiliation.clone());
            prop_assert_ne!(one, other);
        }
    }
}
