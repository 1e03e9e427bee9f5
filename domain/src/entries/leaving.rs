//! Entries going out of a category, and coming in to take their places.

use super::{Category, EntriesEvent, EntriesRefusal, Standing, command::EntryChange};
use crate::{
    Confirmation, EntryId, NoteId, Refusal,
    draw::Amendment,
    text::{self, MAX_NOTE_CHARS},
};

impl EntryChange<'_> {
    pub fn put_out(
        &mut self,
        entry: EntryId,
        to: Standing,
        reason: &str,
        confirmed: Option<&Confirmation>,
    ) -> Result<(), Refusal> {
        if self.category.entries[&entry].standing.is_out() {
            Err(EntriesRefusal::AlreadyOut(self.name(entry)))?;
        }
        let reason = text::optional("reason", reason, MAX_NOTE_CHARS)?;
        let reason = reason.map(|reason| self.decision.note(reason, self.category.people(entry)));
        self.decision.replay_upset(
            self.category,
            &self.category.supposing(|it| it.set_standing(entry, to)),
            confirmed,
            reason,
        )?;
        self.move_to(entry, to, reason);
        Ok(())
    }

    pub fn admit(&mut self, entry: EntryId, confirmed: Option<&Confirmation>) -> Result<(), Refusal> {
        let (category, admitted) = (self.category, &self.category.entries[&entry]);
        let needs_place =
            category.own_draw().is_some() && !category.is_drawn(entry) && category.is_complete(admitted);
        let late = needs_place.then(|| category.late_place(entry)).flatten();
        if needs_place && late.is_none() && admitted.standing == Standing::In {
            Err(EntriesRefusal::NoPlaceInDraw(self.name(entry)))?;
        }
        self.decision.replay_upset(
            category,
            &category.supposing(|it| it.set_standing(entry, Standing::In)),
            confirmed,
            None,
        )?;
        self.move_to(entry, Standing::In, None);
        late.into_iter().for_each(|late| self.decision.emit(late.event));
        Ok(())
    }

    pub fn replace(
        &mut self,
        entry: EntryId,
        stand_in: EntryId,
        confirmed: Option<&Confirmation>,
    ) -> Result<(), Refusal> {
        let category = self.category;
        if category.has_played(entry) {
            Err(EntriesRefusal::HasPlayed(self.name(entry)))?;
        }
        let is_free = stand_in != entry && !category.is_drawn(stand_in);
        if !category.entries.get(&stand_in).is_some_and(|it| is_free && category.is_complete(it)) {
            Err(EntriesRefusal::CannotStepIn(self.name(stand_in)))?;
        }
        let amended = category
            .amended(Amendment::Replaced { entry, stand_in }, |layout| layout.exchange(entry, stand_in));
        let after = amended
            .as_ref()
            .map_or(category, |amended| &amended.after)
            .supposing(|it| it.set_standing(stand_in, Standing::In));
        self.decision.replay_upset(category, &after, confirmed, None)?;
        if !category.entries[&entry].standing.is_out() {
            self.move_to(entry, Standing::Withdrawn, None);
        }
        self.move_to(stand_in, Standing::In, None);
        amended.into_iter().for_each(|amended| self.decision.emit(amended.event));
        Ok(())
    }

    pub fn remove(&mut self, entry: EntryId) -> Result<(), Refusal> {
        let category = self.category;
        if category.is_drawn(entry) {
            let closed_up = category.amended(Amendment::Removed(entry), |layout| layout.remove(entry));
            let closed_up = closed_up.filter(|amended| category.upset_by(&amended.after).next().is_none());
            self.decision
                .emit(closed_up.ok_or_else(|| EntriesRefusal::EntryIsDrawn(self.name(entry)))?.event);
        }
        self.decision.emit(EntriesEvent::Removed {
            category: category.id,
            entry,
            people: category.people(entry).to_vec(),
        });
        Ok(())
    }

    fn move_to(&mut self, entry: EntryId, to: Standing, reason: Option<NoteId>) {
        let from = self.category.entries[&entry].standing;
        if let Some(office) = self.club.office_of(self.category).filter(|_| to.is_out()) {
            office.unlock_without(self.category.people(entry)[0], None, self.decision);
        }
        if from != to {
            self.decision.emit(EntriesEvent::Moved { category: self.category.id, entry, from, to, reason });
        }
    }
}

impl Category {
    pub(crate) fn is_drawn(&self, entry: EntryId) -> bool {
        self.draw.iter().any(|draw| draw.layout.entries().any(|drawn| drawn == entry))
    }

    pub(crate) fn has_played(&self, entry: EntryId) -> bool {
        self.results.values().any(|recorded| recorded.result.sides.0.contains(&entry))
    }
}
