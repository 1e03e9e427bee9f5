//! A club's first events: the club, its organizer, and the organizer's link.

use jiff::tz::{TimeZone, TimeZoneDatabase};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    Club, Detail, Digest, Logged, Outcome, Refusal,
    access::{LinkEvent, Role},
    decision::Decision,
    event::Apply,
    history::{Telling, Topic},
    money::Currency,
    people::{PeopleEvent, Profile},
    text::{self, MAX_NAME_CHARS},
    tournament::TournamentRefusal,
};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct NewClub {
    /// A secret UUID. Sending the same one again gives the same club and token.
    pub id: Option<Uuid>,
    pub name: String,
    /// The organizer's name.
    pub organizer: String,
    /// An ISO 4217 code, such as `EUR`.
    pub currency: String,
    /// An IANA name, such as `Europe/Dublin`.
    pub time_zone: String,
}

impl NewClub {
    /// `token` is the digest of the organizer's personal link.
    pub fn decide(&self, token: Digest, seed: u64) -> Result<Outcome, Refusal> {
        let name = text::required("club's name", &self.name, MAX_NAME_CHARS)?;
        let organizer = text::required("organizer's name", &self.organizer, MAX_NAME_CHARS)?;
        let currency =
            Currency::of(&self.currency.trim().to_uppercase()).ok_or(TournamentRefusal::UnknownCurrency)?;
        find_time_zone(&self.time_zone).ok_or(TournamentRefusal::UnknownTimeZone)?;

        let mut decision = Decision::new(seed);
        let (person, link) = (decision.new_id(), decision.new_id());
        let time_zone = self.time_zone.clone();
        decision.emit(ClubEvent::Created { name, currency: currency.code, time_zone });
        decision.emit(PeopleEvent::Added { person });
        decision.keep(Detail::Profile { person, profile: Profile { name: organizer, ..Profile::default() } });
        let role = Role::Organizer;
        decision.emit(LinkEvent::Issued { link, role, tournament: None, person: Some(person), label: None });
        decision.emit(LinkEvent::Accepted { link });
        decision.keep(Detail::Token { link, digest: token });
        Ok(decision.outcome)
    }
}

fn find_time_zone(name: &str) -> Option<TimeZone> {
    TimeZoneDatabase::bundled().get(name).ok()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClubEvent {
    #[serde(rename = "club.created")]
    Created { name: String, currency: String, time_zone: String },
}

impl Apply for ClubEvent {
    fn apply(&self, club: &mut Club, _: &Logged) {
        let Self::Created { name, currency, time_zone } = self;
        club.currency = Currency::of(currency).unwrap_or_default();
        club.name.clone_from(name);
        club.time_zone = find_time_zone(time_zone).unwrap_or(TimeZone::UTC);
    }

    fn topic(&self, _: &Club) -> Topic {
        Topic::Club
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        format!("Started the club {}", club.name).into()
    }
}
