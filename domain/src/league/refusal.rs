use strum::IntoStaticStr;
use thiserror::Error;

use super::Shortfall;
use crate::text;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum LeagueRefusal {
    #[error(
        "{0} cannot become a league. That takes a singles category with no draw, whose entries are its players."
    )]
    NotForTeams(String),
    #[error("{0} is played by teams. Its players enter singly, and it has fixtures in place of a draw.")]
    PlayedByTeams(String),
    #[error("Two matches of the tie are called {0}. Rename one.")]
    SlotRepeated(String),
    #[error("This league already has a team called {0}. Choose another name.")]
    TeamNameTaken(String),
    #[error("That takes at least {}. Add them in Teams and draft.", text::count(.0, "team", "teams"))]
    TooFewTeams(usize),
    #[error("The fixtures are made. Clear them first, or if a team is leaving, fold it.")]
    FixturesMade,
    #[error("{person} is already in {team}.")]
    InATeam { person: String, team: String },
    #[error("{person} is the captain of {team}. Choose another captain first.")]
    IsCaptain { person: String, team: String },
    #[error("{0} is in a squad. Release them from it in Teams and draft first, or withdraw the entry.")]
    EntryInSquad(String),
    #[error("{0} is withdrawn or on the waiting list. Admit them in Entries first.")]
    NotEntered(String),
    #[error("That is not a date. Give one like 2027-03-13.")]
    UnreadableDate,
    #[error("No draft is under way. An organizer starts one in Teams and draft.")]
    NoDraft,
    #[error("A draft is under way. End it first.")]
    DraftUnderWay,
    #[error("Nobody is left to share out. Enter more players first.")]
    PoolEmpty,
    #[error("It is the turn of {0}.")]
    NotYourTurn(String),
    #[error("{person} cannot be picked: {objection}.")]
    PickRefused { person: String, objection: String },
    #[error("Only the latest pick can be undone, and that is not it.")]
    NotLatestPick,
    #[error("{0}")]
    TooFewNights(Shortfall),
    #[error("{0} begins before the night before it has ended. Put the nights in order, and apart.")]
    NightsOverlap(String),
    #[error("Ties have been played, so those fixtures stay. Move a tie, or reverse its results first.")]
    TiesPlayed,
    #[error("{0} Play-offs wait for the final table.")]
    TableNotFinal(String),
    #[error("No teams are level on everything, so there are no lots to draw.")]
    NobodyLevel,
    #[error("That clashes with {0}. Choose another time, or other courts.")]
    TieClash(String),
    #[error("The teams of this tie are not known yet.")]
    TeamsUnknown,
    #[error("A line-up has a list of players for each of the tie's {0} matches. Reload to see them.")]
    WrongNumberOfSlots(usize),
    #[error(
        "{slot} takes {}, or nobody if it is conceded.",
        text::count(players, "player", "different players")
    )]
    SlotUnfilled { slot: String, players: usize },
    #[error("Someone named for {0} is not in the squad on the day of the tie.")]
    NotInSquad(String),
    #[error("{person} {objection}, so cannot play {slot}.")]
    NotEligible { person: String, objection: String, slot: String },
    #[error(
        "{person} is in {matches} matches, and the limit is {limit}. Choose someone else, or concede a match."
    )]
    TooManyMatches { person: String, matches: usize, limit: u8 },
    #[error("This line-up is locked. It can be unlocked until it is revealed.")]
    LineUpLocked,
    #[error("The line-ups have been revealed. Make a substitution instead.")]
    AlreadyRevealed,
    #[error("The deadline passed at {0}. Once the line-ups are revealed, a substitution can be made.")]
    DeadlinePassed(String),
    #[error("The line-ups have not been revealed yet.")]
    NotRevealed,
    #[error("{0} has begun, so its players cannot change.")]
    SlotBegun(String),
    #[error("{person} {objection}. That substitution needs an organizer's waiver.")]
    WaiverNeeded { person: String, objection: String },
    #[error("This tie is over.")]
    TieOver,
    #[error("This tie is not over yet.")]
    TieNotOver,
    #[error("The tie now stands at {0}–{1}. Check it, and confirm again.")]
    TieScoreChanged(u16, u16),
    #[error("An organizer has ruled on this tie, and the ruling is final.")]
    AlreadyRuled,
}
