use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{CardEvent, Tier, album::Opened};
use crate::{
    Club, MatchId, PersonId, Refusal,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
};

/// Each is about the sender's own album, and changes nothing if another device has done it already.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum CardCommand {
    /// Turns over the card of someone in a match that the sender has finished.
    #[serde(rename = "card.open")]
    Open {
        #[serde(rename = "match")]
        id: MatchId,
        person: PersonId,
    },
    #[serde(rename = "card.place")]
    Place { people: Vec<PersonId> },
    /// The sender has seen that their own card has a new tier.
    #[serde(rename = "card.celebrate")]
    Celebrate,
}

impl CardCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        None
    }
}

impl Decide for CardCommand {
    fn demand(&self, _: &Club) -> Result<Demand, Refusal> {
        Ok(Demand::anywhere(Permission::FollowOwnPlay))
    }

    fn decide(&self, club: &Club, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let owner = club.roster.get(grant.person.ok_or(Refusal::NotFound("person"))?)?.id;
        let album = club.album(owner);
        match *self {
            Self::Open { id, person } if !album.has_opened(id, person) => {
                let recorded = club.category_of_match(id).ok().and_then(|category| category.results.get(&id));
                let earned =
                    recorded.into_iter().flat_map(|it| album.unopened(id, it)).find(|it| it.0 == person);
                let (_, relation) = earned.ok_or(Refusal::NotFound("card"))?;
                decision.emit(CardEvent::Opened {
                    owner,
                    card: Opened { id, person, relation, xp: club.xp(person) },
                });
            }
            Self::Place { ref people } => {
                people.iter().try_for_each(|person| {
                    album.held.get(person).map(drop).ok_or(Refusal::NotFound("card"))
                })?;
                let pending =
                    album.held.iter().filter(|(person, held)| held.is_pending() && people.contains(person));
                let cards: Vec<_> = pending.map(|(&person, held)| (person, held.xp)).collect();
                if !cards.is_empty() {
                    decision.emit(CardEvent::Placed { owner, cards });
                }
            }
            Self::Celebrate if Tier::of(club.xp(owner)) > album.celebrated => {
                decision.emit(CardEvent::Celebrated { owner, xp: club.xp(owner) });
            }
            Self::Open { .. } | Self::Celebrate => {}
        }
        Ok(())
    }
}
