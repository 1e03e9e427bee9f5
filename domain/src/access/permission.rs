//! The permission table. The menu, the buttons, the refusal screens and the server all read it.

use strum::{IntoStaticStr, VariantArray};
use thiserror::Error;

use super::Role;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Permission {
    RunClub,
    SetUp,
    IssueLinks,
    IssueStaffLinks,
    RunDesk,
    Score,
    Officiate,
    KeepScore,
    CorrectResults,
    ReadRoster,
    ReadContacts,
    ReadAllEntries,
    RunTeams,
    ReadLineUps,
    KeepBooks,
    TakePayments,
    ReadDues,
    ReadHistory,
    ReadRatings,
    ImportResults,
    FollowOwnPlay,
    FollowPlay,
}

impl Permission {
    /// Who holds the permission, and the words for it in "A referee cannot ...".
    const fn row(self) -> (&'static [Role], &'static str) {
        use Role::*;
        match self {
            Self::RunClub => (
                &[Organizer],
                "start or close a tournament, set levels, export the club, or merge or erase people",
            ),
            Self::SetUp => (&[Organizer, CoOrganizer], "set up the tournament, its people or its draws"),
            Self::IssueLinks => (&[Organizer, CoOrganizer], "issue or revoke links"),
            Self::IssueStaffLinks => (&[Organizer], "issue or revoke links for that role"),
            Self::RunDesk => (&[Organizer, CoOrganizer], "plan the day or run the desk"),
            Self::KeepScore => (&[Organizer, CoOrganizer, Referee, Captain, Player], "keep a match's score"),
            Self::Score => (&[Organizer, CoOrganizer, Referee, Captain], "record results"),
            Self::Officiate => {
                (&[Organizer, CoOrganizer, Referee], "give cards, or take a match over from an official")
            }
            Self::CorrectResults => (&[Organizer, CoOrganizer], "correct results"),
            Self::ReadRoster => (&[Organizer, CoOrganizer, Treasurer], "see the club's players"),
            Self::ReadContacts => {
                (&[Organizer, CoOrganizer, Treasurer, Captain, Player], "see contact details")
            }
            Self::ReadAllEntries => (&[Organizer, CoOrganizer, Treasurer], "see entries before the draw"),
            Self::RunTeams => (&[Organizer, CoOrganizer, Captain], "manage teams"),
            Self::ReadLineUps => (&[Organizer, CoOrganizer, Captain, Player], "see line-ups"),
            Self::KeepBooks => {
                (&[Organizer, Treasurer], "keep the books, or open the ledger or the accounts")
            }
            Self::TakePayments => (&[Organizer, CoOrganizer, Treasurer], "take a payment"),
            Self::ReadDues => (&[Organizer, CoOrganizer, Treasurer, Captain], "see who has paid"),
            Self::ReadHistory => {
                (&[Organizer, CoOrganizer, Treasurer, Referee, Captain, Player], "see the history")
            }
            Self::ReadRatings => {
                (&[Organizer, CoOrganizer, Treasurer, Referee, Captain, Player], "see ratings")
            }
            Self::ImportResults => (&[Organizer], "import past results"),
            Self::FollowOwnPlay => (&[Player], "open a player's own pages"),
            Self::FollowPlay => (Role::VARIANTS, "follow play"),
        }
    }

    /// What it takes to issue or revoke a link of a role.
    pub const fn to_issue(role: Role) -> Self {
        match role {
            Role::Referee | Role::Captain | Role::Player => Self::IssueLinks,
            Role::Organizer | Role::CoOrganizer | Role::Treasurer | Role::Spectator => Self::IssueStaffLinks,
        }
    }
}

impl Role {
    pub fn may(self, permission: Permission) -> bool {
        permission.row().0.contains(&self)
    }

    pub fn require(self, permission: Permission) -> Result<(), Denied> {
        self.may(permission).then_some(()).ok_or(Denied::Forbidden(self, permission))
    }
}

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Denied {
    #[error("{}", forbidden(*.0, *.1))]
    Forbidden(Role, Permission),
    #[error("Your link does not cover this tournament. Ask its organizer for one that does.")]
    OtherTournament,
    #[error("That person's details are outside your link. An organizer can see and change them.")]
    OtherPerson,
    #[error("Your link is for {}, and this match is not there. The desk can call it there, or record it.", text::courts(.0))]
    OtherCourt(Vec<u16>),
    #[error("You are not in this match. Its players, a referee or the desk can score it.")]
    OtherMatch,
    #[error("That is another team's affair. Its captain or an organizer can see to it.")]
    OtherTeam,
    #[error("Players do not keep score this way in this tournament. Take your result to the desk.")]
    PlayersDoNotScore,
}

fn forbidden(role: Role, permission: Permission) -> String {
    let (holders, action) = permission.row();
    let holders = text::list(holders.iter().map(|holder| holder.with_article()), "or");
    format!("As {} you cannot {action}. That takes {holders}.", role.with_article())
}
