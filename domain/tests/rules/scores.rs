use proptest::prelude::*;
use smashday_domain::{
    Refusal,
    scoring::{BySide, Ending, Game, Score, ScoringSystem, Side, read_games},
};

use crate::hall::seeded;

fn verdict(system: ScoringSystem, typed: &str, ending: Ending, named: Option<Side>) -> &'static str {
    match read_games(typed).and_then(|games| Score::check(system, &games, ending, named)) {
        Ok(Score { winner: Some(Side::First), .. }) => "first",
        Ok(Score { winner: Some(Side::Second), .. }) => "second",
        Ok(Score { winner: None, .. }) => "nobody",
        Err(refusal) => Refusal::from(refusal).code(),
    }
}

#[test]
fn played_scores() {
    let (to_15, to_21) = (ScoringSystem::THREE_TO_15, ScoringSystem::THREE_TO_21);
    let no_setting = ScoringSystem { best_of: 1, target: 31, cap: 31 };
    for (system, typed, expected) in [
        (to_21, "30-29 22-20", "first"),
        (to_21, "21-20 21-0", "game_unfinished"),
        (to_21, "23-20 21-0", "game_unreachable"),
        (to_21, "31-29 21-0", "game_unreachable"),
        (to_21, "30-30 21-0", "game_unreachable"),
        (to_15, "16-14 19-21 20-21", "second"),
        (to_15, "15-14 15-0", "game_unfinished"),
        (to_15, "21-15 15-0", "game_unreachable"),
        (to_15, "15-1 15-2 15-3", "game_after_the_end"),
        (to_15, "15-1 2-15", "match_unfinished"),
        (to_15, "", "match_unfinished"),
        (no_setting, "30-31", "second"),
        (no_setting, "32-30", "game_unreachable"),
        (to_15, " 15:11, 15–9; ", "first"),
        (to_15, "15 11 15 9", "first"),
        (to_15, "15/11 (15.9)", "first"),
        (to_15, "15-11 15", "unreadable_score"),
        (to_15, "15-1l 15-9", "unreadable_score"),
        (to_15, "1511 159", "unreadable_score"),
    ] {
        assert_eq!(verdict(system, typed, Ending::Played, None), expected, "{system} {typed}");
    }
}

#[test]
fn unfinished_matches() {
    for (typed, ending, named, expected) in [
        ("", Ending::Walkover, Some(Side::Second), "second"),
        ("", Ending::Walkover, None, "winner_needed"),
        ("", Ending::DoubleWalkover, None, "nobody"),
        ("15-3 2-1", Ending::Disqualified, Some(Side::Second), "second"),
        ("15-0", Ending::Walkover, Some(Side::First), "walkover_with_score"),
        ("15-3 11-7", Ending::Retired, Some(Side::Second), "second"),
        ("15-3", Ending::Retired, Some(Side::Second), "second"),
        ("11-7 15-3", Ending::Retired, Some(Side::First), "game_unfinished"),
        ("19-3", Ending::Retired, Some(Side::First), "game_unreachable"),
        ("15-3 15-3", Ending::Retired, Some(Side::First), "retired_after_the_end"),
        ("15-3 15-3", Ending::Played, Some(Side::Second), "winner_contradicts_score"),
    ] {
        assert_eq!(verdict(ScoringSystem::THREE_TO_15, typed, ending, named), expected, "{typed} {ending:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Plays rallies by the Laws, apart from the checker, and stops at every point on the way.
    #[test]
    fn any_real_match_is_accepted_and_so_is_retiring_from_it(
        system in prop::sample::select(&ScoringSystem::PRESETS[..]),
        seed: u64,
    ) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut games, mut won) = (vec![Game::default()], BySide::<u8>::default());
        loop {
            let retired = Score::check(system, &games, Ending::Retired, Some(Side::First)).unwrap();
            prop_assert!(Score::check(system, &retired.played_out(system), Ending::Played, Some(Side::First)).is_ok());
            prop_assert!(Score::check(system, &games, Ending::Played, None).is_err());

            let side = Side::BOTH[rng.usize(..2)];
            let game = games.last_mut().unwrap();
            game[side] += 1;
            if game[side] == system.cap || game[side] >= system.target && game[side] >= game[!side] + 2 {
                won[side] += 1;
                if won[side] > system.best_of / 2 {
                    prop_assert_eq!(Score::check(system, &games, Ending::Played, None).unwrap().winner, Some(side));
                    break;
                }
                games.push(Game::default());
            }
        }
    }
}
