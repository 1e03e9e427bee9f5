use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Organizer,
    CoOrganizer,
    Treasurer,
    Referee,
    Captain,
    Player,
    Spectator,
}

impl Role {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Organizer => "Organizer",
            Self::CoOrganizer => "Co-organizer",
            Self::Treasurer => "Treasurer",
            Self::Referee => "Referee",
            Self::Captain => "Captain",
            Self::Player => "Player",
            Self::Spectator => "Spectator",
        }
    }

    /// "an organizer", "a referee".
    pub fn with_article(self) -> String {
        let article = if self == Self::Organizer { "an" } else { "a" };
        format!("{article} {}", self.title().to_lowercase())
    }

    /// What the role is for, as told to someone who is offered it.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Organizer => "Runs the club and every tournament in it.",
            Self::CoOrganizer => "Runs this tournament: people, draws, courts and results.",
            Self::Treasurer => "Keeps this tournament's money, and sees its players' contact details.",
            Self::Referee => "Scores this tournament's matches on court.",
            Self::Captain => "Leads a team: drafts it, names its line-ups and scores its ties.",
            Self::Player => "Sees when and where they play next, and their results.",
            Self::Spectator => "Follows this tournament's draws and results.",
        }
    }

    /// Whether a link of this role means nothing without a person.
    pub const fn needs_person(self) -> bool {
        matches!(self, Self::Captain | Self::Player)
    }
}
