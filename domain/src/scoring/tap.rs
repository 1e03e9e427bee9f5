//! What a scorer does. A match is a fold of these, and an undo is one more.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Game, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tap {
    /// Who serves to whom, by position in their sides: at the toss, for a new game, or to mend a mistake.
    Serve {
        side: Side,
        server: u8,
        receiver: u8,
    },
    SwapEnds,
    /// The side that won it.
    Rally(Side),
    Card {
        side: Side,
        card: Card,
    },
    Pause(Pause),
    /// Ends a pause, or cuts an interval short.
    Resume,
    /// A new shuttle.
    Shuttle,
    /// Picks a match up from a score.
    #[schema(value_type = Vec<[u8; 2]>)]
    Score(Vec<Game>),
    /// Cancels the last tap that still stands.
    Undo,
}

impl Tap {
    /// Whether it shows that the match has begun, as setting up the toss does not.
    pub const fn is_play(&self) -> bool {
        !matches!(self, Self::Serve { .. } | Self::SwapEnds | Self::Shuttle | Self::Undo)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    /// A warning.
    Yellow,
    /// A point and the serve to the opponents.
    Red,
    /// Disqualification.
    Black,
}

impl Card {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Yellow => "Yellow card",
            Self::Red => "Red card",
            Self::Black => "Black card",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    Injury,
    Suspended,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TimedTap {
    pub tap: Tap,
    /// On the scorer's device, in milliseconds since 1970.
    pub at_ms: i64,
}

/// The taps that no undo has cancelled.
pub fn standing(taps: &[TimedTap]) -> Vec<&TimedTap> {
    let mut standing = Vec::new();
    for timed in taps {
        match timed.tap {
            Tap::Undo => _ = standing.pop(),
            _ => standing.push(timed),
        }
    }
    standing
}
