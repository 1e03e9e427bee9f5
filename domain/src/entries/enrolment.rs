//! Entering many people in one decision, as an import or a sign-up does. It changes no draw.

use std::collections::HashMap;

use super::{Category, EntriesEvent, EntriesRefusal, MAX_ENTERED, Standing};
use crate::{
    CategoryId, Club, EntryId, NoteId, PersonId, Refusal,
    decision::Decision,
    people::{MAX_PEOPLE, Profile},
};

/// The club as it will be once the decision so far is applied.
pub(crate) struct Enrolment<'a> {
    club: &'a Club,
    pub decision: &'a mut Decision,
    profiles: HashMap<PersonId, Profile>,
    people_added: usize,
    categories: HashMap<CategoryId, Entered>,
}

struct Entered {
    of_person: HashMap<PersonId, (EntryId, Vec<PersonId>)>,
    entries: usize,
    /// How many more fit under the cap.
    places: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Enrolled {
    Added(Standing),
    /// Someone who wanted a partner now has one.
    Paired,
    AlreadyIn,
}

impl<'a> Enrolment<'a> {
    pub fn new(club: &'a Club, decision: &'a mut Decision) -> Self {
        Self { club, decision, profiles: HashMap::new(), people_added: 0, categories: HashMap::new() }
    }

    pub fn profile(&self, person: PersonId) -> Option<&Profile> {
        self.profiles.get(&person).or_else(|| self.club.roster.profile(person))
    }

    pub fn add_person(&mut self, profile: Profile) -> Result<PersonId, Refusal> {
        Refusal::unless_room(
            "people in a club",
            self.club.roster.people.len() + self.people_added,
            MAX_PEOPLE,
        )?;
        let person = self.decision.new_id();
        self.people_added += 1;
        self.profiles.insert(person, profile.clone());
        self.decision.add_person(person, profile);
        Ok(person)
    }

    /// Adds the details that a person lacks, and overwrites none.
    pub fn fill_in(&mut self, person: PersonId, details: &Profile) {
        if let Some(filled) = self
            .profile(person)
            .map(|known| known.filled_from(details))
            .filter(|it| Some(it) != self.profile(person))
        {
            self.profiles.insert(person, filled.clone());
            self.decision.edit_person(person, filled);
        }
    }

    /// One person alone in a doubles category wants a partner.
    pub fn enter(
        &mut self,
        category: &Category,
        people: &[PersonId],
        waiver: Option<NoteId>,
    ) -> Result<Enrolled, Refusal> {
        let entered = self.categories.entry(category.id).or_insert_with(|| Entered::of(category));
        let held: Vec<_> = people
            .iter()
            .filter_map(|person| Some((*person, entered.of_person.get(person)?.clone())))
            .collect();
        if held.iter().any(|(_, (_, others))| people.iter().all(|person| others.contains(person))) {
            return Ok(Enrolled::AlreadyIn);
        }
        if let Some((taken, _)) = held.iter().find(|(_, (_, others))| others.len() > 1) {
            let person = self.profile(*taken).map(|profile| profile.name.clone()).unwrap_or_default();
            return Err(
                EntriesRefusal::AlreadyEntered { person, category: category.rules.name.clone() }.into()
            );
        }
        let profiles: Vec<_> = people.iter().filter_map(|&person| self.profile(person)).collect();
        let waiver = match self.club.check_eligible(category, &profiles) {
            Ok(()) => None,
            Err(objection) => Some(waiver.ok_or(objection)?),
        };

        let (id, people) = (category.id, people.to_vec());
        let entered = self.categories.entry(id).or_insert_with(|| Entered::of(category));
        let mut alone = held.into_iter().map(|(_, entry)| entry);
        let (entry, enrolled) = if let Some((entry, before)) = alone.next() {
            alone.for_each(|(entry, people)| {
                self.decision.emit(EntriesEvent::Removed { category: id, entry, people })
            });
            self.decision.emit(EntriesEvent::Changed {
                category: id,
                entry,
                before,
                people: people.clone(),
                waiver,
            });
            (entry, Enrolled::Paired)
        } else {
            Refusal::unless_room("entries in a category", entered.entries, MAX_ENTERED)?;
            let (entry, standing) =
                (self.decision.new_id(), if entered.places == 0 { Standing::Reserve } else { Standing::In });
            (entered.entries, entered.places) = (entered.entries + 1, entered.places.saturating_sub(1));
            self.decision.emit(EntriesEvent::Added {
                category: id,
                entry,
                people: people.clone(),
                seed: None,
                standing,
                waiver,
            });
            (entry, Enrolled::Added(standing))
        };
        entered.of_person.extend(people.iter().map(|&person| (person, (entry, people.clone()))));
        Ok(enrolled)
    }
}

impl Entered {
    fn of(category: &Category) -> Self {
        let entries = category.entries.values();
        let of_person = entries
            .flat_map(|entry| entry.people.iter().map(|&person| (person, (entry.id, entry.people.clone()))));
        Self {
            of_person: of_person.collect(),
            entries: category.entries.len(),
            places: category.places_left(),
        }
    }
}
