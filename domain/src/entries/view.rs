use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Category, CategoryRules, Entry, EntryLabel, Standing};
use crate::{
    CategoryId, EntryId, PersonId,
    access::Permission,
    draw::{Amendment, DrawStatus, Format, Place, Source, Tally},
    page::Viewer,
    people::{Bar, LevelMark, PersonOption},
    schedule::{Moment, Outlook},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CategoriesView {
    pub categories: Vec<CategorySummary>,
    pub outlook: Option<Outlook>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CategorySummary {
    pub category: CategoryId,
    pub rules: CategoryRules,
    /// The draw's, or until there is one, that of the rules.
    pub format: Format,
    /// Its limits, in words.
    pub limits: String,
    /// How many a draw would take.
    pub entries: u32,
    /// How many of those the draw lacks.
    pub left_out: u32,
    pub is_empty: bool,
    pub has_results: bool,
    pub draw: Option<DrawStatus>,
    pub tally: Tally,
    pub champion: Option<String>,
    /// How many teams it has, if it is a league.
    pub teams: Option<u32>,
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
    /// What would happen to the next entry, where that is not obvious.
    pub next_entry: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct EntryRow {
    pub label: EntryLabel,
    pub people: Vec<PersonId>,
    pub levels: Vec<LevelMark>,
    pub standing: Standing,
    pub wants_partner: bool,
    pub is_drawn: bool,
    pub has_played: bool,
    pub waiver: Option<String>,
    /// Whether anyone in it has fees, so that withdrawing it raises the question of its fee.
    pub has_fee: bool,
}

/// An entry as the API lists it.
#[derive(Debug, Serialize, ToSchema)]
pub struct ListedEntry {
    pub entry: EntryId,
    pub category: CategoryId,
    pub people: Vec<NamedPerson>,
    pub standing: Standing,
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

    pub(crate) fn categories_view(self, now: Moment) -> CategoriesView {
        CategoriesView {
            categories: self.categories().map(|category| self.summary(category)).collect(),
            outlook: self.club.outlook(self.tournament, now),
        }
    }

    pub(crate) fn entries_view(self, chosen: Option<CategoryId>) -> EntriesView {
        let (tabs, chosen) = choose(self.categories(), chosen);
        EntriesView { tabs, list: chosen.map(|category| self.entry_list(category)) }
    }

    fn entry_list(self, category: &Category) -> EntryList {
        let (club, drawn) = (self.club, category.drawn_entries());
        let played: HashSet<_> =
            category.results.values().flat_map(|recorded| recorded.result.sides.0).collect();
        let alone: HashSet<_> = category
            .entries
            .values()
            .filter(|it| !category.is_complete(it))
            .flat_map(|it| &it.people)
            .collect();
        let with_fees = club.people_with_fees(self.tournament);
        let row = |entry: &Entry| EntryRow {
            has_fee: entry.is_charged && entry.people.iter().any(|person| with_fees.contains(person)),
            label: EntryLabel { seed: entry.seed, ..club.entry_label(category, entry.id) },
            people: entry.people.clone(),
            levels: entry.people.iter().filter_map(|&person| club.roster.level_mark(person)).collect(),
            standing: entry.standing,
            wants_partner: !category.is_complete(entry),
            is_drawn: drawn.contains(&entry.id),
            has_played: played.contains(&entry.id),
            waiver: entry.waiver.map(|waiver| club.note(waiver).unwrap_or_default().to_owned()),
        };
        EntryList {
            summary: self.summary(category),
            rows: category.entries.values().map(row).collect(),
            people: self.person_options(|person, profile| match person.categories.contains(&category.id) {
                true if alone.contains(&person.id) => Some(Bar::WantsPartner),
                true => Some(Bar::AlreadyEntered),
                false => club.objection(category, profile).map(Bar::Objection),
            }),
            next_entry: self.next_entry(category),
        }
    }

    fn next_entry(self, category: &Category) -> Option<String> {
        if category.places_left() == 0 {
            return Some("The next entry goes on the waiting list.".to_owned());
        }
        let draw = category.own_draw()?;
        let Some(Amendment::Late { place, .. }) =
            category.late_place(Uuid::nil().into()).map(|late| late.amendment)
        else {
            return Some(
                "The draw has no free place. A late entry can step in for someone, or join a redraw."
                    .to_owned(),
            );
        };
        let opponent =
            if let Place::Line(line) = place { draw.layout.lines[usize::from(line ^ 1)] } else { None };
        Some(match opponent {
            Some(Source::Entry(entry)) => format!(
                "A late entry takes {place}, and plays {} in place of a bye.",
                self.club.entry_name(category, entry)
            ),
            _ => format!("A late entry joins {place}, and plays everyone in it."),
        })
    }

    /// Before a draw is published, an entry is known only to staff and to those in it.
    pub fn listed_entries(self) -> Vec<ListedEntry> {
        let roster = &self.club.roster;
        let named = |&person| NamedPerson {
            person,
            name: roster.name(person).into_owned(),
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
                standing: entry.standing,
                seed: entry.seed,
            }));
        }
        listed
    }

    pub(crate) fn summary(self, category: &Category) -> CategorySummary {
        let (drawn, office) = (category.drawn_entries(), self.club.office_of(category));
        let team_champion = office.and_then(|it| Some(it.badge(*it.season().podium.first()?).name));
        CategorySummary {
            teams: office.map(|office| office.league.teams.len() as u32),
            category: category.id,
            rules: category.rules.clone(),
            format: category.draw.as_ref().map_or(category.rules.format, |draw| draw.layout.format),
            limits: self.club.describe_limits(&category.rules.limits),
            entries: category.field().count() as u32,
            left_out: category.field().filter(|entry| office.is_none() && !drawn.contains(&entry.id)).count()
                as u32,
            has_results: category.has_begun(),
            is_empty: category.entries.is_empty(),
            draw: category.own_draw().map(|draw| draw.status),
            tally: office.map_or_else(|| category.progress().tally(), |office| office.tally()),
            champion: category
                .progress()
                .champion
                .map(|entry| self.club.entry_name(category, entry))
                .or(team_champion),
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
