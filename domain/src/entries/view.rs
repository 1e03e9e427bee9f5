use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Category, CategoryRules, Entry, EntryLabel};
use crate::{
    CategoryId, EntryId, PersonId,
    access::Permission,
    draw::{DrawStatus, Tally},
    page::Viewer,
    people::PersonOption,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CategoriesView {
    pub categories: Vec<CategorySummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CategorySummary {
    pub category: CategoryId,
    pub rules: CategoryRules,
    pub entries: u32,
    pub draw: Option<DrawStatus>,
    pub tally: Tally,
    pub champion: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CategoryTab {
    pub category: CategoryId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct EntriesView {
    pub tabs: Vec<CategoryTab>,
    pub list: Option<EntryList>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct EntryList {
    pub summary: CategorySummary,
    pub rows: Vec<EntryRow>,
    pub people: Vec<PersonOption>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct EntryRow {
    pub label: EntryLabel,
    pub is_drawn: bool,
}

/// An entry as the API lists it.
#[derive(Debug, Serialize, ToSchema)]
pub struct ListedEntry {
    pub entry: EntryId,
    pub category: CategoryId,
    pub people: Vec<NamedPerson>,
    pub seed: Option<u16>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct NamedPerson {
    pub person: PersonId,
    pub name: String,
    pub affiliation: Option<String>,
}

impl<'a> Viewer<'a> {
    pub(crate) fn categories(self) -> impl Iterator<Item = &'a Category> {
        self.club.categories_of(self.tournament)
    }

    pub(crate) fn categories_view(self) -> CategoriesView {
        CategoriesView { categories: self.categories().map(|category| self.summary(category)).collect() }
    }

    pub(crate) fn entries_view(self, chosen: Option<CategoryId>) -> EntriesView {
        let (tabs, chosen) = choose(self.categories(), chosen);
        let list = chosen.map(|category| {
            let drawn = category.drawn_entries();
            let row = |&entry| EntryRow {
                label: self.club.entry_label(category, entry),
                is_drawn: drawn.contains(&entry),
            };
            EntryList {
                summary: self.summary(category),
                rows: category.entries.keys().map(row).collect(),
                people: self.person_options(|person| {
                    person.categories.contains(&category.id).then(|| "Already entered".to_owned())
                }),
            }
        });
        EntriesView { tabs, list }
    }

    /// Before a draw is published, an entry is known only to staff and to those in it.
    pub fn listed_entries(self) -> Vec<ListedEntry> {
        let roster = &self.club.roster;
        let named = |&person| NamedPerson {
            person,
            name: roster.name(person).to_owned(),
            affiliation: roster.affiliation(person).map(str::to_owned),
        };
        let mut listed = Vec::new();
        for category in self.categories() {
            let drawn = self.visible_draw(category).map(|_| category.drawn_entries()).unwrap_or_default();
            let is_visible = |entry: &&Entry| {
                self.grant.role.may(Permission::ReadAllEntries)
                    || drawn.contains(&entry.id)
                    || self.grant.person.is_some_and(|own| entry.people.contains(&own))
            };
            listed.extend(category.entries.values().filter(is_visible).map(|entry| ListedEntry {
                entry: entry.id,
                category: category.id,
                people: entry.people.iter().map(named).collect(),
                seed: entry.seed,
            }));
        }
        listed
    }

    pub(crate) fn summary(self, category: &Category) -> CategorySummary {
        CategorySummary {
            category: category.id,
            rules: category.rules.clone(),
            entries: category.entries.len() as u32,
            draw: category.draw.as_ref().map(|draw| draw.status),
            tally: category.progress().tally(),
            champion: category.progress().champion.map(|entry| self.club.entry_name(category, entry)),
        }
    }
}

impl Category {
    pub(crate) fn drawn_entries(&self) -> HashSet<EntryId> {
        self.draw.iter().flat_map(|draw| draw.layout.entries()).collect()
    }
}

/// A tab for each category, and the one asked for, or else the first.
pub(crate) fn choose<'a>(
    categories: impl Iterator<Item = &'a Category>,
    chosen: Option<CategoryId>,
) -> (Vec<CategoryTab>, Option<&'a Category>) {
    let categories: Vec<_> = categories.collect();
    let tabs = categories
        .iter()
        .map(|category| CategoryTab { category: category.id, name: category.rules.name.clone() });
    (
        tabs.collect(),
        categories.iter().find(|category| Some(category.id) == chosen).or(categories.first()).copied(),
    )
}
