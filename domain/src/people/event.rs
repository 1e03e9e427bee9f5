use serde::{Deserialize, Serialize};

use super::{Level, Person};
use crate::{
    Club, Logged, PersonId, TournamentId,
    event::Apply,
    history::{Reversal, Telling, Topic},
    text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PeopleEvent {
    #[serde(rename = "person.added")]
    Added { person: PersonId },
    /// The new details are in the person's erasable row.
    #[serde(rename = "person.edited")]
    Edited { person: PersonId },
    /// Their entries and results pass to `into`. Their links do not.
    #[serde(rename = "person.merged")]
    Merged { person: PersonId, into: PersonId },
    #[serde(rename = "person.erased")]
    Erased { person: PersonId },
    #[serde(rename = "person.checked_in")]
    CheckedIn { tournament: TournamentId, person: PersonId },
    #[serde(rename = "person.checked_out")]
    CheckedOut { tournament: TournamentId, person: PersonId },
    #[serde(rename = "levels.set")]
    LevelsSet { levels: Vec<Level> },
}

impl Apply for PeopleEvent {
    fn apply(&self, club: &mut Club, logged: &Logged) {
        match *self {
            Self::Added { person } => {
                let added_in = logged.actor.and_then(|link| club.links.get(link).ok()?.grant.tournament);
                club.roster.add(Person { id: person, added_in, categories: Vec::new(), merged_into: None });
            }
            Self::Edited { .. } | Self::Erased { .. } => {}
            Self::Merged { person, into } => {
                club.merge(person, into);
                club.rating_cache.drop_all();
            }
            Self::CheckedIn { tournament, person } => {
                club.tournaments.entry(tournament).and_modify(|it| it.checked_in.extend([person]));
            }
            Self::CheckedOut { tournament, person } => {
                club.tournaments.entry(tournament).and_modify(|it| _ = it.checked_in.remove(&person));
            }
            Self::LevelsSet { ref levels } => {
                club.roster.levels.clone_from(levels);
                club.rating_cache.drop_all();
            }
        }
    }

    fn topic(&self, _: &Club) -> Topic {
        match *self {
            Self::Added { person }
            | Self::Edited { person }
            | Self::Erased { person }
            | Self::Merged { into: person, .. } => Topic::Person(person),
            Self::CheckedIn { tournament, person } | Self::CheckedOut { tournament, person } => {
                Topic::Tournament(tournament, vec![person])
            }
            Self::LevelsSet { .. } => Topic::Club,
        }
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        let name = |person| club.roster.name(person);
        match *self {
            Self::Added { person } => format!("Added {} to the roster", name(person)).into(),
            Self::Edited { person } => format!("Changed the details of {}", name(person)).into(),
            Self::Merged { into, .. } => format!("Merged a duplicate into {}", name(into)).into(),
            Self::Erased { person } => format!("Erased the details of {}", name(person)).into(),
            Self::CheckedIn { tournament, person } => Telling::from(format!("Checked in {}", name(person)))
                .reversed_by(
                    club.is_checked_in(tournament, person),
                    Reversal::CheckOut { tournament, person },
                ),
            Self::CheckedOut { person, .. } => format!("Took back the check-in of {}", name(person)).into(),
            Self::LevelsSet { ref levels } if levels.is_empty() => "Removed the levels".to_owned().into(),
            Self::LevelsSet { ref levels } => {
                format!("Set the levels to {}", text::list(levels.iter().map(|it| &it.name), "and")).into()
            }
        }
    }
}
