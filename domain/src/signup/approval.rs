//! Turning an application into a person and their entries.

use super::{Application, Received, SignupEvent, SignupRefusal};
use crate::{
    ApplicationId, Club, Detail, DetailKey, PersonId, Refusal, TournamentId,
    access::{LinkEvent, Role},
    decision::Decision,
    entries::{Category, Enrolment},
    people::Profile,
    text::{self, MAX_NOTE_CHARS},
};

/// Whom the partner named on a form turns out to be.
pub(super) enum Partner {
    Known(PersonId),
    New,
    /// They play with someone else, or several people have the name.
    Unavailable,
}

impl Club {
    pub(super) fn waiting_in(
        &self,
        tournament: TournamentId,
    ) -> impl Iterator<Item = (ApplicationId, &Received, &Application)> {
        let here =
            self.signups.received.iter().filter(move |(_, received)| received.tournament == tournament);
        here.filter_map(|(&id, received)| Some((id, received, self.signups.waiting.get(&id)?)))
    }

    fn unanswered(&self, id: ApplicationId) -> Result<(&Received, &Application), SignupRefusal> {
        self.signups
            .received
            .get(&id)
            .zip(self.signups.waiting.get(&id))
            .ok_or(SignupRefusal::AlreadyAnswered)
    }

    pub(crate) fn decide_decline(
        &self,
        application: ApplicationId,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        let (&Received { tournament, .. }, _) = self.unanswered(application)?;
        decision.emit(SignupEvent::Declined { tournament, application });
        decision.keep(Detail::Erased(DetailKey::Application(application)));
        Ok(())
    }

    /// `known` is who on the roster this is, and whether the entrant's link is to become theirs.
    pub(super) fn decide_approval(
        &self,
        application: ApplicationId,
        known: Option<(PersonId, bool)>,
        waiver: Option<&str>,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        let (&Received { tournament, link, .. }, form) = self.unanswered(application)?;
        let mut enrolment = Enrolment::new(self, decision);
        let (person, gets_link) = match known {
            Some((person, gets_link)) => (self.roster.get(person)?.id, gets_link),
            None => (enrolment.add_person(form.profile.clone())?, true),
        };
        // Only an entrant whom the organizer vouches for may add to someone's details.
        if gets_link {
            enrolment.fill_in(person, &form.profile);
        }
        let waiver = text::optional("reason", waiver.unwrap_or_default(), MAX_NOTE_CHARS)?;
        let waiver = waiver.map(|reason| enrolment.decision.note(reason, &[person]));

        let mut new_partners = Vec::new();
        for wish in &form.wishes {
            let Ok(category) = self.category(wish.category) else { continue };
            let partner =
                match wish.partner.as_ref().map(|name| (name, self.partner(category, name, Some(person)))) {
                    None | Some((_, Partner::Unavailable)) => None,
                    Some((_, Partner::Known(partner))) => Some(partner),
                    Some((name, Partner::New)) => {
                        Some(match new_partners.iter().find(|(folded, _)| *folded == text::fold(name)) {
                            Some(&(_, partner)) => partner,
                            None => {
                                let partner = enrolment
                                    .add_person(Profile { name: name.clone(), ..Profile::default() })?;
                                new_partners.push((text::fold(name), partner));
                                partner
                            }
                        })
                    }
                };
            let people: Vec<_> = [person].into_iter().chain(partner).collect();
            enrolment.enter(category, &people, waiver)?;
        }

        if gets_link {
            let (role, tournament, person) = (Role::Player, Some(tournament), Some(person));
            decision.emit(LinkEvent::Issued { link, role, tournament, person, label: None });
            decision.emit(LinkEvent::Accepted { link });
        }
        decision.emit(SignupEvent::Approved { tournament, application, person });
        decision.keep(Detail::Erased(DetailKey::Application(application)));
        Ok(())
    }

    pub(super) fn partner(&self, category: &Category, name: &str, entrant: Option<PersonId>) -> Partner {
        let is_free = |partner| {
            category
                .entry_of(partner)
                .is_none_or(|it| it.people.len() == 1 || entrant.is_some_and(|own| it.people.contains(&own)))
        };
        match *self.roster.named(&text::fold(name)) {
            [] => Partner::New,
            [only] if Some(only) != entrant && is_free(only) => Partner::Known(only),
            _ => Partner::Unavailable,
        }
    }
}
