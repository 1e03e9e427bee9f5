//! An entry as draws and results name it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Category;
use crate::{Club, EntryId, PersonId, people::Affiliation};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct EntryLabel {
    pub entry: EntryId,
    pub names: Vec<String>,
    /// The first player's.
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
            names: people.iter().map(|&person| self.roster.distinct_name(person)).collect(),
            affiliation: people.iter().find_map(|&person| self.roster.crest(person)),
            seed: category.entries.get(&entry).and_then(|entry| entry.seed),
        }
    }

    pub(crate) fn entry_name(&self, category: &Category, entry: EntryId) -> String {
        self.entry_label(category, entry).name()
    }
}
