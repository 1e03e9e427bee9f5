use std::{
    borrow::Cow,
    collections::{HashMap, hash_map::Entry},
    sync::OnceLock,
};

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Level, Profile};
use crate::{CategoryId, Club, PersonId, Refusal, TournamentId, text};

#[derive(Debug)]
pub struct Person {
    pub id: PersonId,
    /// The tournament whose staff added them, if it was not an organizer.
    pub added_in: Option<TournamentId>,
    pub categories: Vec<CategoryId>,
    pub merged_into: Option<PersonId>,
}

pub const HUES: u8 = 8;

/// The club that someone plays for, and the colour of its crest.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct Affiliation {
    pub name: String,
    /// From 1 to 8.
    pub hue: u8,
}

#[derive(Debug, Default)]
pub struct Roster {
    pub(crate) people: IndexMap<PersonId, Person>,
    pub(crate) levels: Vec<Level>,
    /// Each profile, with its folded name.
    profiles: HashMap<PersonId, (Profile, String)>,
    by_folded_name: HashMap<String, Vec<PersonId>>,
    /// In the order that they first appear, which deals the hues out evenly.
    affiliations: OnceLock<IndexSet<String>>,
}

impl Roster {
    /// Someone who has been neither merged away nor erased.
    /// Erased and merged people too.
    pub fn ever_added(&self) -> impl Iterator<Item = PersonId> {
        self.people.keys().copied()
    }

    pub fn get(&self, person: PersonId) -> Result<&Person, Refusal> {
        self.people
            .get(&person)
            .filter(|_| self.profiles.contains_key(&person))
            .ok_or(Refusal::NotFound("person"))
    }

    /// The record that a person has been merged into, or else their own.
    pub(crate) fn surviving(&self, person: PersonId) -> PersonId {
        self.people.get(&person).and_then(|it| it.merged_into).map_or(person, |into| self.surviving(into))
    }

    pub fn profile(&self, person: PersonId) -> Option<&Profile> {
        self.profiles.get(&person).map(|(profile, _)| profile)
    }

    /// Someone who has been erased gets a neutral label, numbered so that two can be told apart.
    pub fn name(&self, person: PersonId) -> Cow<'_, str> {
        let person = self.surviving(person);
        let neutral =
            || format!("Former player {}", self.people.get_index_of(&person).unwrap_or_default()).into();
        self.profile(person).map_or_else(neutral, |profile| profile.name.as_str().into())
    }

    pub fn affiliation(&self, person: PersonId) -> Option<&str> {
        self.profile(person)?.affiliation.as_deref()
    }

    pub(crate) fn crest(&self, person: PersonId) -> Option<Affiliation> {
        let in_order =
            || self.people.keys().filter_map(|&id| self.affiliation(id)).map(str::to_owned).collect();
        let (position, name) = self.affiliations.get_or_init(in_order).get_full(self.affiliation(person)?)?;
        Some(Affiliation { name: name.clone(), hue: (position % usize::from(HUES)) as u8 + 1 })
    }

    /// The name, with the affiliation where someone else has the same one.
    pub fn distinct_name(&self, person: PersonId) -> String {
        match self.profiles.get(&person) {
            Some((Profile { name, affiliation: Some(affiliation), .. }, folded))
                if self.named(folded).len() > 1 =>
            {
                format!("{name} ({affiliation})")
            }
            _ => self.name(person).into_owned(),
        }
    }

    /// For whatever the public may come to see: "A. L." for someone who is shown by initials.
    pub(crate) fn initials(&self, person: PersonId) -> Option<String> {
        let profile = self.profile(self.surviving(person)).filter(|profile| profile.by_initials)?;
        let starts = profile.name.split(' ').filter_map(|word| word.chars().find(|c| c.is_alphanumeric()));
        Some(starts.map(|letter| format!("{letter}.")).collect::<Vec<_>>().join(" "))
    }

    pub(crate) fn shown_name(&self, person: PersonId) -> String {
        self.initials(person).unwrap_or_else(|| self.distinct_name(person))
    }

    pub(crate) fn named(&self, folded_name: &str) -> &[PersonId] {
        self.by_folded_name.get(folded_name).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn alphabetical(&self) -> Vec<(&Person, &Profile)> {
        let mut people: Vec<_> = self
            .people
            .values()
            .filter_map(|person| Some((person, self.profiles.get(&person.id)?)))
            .collect();
        people.sort_by_key(|&(_, (_, folded))| folded);
        people.into_iter().map(|(person, (profile, _))| (person, profile)).collect()
    }

    pub(super) fn add(&mut self, person: Person) {
        self.affiliations.take();
        self.people.insert(person.id, person);
    }

    pub(crate) fn set_profile(&mut self, person: PersonId, profile: Profile) {
        self.erase_profile(person);
        let folded = text::fold(&profile.name);
        self.profiles.insert(person, (profile, folded.clone()));
        let namesakes = self.by_folded_name.entry(folded).or_default();
        // Sorted, so that the order does not depend on how the rows were loaded.
        namesakes.insert(namesakes.partition_point(|&namesake| namesake < person), person);
    }

    pub(crate) fn erase_profile(&mut self, person: PersonId) {
        self.affiliations.take();
        if let Some((_, folded)) = self.profiles.remove(&person)
            && let Entry::Occupied(mut namesakes) = self.by_folded_name.entry(folded)
        {
            namesakes.get_mut().retain(|&namesake| namesake != person);
            if namesakes.get().is_empty() {
                namesakes.remove();
            }
        }
    }
}

impl Club {
    pub(crate) fn plays_in(&self, person: PersonId, tournament: TournamentId) -> bool {
        let is_in_it =
            |&category| self.category(category).is_ok_and(|category| category.tournament == tournament);
        self.roster.get(person).is_ok_and(|person| person.categories.iter().any(is_in_it))
    }
}
