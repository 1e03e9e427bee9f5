//! Planning a tournament through its commands.

use serde_json::json;
use smashday_domain::{Command, page::ScreenView, scoring::ScoringSystem, screen::Screen};

use crate::hall::{Hall, at};

fn knockout(courts: u16, entries: usize) -> Hall {
    let mut hall = Hall::with_courts(1, courts, 0);
    let people = hall.people(entries);
    hall.draw_for(json!({"match_minutes": 30}), &people);
    hall
}

#[test]
fn m2_one_person_in_three_categories_never_overlaps_or_loses_rest() {
    let mut hall = Hall::with_courts(2, 6, 20);
    let people = hall.people(10);
    for others in people[1..].chunks(3) {
        hall.draw_for(json!({"groups": 1, "advance": 0}), &[&people[..1], others].concat());
    }
    hall.order("schedule.plan", json!({}));
    let tiles = hall.schedule().rows.into_iter().flat_map(|row| row.tiles);
    let own: Vec<_> = tiles
        .filter(|tile| tile.sides.contains(&"P1".to_owned()))
        .map(|tile| tile.starts_at[11..].to_owned())
        .collect();
    assert_eq!(own, ["09:00", "09:45", "10:30", "11:15", "12:00", "12:45", "13:30", "14:15", "15:00"]);
    assert_eq!(hall.clashes(), [""; 0]);
}

#[test]
fn m3_eight_entries_on_eight_courts_play_on_the_half_hours() {
    let mut hall = knockout(8, 8);

    hall.order("schedule.plan", json!({}));
    assert_eq!(hall.times(), ["09:00", "09:00", "09:00", "09:00", "09:30", "09:30", "10:00"]);
}

#[test]
fn a_day_that_starts_late_is_not_planned_in_the_past() {
    let mut hall = knockout(2, 4);
    hall.now = at("10:12");
    hall.order("schedule.plan", json!({}));
    assert_eq!(hall.times(), ["10:12", "10:12", "10:42"]);
}

#[test]
fn sessions_breaks_and_a_courts_own_hours_are_kept() {
    let mut hall = knockout(2, 8);
    let hours = json!([
        {"kind": "session", "from": "2027-03-13T09:00", "until": "2027-03-13T11:00", "courts": [1]},
        {"kind": "break", "from": "2027-03-13T09:40", "until": "2027-03-13T10:00"},
        {"kind": "session", "from": "2027-03-14T14:00", "until": "2027-03-14T15:00"},
    ]);
    hall.order("schedule.set_hours", json!({"hours": hours}));
    hall.order("schedule.plan", json!({}));
    assert_eq!(hall.times(), ["09:00", "10:00", "10:30", "14:00", "14:00", "14:30", "15:00"]);
    let finish = hall.desk().finish.unwrap();
    assert_eq!((finish.time.as_str(), finish.spare_minutes), ("Sun 15:30", Some(-30)));
    assert_eq!(hall.desk().attention[0].title, "Play runs 30 min past closing");
}

#[test]
fn hours_that_make_no_sense_are_refused() {
    let mut hall = knockout(2, 4);
    for (from, until, courts, code) in [
        ("2027-03-13T12:00", "2027-03-13T09:00", 1, "ends_before_start"),
        ("2027-03-13T09:00", "2072-03-13T12:00", 1, "far_from_start"),
        ("2027-03-13T09:00", "noon", 1, "unreadable_time"),
        ("2027-03-13T09:00", "2027-03-13T12:00", 3, "no_such_court"),
    ] {
        let hours = json!([{"kind": "session", "from": from, "until": until, "courts": [courts]}]);
        assert_eq!(
            hall.refusal(
                json!({"type": "schedule.set_hours", "tournament": hall.tournament, "hours": hours})
            ),
            code
        );
    }
}

#[test]
fn someone_who_comes_late_is_planned_late() {
    let mut hall = Hall::with_courts(1, 2, 0);
    let people = hall.people(4);
    hall.draw_for(json!({"match_minutes": 30}), &people);
    hall.order("schedule.expect", json!({"person": people[0], "at": "2027-03-13T10:10"}));
    hall.order("schedule.plan", json!({}));
    assert_eq!(hall.times()[1..], ["10:10", "10:40"]);
}

#[test]
fn a_move_names_its_clash_and_planning_again_makes_room() {
    let mut hall = knockout(2, 4);
    hall.order("schedule.plan", json!({}));
    let [first, second, last] = hall.slots().try_into().unwrap();
    hall.must(
        json!({"type": "schedule.pin", "match": second.id, "court": first.court, "starts_at": at("09:15")}),
    );
    let clashes = hall.clashes().join(" ");
    assert!(
        clashes.contains("are both on court 1 at 09:15")
            && clashes.contains("M3 starts at 09:30, too soon after"),
        "{clashes}"
    );

    hall.must(json!({"type": "schedule.pin", "match": last.id, "court": 2, "starts_at": at("12:00")}));
    hall.order("schedule.plan", json!({}));
    assert_eq!(hall.clashes(), [""; 0]);
    assert!(hall.times().contains(&"09:15".to_owned()) && hall.times()[2] == "12:00");
}

#[test]
fn d1_a_corrected_quarter_final_leaves_the_semi_in_its_slot() {
    let mut hall = knockout(4, 8);
    hall.order("schedule.plan", json!({}));
    let (planned, quarter) = (hall.slots(), hall.ready()[0].clone());
    hall.play_ready();
    let games = if hall.draw().matches().next().unwrap().score.as_ref().unwrap().games[0].0[0] == 15 {
        [9, 15]
    } else {
        [15, 9]
    };
    let semi = hall.ready()[0].clone();
    let correction =
        json!({"type": "result.correct", "match": quarter.id, "games": [games, games], "reason": "Misheard"});
    hall.must(correction);
    assert_ne!(hall.ready()[0].sides(), semi.sides());
    assert_eq!(hall.slots(), planned);
}

#[test]
fn a_correction_that_reaches_a_match_on_court_needs_confirming_and_frees_the_court() {
    let mut hall = knockout(2, 4);
    let semi = hall.ready()[0].clone();
    for card in hall.ready() {
        hall.must(json!({"type": "result.record", "match": card.id, "games": [[15, 9], [15, 9]]}));
    }
    hall.call(&hall.ready()[0], 1).unwrap();
    let correction = json!({"type": "result.correct", "match": semi.id, "games": [[9, 15], [9, 15]], "reason": "Misheard"});
    assert_eq!(hall.refusal(correction.clone()), "confirmation_needed");
    hall.replay(correction);
    assert!(hall.desk().courts[0].on().is_none());
}

#[test]
fn a_plan_that_was_overtaken_during_its_search_still_has_no_clash() {
    let mut hall = knockout(2, 8);
    let command: Command =
        (&json!({"type": "schedule.plan", "tournament": hall.tournament})).try_into().unwrap();
    let draft = hall.club.planning(&hall.organizer, &command, hall.now).unwrap().search();
    let more = hall.people(4);
    hall.draw_for(json!({}), &more);
    let outcome = hall.club.decide_drafted(&hall.organizer, &command, hall.now, 0, Some(draft)).unwrap();
    hall.store(outcome, None);
    assert_eq!((hall.slots().len(), hall.clashes()), (10, Vec::new()));
}

#[test]
fn the_outlook_counts_categories_that_are_not_drawn() {
    let mut hall = Hall::with_courts(1, 1, 0);
    hall.add_category(json!({}));
    (1..=4).for_each(|number| hall.enter(&format!("P{number}"), "", None));
    let ScreenView::Categories(view) = hall.screen(Screen::Categories) else { panic!("not the categories") };
    let outlook = view.outlook.unwrap();
    assert_eq!(outlook.finish, "10:15");
    assert_eq!(
        outlook.options.iter().map(|(_, effect)| effect).collect::<Vec<_>>(),
        ["09:50, 25 min sooner", "09:55, 20 min sooner"]
    );
}

#[test]
fn m10_stages_that_have_not_begun_can_be_shortened_and_no_group_mixes_formats() {
    let mut hall = Hall::with_courts(1, 2, 0);
    let people = hall.people(12);
    hall.draw_for(json!({"groups": 3}), &people);
    hall.now = at("10:00");
    let [played, called] = [0, 1].map(|group| hall.draw().groups[group].matches[0].clone());
    hall.must(json!({"type": "result.record", "match": played.id, "games": [[15, 9], [15, 9]]}));
    hall.call(&called, 1).unwrap();
    let before = hall.desk().finish.unwrap().time;

    hall.order("schedule.shorten", json!({"scoring": ScoringSystem::ONE_TO_21, "keep_finals": true}));
    assert_eq!(hall.draw().notes, ["Shortened to 1×21: Group C, Quarter-final and Semi-final."]);
    assert!(hall.desk().finish.unwrap().time < before);
    let one_game = |hall: &Hall, group: usize| json!({"type": "result.record", "match": hall.draw().groups[group].matches[1].id, "games": [[21, 9]]});
    assert!(hall.send(one_game(&hall, 0)).is_err() && hall.send(one_game(&hall, 1)).is_err());
    hall.must(one_game(&hall, 2));

    hall.order("schedule.shorten", json!({"scoring": null}));
    assert_eq!(hall.draw().notes, ["Shortened to 1×21: Group C."]);
}

#[test]
fn usual_lengths_are_the_published_planning_figures() {
    let systems = [ScoringSystem::THREE_TO_15, ScoringSystem::THREE_TO_21, ScoringSystem::ONE_TO_21];
    assert_eq!(systems.map(ScoringSystem::usual_minutes), [25, 35, 15]);
}
