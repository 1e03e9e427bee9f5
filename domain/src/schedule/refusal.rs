use strum::IntoStaticStr;
use thiserror::Error;

use crate::draw::MatchNumber;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ScheduleRefusal {
    #[error("There is no court {court}. This tournament has courts 1 to {courts}.")]
    NoSuchCourt { court: u16, courts: u16 },
    #[error("Court {0} is closed. Open it first, or choose another.")]
    CourtClosed(u16),
    #[error("{number} is on court {court}. Record its result, or take it off, first.")]
    CourtTaken { court: u16, number: MatchNumber },
    #[error("{number} cannot go on. {reason}.")]
    PlayerBusy { number: MatchNumber, reason: String },
    #[error("{number} is held. {reason}. Call it early if they agree.")]
    MatchHeld { number: MatchNumber, reason: String },
    #[error("{0} is not on court. Call it first.")]
    NotCalled(MatchNumber),
    #[error("{0} is on court or over, so it has no place left in the plan.")]
    PastPlanning(MatchNumber),
    #[error("A session or a break must end after it starts. Check the one that starts {0}.")]
    EndsBeforeStart(String),
    #[error("The {0} is over a year from the tournament's start. Check its date.")]
    FarFromStart(&'static str),
    #[error("No stage is left that has not begun and is longer than that.")]
    NothingToShorten,
}
