//! Who may be in an entry.

use super::{Category, Discipline, EntriesEvent, EntriesRefusal, NewEntry, Standing, command::EntryChange};
use crate::{
    Club, EntryId, NoteId, PersonId, Refusal,
    people::{Gender, Profile},
    text::{self, MAX_NOTE_CHARS},
};

pub(crate) const MAX_ENTERED: usize = 10_000;

impl EntryChange<'_> {
    pub fn add(&mut self, new: &NewEntry) -> Result<(), Refusal> {
        let (category, &NewEntry { entry, ref people, seed, .. }) = (self.category, new);
        if self.club.entry_categories.contains_key(&entry) {
            return Err(Refusal::IdTaken("entry"));
        }
        Refusal::unless_room("entries in a category", category.entries.len(), MAX_ENTERED)?;
        self.check_seed(entry, seed)?;
        let waiver =
            self.check_people(people, &[], new.partner_wanted == Some(true), new.waiver.as_deref())?;
        let standing = if category.places_left() == 0 { Standing::Reserve } else { Standing::In };
        self.decision.emit(EntriesEvent::Added {
            category: category.id,
            entry,
            people: people.clone(),
            seed,
            standing,
            waiver,
        });
        if standing == Standing::In
            && people.len() == category.rules.discipline.players()
            && let Some(late) = category.late_place(entry)
        {
            self.decision.emit(late.event);
        }
        Ok(())
    }

    pub fn change_people(
        &mut self,
        entry: EntryId,
        people: &[PersonId],
        waiver: Option<&str>,
    ) -> Result<(), Refusal> {
        let (category, before) = (self.category.id, self.category.people(entry).to_vec());
        // Two who each wanted a partner become one entry.
        let alone = people.iter().filter_map(|&person| self.category.entry_of(person));
        let joined: Vec<_> =
            alone.filter(|other| other.id != entry && !self.category.is_complete(other)).collect();
        let free: Vec<_> = joined.iter().flat_map(|other| &other.people).chain(&before).copied().collect();
        let waiver = self.check_people(people, &free, !self.category.is_drawn(entry), waiver)?;
        for other in joined {
            self.decision.emit(EntriesEvent::Removed {
                category,
                entry: other.id,
                people: other.people.clone(),
            });
        }
        if before != people {
            self.decision.emit(EntriesEvent::Changed {
                category,
                entry,
                before,
                people: people.to_vec(),
                waiver,
            });
        }
        Ok(())
    }

    /// `free` are already in the category, and may move. Gives the waiver's note, if one was needed.
    fn check_people(
        &mut self,
        people: &[PersonId],
        free: &[PersonId],
        may_be_alone: bool,
        waiver: Option<&str>,
    ) -> Result<Option<NoteId>, Refusal> {
        let (roster, rules) = (&self.club.roster, &self.category.rules);
        let (category, players) = (rules.name.clone(), rules.discipline.players());
        let is_counted_right = people.len() == players || may_be_alone && people.len() == 1;
        if !is_counted_right || matches!(people, [one, other] if one == other) {
            return Err(EntriesRefusal::WrongNumberOfPlayers { category, players }.into());
        }
        let mut profiles = Vec::new();
        for &person in people {
            if roster.get(person)?.categories.contains(&self.category.id) && !free.contains(&person) {
                return Err(EntriesRefusal::AlreadyEntered {
                    person: roster.distinct_name(person),
                    category,
                }
                .into());
            }
            profiles.extend(roster.profile(person));
        }
        let waiver = text::optional("reason", waiver.unwrap_or_default(), MAX_NOTE_CHARS)?;
        match (self.club.check_eligible(self.category, &profiles), waiver) {
            (Ok(()), _) => Ok(None),
            (Err(_), Some(reason)) => Ok(Some(self.decision.note(reason, people))),
            (Err(objection), None) => Err(objection.into()),
        }
    }
}

impl Club {
    /// The objections that an organizer may waive.
    pub(crate) fn check_eligible(
        &self,
        entered: &Category,
        people: &[&Profile],
    ) -> Result<(), EntriesRefusal> {
        let category = || entered.rules.name.clone();
        if let Some((profile, objection)) =
            people.iter().find_map(|profile| Some((profile, self.objection(entered, profile)?)))
        {
            return Err(EntriesRefusal::OutsideLimits {
                person: profile.name.clone(),
                objection,
                category: category(),
            });
        }
        match (entered.rules.discipline, people) {
            (Discipline::Mixed, [one, other])
                if one.gender == other.gender && one.gender != Gender::Unstated =>
            {
                Err(EntriesRefusal::NotAMixedPair(category()))
            }
            _ => Ok(()),
        }
    }
}
