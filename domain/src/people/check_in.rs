//! Who is in the hall.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Affiliation, Person};
use crate::{Club, PersonId, TournamentId, entries::Standing, money::Money, page::Viewer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CheckInView {
    pub people: Vec<Arrival>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Arrival {
    pub person: PersonId,
    pub name: String,
    pub affiliation: Option<Affiliation>,
    /// Such as "Mixed with Bo Chen (not here yet)".
    pub plays: Vec<String>,
    pub is_here: bool,
    pub has_link: bool,
    pub owes: Money,
}

impl Club {
    pub(crate) fn is_checked_in(&self, tournament: TournamentId, person: PersonId) -> bool {
        self.tournament(tournament).is_ok_and(|tournament| tournament.checked_in.contains(&person))
    }
}

impl Viewer<'_> {
    pub(crate) fn check_in_view(self) -> CheckInView {
        let (roster, here) = (&self.club.roster, &self.tournament.checked_in);
        let mut plays = HashMap::<PersonId, Vec<String>>::new();
        for category in self.categories() {
            for entry in category.entries.values() {
                let standing = match entry.standing {
                    Standing::Withdrawn | Standing::Disqualified => continue,
                    Standing::Reserve => ", on the waiting list",
                    Standing::In if !category.is_complete(entry) => ", partner wanted",
                    Standing::In => "",
                };
                for &person in &entry.people {
                    let with = entry.people.iter().find(|&&other| other != person).map(|&partner| {
                        format!(
                            " with {}{}",
                            roster.name(partner),
                            if here.contains(&partner) { "" } else { " (not here yet)" }
                        )
                    });
                    plays.entry(person).or_default().push(format!(
                        "{}{}{standing}",
                        category.rules.name,
                        with.unwrap_or_default()
                    ));
                }
            }
        }
        let balances = self.club.balances(self.tournament);
        let linked = self.club.links.players_with_links();
        let arrival = |(&Person { id: person, .. }, _)| {
            Some(Arrival {
                plays: plays.remove(&person)?,
                person,
                name: roster.distinct_name(person),
                affiliation: roster.crest(person),
                is_here: here.contains(&person),
                has_link: linked.contains(&person),
                owes: balances.get(&person).copied().unwrap_or_default(),
            })
        };
        CheckInView { people: roster.alphabetical().into_iter().filter_map(arrival).collect() }
    }
}
