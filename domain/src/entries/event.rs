use serde::{Deserialize, Serialize};

use super::{Category, CategoryRules, Entry, Standing};
use crate::{
    CategoryId, Club, EntryId, Logged, NoteId, PersonId, TournamentId,
    event::Apply,
    history::{Reversal, Telling, Topic},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EntriesEvent {
    #[serde(rename = "category.created")]
    CategoryCreated { tournament: TournamentId, category: CategoryId, rules: CategoryRules },
    #[serde(rename = "category.edited")]
    CategoryEdited { category: CategoryId, rules: CategoryRules },
    #[serde(rename = "category.removed")]
    CategoryRemoved { category: CategoryId },
    #[serde(rename = "entry.added")]
    Added {
        category: CategoryId,
        entry: EntryId,
        people: Vec<PersonId>,
        seed: Option<u16>,
        standing: Standing,
        waiver: Option<NoteId>,
    },
    #[serde(rename = "entry.seeded")]
    Seeded { category: CategoryId, entry: EntryId, seed: Option<u16> },
    /// Matches already played keep whoever played them.
    #[serde(rename = "entry.changed")]
    Changed {
        category: CategoryId,
        entry: EntryId,
        before: Vec<PersonId>,
        people: Vec<PersonId>,
        waiver: Option<NoteId>,
    },
    #[serde(rename = "entry.moved")]
    Moved { category: CategoryId, entry: EntryId, from: Standing, to: Standing, reason: Option<NoteId> },
    #[serde(rename = "entry.removed")]
    Removed { category: CategoryId, entry: EntryId, people: Vec<PersonId> },
}

impl EntriesEvent {
    fn category(&self) -> CategoryId {
        let (Self::CategoryCreated { category, .. }
        | Self::CategoryEdited { category, .. }
        | Self::CategoryRemoved { category }
        | Self::Added { category, .. }
        | Self::Seeded { category, .. }
        | Self::Changed { category, .. }
        | Self::Moved { category, .. }
        | Self::Removed { category, .. }) = *self;
        category
    }
}

impl Club {
    fn move_people(&mut self, category: CategoryId, leaving: &[PersonId], joining: &[PersonId]) {
        for &person in leaving {
            self.roster.people.entry(person).and_modify(|it| it.categories.retain(|&id| id != category));
        }
        for &person in joining {
            self.roster.people.entry(person).and_modify(|it| it.categories.push(category));
        }
    }

    pub(crate) fn change_entry(
        &mut self,
        category: CategoryId,
        entry: EntryId,
        change: impl FnOnce(&mut Entry),
    ) {
        self.change_category(category, |category| category.entries.get_mut(&entry).map_or((), change));
    }
}

impl Apply for EntriesEvent {
    fn apply(&self, club: &mut Club, &Logged { seq, at, .. }: &Logged) {
        let category = self.category();
        match *self {
            Self::CategoryCreated { tournament, ref rules, .. } => {
                club.categories.insert(category, Category::new(category, tournament, rules.clone()));
                club.tournaments
                    .entry(tournament)
                    .and_modify(|tournament| tournament.categories.push(category));
                club.change_category(category, |it| it.price.set(rules.fee, seq, false));
            }
            Self::CategoryEdited { ref rules, .. } => club.change_category(category, |it| {
                it.rules = rules.clone();
                it.price.set(rules.fee, seq, false);
            }),
            // It stays known, so that the history can name it.
            Self::CategoryRemoved { .. } => {
                club.tournaments.values_mut().for_each(|it| it.categories.retain(|&id| id != category))
            }
            Self::Added { entry, ref people, seed, standing, waiver, .. } => {
                let added = Entry {
                    id: entry,
                    people: people.clone(),
                    seed,
                    standing,
                    waiver,
                    seq,
                    at,
                    is_charged: standing == Standing::In,
                };
                club.change_category(category, |category| drop(category.entries.insert(entry, added)));
                club.entry_categories.insert(entry, category);
                club.move_people(category, &[], people);
            }
            Self::Seeded { entry, seed, .. } => club.change_entry(category, entry, |entry| entry.seed = seed),
            Self::Changed { entry, ref before, ref people, waiver, .. } => {
                club.change_entry(category, entry, |entry| {
                    (entry.people, entry.waiver) = (people.clone(), waiver.or(entry.waiver))
                });
                club.move_people(category, before, people);
            }
            Self::Moved { entry, to, .. } => club.change_entry(category, entry, |entry| {
                entry.standing = to;
                entry.is_charged |= to == Standing::In;
            }),
            Self::Removed { entry, ref people, .. } => {
                club.change_category(category, |category| drop(category.entries.shift_remove(&entry)));
                club.move_people(category, people, &[]);
            }
        }
    }

    fn topic(&self, club: &Club) -> Topic {
        let people = match self {
            Self::Added { people, .. } | Self::Removed { people, .. } => people.clone(),
            Self::Changed { before, people, .. } => [&before[..], people].concat(),
            Self::Moved { entry, .. } => club.people_of(*entry).to_vec(),
            _ => Vec::new(),
        };
        Topic::of_category(club, self.category(), people)
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        let category = club.category_name(self.category());
        let current =
            |entry| club.category_of_entry(entry).ok().and_then(|category| category.entries.get(&entry));
        match *self {
            Self::CategoryCreated { ref rules, .. } => format!("Added the category {}", rules.name).into(),
            Self::CategoryEdited { ref rules, .. } => {
                format!("Changed {}. It is played as: {}", rules.name, rules.format).into()
            }
            Self::CategoryRemoved { .. } => format!("Removed the category {category}").into(),
            Self::Added { entry, ref people, standing, waiver, .. } => {
                let waiting = if standing == Standing::Reserve { ", on the waiting list" } else { "" };
                let waived = if waiver.is_some() { ", waiving its limits" } else { "" };
                let has_played =
                    club.category_of_entry(entry).is_ok_and(|category| category.has_played(entry));
                Telling::from(format!("Entered {} in {category}{waiting}{waived}", club.names(people)))
                    .because(club, waiver)
                    .reversed_by(current(entry).is_some() && !has_played, Reversal::RemoveEntry(entry))
            }
            Self::Seeded { entry, seed, .. } => {
                let seed = seed.map_or("no seed".to_owned(), |seed| format!("seed {seed}"));
                format!("Gave {} {seed} in {category}", club.names(club.people_of(entry))).into()
            }
            Self::Changed { entry, ref before, ref people, waiver, .. } => Telling::from(format!(
                "Changed {} to {} in {category}",
                club.names(before),
                club.names(people)
            ))
            .because(club, waiver)
            .reversed_by(
                current(entry).is_some_and(|it| it.people == *people),
                Reversal::ChangeBack { entry, people: before.clone() },
            ),
            Self::Moved { entry, from, to, reason, .. } => {
                let name = club.names(club.people_of(entry));
                let words = match (from, to) {
                    (_, Standing::Withdrawn) => format!("Withdrew {name} from {category}"),
                    (_, Standing::Disqualified) => format!("Disqualified {name} from {category}"),
                    (_, Standing::Reserve) => format!("Put {name} on the waiting list of {category}"),
                    (Standing::Reserve, Standing::In) => {
                        format!("Took {name} off the waiting list and into {category}")
                    }
                    (_, Standing::In) => format!("Reinstated {name} in {category}"),
                };
                let is_still_out = to.is_out() && current(entry).is_some_and(|it| it.standing == to);
                Telling::from(words)
                    .because(club, reason)
                    .reversed_by(is_still_out, Reversal::Reinstate(entry))
            }
            Self::Removed { ref people, .. } => {
                format!("Removed {} from {category}", club.names(people)).into()
            }
        }
    }
}
