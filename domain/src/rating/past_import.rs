//! Importing past results: matching names to the roster, and leaving out what is already there.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    PastEvent, Played,
    past::PastResult,
    past_rows::{self, Reading, Row},
};
use crate::{
    Club, Outcome, PersonId, Refusal,
    access::{Demand, Grant, Permission},
    decision::Decision,
    import::{NearNames, Sheet},
    people::{MAX_PEOPLE, Profile},
    schedule::Moment,
    scoring::{BySide, Ending, Score},
    text::{self, MAX_NAME_CHARS},
};

const MAX_PAST_RESULTS: usize = 200_000;
const MOST_LISTED: usize = 50;
const SAMPLES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PastReport {
    pub added: u32,
    pub already_there: u32,
    /// Walkovers and retirements, which are not rated.
    pub unfinished: u32,
    pub faulty: u32,
    /// The first of the rows that cannot be read, by line.
    pub faults: Vec<(u32, String)>,
    /// The first few results as sentences, which show how the columns were read.
    pub samples: Vec<String>,
    pub new_people: u32,
    /// The first of their names.
    pub new_names: Vec<String>,
    /// New names that are very like others, and may be the same people.
    pub doubts: Vec<String>,
}

/// A match as two lists of it would both have it, whichever side and partner they name first.
/// Those who are not on the roster are all alike, so that an erased or merged name does not come back.
#[derive(PartialEq, Eq, Hash)]
struct Likeness(jiff::civil::Date, [Vec<Option<PersonId>>; 2], Vec<[u8; 2]>);

/// Each new person's id and name, by folded name.
type Newcomers = IndexMap<String, (PersonId, String)>;

impl Club {
    pub fn may_import_results(&self, grant: &Grant) -> Result<(), Refusal> {
        self.authorize(grant, Demand::anywhere(Permission::ImportResults))
    }

    pub fn import_results(
        &self,
        grant: &Grant,
        sheet: &Sheet,
        now: Moment,
        seed: u64,
    ) -> Result<(Outcome, PastReport), Refusal> {
        self.may_import_results(grant)?;
        let (mut decision, mut report, mut results) =
            (Decision::new(seed), PastReport::default(), Vec::new());
        let (mut newcomers, mut known) = (IndexMap::new(), self.known_results());
        let mut listed = HashMap::<Likeness, BySide<u32>>::new();
        for (line, reading) in past_rows::read(sheet)? {
            let result = match reading {
                Reading::Played(row) => self.past_result(row, now, &mut newcomers, &mut decision),
                Reading::Faulty(reason) => Err(reason),
                Reading::Unfinished => {
                    report.unfinished += 1;
                    continue;
                }
            };
            match result {
                Ok(it) => {
                    // Sheets kept by player list each match twice, once from each side.
                    let times = listed.entry(self.likeness(&it, Some)).or_default();
                    times[it.winner] += 1;
                    let is_mirror = times[it.winner] <= times[!it.winner];
                    match known.get_mut(&self.likeness(&it, |person| self.on_roster(person))) {
                        _ if is_mirror => report.already_there += 1,
                        Some(left @ 1..) => {
                            (*left, report.already_there) = (*left - 1, report.already_there + 1)
                        }
                        _ => results.push(it),
                    }
                }
                Err(reason) => {
                    report.faulty += 1;
                    report.faults.extend((report.faults.len() < MOST_LISTED).then_some((line, reason)));
                }
            }
        }

        let playing: HashSet<_> = results.iter().flat_map(|it| it.sides.0.iter().flatten()).collect();
        newcomers.retain(|_, (person, _)| playing.contains(person));
        let held: usize = self.past.values().map(|batch| batch.results.len()).sum();
        Refusal::unless_room(
            "past results in a club",
            (held + results.len()).saturating_sub(1),
            MAX_PAST_RESULTS,
        )?;
        Refusal::unless_room(
            "people in a club",
            (self.roster.people.len() + newcomers.len()).saturating_sub(1),
            MAX_PEOPLE,
        )?;
        (report.added, report.new_people) = (results.len() as u32, newcomers.len() as u32);
        report.new_names = newcomers.values().take(MOST_LISTED).map(|(_, name)| name.clone()).collect();
        report.samples = results.iter().take(SAMPLES).map(|it| self.sentence(it, &newcomers)).collect();
        report.doubts = self.doubts(newcomers.values().map(|(_, name)| name.as_str()));
        newcomers
            .into_values()
            .for_each(|(person, name)| decision.add_person(person, Profile { name, ..Profile::default() }));
        if !results.is_empty() {
            let batch = decision.new_id();
            decision.emit(PastEvent::Imported { batch, results });
        }
        Ok((decision.outcome, report))
    }

    fn past_result(
        &self,
        Row { at, names, games, winner }: Row,
        now: Moment,
        newcomers: &mut Newcomers,
        decision: &mut Decision,
    ) -> Result<PastResult, String> {
        let at = self
            .time_zone
            .to_timestamp(at)
            .ok()
            .filter(|&at| at <= now)
            .ok_or("Its date is in the future.")?;
        let folded: Vec<_> = names.0.iter().flatten().map(|name| text::fold(name)).collect();
        let mut found = Vec::new();
        for (place, name) in names.0.iter().flatten().enumerate() {
            text::required("name", name, MAX_NAME_CHARS).map_err(|refusal| refusal.to_string())?;
            if folded[..place].contains(&folded[place]) {
                return Err(format!("{name} is in it twice."));
            }
            found.push(self.find_named(name, &folded[place])?);
        }
        let mut people = names.0.iter().flatten().zip(folded).zip(found).map(|((name, folded), found)| {
            found.unwrap_or_else(|| {
                newcomers.entry(folded).or_insert_with(|| (decision.new_id(), (*name).to_owned())).0
            })
        });
        let sides = BySide::from_fn(|side| people.by_ref().take(names[side].len()).collect());
        Ok(PastResult { at, sides, games, winner })
    }

    /// Namesakes are told apart as the screens do it: "Daniel Tan (Lakeview)".
    fn find_named(&self, name: &str, folded: &str) -> Result<Option<PersonId>, String> {
        match *self.roster.named(folded) {
            [only] => Ok(Some(only)),
            [] => {
                let namesakes = folded.rsplit_once(" (").map_or(&[][..], |(bare, _)| self.roster.named(bare));
                let with_club = |person| {
                    format!(
                        "{} ({})",
                        self.roster.name(person),
                        self.roster.affiliation(person).unwrap_or_default()
                    )
                };
                Ok(namesakes.iter().copied().find(|&person| text::fold(&with_club(person)) == folded))
            }
            _ => Err(format!(
                "Several people are called {name}. Add the club of the one who played, in brackets."
            )),
        }
    }

    fn on_roster(&self, person: PersonId) -> Option<PersonId> {
        self.roster.get(person).ok().map(|it| it.id)
    }

    /// How often each match is rated. One imported under a name that has since gone is known both ways.
    fn known_results(&self) -> HashMap<Likeness, u32> {
        let ratings = self.ratings();
        let rated = ratings.rated.iter().map(|rated| {
            let Played { at, sides, games, winner, .. } = rated.played.clone();
            self.likeness(&PastResult { at, sides, games, winner }, Some)
        });
        let under_old_names = self
            .past
            .values()
            .flat_map(|batch| &batch.results)
            .filter(|it| it.sides.0.iter().flatten().any(|&person| self.on_roster(person).is_none()))
            .map(|it| self.likeness(it, |person| self.on_roster(person)));
        let mut known = HashMap::new();
        rated.chain(under_old_names).for_each(|likeness| *known.entry(likeness).or_default() += 1);
        known
    }

    fn likeness(&self, result: &PastResult, who: impl Fn(PersonId) -> Option<PersonId>) -> Likeness {
        let order = [result.winner, !result.winner];
        let mut sides = order.map(|side| result.sides[side].iter().map(|&it| who(it)).collect::<Vec<_>>());
        sides.iter_mut().for_each(|side| side.sort_unstable());
        let games = result.games.iter().map(|game| order.map(|side| game[side])).collect();
        Likeness(self.time_zone.to_datetime(result.at).date(), sides, games)
    }

    fn sentence(&self, result: &PastResult, newcomers: &Newcomers) -> String {
        let name = |&person: &PersonId| match newcomers.values().find(|(id, _)| *id == person) {
            Some((_, name)) => name.clone(),
            None => self.roster.distinct_name(person),
        };
        let score =
            Score { games: result.games.clone(), ending: Ending::Played, winner: Some(result.winner) };
        let told = score.told(|side| result.sides[side].iter().map(name).collect::<Vec<_>>().join(" / "));
        format!("{told}, on {}.", self.time_zone.to_datetime(result.at).strftime("%-d %b %Y"))
    }

    fn doubts<'a>(&'a self, new_names: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut names = NearNames::new();
        self.roster
            .alphabetical()
            .into_iter()
            .for_each(|(_, profile)| names.insert(&profile.name, profile.name.as_str()));
        let doubt = |name: &'a str| {
            let like = names.near(name).first().copied();
            names.insert(name, name);
            Some(format!("{name} is new, and is very like {}.", like?))
        };
        new_names.filter_map(doubt).take(MOST_LISTED).collect()
    }
}
