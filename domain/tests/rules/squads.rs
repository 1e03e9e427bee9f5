//! The draft, balancing, and changes to a squad.

use proptest::prelude::*;
use serde_json::{Value, json};
use smashday_domain::{Refusal, league::Template, page::ScreenView, screen::Screen};

use crate::{
    hall::seeded,
    league::{League, calendar, code, order},
};

fn on_the_clock(league: &League) -> Option<usize> {
    let due = league.squads().draft?.on_the_clock?;
    league.teams.iter().position(|&team| team == due.team)
}

fn pick(league: &mut League, team: usize, name: &str) -> Result<(), Refusal> {
    let fields = json!({"team": league.teams[team], "person": league.person(name)});
    league.try_as(league.captains[team], "draft.pick", fields)
}

fn mixed_team() -> Value {
    json!({"slots": Template::ready_made(&[])[1].1.slots})
}

#[test]
fn l2_of_two_captains_who_pick_one_player_one_is_refused() {
    let mut league = League::new(1, 2, json!({}));
    for name in ["P", "Q", "R", "S"] {
        league.player(name, 1, "male");
    }
    order!(league, "draft.start", {});
    let first = on_the_clock(&league).unwrap();
    assert_eq!(code(pick(&mut league, 1 - first, "P")), "not_your_turn");
    pick(&mut league, first, "P").unwrap();
    assert_eq!(
        pick(&mut league, 1 - first, "P").unwrap_err().to_string(),
        format!("P is already in T{first}.")
    );
}

#[test]
fn the_draft_snakes_keeps_its_quotas_and_can_be_undone() {
    let mut league = League::new(1, 2, json!({}));
    for (name, level) in [("A1", 0), ("A2", 0), ("C1", 2), ("C2", 2), ("C3", 2), ("C4", 2)] {
        league.player(name, level, "male");
    }
    order!(league, "draft.start", {});
    let (one, other) = on_the_clock(&league).map(|first| (first, 1 - first)).unwrap();
    pick(&mut league, one, "A1").unwrap();
    pick(&mut league, other, "C1").unwrap();
    pick(&mut league, other, "C2").unwrap();
    assert_eq!(
        pick(&mut league, one, "A2").unwrap_err().to_string(),
        "A2 cannot be picked: the quota of level A is full."
    );

    let (latest, earlier) = (json!({"person": league.person("C2")}), json!({"person": league.person("C1")}));
    let captains = league.captains.clone();
    assert_eq!(code(league.try_as(captains[other], "draft.undo", earlier)), "not_latest_pick");
    assert_eq!(code(league.try_as(captains[one], "draft.undo", latest.clone())), "other_team");
    league.try_as(captains[other], "draft.undo", latest).unwrap();
    assert_eq!((on_the_clock(&league), league.squads().pool.len()), (Some(other), 4));
}

#[test]
fn a_pick_is_refused_if_it_leaves_any_team_without_a_legal_line_up() {
    let mut league = League::new(1, 2, mixed_team());
    for (name, gender) in ["W1", "W2", "W3", "W4"]
        .map(|it| (it, "female"))
        .into_iter()
        .chain(["M1", "M2", "M3", "M4"].map(|it| (it, "male")))
    {
        league.player(name, 1, gender);
    }
    order!(league, "draft.start", {"quotas": {"squad_size": 5}});
    let (one, other) = on_the_clock(&league).map(|first| (first, 1 - first)).unwrap();
    for (team, name) in [(one, "W1"), (other, "M1"), (other, "M2"), (one, "W2")] {
        pick(&mut league, team, name).unwrap();
    }
    assert!(pick(&mut league, one, "W3").unwrap_err().to_string().contains("another team could not"));
    pick(&mut league, one, "M3").unwrap();
    assert!(pick(&mut league, other, "M4").unwrap_err().to_string().contains("the squad could not"));
    assert_eq!(league.squads().pool.iter().filter(|who| who.barred.is_some()).count(), 1);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_draft_and_any_balancing_leave_every_team_a_line_up(seed: u64, teams in 2..7_usize, is_drafted: bool) {
        let (mut league, mut rng) = (League::new(seed, teams, mixed_team()), fastrand::Rng::with_seed(seed));
        for number in 0..4 * teams {
            league.player(&format!("P{number}"), rng.usize(..3), if number < 2 * teams { "female" } else { "male" });
        }
        order!(league, if is_drafted { "draft.start" } else { "squad.balance" }, {"quotas": {"squad_size": 5}});
        while let Some(team) = on_the_clock(&league) {
            let free: Vec<_> = league.squads().pool.into_iter().filter(|who| who.barred.is_none()).collect();
            pick(&mut league, team, &free[rng.usize(..free.len())].name).unwrap();
        }
        for squad in league.squads().teams {
            prop_assert_eq!((squad.members.len(), squad.cannot_fill), (5, vec![]));
        }
    }
}

#[test]
fn balancing_shares_out_each_level() {
    let mut league = League::new(1, 4, json!({}));
    for number in 0..16 {
        league.player(&format!("P{number}"), [0, 0, 2, 1][number / 4], "male");
    }
    order!(league, "squad.balance", {});
    for squad in league.squads().teams {
        let levels: String = squad.members.into_iter().map(|who| who.level.unwrap().name).collect();
        assert_eq!(levels, "BAABC");
    }
}

#[test]
fn a_replacement_plays_from_their_date_and_the_one_replaced_until_it() {
    let mut league = League::in_season(4, json!({}));
    let (newcomer, leaving) = (league.add_person(json!({"name": "New"})), league.person("T0d"));
    order!(league, "squad.add", {"team": league.teams[0], "person": newcomer, "replaces": leaving, "from": "2027-03-20"});
    let mut ties = [1, 2, 3].map(|other| league.tie(0, other));
    ties.sort_by_key(|tie| tie.starts_at.clone());
    let last = ties.map(|tie| league.sheet(league.captains[0], &tie).unwrap().squad.pop().unwrap().name);
    assert_eq!(last, ["T0d", "New", "New"]);
}

#[test]
fn a_league_keeps_its_captains_its_entries_and_its_shape() {
    let mut league = League::in_season(2, json!({}));
    let (category, entry, team) = (league.category, league.entry("T0b"), league.teams[0]);
    for (command, refusal) in [
        (league.command("squad.release", json!({"person": league.person("T0a")})), "is_captain"),
        (league.command("team.remove", json!({"team": team})), "fixtures_made"),
        (
            league.command(
                "fixtures.make",
                json!({"format": {"groups": 1, "legs": 1}, "calendar": calendar(&[1])}),
            ),
            "fixtures_made",
        ),
        (json!({"type": "entry.remove", "entry": entry}), "entry_in_squad"),
        (json!({"type": "draw.make", "category": category}), "played_by_teams"),
        (json!({"type": "draw.clear", "category": category}), "played_by_teams"),
    ] {
        assert_eq!(league.refusal(command), refusal);
    }
}

#[test]
fn a_captain_owes_the_team_fee_and_sees_who_has_paid_but_no_amount() {
    let mut league = League::in_season(2, json!({}));
    let (tournament, category, payer, id) =
        (league.tournament, league.category, league.person("T0b"), league.id::<uuid::Uuid>());
    league.must(
        json!({"type": "fees.set", "tournament": tournament, "categories": [[category, 1000]], "team": 5000}),
    );
    league.must(json!({"type": "collection.record", "tournament": tournament, "collection": id, "person": payer, "amount": 1000}));
    let dues = |grant| match league.screen_as(grant, Screen::Dues) {
        ScreenView::Dues(view) => view,
        _ => panic!("not the dues"),
    };
    assert_eq!(dues(league.organizer).people[0].owes.0, 6000);
    let own = dues(league.captains[0]);
    assert_eq!(
        json!([own.people, own.squad]),
        json!([[], [["T0a", false], ["T0b", true], ["T0c", false], ["T0d", false]]])
    );
    assert!(league.club.profile(&league.captains[0], payer).is_ok());
    assert!(league.club.profile(&league.captains[1], payer).is_err());
}
