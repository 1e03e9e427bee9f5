//! Late entries, withdrawals, partner changes, third places and plates.

use proptest::prelude::*;
use serde_json::{Value, json};
use smashday_domain::{
    EntryId,
    draw::{Format, MatchCard},
    page::ScreenView,
    screen::Screen,
};

use crate::hall::{Hall, seeded, with};

fn about(kind: &str, entry: EntryId) -> Value {
    json!({"type": kind, "entry": entry, "reason": "Injured"})
}

/// Who met whom and how it ended, without ids or times.
fn sheet(hall: &Hall) -> Vec<String> {
    let line = |card: &MatchCard| format!("{} {} {:?}", card.stage, card.title(), card.score);
    hall.draw().matches().map(line).collect()
}

fn honours(hall: &Hall) -> Vec<String> {
    let ScreenView::Winners(view) = hall.screen(Screen::Winners) else { panic!("not the winners") };
    view.podiums[0].honours.iter().map(|it| format!("{} {}", it.title, it.label.name())).collect()
}

#[test]
fn d5_a_double_walkover_sends_nobody_on_and_correcting_it_gives_the_right_draw() {
    let (mut hall, mut right) = (Hall::drawn(5, 8, 2, json!({})), Hall::drawn(5, 8, 2, json!({})));
    let (missed, won) = (hall.ready().remove(0), format!("P1 {} 15-9 15-9", hall.lines()[1]));
    hall.must(json!({"type": "result.record", "match": missed.id, "games": [], "ending": "double_walkover"}));
    hall.play_to_the_end();
    let semi = hall.draw().brackets[0].rounds[1].cells[0].card().unwrap().clone();
    assert_eq!(
        (semi.seats.0[0].name(), semi.score.unwrap().from_winner()),
        ("Nobody".into(), "walkover".into())
    );

    hall.replay(with(hall.result("result.correct", &won), json!({"reason": "They were on court 2"})));
    hall.play_to_the_end();
    right.play_to_the_end();
    assert_eq!(sheet(&hall), sheet(&right));
}

#[test]
fn d6_taking_back_a_retirement_takes_back_the_walkovers_that_it_caused() {
    let mut hall = Hall::drawn(6, 4, 4, json!({"groups": 1, "advance": 0}));
    hall.must(with(hall.result("result.record", "P2 P1 11-7 retired"), json!({"loser_is_out": true})));
    assert_eq!(
        (hall.draw().tally.ended, hall.card("P1", "P4").score.unwrap().from_winner()),
        (3, "walkover".into())
    );
    hall.must(json!({"type": "result.reverse", "match": hall.card("P1", "P2").id, "reason": "Cramp passed"}));
    assert_eq!((hall.draw().tally.ended, hall.ready().len()), (0, 6));
}

#[test]
fn d7_a_new_partner_plays_on_and_played_matches_keep_who_played_them() {
    let mut hall = Hall::new(7);
    hall.add_category(json!({"discipline": "doubles", "groups": 1, "advance": 0}));
    let [a, b, c, d, e, f, g] =
        ["A", "B", "C", "D", "E", "F", "G"].map(|name| hall.add_person(json!({"name": name})));
    for pair in [[a, b], [c, d], [e, f]] {
        let entry = hall.entry_of(&pair);
        hall.must(entry);
    }
    hall.make_draw();
    hall.must(json!({"type": "result.record", "match": hall.card("A / B", "C / D").id, "games": [[15, 1], [15, 1]]}));
    let change = json!({"type": "entry.change", "entry": hall.entry("A / B")});
    assert_eq!(hall.refusal(with(change.clone(), json!({"people": [a, c]}))), "already_entered");
    assert_eq!(hall.refusal(with(change.clone(), json!({"people": [a]}))), "wrong_number_of_players");
    hall.must(with(change, json!({"people": [a, g]})));
    assert!(hall.card("A / B", "C / D").score.is_some() && hall.card("A / G", "E / F").is_ready());
}

#[test]
fn d8_a_late_entry_takes_the_last_unplayed_bye_and_nobody_else_moves() {
    let mut hall = Hall::drawn(8, 13, 2, json!({}));
    let (before, matches) = (hall.lines(), hall.ready());
    hall.enter("P14", "", None);
    let mut expected = before.clone();
    expected[5] = "P14".into();
    assert_eq!(hall.lines(), expected);
    assert!(matches.iter().all(|card| hall.ready().contains(card)));

    hall.must(about("entry.remove", hall.entry("P14")));
    assert_eq!(hall.lines(), before);

    // Once line 5 has played its second round, the bye before it in the order is the last.
    hall.play_ready();
    hall.play(&[&format!(
        "{} {} 15-1 15-1",
        before[4],
        hall.draw().brackets[0].rounds[1].cells[1].seats().0[1].name()
    )]);
    hall.enter("P15", "", None);
    assert_eq!(hall.lines()[14], "P15");
}

#[test]
fn a_late_entry_joins_the_smallest_group_and_meets_everyone_in_it() {
    let mut hall = Hall::drawn(1, 7, 2, json!({"groups": 2}));
    hall.play_ready();
    hall.enter("P9", "", None);
    assert_eq!(hall.draw().entries, 7, "the groups are decided");
    assert_eq!(hall.refusal(about("entry.admit", hall.entry("P9"))), "no_place_in_draw");

    let mut hall = Hall::drawn(1, 7, 2, json!({"groups": 2}));
    hall.play(&[&format!("{} 15-1 15-1", hall.ready()[0].title().replace(" v ", " "))]);
    hall.enter("P8", "", None);
    assert_eq!((hall.table(0).len(), hall.table(1).len()), (4, 4));
    assert_eq!(hall.play_to_the_end(), 12 - 1 + 3);
}

#[test]
fn a_withdrawal_gives_walkovers_and_can_be_taken_back_after_play_has_moved_on() {
    let mut hall = Hall::drawn(1, 4, 4, json!({}));
    let withdraw = about("entry.withdraw", hall.entry("P1"));
    assert_eq!(
        hall.preview(&withdraw).changed.iter().map(|card| &card.stage).collect::<Vec<_>>(),
        ["Semi-final", "Final"]
    );
    hall.must(withdraw);
    assert_eq!((hall.play_to_the_end(), hall.champion().unwrap()), (2, "P2".into()));

    let reinstate = about("entry.admit", hall.entry("P1"));
    assert_eq!(hall.refusal(reinstate.clone()), "confirmation_needed");
    assert_eq!(
        hall.refusal(hall.result("result.record", &format!("P1 {} 15-1 15-1", hall.lines()[1]))),
        "play_has_moved_on"
    );
    hall.replay(reinstate);
    assert_eq!((hall.play_to_the_end(), hall.champion().unwrap()), (2, "P1".into()));
}

#[test]
fn a_disqualified_entry_is_struck_out_of_its_group_which_then_finishes() {
    let mut hall = Hall::drawn(1, 4, 4, json!({"groups": 1}));
    hall.play(&["P1 P2 15-1 15-1"]);
    hall.must(about("entry.disqualify", hall.entry("P1")));
    hall.play_to_the_end();
    assert_eq!(
        (hall.table(0), hall.champion().unwrap()),
        (["P2", "P3", "P4", "P1"].map(String::from).into(), "P2".into())
    );
}

#[test]
fn a_reserve_waits_behind_the_cap_and_steps_in_for_someone_who_has_not_played() {
    let mut hall = Hall::drawn(1, 5, 4, json!({"limits": {"cap": 4}}));
    assert_eq!(hall.draw().entries, 4);
    hall.play(&[&format!("P1 {} 15-1 15-1", hall.lines()[1])]);
    let replace =
        |out| json!({"type": "entry.replace", "entry": hall.entry(out), "stand_in": hall.entry("P5")});
    let (too_late, in_time) = (replace("P1"), replace("P2"));
    assert_eq!(hall.refusal(too_late), "has_played");
    hall.must(in_time);
    assert_eq!(hall.lines()[3], "P5");
    assert_eq!(hall.play_to_the_end(), 2);
}

#[test]
fn a_freed_place_is_not_taken_past_those_who_are_waiting() {
    let mut hall = Hall::drawn(1, 3, 2, json!({"limits": {"cap": 2}}));
    hall.must(about("entry.withdraw", hall.entry("P1")));
    hall.enter("P4", "", None);
    let standings: Vec<_> = hall.entry_list().rows.iter().map(|row| row.standing.title()).collect();
    assert_eq!(standings, ["Withdrawn", "Entered", "Waiting list", "Waiting list"]);
}

#[test]
fn a_swap_moves_two_entries_and_new_seeds_do_not_relabel_a_draw() {
    let mut hall = Hall::drawn(1, 4, 2, json!({}));
    let mut expected = hall.lines();
    hall.must(json!({"type": "draw.swap", "category": hall.category, "entries": [hall.entry(&expected[1]), hall.entry("P2")]}));
    hall.must(json!({"type": "entry.seed", "entry": hall.entry("P1"), "seed": null}));
    expected.swap(1, 3);
    assert_eq!((hall.lines(), hall.draw().places()[0].1.seed), (expected, Some(1)));
}

#[test]
fn semi_final_losers_play_for_third_and_first_match_losers_for_the_plate() {
    let mut hall = Hall::drawn(1, 8, 8, json!({"third_place": true, "plate": true}));
    assert_eq!(hall.play_to_the_end(), 7 + 1 + 3);
    assert_eq!(honours(&hall), ["Champion P1", "Runner-up P2", "Third P3", "Plate P5"]);

    let mut hall = Hall::drawn(1, 7, 7, json!({"groups": 2, "plate": true}));
    hall.play_to_the_end();
    assert_eq!(honours(&hall).last().unwrap(), "Plate P5");
}

#[test]
fn a_closed_tournament_is_frozen_until_reopened_and_can_be_copied() {
    let mut hall = Hall::drawn(1, 2, 2, json!({"name": "Veterans", "plate": true}));
    hall.must(json!({"type": "tournament.close", "tournament": hall.tournament}));
    assert_eq!(hall.refusal(hall.result("result.record", "P1 P2 walkover")), "tournament_closed");
    assert_eq!(hall.refusal(about("entry.withdraw", hall.entry("P1"))), "tournament_closed");
    hall.must(json!({"type": "tournament.reopen", "tournament": hall.tournament}));
    hall.play(&["P1 P2 walkover"]);

    let (last_year, next) = (hall.tournament, hall.id());
    hall.tournament = next;
    hall.must(json!({"type": "tournament.create", "tournament": next, "copy_of": last_year, "name": "Next", "starts_at": "2028-03-11T09:00", "courts": 4}));
    let ScreenView::Categories(view) = hall.screen(Screen::Categories) else { panic!("not the categories") };
    let [copy] = &view.categories[..] else { panic!("one category") };
    assert_eq!(
        (copy.rules.name.as_str(), copy.format.plate, copy.entries, copy.draw),
        ("Veterans", true, 0, None)
    );
}

fn any_rules() -> impl Strategy<Value = (usize, Format)> {
    (4..20_usize, 0..3_u16, any::<[bool; 2]>()).prop_map(|(entries, groups, [third_place, plate])| {
        (entries, Format::new(groups, 2).with_extras(third_place, plate))
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_wrong_result_once_corrected_gives_the_same_draw_as_the_right_one(
        (entries, format) in any_rules(), rounds_before in 0..3, rounds_after in 0..5, which: prop::sample::Index, seed: u64,
    ) {
        let [mut hall, mut right] = [(); 2].map(|()| Hall::drawn(seed, entries, 2, json!(format)));
        (0..rounds_before).for_each(|_| _ = hall.play_ready());
        let ready = hall.ready();
        prop_assume!(!ready.is_empty());
        let mut names = which.get(&ready).seats.0.each_ref().map(|seat| seat.name());
        names.sort_by_key(|name| name[1..].parse::<u32>().unwrap());
        let [better, worse] = names;
        let correction = with(hall.result("result.correct", &format!("{better} {worse} 15-9 15-9")), json!({"reason": "Misheard"}));
        hall.play(&[&format!("{worse} {better} 15-9 15-9")]);
        (0..rounds_after).for_each(|_| _ = hall.play_ready());

        hall.replay(correction);
        hall.play_to_the_end();
        right.play_to_the_end();
        prop_assert_eq!(sheet(&hall), sheet(&right));
    }

    #[test]
    fn a_format_gives_as_many_matches_as_it_says_and_a_knockouts_plate_gives_everyone_two((entries, format) in any_rules(), seed: u64) {
        let mut hall = Hall::drawn(seed, entries, 0, json!(format));
        prop_assert_eq!(hall.draw().matches().count(), format.matches(entries));
        hall.play_to_the_end();
        let draw = hall.draw();
        prop_assert_eq!(draw.tally.ended, draw.tally.total);
        for (_, label) in draw.places() {
            let drawn_in = draw.matches().filter(|card| card.seats.0.iter().any(|seat| seat.label() == Some(label))).count();
            prop_assert!(drawn_in >= format.least_each(entries), "{} has {drawn_in}", label.name());
        }
    }
}
