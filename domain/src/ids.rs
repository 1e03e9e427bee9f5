//! One UUID type per noun, so that a person's id cannot stand in for an entry's.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
        #[serde(transparent)]
        pub struct $name(pub Uuid);

        impl From<Uuid> for $name {
            fn from(uuid: Uuid) -> Self {
                Self(uuid)
            }
        }

        impl FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids!(
    ApplicationId,
    BatchId,
    LevelId,
    CategoryId,
    ClubId,
    CommandId,
    DrawId,
    EntryId,
    LinkId,
    MatchId,
    NoteId,
    NoticeId,
    PenaltyId,
    PersonId,
    RowId,
    TeamId,
    TieId,
    TournamentId,
    TurnId
);
