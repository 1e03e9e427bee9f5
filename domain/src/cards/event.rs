use serde::{Deserialize, Serialize};

use super::album::Opened;
use crate::{
    Club, Logged, PersonId,
    event::Apply,
    history::{Telling, Topic},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CardEvent {
    /// It stays open, whatever becomes of its match's result.
    #[serde(rename = "card.opened")]
    Opened { owner: PersonId, card: Opened },
    /// Each with the XP of its copy.
    #[serde(rename = "card.placed")]
    Placed { owner: PersonId, cards: Vec<(PersonId, u32)> },
    #[serde(rename = "card.celebrated")]
    Celebrated { owner: PersonId, xp: u32 },
}

impl CardEvent {
    fn owner(&self) -> PersonId {
        let (Self::Opened { owner, .. } | Self::Placed { owner, .. } | Self::Celebrated { owner, .. }) =
            *self;
        owner
    }
}

impl Apply for CardEvent {
    fn apply(&self, club: &mut Club, _: &Logged) {
        let album = club.albums.entry(self.owner()).or_default();
        match *self {
            Self::Opened { card, .. } => album.opened.push(card),
            Self::Placed { ref cards, .. } => album.placed.extend(cards),
            Self::Celebrated { xp, .. } => album.celebrated_xp = xp,
        }
    }

    fn topic(&self, _: &Club) -> Topic {
        Topic::Album(self.owner())
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        Telling::from(match self {
            Self::Opened { card, .. } => format!("Opened the card of {}", club.roster.name(card.person)),
            Self::Placed { cards, .. } => {
                format!("Placed {}", crate::text::count(cards.len(), "card", "cards"))
            }
            Self::Celebrated { xp, .. } => format!("Reached the {} tier", super::Tier::of(*xp).title()),
        })
    }
}
