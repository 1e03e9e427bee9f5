//! Naming line-ups, their deadline, and substitutions.

use proptest::prelude::*;
use serde_json::json;
use smashday_domain::{
    LevelId, PersonId,
    league::{Candidate, LineUp, Place, Template, TieSlot, TieStatus},
    people::Gender,
};
use uuid::Uuid;

use crate::{
    hall::{at, seeded, with},
    league::{League, code, open_slots, order},
};

fn graded() -> League {
    let mut league = League::in_season(2, json!({}));
    let ([a, b, _], category) = (league.levels, league.category);
    let slots = json!({"slots": [{"name": "Top", "places": [{"levels": [a]}, {"levels": [b]}]}, {"name": "Open", "places": [{}]}]});
    let template = with(json!(league.squads().template), slots);
    league.must(json!({"type": "category.set_template", "category": category, "template": template}));
    league
}

fn pass_the_deadline(league: &mut League) {
    league.now = at("08:30");
    let due = league.club.due_changes(league.now);
    league.store(due, None);
    assert!(league.club.due_changes(league.now).events.is_empty());
}

#[test]
fn l1_a_player_over_the_limit_is_named_and_a_short_team_concedes() {
    let mut league = League::in_season(2, json!({}));
    let refusal = league.lock(0, 1, "ab a a").unwrap_err().to_string();
    assert!(refusal.starts_with("T0a is in 3 matches, and the limit is 2."), "{refusal}");
    league.lock(0, 1, "ab a -").unwrap();
    league.lock(1, 0, "ab c d").unwrap();
    let tie = league.tie(0, 1);
    assert_eq!((tie.lines[2].state.as_str(), tie.lines[2].number), ("Conceded", None));
    assert_eq!(tie.score[tie.side_of(Some(league.teams[1])).unwrap()], 1);
}

#[test]
fn a_slot_is_locked_to_its_levels_in_either_order() {
    let mut league = graded();
    for (slots, refusal) in [
        ("bc a", "not_eligible"),
        ("b a", "slot_unfilled"),
        ("bb a", "slot_unfilled"),
        ("ab", "wrong_number_of_slots"),
    ] {
        assert_eq!(code(league.lock(0, 1, slots)), refusal);
    }
    league.lock(0, 1, "ab c").unwrap();
    assert_eq!(code(league.lock(0, 1, "ab d")), "line_up_locked");
}

#[test]
fn l5_line_ups_stay_legal_when_levels_change() {
    let mut league = graded();
    league.lock(0, 1, "ab c").unwrap();
    let ([a, b, c], person) = (league.levels, league.person("T0b"));
    league.must(json!({"type": "person.edit", "person": person, "level": c}));
    league.must(json!({"type": "levels.set", "levels": [{"level": a, "name": "Top"}, {"level": b, "name": "B"}, {"level": c, "name": "C"}]}));
    league.lock(1, 0, "ba c").unwrap();
    let tie = league.tie(0, 1);
    assert_eq!(tie.lines[0].players[tie.side_of(Some(league.teams[0])).unwrap()], ["T0b", "T0a"]);
    let result = league.win(0, 1, 0, 9);
    league.must(result);
}

#[test]
fn a_missed_deadline_takes_the_draft_or_a_suggestion_or_forfeits() {
    let mut league = League::in_season(2, json!({}));
    let draft = ["cd", "c", "d"].map(|slot| league.side(0, slot));
    league.captain(0, 1, "lineup.save", json!({"line_up": draft, "lock": false})).unwrap();
    let absent = league.person("T1b");
    league.captain(1, 0, "lineup.mark", json!({"person": absent, "is_available": false})).unwrap();
    league.now = at("08:30");
    assert_eq!(code(league.lock(0, 1, "ab c d")), "deadline_passed");
    pass_the_deadline(&mut league);
    let named = json!(league.tie(0, 1).lines).to_string();
    assert_eq!(["T0a", "T0c", "T1a", "T1b"].map(|name| named.contains(name)), [false, true, true, false]);

    let mut league = League::in_season(2, json!({"missed_deadline": "forfeit"}));
    league.lock(0, 1, "ab c d").unwrap();
    pass_the_deadline(&mut league);
    assert_eq!(
        (league.tie(0, 1).status, league.order()),
        (TieStatus::Final, vec!["T0 2".into(), "T1 0".into()])
    );
}

#[test]
fn a_deadline_that_was_past_when_the_tie_was_set_reveals_nothing() {
    let mut league = League::in_season(2, json!({}));
    league.now = at("12:00");
    order!(league, "tie.move", {"tie": league.tie(0, 1).tie, "starts_at": at("11:00")});
    assert!(league.club.due_changes(at("12:01")).events.is_empty());
}

#[test]
fn joining_a_squad_is_no_way_to_read_its_line_up() {
    let mut league = League::in_season(2, json!({}));
    league.lock(0, 1, "ab c d").unwrap();
    let (tie, spy, mate) = (league.tie(0, 1), league.person("T1b"), league.person("T0b"));
    order!(league, "squad.add", {"team": league.teams[0], "person": spy});
    let [spy, mate] = [spy, mate].map(|person| league.grant(json!({"role": "player", "person": person})));
    assert_eq!([spy, mate].map(|grant| league.sheet(grant, &tie).unwrap().line_up.len()), [0, 3]);
}

#[test]
fn a_substitute_is_of_an_equal_or_lower_level_unless_waived() {
    let mut league = League::in_season(2, json!({}));
    league.lock(0, 1, "ac a d").unwrap();
    league.lock(1, 0, "ab c d").unwrap();
    let queued = league.win(0, 1, 1, 9);
    let mut substitute = |slot: u8, letters| {
        let people = league.side(0, letters);
        league.captain(0, 1, "lineup.substitute", json!({"slot": slot, "people": people}))
    };
    assert_eq!(
        substitute(1, "b").unwrap_err().to_string(),
        "T0b is of a higher level than T0a. That substitution needs an organizer's waiver."
    );
    substitute(1, "c").unwrap();
    assert!(substitute(2, "c").unwrap_err().to_string().contains("over the limit"));
    assert_eq!(league.refusal(queued), "sides_differ");

    let waived = json!({"slot": 1, "people": league.side(0, "b"), "waiver": "Injury"});
    assert_eq!(code(league.captain(0, 1, "lineup.substitute", waived.clone())), "forbidden");
    order!(
        league,
        "lineup.substitute",
        with(waived, json!({"tie": league.tie(0, 1).tie, "team": league.teams[0]}))
    );
    let result = league.win(0, 1, 1, 9);
    league.must(result);
    assert_eq!(
        code(league.captain(0, 1, "lineup.substitute", json!({"slot": 1, "people": []}))),
        "slot_begun"
    );
}

#[test]
fn nobody_plays_back_to_back_where_an_order_avoids_it() {
    let mut league = League::in_season(2, open_slots(&[1, 1, 1, 1]));
    order!(league, "tie.move", {"tie": league.tie(0, 1).tie, "starts_at": at("09:00"), "courts": [3]});
    league.lock(0, 1, "a a b b").unwrap();
    league.lock(1, 0, "a a b b").unwrap();
    let mut lines = league.tie(0, 1).lines;
    lines.sort_by_key(|line| line.state.clone());
    assert!(lines.windows(2).all(|pair| pair[0].players != pair[1].players));
    assert_eq!(lines[3].state, "10:15 · court 3");
}

/// By trying everything.
fn has_a_line_up(template: &Template, squad: &[Candidate], so_far: &mut LineUp) -> bool {
    let Some(slot) = template.slots.get(so_far.len()) else { return true };
    let people = || squad.iter().map(|who| who.person);
    let pairs = people()
        .flat_map(|one| people().filter(move |&other| one < other).map(move |other| vec![one, other]));
    let sides: Vec<_> =
        if slot.places.len() == 1 { people().map(|one| vec![one]).collect() } else { pairs.collect() };
    sides.into_iter().any(|side| {
        so_far.push(side);
        let mut padded = so_far.clone();
        padded.resize(template.slots.len(), Vec::new());
        let is_found =
            template.check_line_up(squad, &padded).is_ok() && has_a_line_up(template, squad, so_far);
        so_far.pop();
        is_found
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_suggestion_is_legal_and_is_whole_whenever_any_line_up_is(seed: u64, slots in 1..5_usize, people in 1..7_u128, most_each in 1..4_u8) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let genders = [Gender::Unstated, Gender::Unstated, Gender::Female, Gender::Male];
        let level = |number| LevelId(Uuid::from_u128(number));
        let slot = |number: usize| {
            let places = (0..rng.usize(1..3)).map(|_| Place { levels: (0..3).filter(|_| rng.bool()).map(level).collect(), gender: genders[rng.usize(..4)] });
            TieSlot { name: number.to_string(), places: places.collect(), is_decider: false }
        };
        let template = Template { slots: (0..slots).map(slot).collect(), most_each, ..Template::ready_made(&[]).remove(0).1 };
        let candidate = |number| Candidate {
            person: PersonId(Uuid::from_u128(number)),
            name: number.to_string(),
            level: Some(level(rng.u128(..3))),
            mark: None,
            gender: genders[rng.usize(1..4)],
            is_available: [None, None, Some(true), Some(true), Some(true), Some(false)][rng.usize(..6)],
            is_substitute: rng.u8(..4) == 0,
        };
        let squad: Vec<_> = (0..people).map(candidate).collect();
        let suggested = template.suggest(&squad);
        prop_assert_eq!(template.check_line_up(&squad, &suggested), Ok(suggested.clone()));
        prop_assert_eq!(!suggested.contains(&Vec::new()), has_a_line_up(&template, &squad, &mut Vec::new()));
    }
}

#[test]
fn a_suggestion_plays_no_pair_twice_if_it_can_help_it() {
    let template = Template::ready_made(&[]).remove(0).1;
    let candidate = |number| Candidate {
        person: PersonId(Uuid::from_u128(number)),
        name: number.to_string(),
        level: None,
        mark: None,
        gender: Gender::Unstated,
        is_available: None,
        is_substitute: false,
    };
    for size in 4..9 {
        let mut pairs = template.suggest(&(0..size).map(candidate).collect::<Vec<_>>());
        pairs.retain(|side| side.len() == 2);
        let different: std::collections::HashSet<_> =
            pairs.iter().map(|pair| pair.iter().map(|it| 1 << it.0.as_u128()).sum::<u32>()).collect();
        assert_eq!((pairs.len(), different.len()), (3, 3), "a squad of {size}");
    }
}
