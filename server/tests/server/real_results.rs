//! Results of the Badminton World Federation, through the running server. They are not part of the
//! project: `SMASHDAY_REFERENCE_DATA` names the folder that holds them.

use std::{collections::BTreeSet, fs, path::PathBuf};

use domain::scoring::read_games;
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    club::Club,
    site::{Site, items},
};

pub fn data(file: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("SMASHDAY_REFERENCE_DATA").expect("SMASHDAY_REFERENCE_DATA is set"))
        .join(file)
}

fn three_to_21(groups: usize, advance: usize) -> Value {
    json!({"groups": groups, "advance": advance, "scoring": {"best_of": 3, "target": 21, "cap": 30}})
}

#[derive(Deserialize)]
struct Group {
    group: String,
    matches: Vec<GroupMatch>,
    advanced: BTreeSet<char>,
}

#[derive(Deserialize)]
struct GroupMatch {
    sides: [char; 2],
    games: Vec<[u8; 2]>,
    winner: char,
    ending: String,
}

#[tokio::test]
#[ignore = "needs SMASHDAY_REFERENCE_DATA"]
async fn real_groups_give_the_real_semi_finalists() {
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let groups: Vec<Group> = fs::read_to_string(data("groups.jsonl"))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(groups.len(), 46);
    for real in groups {
        let club = club.next_tournament(&site).await;
        let entries = club.drawn(&site, three_to_21(1, 2), &["A", "B", "C", "D"]).await.entries;
        let entry = |letter: char| json!(entries[letter as usize - 'A' as usize]);
        let letter = |id: &Value| ('A'..='D').find(|&letter| entry(letter) == *id).unwrap();

        let drawn = club.matches(&site).await;
        for GroupMatch { sides: [one, other], mut games, winner, ending } in real.matches {
            let (in_order, turned) = (json!([entry(one), entry(other)]), json!([entry(other), entry(one)]));
            let card =
                drawn.iter().find(|card| card["sides"] == in_order || card["sides"] == turned).unwrap();
            games.iter_mut().filter(|_| card["sides"] == turned).for_each(|game| game.reverse());
            let result = json!({"type": "result.record", "match": card["match"], "games": games, "ending": ending, "winner": entry(winner)});
            club.send(&site, result).await.ok();
        }
        let table = items(&club.view(&site, "/standings").await.ok()["groups"][0]["rows"]);
        assert_eq!(
            table[..2].iter().map(|row| letter(&row["entry"])).collect::<BTreeSet<_>>(),
            real.advanced,
            "{}",
            real.group
        );
        let through = items(&club.matches(&site).await[6]["sides"]);
        assert_eq!(through.iter().map(letter).collect::<BTreeSet<_>>(), real.advanced, "{}", real.group);
    }
}

#[derive(Deserialize)]
struct RealResult {
    score: String,
    winner: usize,
    ending: String,
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs SMASHDAY_REFERENCE_DATA"]
async fn every_real_played_score_is_accepted_with_the_right_winner() {
    const GROUP_OF_16: usize = 120;
    let site = Site::start().await;
    let club = Club::found(&site).await;
    let results = csv::Reader::from_path(data("results.csv")).unwrap().into_deserialize::<RealResult>();
    let played: Vec<_> = results.map(Result::unwrap).filter(|result| result.ending == "played").collect();
    assert_eq!(played.len(), 22_029);

    for batch in played.chunks(GROUP_OF_16) {
        let club = club.next_tournament(&site).await;
        club.drawn(&site, three_to_21(1, 0), &["Player"; 16]).await;
        let commands = batch.iter().zip(club.matches(&site).await).map(|(real, card)| {
            json!({"type": "result.record", "match": card["match"], "games": read_games(&real.score).unwrap()})
        });
        stream::iter(commands)
            .for_each_concurrent(8, |command| async { drop(club.send(&site, command).await.ok()) })
            .await;
        for (real, card) in batch.iter().zip(club.matches(&site).await) {
            assert_eq!(card["winner"], card["sides"][real.winner - 1], "{}", real.score);
        }
    }
}
