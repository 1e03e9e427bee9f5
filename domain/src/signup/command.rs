use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;
use utoipa::ToSchema;
use uuid::Uuid;

use super::SignupEvent;
use crate::{
    ApplicationId, Club, PersonId, Refusal, TournamentId,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
};

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SignupRefusal {
    #[error("Sign-up is closed. Ask the organizer whether a late entry is possible.")]
    SignupClosed,
    #[error("Give a phone number or an e-mail address, so that the organizer can reach you.")]
    ContactNeeded,
    #[error("Tick at least one category.")]
    CategoryNeeded,
    #[error("That sign-up has already been answered.")]
    AlreadyAnswered,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum SignupCommand {
    /// Opens the entry form, or moves its deadline. That is RFC 3339, or a time on the club's clock.
    #[serde(rename = "signup.open")]
    Open { tournament: TournamentId, deadline: Option<String> },
    #[serde(rename = "signup.close")]
    Close { tournament: TournamentId },
    #[serde(rename = "signup.approve")]
    Approve {
        application: ApplicationId,
        /// Who on the roster this is. Without it, the entrant is added as someone new.
        person: Option<PersonId>,
        /// Whether the entrant's link becomes that person's own. It never does unless asked.
        give_link: Option<bool>,
        /// The reason for waiving a category's limits.
        waiver: Option<String>,
    },
    #[serde(rename = "signup.decline")]
    Decline { application: ApplicationId },
}

impl SignupCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        None
    }
}

impl Decide for SignupCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        let tournament = match *self {
            Self::Open { tournament, .. } | Self::Close { tournament } => club.tournament(tournament)?.id,
            Self::Approve { application, .. } | Self::Decline { application } => {
                club.signups.received.get(&application).ok_or(Refusal::NotFound("sign-up"))?.tournament
            }
        };
        Ok(Demand::within(tournament, Permission::SetUp))
    }

    fn decide(&self, club: &Club, _: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        match *self {
            Self::Open { tournament, ref deadline } => {
                let deadline = deadline.as_deref().filter(|typed| !typed.is_empty());
                let until = deadline.map(|typed| club.read_time("deadline", typed)).transpose()?;
                decision.emit(SignupEvent::Opened { tournament, until });
            }
            Self::Close { tournament } => decision.emit(SignupEvent::Closed { tournament }),
            Self::Approve { application, person, give_link, ref waiver } => {
                club.decide_approval(
                    application,
                    person.map(|it| (it, give_link == Some(true))),
                    waiver.as_deref(),
                    decision,
                )?;
            }
            Self::Decline { application } => club.decide_decline(application, decision)?,
        }
        Ok(())
    }
}
