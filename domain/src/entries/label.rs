//! An entry as draws and results name it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Category;
use crate::{Club, EntryId, PersonId, people::Affiliation};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct EntryLabel {
    pub entry: EntryId,
    pub names: Vec<String>,
    /// The team, or else the first player's club.
    pub affiliation: Option<Affiliation>,
    pub seed: Option<u16>,
}

impl EntryLabel {
    /// "Ana Lim / Bo Chen".
    pub fn name(&self) -> String {
        self.names.join(" / ")
    }
}

impl Club {
    pub(crate) fn entry_label(&self, category: &Category, entry: EntryId) -> EntryLabel {
        self.label_people(category, entry, category.people(entry))
    }

    pub(crate) fn label_people(
        &self,
        category: &Category,
        entry: EntryId,
        people: &[PersonId],
    ) -> EntryLabel {
        EntryLabel {
            entry,
            names: people.iter().map(|&person| self.roster.shown_name(person)).collect(),
            affiliation: category
                .league
                .as_ref()
                .and_then(|league| league.crest(entry))
                .or_else(|| people.iter().find_map(|&person| self.roster.crest(person))),
            seed: category
                .draw
                .iter()
                .flat_map(|draw| &draw.layout.seeds)
                .find(|(seeded, _)| *seeded == entry)
                .map(|&(_, seed)| seed),
        }
    }

    /// "Ana Lim / Bo Chen", or for an entry that has been removed, "an entry".
    pub(crate) fn names(&self, people: &[PersonId]) -> String {
        let names: Vec<_> = people.iter().map(|&person| self.roster.distinct_name(person)).collect();
        if names.is_empty() { "an entry".to_owned() } else { names.join(" / ") }
    }

    pub(crate) fn people_of(&self, entry: EntryId) -> &[PersonId] {
        self.entry_categories
            .get(&entry)
            .and_then(|id| self.categories.get(id))
            .map_or(&[], |category| category.people(entry))
    }

    pub(crate) fn entry_name(&self, category: &Category, entry: EntryId) -> String {
        Some(self.entry_label(category, entry).name())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| self.names(&[]))
    }
}
