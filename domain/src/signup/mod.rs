//! The public entry form, and the organizer's approval of what comes through it.
//!
//! An application touches nothing on the roster, and its link grants nothing, until it is approved.

mod application;
mod approval;
mod command;
mod event;
mod view;

use std::collections::HashMap;

pub use application::{Application, ApplicationForm, Wish};
pub use command::{SignupCommand, SignupRefusal};
pub use event::SignupEvent;
use indexmap::IndexMap;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
pub use view::{ApplicationRow, EntryForm, FormCategory, Namesake, SignupView};

use crate::{ApplicationId, LinkId, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Window {
    Closed,
    Open { until: Option<Timestamp> },
}

#[derive(Debug, Default)]
pub(crate) struct Signups {
    /// In the order that they came.
    pub received: IndexMap<ApplicationId, Received>,
    /// The details of those not yet answered. They are erased with the answer.
    pub waiting: HashMap<ApplicationId, Application>,
}

#[derive(Debug)]
pub(crate) struct Received {
    pub tournament: TournamentId,
    /// Becomes a player's link on approval.
    pub link: LinkId,
    pub at: Timestamp,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Waiting,
    Approved,
    Declined,
}
