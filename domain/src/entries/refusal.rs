use strum::IntoStaticStr;
use thiserror::Error;

use crate::text;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum EntriesRefusal {
    #[error("This tournament already has a category called {0}. Choose another name.")]
    CategoryNameTaken(String),
    #[error("{0} has entries. Remove them first.")]
    CategoryHasEntries(String),
    #[error("That would change how results that stand in {0} were scored or reached.")]
    ScoringInUse(String),
    #[error("An entry in {category} is {}.", text::count(players, "player", "different players"))]
    WrongNumberOfPlayers { category: String, players: usize },
    #[error("{person} is already entered in {category}.")]
    AlreadyEntered { person: String, category: String },
    #[error("{0} is for a woman and a man. Choose another partner, or waive the limits with a reason.")]
    NotAMixedPair(String),
    #[error(
        "{person} {objection}, so cannot enter {category}. An organizer can waive its limits with a reason."
    )]
    OutsideLimits { person: String, objection: String, category: String },
    #[error("{holder} already holds seed {seed}. Choose another number, or clear that one first.")]
    SeedTaken { seed: u16, holder: String },
    #[error("No entry has a level for each of its players. Give people levels in Players first.")]
    NoLevels,
    #[error("No entry has all its players rated in this track. Seed by level or by hand.")]
    NoRatings,
    #[error("The draw cannot close up without {0}. Withdraw them instead, or let a reserve step in.")]
    EntryIsDrawn(String),
    #[error("{0} is already out.")]
    AlreadyOut(String),
    #[error("{0} has played, so nobody can take their place. Withdraw them instead.")]
    HasPlayed(String),
    #[error(
        "{0} cannot step in: a stand-in must be a full entry of the same category that is not in the draw."
    )]
    CannotStepIn(String),
    #[error(
        "The draw has no place left for {0}. They can step in for someone who has not played, or join a redraw."
    )]
    NoPlaceInDraw(String),
}
