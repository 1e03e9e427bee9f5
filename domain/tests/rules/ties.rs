//! A tie's matches on the day, and agreeing its result.

use serde_json::json;
use smashday_domain::{league::TieStatus, page::ScreenView, screen::Screen};

use crate::{
    hall::{at, with},
    league::{League, code, order},
};

fn confirm(league: &mut League, team: usize) {
    let score = league.tie(0, 1).score;
    league.captain(team, 1 - team, "tie.confirm", json!({"score": score})).unwrap();
}

#[test]
fn l4_a_disputed_tie_stays_so_until_the_organizer_rules() {
    let mut league = League::in_season(2, json!({}));
    league.play_tie(0, 1, "WWL");
    confirm(&mut league, 0);
    league.captain(1, 0, "tie.dispute", json!({"slot": 1, "reason": "We won it"})).unwrap();
    let correction = with(league.win(1, 0, 1, 9), json!({"type": "result.correct", "reason": "Swapped"}));
    league.must(correction);
    assert_eq!((league.tie(0, 1).status, league.standings().champion), (TieStatus::Disputed, None));
    assert_eq!(league.tie(0, 1).said, ["T1 disputed S1: We won it"]);
    assert!(league.desk().attention.iter().any(|it| it.title.ends_with("is disputed")));

    order!(league, "tie.rule", {"tie": league.tie(0, 1).tie, "ruling": "Corrected"});
    assert_eq!(
        (league.tie(0, 1).status, league.standings().champion.unwrap().name),
        (TieStatus::Final, "T1".into())
    );
    assert_eq!(code(league.captain(0, 1, "tie.dispute", json!({"reason": "No"}))), "already_ruled");
    let tournament = league.tournament;
    league.must(json!({"type": "tournament.publish", "tournament": tournament}));
    assert!(
        !json!(league.club.public_view(tournament, league.now).unwrap()).to_string().contains("We won it")
    );
}

#[test]
fn a_tie_is_final_once_both_confirm_and_a_correction_asks_them_again() {
    let mut league = League::in_season(2, json!({}));
    league.play_tie(0, 1, "WWW");
    assert_eq!(code(league.captain(0, 1, "tie.confirm", json!({"score": [2, 1]}))), "tie_score_changed");
    (0..2).for_each(|team| confirm(&mut league, team));
    assert_eq!(league.tie(0, 1).status, TieStatus::Final);
    let correction = with(league.win(0, 1, 0, 3), json!({"type": "result.correct", "reason": "Misread"}));
    league.must(correction);
    assert_eq!(league.tie(0, 1).status, TieStatus::Unconfirmed);
}

#[test]
fn a_dead_match_leaves_the_desk_and_returns_with_a_correction() {
    let mut league = League::in_season(2, json!({"plays_dead_matches": false}));
    let queued = |league: &League| match league.screen(Screen::Desk) {
        ScreenView::Desk(desk) => desk.queue.len(),
        _ => panic!("not the desk"),
    };
    league.play_tie(0, 1, "WW");
    assert_eq!((league.tie(0, 1).status, queued(&league)), (TieStatus::Unconfirmed, 0));
    let correction = with(league.win(1, 0, 0, 9), json!({"type": "result.correct", "reason": "Swapped"}));
    league.must(correction);
    assert_eq!((league.tie(0, 1).status, queued(&league)), (TieStatus::Live, 1));
}

#[test]
fn conceding_keeps_what_was_played_and_can_be_taken_back() {
    let mut league = League::in_season(2, json!({}));
    league.play_tie(0, 1, "W");
    league.captain(0, 1, "tie.concede", json!({})).unwrap();
    let winners = &league.standings().tables[0].rows[0];
    assert_eq!((winners.badge.name.as_str(), winners.matches, winners.points), ("T1", [2, 1], [78, 30]));
    order!(league, "tie.reinstate", {"tie": league.tie(0, 1).tie, "team": league.teams[0]});
    assert_eq!(league.tie(0, 1).status, TieStatus::Live);
}

#[test]
fn a_captain_scores_only_their_own_ties_and_the_matches_are_rated() {
    let mut league = League::in_season(4, json!({}));
    league.reveal(0, 1);
    let (result, captains) = (league.win(0, 1, 0, 9), league.captains.clone());
    assert_eq!(code(league.send_as(captains[2], result.clone())), "other_team");
    league.send_as(captains[1], result.clone()).unwrap();
    let summary = league
        .club
        .match_summary(&captains[0], serde_json::from_value(result["match"].clone()).unwrap())
        .unwrap();
    assert_eq!((summary.track.title(), summary.changes.len()), ("Doubles", 4));
}

#[test]
fn matches_are_called_at_their_ties_start_and_to_its_courts() {
    let mut league = League::in_season(2, json!({}));
    let tournament = league.tournament;
    order!(league, "tie.move", {"tie": league.tie(0, 1).tie, "starts_at": at("11:00"), "courts": [4]});
    league.must(json!({"type": "schedule.set_rules", "tournament": tournament, "calls_automatically": true}));
    league.reveal(0, 1);
    assert!(league.club.due_changes(at("10:59")).events.is_empty());
    let courts: Vec<_> =
        league.club.due_changes(at("11:00")).events.iter().map(|it| it.encode().1["court"].clone()).collect();
    assert_eq!(courts, [4]);
}

#[test]
fn a_ruling_in_mid_tie_settles_only_that_dispute() {
    let mut league = League::in_season(2, json!({}));
    league.play_tie(0, 1, "WL");
    league.captain(1, 0, "tie.dispute", json!({"reason": "A let"})).unwrap();
    order!(league, "tie.rule", {"tie": league.tie(0, 1).tie, "ruling": "Play on"});
    let last = league.win(0, 1, 2, 9);
    league.must(last);
    assert_eq!(league.tie(0, 1).status, TieStatus::Unconfirmed);
    league.captain(1, 0, "tie.dispute", json!({"reason": "Another"})).unwrap();
    assert_eq!(league.tie(0, 1).status, TieStatus::Disputed);
}

#[test]
fn the_table_crowns_nobody_while_play_offs_are_expected() {
    let mut league = League::in_season(2, json!({}));
    league.play_tie(0, 1, "WWW");
    for are_expected in [true, false] {
        order!(league, "fixtures.expect_play_offs", {"are_expected": are_expected});
        assert_eq!(league.standings().champion.is_none(), are_expected);
    }
}

#[test]
fn a_withdrawal_opens_a_hidden_line_up_and_is_noted_on_a_revealed_one() {
    let mut league = League::in_season(2, json!({}));
    league.lock(0, 1, "ab c d").unwrap();
    let withdraw = |league: &mut League, name| {
        let entry = league.entry(name);
        league.must(json!({"type": "entry.withdraw", "entry": entry, "reason": "Injured"}));
    };
    withdraw(&mut league, "T0d");
    assert_eq!(league.tie(0, 1).locked, [false; 2]);
    league.lock(0, 1, "ab c a").unwrap();
    league.lock(1, 0, "ab c d").unwrap();
    withdraw(&mut league, "T1c");
    assert_eq!(league.tie(0, 1).notes, ["T1c has left the squad, and needs a substitute."]);
}

#[test]
fn a_conceded_match_keeps_its_number() {
    let mut league = League::in_season(4, json!({}));
    league.reveal(0, 1);
    league.captain(0, 1, "lineup.substitute", json!({"slot": 1, "people": []})).unwrap();
    league.reveal(2, 3);
    assert_eq!(league.tie(2, 3).lines[0].number.unwrap().to_string(), "M4");
}
