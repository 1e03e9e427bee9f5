use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Category, CategoryForm, CategoryRules, Discipline, EntriesEvent};
use crate::{
    CategoryId, Club, EntryId, PersonId, Refusal, TournamentId,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
    draw::{MAX_ENTRIES, Slot},
    people::Gender,
    text,
};

const MAX_CATEGORIES: usize = 500;
const MAX_ENTERED: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum EntriesRefusal {
    #[error("This tournament already has a category called {0}. Choose another name.")]
    CategoryNameTaken(String),
    #[error("{0} has entries. Remove them first.")]
    CategoryHasEntries(String),
    #[error("That stage of {0} has results, so the way it is scored and reached cannot change.")]
    ScoringInUse(String),
    #[error("An entry in {category} is {}.", text::count(players, "player", "different players"))]
    WrongNumberOfPlayers { category: String, players: usize },
    #[error("{person} is already entered in {category}.")]
    AlreadyEntered { person: String, category: String },
    #[error("{0} is for a woman and a man. Choose another partner, or correct a gender in Players.")]
    NotAMixedPair(String),
    #[error("{holder} already holds seed {seed}. Choose another number, or clear that one first.")]
    SeedTaken { seed: u16, holder: String },
    #[error("{0} is in the draw. Clear the draw first, or record a walkover.")]
    EntryIsDrawn(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum EntriesCommand {
    #[serde(rename = "category.create")]
    CreateCategory {
        tournament: TournamentId,
        category: CategoryId,
        #[serde(flatten)]
        form: CategoryForm,
    },
    /// A new format takes effect at the next draw.
    #[serde(rename = "category.edit")]
    EditCategory {
        category: CategoryId,
        #[serde(flatten)]
        form: CategoryForm,
    },
    #[serde(rename = "category.remove")]
    RemoveCategory { category: CategoryId },
    #[serde(rename = "entry.add")]
    Add { category: CategoryId, entry: EntryId, people: Vec<PersonId>, seed: Option<u16> },
    /// Takes effect at the next draw.
    #[serde(rename = "entry.seed")]
    Seed { entry: EntryId, seed: Option<u16> },
    #[serde(rename = "entry.remove")]
    Remove { entry: EntryId },
}

impl EntriesCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        match self {
            Self::CreateCategory { category, .. } => Some(category.0),
            Self::Add { entry, .. } => Some(entry.0),
            _ => None,
        }
    }
}

impl Decide for EntriesCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        let tournament = match *self {
            Self::CreateCategory { tournament, .. } => club.tournament(tournament)?.id,
            Self::EditCategory { category, .. }
            | Self::RemoveCategory { category }
            | Self::Add { category, .. } => club.category(category)?.tournament,
            Self::Seed { entry, .. } | Self::Remove { entry } => club.category_of_entry(entry)?.tournament,
        };
        Ok(Demand::within(tournament, Permission::SetUp))
    }

    fn decide(&self, club: &Club, _: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        decision.emit(match *self {
            Self::CreateCategory { tournament, category, ref form } => {
                if club.category(category).is_ok() {
                    return Err(Refusal::IdTaken("category"));
                }
                let held = club.tournament(tournament)?.categories.len();
                Refusal::unless_room("categories in a tournament", held, MAX_CATEGORIES)?;
                let rules = club.check_rules(tournament, category, form)?;
                EntriesEvent::CategoryCreated { tournament, category, rules }
            }
            Self::EditCategory { category, ref form } => {
                let edited = club.category(category)?;
                let rules = club.check_rules(edited.tournament, category, form)?;
                edited.check_change(&rules)?;
                EntriesEvent::CategoryEdited { category, rules }
            }
            Self::RemoveCategory { category } => {
                let removed = club.category(category)?;
                removed.require_no_entries()?;
                EntriesEvent::CategoryRemoved { tournament: removed.tournament, category }
            }
            Self::Add { category, entry, ref people, seed } => {
                if club.entry_categories.contains_key(&entry) {
                    return Err(Refusal::IdTaken("entry"));
                }
                let entered = club.category(category)?;
                Refusal::unless_room("entries in a category", entered.entries.len(), MAX_ENTERED)?;
                club.check_people(entered, people)?;
                club.check_seed(entered, entry, seed)?;
                EntriesEvent::Added { category, entry, people: people.clone(), seed }
            }
            Self::Seed { entry, seed } => {
                let category = club.category_of_entry(entry)?;
                club.check_seed(category, entry, seed)?;
                EntriesEvent::Seeded { category: category.id, entry, seed }
            }
            Self::Remove { entry } => {
                let category = club.category_of_entry(entry)?;
                if category
                    .draw
                    .as_ref()
                    .is_some_and(|draw| draw.layout.entries().any(|drawn| drawn == entry))
                {
                    Err(EntriesRefusal::EntryIsDrawn(club.entry_name(category, entry)))?;
                }
                EntriesEvent::Removed {
                    category: category.id,
                    entry,
                    people: category.people(entry).to_vec(),
                }
            }
        });
        Ok(())
    }
}

impl Category {
    fn require_no_entries(&self) -> Result<(), EntriesRefusal> {
        self.entries
            .is_empty()
            .then_some(())
            .ok_or_else(|| EntriesRefusal::CategoryHasEntries(self.rules.name.clone()))
    }

    fn check_change(&self, new: &CategoryRules) -> Result<(), EntriesRefusal> {
        if new.discipline.players() != self.rules.discipline.players() {
            self.require_no_entries()?;
        }
        let mut played = self.fixtures().filter(|fixture| self.results.contains_key(&fixture.id));
        if played.any(|fixture| match fixture.slot {
            Slot::Group { .. } => new.group_scoring != self.rules.group_scoring,
            Slot::Knockout { .. } => {
                // Ranking the groups another way could change who should have played it.
                new.knockout_scoring != self.rules.knockout_scoring
                    || new.missed_match != self.rules.missed_match
            }
        }) {
            return Err(EntriesRefusal::ScoringInUse(self.rules.name.clone()));
        }
        Ok(())
    }
}

impl Club {
    fn check_rules(
        &self,
        within: TournamentId,
        id: CategoryId,
        form: &CategoryForm,
    ) -> Result<CategoryRules, Refusal> {
        let rules = form.check()?;
        let name = text::fold(&rules.name);
        match self
            .categories_of(self.tournament(within)?)
            .find(|it| it.id != id && text::fold(&it.rules.name) == name)
        {
            Some(namesake) => Err(EntriesRefusal::CategoryNameTaken(namesake.rules.name.clone()).into()),
            None => Ok(rules),
        }
    }

    fn check_people(&self, entered: &Category, people: &[PersonId]) -> Result<(), Refusal> {
        let category = || entered.rules.name.clone();
        let players = entered.rules.discipline.players();
        if people.len() != players || matches!(people, [one, other] if one == other) {
            Err(EntriesRefusal::WrongNumberOfPlayers { category: category(), players })?;
        }
        for &person in people {
            if self.roster.get(person)?.categories.contains(&entered.id) {
                Err(EntriesRefusal::AlreadyEntered {
                    person: self.roster.distinct_name(person),
                    category: category(),
                })?;
            }
        }
        let gender = |person| self.roster.profile(person).map_or(Gender::Unstated, |profile| profile.gender);
        if let (Discipline::Mixed, &[one, other]) = (entered.rules.discipline, people)
            && gender(one) == gender(other)
            && gender(one) != Gender::Unstated
        {
            Err(EntriesRefusal::NotAMixedPair(category()))?;
        }
        Ok(())
    }

    fn check_seed(&self, category: &Category, entry: EntryId, seed: Option<u16>) -> Result<(), Refusal> {
        let Some(seed) = seed else { return Ok(()) };
        Refusal::unless_within("seed", seed, 1, MAX_ENTRIES as u32)?;
        match category.entries.values().find(|other| other.id != entry && other.seed == Some(seed)) {
            Some(other) => {
                Err(EntriesRefusal::SeedTaken { seed, holder: self.entry_name(category, other.id) }.into())
            }
            None => Ok(()),
        }
    }
}
