//! A match as a fold of taps.

use proptest::prelude::*;
use smashday_domain::scoring::{
    Board, Card, Ending, Pause, Score, ScoringSystem, ServiceCourt, Side, Stoppage, Tap, TimedTap,
    read_games, write_games,
};

use crate::hall::seeded;

fn rallies(winners: &str) -> Vec<Tap> {
    winners.chars().map(|winner| Tap::Rally(if winner == '1' { Side::First } else { Side::Second })).collect()
}

fn fold(system: ScoringSystem, players: usize, taps: &[Tap]) -> Board {
    Board::of(
        system,
        players,
        &taps.iter().cloned().map(|tap| TimedTap { tap, at_ms: 0 }).collect::<Vec<_>>(),
    )
}

fn doubles(taps: &[Tap]) -> Board {
    fold(ScoringSystem::THREE_TO_15, 2, taps)
}

/// A and B against C and D.
fn service(board: &Board) -> String {
    let letter = |side| char::from(b'A' + 2 * side as u8 + board.in_service(side));
    format!("{} to {} from the {:?}", letter(board.serving), letter(!board.serving), board.service_court())
}

#[test]
fn doubles_service_follows_the_example_in_the_laws() {
    for (winners, expected) in [
        ("", "A to C from the Right"),
        ("1", "A to D from the Left"),
        ("12", "D to A from the Left"),
        ("121", "B to C from the Right"),
        ("1212", "C to B from the Right"),
        ("12122", "C to A from the Left"),
        ("121221", "A to C from the Left"),
        ("1212211", "A to D from the Right"),
    ] {
        assert_eq!(service(&doubles(&rallies(winners))), expected, "after {winners}");
    }
}

#[test]
fn m6_undo_after_the_serve_changed_at_five_all_restores_everything() {
    let before = rallies("111112222212");
    let undone = [&before[..10], &rallies("1"), &[Tap::Undo]].concat();
    assert_eq!(doubles(&undone), doubles(&before[..10]));
    assert_eq!(
        (doubles(&undone).call(), doubles(&undone[..11]).call()),
        ("5 all".into(), "Service over, 6–5".into())
    );
}

#[test]
fn intervals_and_changes_of_ends_come_when_the_system_says() {
    let game = |side: &str, points| side.repeat(points);
    let interval = |changes_ends| Some(Stoppage::Interval { changes_ends });
    let four_games = [game("1", 11), game("2", 11)].concat().repeat(2);
    for (system, winners, stoppage, left_end) in [
        (ScoringSystem::THREE_TO_15, game("1", 7), None, Side::First),
        (ScoringSystem::THREE_TO_15, game("1", 8), interval(false), Side::First),
        (ScoringSystem::THREE_TO_15, game("1", 8) + &game("2", 8), None, Side::First),
        (ScoringSystem::THREE_TO_15, game("1", 15), Some(Stoppage::BetweenGames), Side::Second),
        (ScoringSystem::THREE_TO_21, game("1", 21) + &game("2", 32), interval(true), Side::Second),
        (ScoringSystem::ONE_TO_21, game("2", 11), interval(true), Side::Second),
        (ScoringSystem::FIVE_TO_11, game("1", 6), None, Side::First),
        (ScoringSystem::FIVE_TO_11, four_games + &game("1", 6), interval(true), Side::Second),
    ] {
        let board = fold(system, 1, &rallies(&winners));
        assert_eq!(
            (board.stoppage.map(|it| it.0), board.left_end),
            (stoppage, left_end),
            "{system} {winners}"
        );
    }
}

#[test]
fn game_and_match_points_allow_for_setting_and_the_cap() {
    for (winners, brinks) in [
        ("1".repeat(14), [Some("Game point"), None]),
        ("12".repeat(14), [None, None]),
        ("12".repeat(20), [Some("Game point"), Some("Game point")]),
        ("1".repeat(15) + &"12".repeat(20), [Some("Match point"), Some("Game point")]),
    ] {
        assert_eq!(
            Side::BOTH.map(|side| doubles(&rallies(&winners)).on_the_brink(side)),
            brinks,
            "{winners}"
        );
    }
}

#[test]
fn cards_warn_give_a_point_and_disqualify() {
    let carded = |card| doubles(&[Tap::Card { side: Side::First, card }]);
    assert_eq!(write_games(&carded(Card::Yellow).games), "0–0");
    assert_eq!(
        (write_games(&carded(Card::Red).games).as_str(), carded(Card::Red).serving),
        ("0–1", Side::Second)
    );
    assert_eq!(carded(Card::Black).outcome, Some((Ending::Disqualified, Side::Second)));
}

#[test]
fn no_rally_counts_while_play_is_stopped_and_a_mended_server_keeps_the_score() {
    let mend = Tap::Serve { side: Side::First, server: 1, receiver: 0 };
    let board = doubles(
        &[rallies("1"), vec![Tap::Pause(Pause::Injury)], rallies("2"), vec![Tap::Resume, mend]].concat(),
    );
    assert_eq!(
        (write_games(&board.games).as_str(), service(&board).as_str()),
        ("1–0", "B to C from the Left")
    );
}

#[test]
#[ignore = "needs SMASHDAY_REFERENCE_DATA"]
fn real_matches_fold_to_their_real_scores() {
    let file =
        std::fs::read_to_string(std::env::var("SMASHDAY_REFERENCE_DATA").unwrap() + "/rallies.csv").unwrap();
    assert_eq!(file.lines().skip(1).count(), 2000);
    for line in file.lines().skip(1) {
        let [winners, score, winner] = line.split(',').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let board = fold(ScoringSystem::THREE_TO_21, 2, &rallies(winners));
        assert_eq!(board.games, read_games(score).unwrap(), "{line}");
        assert_eq!(
            board.outcome,
            Some((Ending::Played, if winner == "1" { Side::First } else { Side::Second })),
            "{line}"
        );
    }
}

fn any_tap() -> impl Strategy<Value = Tap> {
    let side = || prop::sample::select(&Side::BOTH[..]);
    prop_oneof![
        30 => side().prop_map(Tap::Rally),
        1 => (side(), 0..2u8, 0..2u8).prop_map(|(side, server, receiver)| Tap::Serve { side, server, receiver }),
        1 => side().prop_map(|side| Tap::Card { side, card: Card::Red }),
        3 => prop::sample::select(vec![Tap::SwapEnds, Tap::Shuttle, Tap::Resume, Tap::Resume, Tap::Pause(Pause::Injury)]),
    ]
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn service_passes_round_in_order_under_every_preset(
        system in prop::sample::select(&ScoringSystem::PRESETS[..]), players in 1..=2usize, winners in "[12]{200}",
    ) {
        let (taps, mut servers) = (rallies(&winners), Vec::new());
        for played in 0..taps.len() {
            let (before, after) = (fold(system, players, &taps[..played]), fold(system, players, &taps[..=played]));
            if let Some((_, winner)) = after.outcome {
                prop_assert_eq!(Score::check(system, &after.games, Ending::Played, None).unwrap().winner, Some(winner));
                break;
            }
            prop_assert_eq!(&Tap::Rally(after.serving), &taps[played]);
            prop_assert_eq!(after.service_court() == ServiceCourt::Right, after.game()[after.serving] % 2 == 0);
            if after.games.len() > before.games.len() {
                servers.clear();
            } else if after.serving == before.serving {
                prop_assert_eq!(after.in_service(after.serving), before.in_service(before.serving));
                prop_assert_eq!(after.in_service(!after.serving) != before.in_service(!before.serving), players == 2);
            } else {
                // A side that wins the serve back gives it to the partner who did not have it last.
                servers.push(before.in_service(before.serving));
                if let [.., own_last, _] = servers[..] {
                    prop_assert_eq!(after.in_service(after.serving) != own_last, players == 2);
                }
            }
        }
    }

    #[test]
    fn any_number_of_undos_gives_the_match_as_it_was(
        system in prop::sample::select(&ScoringSystem::PRESETS[..]), players in 1..=2usize,
        taps in prop::collection::vec(any_tap(), 0..160), undos in 0..170usize,
    ) {
        let undone = [taps.clone(), vec![Tap::Undo; undos]].concat();
        prop_assert_eq!(fold(system, players, &undone), fold(system, players, &taps[..taps.len().saturating_sub(undos)]));
    }
}
