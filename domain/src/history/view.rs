//! One tournament's history, in sentences. The log is in the store, so the server brings the events.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Reversal, Telling};
use crate::{Logged, Refusal, access::Permission, page::Viewer};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct HistoryView {
    /// Latest first.
    pub lines: Vec<HistoryLine>,
    /// Where to read on from, unless the start has been reached.
    pub older: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct HistoryLine {
    pub seq: u64,
    pub when: String,
    pub who: String,
    pub sentence: String,
    pub reason: Option<String>,
    /// Present if it can be taken back, by this viewer.
    pub reversal: Option<Reversal>,
}

impl Viewer<'_> {
    /// The event that started the tournament. Its history goes back no further.
    pub fn first_seq(self) -> u64 {
        self.tournament.first_seq
    }

    pub fn history_lines(self, events: &[Logged]) -> Result<Vec<HistoryLine>, Refusal> {
        let Self { club, grant, tournament } = self;
        grant.role.require(Permission::ReadHistory)?;
        let is_elsewhere = |logged: &Logged| {
            logged.event.rules().topic(club).tournament().is_some_and(|other| other != tournament.id)
        };
        let line = |logged: &Logged| {
            let Telling { sentence, reason, reversal } = logged.event.rules().tell(club, logged);
            let may_send = |reversal: &Reversal| {
                club.authorize_command(grant, &reversal.clone().command(String::new())).is_ok()
            };
            HistoryLine {
                seq: logged.seq,
                when: club.local(logged.at, "%-d %b, %H:%M"),
                who: club.actor_name(logged.actor),
                sentence,
                // A reason is a note among staff, and may be about someone else.
                reason: reason
                    .filter(|_| grant.role.may(Permission::SetUp) || grant.role.may(Permission::KeepBooks)),
                reversal: reversal.filter(may_send),
            }
        };
        Ok(events
            .iter()
            .rev()
            .filter(|logged| {
                logged.event.is_worth_telling() && !is_elsewhere(logged) && club.may_read(grant, logged)
            })
            .map(line)
            .collect())
    }
}
