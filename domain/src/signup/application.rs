//! What an entrant sends.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{SignupEvent, SignupRefusal, Window};
use crate::{
    CategoryId, Club, Detail, Digest, Outcome, Refusal, TournamentId,
    decision::Decision,
    people::{Profile, ProfileChanges},
    text::{self, MAX_NAME_CHARS},
    tournament::Tournament,
};

const MAX_WAITING: usize = 2_000;

pub struct ApplicationForm {
    pub details: ProfileChanges,
    pub wishes: Vec<Wish>,
}

/// The checked form of an [`ApplicationForm`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Application {
    pub profile: Profile,
    pub wishes: Vec<Wish>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    pub category: CategoryId,
    /// In doubles, none means that a partner is wanted.
    pub partner: Option<String>,
}

impl Tournament {
    pub(super) fn takes_signups(&self, now: Timestamp) -> bool {
        !self.is_closed
            && matches!(self.signup, Window::Open { until } if until.is_none_or(|until| now < until))
    }
}

impl Club {
    /// `token` is the digest of the entrant's personal link. The answer never depends on who is on the
    /// roster, and sending the same form again changes nothing.
    pub fn sign_up(
        &self,
        id: TournamentId,
        form: &ApplicationForm,
        token: Digest,
        now: Timestamp,
        seed: u64,
    ) -> Result<Outcome, Refusal> {
        if self.links.of_token(&token).is_some() {
            return Ok(Outcome::default());
        }
        let tournament = self.tournament(id)?;
        if !tournament.takes_signups(now) {
            Err(SignupRefusal::SignupClosed)?;
        }
        Refusal::unless_room("sign-ups waiting for an answer", self.waiting_in(id).count(), MAX_WAITING)?;
        let profile = self.check_profile(&form.details, &Profile::default())?;
        if profile.phone.is_none() && profile.email.is_none() {
            Err(SignupRefusal::ContactNeeded)?;
        }
        let mut wishes = Vec::new();
        for category in self.categories_of(tournament) {
            let Some(wish) = form.wishes.iter().find(|wish| wish.category == category.id) else { continue };
            self.check_eligible(category, &[&profile])?;
            let partner = text::optional(
                "partner's name",
                wish.partner.as_deref().unwrap_or_default(),
                MAX_NAME_CHARS,
            )?;
            let is_partner =
                |name: &String| category.rules.discipline.players() == 2 && !text::means_nobody(name);
            wishes.push(Wish { category: category.id, partner: partner.filter(is_partner) });
        }
        if wishes.is_empty() {
            Err(SignupRefusal::CategoryNeeded)?;
        }

        let mut decision = Decision::new(seed);
        let (application, link) = (decision.new_id(), decision.new_id());
        decision.emit(SignupEvent::Received { tournament: id, application, link });
        decision.keep(Detail::Application { application, form: Application { profile, wishes } });
        decision.keep(Detail::Token { link, digest: token });
        Ok(decision.outcome)
    }
}
