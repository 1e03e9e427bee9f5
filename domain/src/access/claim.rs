//! Looking at a link, and accepting it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Link, LinkEvent, LinkRefusal, Role};
use crate::{Club, Detail, Digest, LinkId, Outcome, Refusal, signup::Answer, tournament::TournamentHeading};

/// The secret that a device presents, and the token that accepting it as an invitation would give.
pub struct Claim {
    pub secret: Digest,
    pub token: Digest,
}

/// What a link says before anyone acts on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Peek {
    /// An invitation that nobody has accepted.
    Offered(Offer),
    /// An invitation that this device has accepted.
    Granted(Offer),
    /// A personal link, which signs in any device.
    Personal(Offer),
    /// The link of a sign-up that has not been given a role.
    SignedUp(Answer),
    Taken,
    Revoked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Offer {
    pub club: String,
    pub tournament: Option<TournamentHeading>,
    pub role: Role,
    pub holder: String,
    pub inviter: String,
}

impl Club {
    pub fn peek(&self, claim: &Claim) -> Result<(LinkId, Peek), Refusal> {
        let personal = self.links.of_token(&claim.secret);
        let invited = self.links.invitations.get(&claim.secret).copied();
        let id = personal.or(invited).ok_or(Refusal::NotFound("link"))?;
        let Ok(link) = self.links.get(id) else {
            let signed_up = self.signups.received.values().find(|received| received.link == id);
            return Ok((id, Peek::SignedUp(signed_up.ok_or(Refusal::NotFound("link"))?.answer)));
        };
        let peek = match link {
            Link { revoked_at: Some(_), .. } => Peek::Revoked,
            Link { accepted_at: None, .. } => Peek::Offered(self.offer(link)),
            _ if personal.is_some() => Peek::Personal(self.offer(link)),
            _ if self.links.of_token(&claim.token) == Some(id) => Peek::Granted(self.offer(link)),
            _ => Peek::Taken,
        };
        Ok((id, peek))
    }

    /// Accepting again from the same device changes nothing, and succeeds.
    pub fn accept(&self, claim: &Claim) -> Result<Outcome, Refusal> {
        match self.peek(claim)? {
            (link, Peek::Offered(_)) => Ok(Outcome {
                events: vec![LinkEvent::Accepted { link }.into()],
                details: vec![Detail::Token { link, digest: claim.token.clone() }],
            }),
            (_, Peek::Granted(_) | Peek::Personal(_)) => Ok(Outcome::default()),
            (_, Peek::SignedUp(_)) => Err(LinkRefusal::NoRole.into()),
            (_, Peek::Taken) => Err(LinkRefusal::Taken.into()),
            (_, Peek::Revoked) => Err(LinkRefusal::Revoked.into()),
        }
    }

    pub fn offer(&self, link: &Link) -> Offer {
        let tournament = link.grant.tournament.and_then(|id| self.tournament(id).ok());
        Offer {
            club: self.name.clone(),
            tournament: tournament.map(|tournament| self.heading(tournament)),
            role: link.grant.role,
            holder: self.holder(&link.grant),
            inviter: self.actor_name(link.issued_by),
        }
    }
}
