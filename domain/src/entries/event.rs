use serde::{Deserialize, Serialize};

use super::{Category, CategoryRules, Entry};
use crate::{CategoryId, Club, EntryId, Logged, PersonId, TournamentId, event::Apply, history::Topic};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EntriesEvent {
    #[serde(rename = "category.created")]
    CategoryCreated { tournament: TournamentId, category: CategoryId, rules: CategoryRules },
    #[serde(rename = "category.edited")]
    CategoryEdited { category: CategoryId, rules: CategoryRules },
    #[serde(rename = "category.removed")]
    CategoryRemoved { tournament: TournamentId, category: CategoryId },
    #[serde(rename = "entry.added")]
    Added { category: CategoryId, entry: EntryId, people: Vec<PersonId>, seed: Option<u16> },
    #[serde(rename = "entry.seeded")]
    Seeded { category: CategoryId, entry: EntryId, seed: Option<u16> },
    #[serde(rename = "entry.removed")]
    Removed { category: CategoryId, entry: EntryId, people: Vec<PersonId> },
}

impl Apply for EntriesEvent {
    fn apply(&self, club: &mut Club, _: &Logged) {
        match *self {
            Self::CategoryCreated { tournament, category, ref rules } => {
                club.categories.insert(category, Category::new(category, tournament, rules.clone()));
                club.tournaments
                    .entry(tournament)
                    .and_modify(|tournament| tournament.categories.push(category));
            }
            Self::CategoryEdited { category, ref rules } => {
                club.change_category(category, |category| category.rules = rules.clone());
            }
            Self::CategoryRemoved { tournament, category } => {
                club.categories.remove(&category);
                club.tournaments
                    .entry(tournament)
                    .and_modify(|known| known.categories.retain(|&id| id != category));
            }
            Self::Added { category, entry, ref people, seed } => {
                let added = Entry { id: entry, people: people.clone(), seed };
                club.change_category(category, |category| drop(category.entries.insert(entry, added)));
                club.entry_categories.insert(entry, category);
                for &person in people {
                    club.roster.people.entry(person).and_modify(|person| person.categories.push(category));
                }
            }
            Self::Seeded { category, entry, seed } => club.change_category(category, |category| {
                category.entries.entry(entry).and_modify(|entry| entry.seed = seed);
            }),
            Self::Removed { category, entry, ref people } => {
                club.change_category(category, |category| drop(category.entries.shift_remove(&entry)));
                for &person in people {
                    club.roster
                        .people
                        .entry(person)
                        .and_modify(|known| known.categories.retain(|&id| id != category));
                }
            }
        }
    }

    fn topic(&self, club: &Club) -> Topic {
        match *self {
            Self::CategoryCreated { tournament, .. } | Self::CategoryRemoved { tournament, .. } => {
                Topic::Tournament(tournament, Vec::new())
            }
            Self::CategoryEdited { category, .. } | Self::Seeded { category, .. } => {
                Topic::of_category(club, category, Vec::new())
            }
            Self::Added { category, ref people, .. } | Self::Removed { category, ref people, .. } => {
                Topic::of_category(club, category, people.clone())
            }
        }
    }
}
