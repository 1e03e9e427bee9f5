//! Fixtures, the table and the play-offs.

use std::collections::HashMap;

use proptest::prelude::*;
use serde_json::json;
use smashday_domain::{league::RoundRobin, tournament::Phase};

use crate::{
    hall::{at, seeded},
    league::{League, calendar, open_slots, order},
};

#[test]
fn l6_six_nights_are_too_few_for_eight_teams_and_both_ways_out_work() {
    for (groups, nights) in [(1, [2, 1, 1, 1, 1, 1]), (2, [1; 6])] {
        let mut league = League::new(1, 8, json!({}));
        let make = league.command(
            "fixtures.make",
            json!({"format": {"groups": 1, "legs": 1}, "calendar": calendar(&[1; 6])}),
        );
        assert_eq!(
            league.send(make).unwrap_err().to_string(),
            "7 rounds are needed, and these nights hold 6. Add nights, or play 1 double night, or split the teams into 2 groups."
        );
        order!(league, "fixtures.make", {"format": {"groups": groups, "legs": 1}, "calendar": calendar(&nights)});
        assert_eq!(league.fixtures().rounds.len(), if groups == 1 { 7 } else { 3 });
    }
}

fn check_fixtures(seed: u64, teams: usize, format: RoundRobin) {
    let mut league = League::new(seed, teams, json!({}));
    order!(league, "fixtures.make", {"format": format, "calendar": calendar(&vec![1; format.rounds(teams)])});
    let (mut at_home, mut waits, mut booked) = (HashMap::new(), HashMap::<_, i32>::new(), Vec::new());
    for round in league.fixtures().rounds {
        let hour = |starts_at: &str| starts_at[11..13].parse::<i32>().unwrap();
        let (first, mut playing) =
            (round.ties.iter().map(|tie| hour(&tie.starts_at)).min().unwrap(), Vec::new());
        for tie in round.ties {
            let pair = tie.teams.map(|team| team.unwrap().team);
            *at_home.entry(pair).or_insert(0) += 1;
            pair.into_iter().for_each(|team| *waits.entry(team).or_default() += hour(&tie.starts_at) - first);
            assert!(pair.iter().all(|team| !playing.contains(team)), "a team plays once in a round");
            assert!(
                !booked.contains(&(tie.starts_at.clone(), tie.courts.clone())),
                "courts hold one tie at a time"
            );
            playing.extend(pair);
            booked.push((tie.starts_at, tie.courts));
        }
    }
    let tables = league.standings().tables;
    let group = |team| tables.iter().position(|table| table.rows.iter().any(|row| row.badge.team == team));
    let hosted = |home, away| at_home.get(&[home, away]).copied().unwrap_or(0);
    for &one in &league.teams {
        let others = || league.teams.iter().copied().filter(|&other| other != one);
        for other in others() {
            assert_eq!(
                hosted(one, other) + hosted(other, one),
                if group(one) == group(other) { format.legs } else { 0 }
            );
            assert!(hosted(one, other) <= 1);
        }
        assert!(
            others()
                .map(|other| i32::from(hosted(one, other)) - i32::from(hosted(other, one)))
                .sum::<i32>()
                .abs()
                <= 1
        );
    }
    if format.groups == 1 {
        assert!(
            waits.values().max().unwrap() - waits.values().min().unwrap() <= 2,
            "{teams} teams wait {waits:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn fixtures_meet_each_pairing_the_right_number_of_times_and_share_the_late_starts(seed: u64) {
        for (teams, legs, groups) in (2..=20).flat_map(|teams| [(teams, 1, 1), (teams, 2, 1), (teams, 1, 2), (teams, 2, 3)]) {
            if teams >= 2 * usize::from(groups) {
                check_fixtures(seed, teams, RoundRobin { groups, legs });
            }
        }
    }
}

#[test]
fn two_level_teams_are_parted_by_their_own_tie_and_three_by_matches() {
    let mut league = League::in_season(4, json!({}));
    for (one, other, outcomes) in [(0, 1, "WWL"), (1, 2, "WWW"), (1, 3, "WWW"), (0, 3, "WWL")] {
        league.play_tie(one, other, outcomes);
    }
    assert_eq!(league.order()[..2], ["T0 4", "T1 4"]);
    assert_eq!(
        league.standings().tables[0].explanations,
        ["T0 and T1 are level on table points, so the result between them puts T0 higher."]
    );
    league.play_tie(2, 0, "WWW");
    league.play_tie(2, 3, "WWL");
    assert_eq!(league.order(), ["T1 4", "T2 4", "T0 4", "T3 0"]);
    let standings = league.standings();
    assert!(standings.tables[0].explanations[0].contains("matches won minus matches lost"));
    assert_eq!(standings.champion.unwrap().name, "T1");
    assert_eq!(standings.players.iter().map(|it| it.singles[0] + it.doubles[0]).sum::<u16>(), 6 * 4);
}

#[test]
fn teams_level_on_everything_wait_for_lots() {
    let mut league = League::in_season(3, json!({}));
    [(0, 1), (1, 2), (2, 0)].into_iter().for_each(|(one, other)| league.play_tie(one, other, "WWW"));
    let play_offs = league.command("fixtures.play_off", json!({"teams": 2, "calendar": calendar(&[1])}));
    assert_eq!((league.standings().champion, league.refusal(play_offs.clone())), (None, "table_not_final"));
    order!(league, "fixtures.draw_lots", {});
    assert!(league.standings().champion.is_some());
    league.must(play_offs);
}

#[test]
fn points_penalties_and_both_ways_of_folding_reach_the_table() {
    let mut league =
        League::in_season(3, json!({"points": {"win": 3, "draw": 1, "loss": 0, "per_match": 1}}));
    league.play_tie(0, 1, "WWL");
    let (penalty, folding) = (league.id::<uuid::Uuid>(), league.teams[0]);
    order!(league, "penalty.give", {"penalty": penalty, "team": league.teams[1], "points": 2, "reason": "Late"});
    assert_eq!(league.order(), ["T0 5", "T2 0", "T1 -1"]);
    assert_eq!(league.standings().penalties[0].1, "T1 lost 2 points: Late");
    order!(league, "penalty.lift", {"penalty": penalty});
    for (ties, table) in [
        (json!("loss_to_nil"), ["T2 6", "T0 5", "T1 1"]),
        (json!("strike_out"), ["", "", "T0 0"]),
        (json!(null), ["T0 5", "T1 1", "T2 0"]),
    ] {
        order!(league, "team.fold", {"team": folding, "ties": ties});
        assert!(
            league
                .order()
                .iter()
                .zip(table)
                .all(|(row, wanted)| row == wanted || wanted.is_empty() && row.ends_with(" 0"))
        );
    }
}

#[test]
fn a_level_play_off_goes_to_its_decider_and_the_winner_to_the_final() {
    let mut league = League::in_season(3, open_slots(&[2, 1]));
    order!(league, "fixtures.expect_play_offs", {"are_expected": true});
    [(0, 1), (0, 2), (1, 2)].into_iter().for_each(|(one, other)| league.play_tie(one, other, "WW"));
    assert_eq!(league.viewer().heading().phase, Phase::InPlay);
    order!(league, "fixtures.play_off", {"teams": 3, "calendar": calendar(&[2])});
    league.play_tie(1, 2, "WL");
    assert_eq!((league.tie(1, 2).round.as_str(), league.tie(1, 2).winner), ("Semi-final", None));
    let decider = league.win(2, 1, 2, 9);
    league.must(decider);
    league.play_tie(2, 0, "WW");
    assert_eq!(league.tie(0, 2).lines[2].state, "Not needed");
    assert_eq!(league.standings().champion.unwrap().name, "T2");
    assert_eq!(league.standings().won_by.unwrap(), "Beat T0 2–0 in the final");
    assert_eq!(league.viewer().heading().phase, Phase::Finished);
}

#[test]
fn a_level_play_off_can_go_to_countback() {
    let mut league =
        League::in_season(2, crate::hall::with(open_slots(&[2, 1]), json!({"decider": "countback"})));
    league.play_tie(0, 1, "WW");
    order!(league, "fixtures.play_off", {"teams": 2, "calendar": calendar(&[1])});
    league.reveal(0, 1);
    for result in [league.win(0, 1, 0, 12), league.win(1, 0, 1, 3)] {
        league.must(result);
    }
    assert_eq!(league.standings().champion.unwrap().name, "T1");
}

#[test]
fn a_tie_moves_anywhere_but_onto_its_teams_or_courts_other_ties() {
    let mut league = League::in_season(4, json!({}));
    let last = league.fixtures().rounds[2].ties[0].tie;
    let clashing = league.command("tie.move", json!({"tie": last, "starts_at": at("09:30")}));
    assert_eq!(league.refusal(clashing), "tie_clash");
    order!(league, "tie.move", {"tie": last, "starts_at": "2027-03-13T10:00", "courts": [4]});
    assert_eq!(league.fixtures().rounds[2].ties[0].when, "Sat 13 Mar, 10:00 · court 4");
}
