//! What the browser and the server say to each other, besides commands and views.

use domain::{ClubId, LinkId, access::Offer, tournament::TournamentHeading};
use json_patch::Patch;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Saved {
    /// The club's last event, once the command had been carried out.
    pub seq: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Invitation {
    pub url: String,
    pub secret: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ClaimRequest {
    /// A secret UUID, made by the device and kept for any retry.
    pub id: Uuid,
    pub secret: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Granted {
    pub club: ClubId,
    pub link: LinkId,
    /// For `Authorization: Bearer`.
    pub token: String,
    /// The personal link.
    pub url: String,
}

/// One of the links that a browser holds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Holding {
    pub club: ClubId,
    pub link: LinkId,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = HeldLink)]
pub struct Place {
    pub holding: Holding,
    pub offer: Offer,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct HostedClub {
    pub club: ClubId,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StartView {
    pub places: Vec<Place>,
    pub open_signup: bool,
    pub demo: Option<TournamentHeading>,
}

/// One message of a signed-in screen's live stream.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Update {
    Page(Value),
    Patch(Patch),
    Beat,
    Ended,
}

/// A player's invitation, to be printed.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Slip {
    pub name: String,
    pub url: String,
}
