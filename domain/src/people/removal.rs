//! The two ways that a record leaves the roster: merged into another, or erased.

use super::{PeopleEvent, PeopleRefusal};
use crate::{
    Club, Detail, DetailKey, PersonId, Refusal,
    access::{Grant, LinkEvent},
    decision::Decision,
    signup::Application,
    text,
};

impl Club {
    pub(super) fn decide_merge(
        &self,
        person: PersonId,
        into: PersonId,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        let (duplicate, kept) = (self.roster.get(person)?, self.roster.get(into)?);
        if person == into {
            Err(PeopleRefusal::MergedWithSelf)?;
        }
        if let Some(&both) = duplicate.categories.iter().find(|category| kept.categories.contains(category)) {
            Err(PeopleRefusal::BothEntered(self.category(both)?.rules.name.clone()))?;
        }
        if let (Some(duplicate), Some(kept)) = (self.roster.profile(person), self.roster.profile(into)) {
            decision.keep(Detail::Profile { person: into, profile: kept.filled_from(duplicate) });
        }
        decision.keep(Detail::Erased(DetailKey::Profile(person)));
        decision.emit(PeopleEvent::Merged { person, into });
        Ok(())
    }

    pub(super) fn merge(&mut self, person: PersonId, into: PersonId) {
        let Some(duplicate) = self.roster.people.get_mut(&person) else { return };
        duplicate.merged_into = Some(into);
        let entered = std::mem::take(&mut duplicate.categories);
        self.roster.people.entry(into).and_modify(|kept| kept.categories.extend(entered));

        if let Some(album) = self.albums.remove(&person) {
            self.albums.entry(into).or_default().absorb(album);
        }
        // They may have played in a category that they have since left, so every one is looked at.
        for category in self.categories.values_mut() {
            let in_entries = category.entries.values_mut().flat_map(|entry| &mut entry.people);
            let in_results =
                category.results.values_mut().flat_map(|it| it.result.people.0.iter_mut().flatten());
            let in_teams = category.league.iter_mut().flat_map(|league| league.people_mut());
            in_entries
                .chain(in_results)
                .chain(in_teams)
                .filter(|named| **named == person)
                .for_each(|named| *named = into);
        }
        for tournament in self.tournaments.values_mut() {
            if tournament.checked_in.remove(&person) {
                tournament.checked_in.insert(into);
            }
            if let Some(at) = tournament.day.arrivals.shift_remove(&person) {
                tournament.day.arrivals.insert(into, at);
            }
        }
    }

    /// Their profile goes, and so do notes and sign-ups that are about them or that mention them.
    pub(super) fn decide_erasure(
        &self,
        by: &Grant,
        person: PersonId,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        let profile = self.roster.profile(person).ok_or(Refusal::NotFound("person"))?;
        let traces: Vec<_> = [Some(&profile.name), profile.phone.as_ref(), profile.email.as_ref()]
            .into_iter()
            .flatten()
            .map(|it| text::fold(it))
            .collect();
        let mentions =
            |written: &str| traces.iter().any(|trace| text::has_phrase(&text::fold(written), trace));
        let is_them = |other: &PersonId| self.roster.surviving(*other) == person;

        let mut notes: Vec<_> = self
            .notes
            .iter()
            .filter(|(_, note)| note.about.iter().any(is_them) || mentions(&note.text))
            .map(|(&id, _)| id)
            .collect();
        for link in self.links.iter().filter(|link| link.grant.person.as_ref().is_some_and(is_them)) {
            notes.extend(link.label);
            if link.revoked_at.is_none() && link.grant.link != by.link {
                decision.emit(LinkEvent::Revoked { link: link.grant.link });
            }
        }
        notes.into_iter().for_each(|note| decision.keep(Detail::Erased(DetailKey::Note(note))));

        for (&id, application) in &self.signups.waiting {
            let mut kept: Application = application.clone();
            kept.wishes.iter_mut().for_each(|wish| drop(wish.partner.take_if(|partner| mentions(partner))));
            if kept.profile.shares_contact_with(profile) && mentions(&kept.profile.name) {
                self.decide_decline(id, decision)?;
            } else if kept != *application {
                decision.keep(Detail::Application { application: id, form: kept });
            }
        }
        decision.keep(Detail::Erased(DetailKey::Profile(person)));
        decision.emit(PeopleEvent::Erased { person });
        Ok(())
    }
}
