//! Moving a tie, conceding it, and agreeing its result.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    LeagueRefusal, Office, TieEvent,
    state::Tie,
    state::{Dispute, Sitting},
};
use crate::{
    Refusal, TeamId, TieId,
    access::{Grant, Permission},
    decision::Decision,
    scoring::BySide,
    text::{self, MAX_NOTE_CHARS},
};

league_command!(TieCommand, TieAct);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum TieAct {
    #[serde(rename = "tie.move")]
    Move {
        tie: TieId,
        /// RFC 3339, or without an offset, on the club's own clock.
        starts_at: String,
        /// Empty keeps the courts that it has.
        #[serde(default)]
        courts: Vec<u16>,
        /// Has both captains name their line-ups afresh. None of its matches may have begun.
        resets_line_ups: Option<bool>,
    },
    /// Matches that have been played stand, and the rest go to the other team.
    #[serde(rename = "tie.concede")]
    Concede { tie: TieId, team: TeamId },
    /// Takes a concession back.
    #[serde(rename = "tie.reinstate")]
    Reinstate { tie: TieId, team: TeamId },
    /// `score` is the matches won by each team, as the captain saw it.
    #[serde(rename = "tie.confirm")]
    Confirm { tie: TieId, team: TeamId, score: [u16; 2] },
    /// `slot` is the position of the match in question, if it is one.
    #[serde(rename = "tie.dispute")]
    Dispute { tie: TieId, team: TeamId, slot: Option<u8>, reason: String },
    /// Settles its disputes, and makes a tie that is over final as it stands. Correct any result first.
    #[serde(rename = "tie.rule")]
    Rule { tie: TieId, ruling: String },
}

impl TieAct {
    const fn permission(&self) -> Permission {
        match self {
            Self::Concede { .. } | Self::Confirm { .. } | Self::Dispute { .. } => Permission::RunTeams,
            Self::Move { .. } | Self::Reinstate { .. } | Self::Rule { .. } => Permission::SetUp,
        }
    }

    fn decide(&self, office: Office, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let category = office.category.id;
        let own = |tie, team| -> Result<_, Refusal> {
            office.require_say(grant, team)?;
            let (tie, state, _) = office.tie_of(tie, team)?;
            Ok((!tie.is_ruled_final(state)).then_some((tie, state)).ok_or(LeagueRefusal::AlreadyRuled)?)
        };
        let event = match *self {
            Self::Move { tie, ref starts_at, ref courts, resets_line_ups } => {
                return office.move_tie(tie, starts_at, courts, resets_line_ups == Some(true), decision);
            }
            Self::Concede { tie, team } if own(tie, team)?.1.is_over => Err(LeagueRefusal::TieOver)?,
            Self::Concede { tie, team } => TieEvent::Conceded { category, tie, team, stands: true },
            Self::Reinstate { tie, team } if !office.tie(tie)?.0.conceded.contains(&team) => return Ok(()),
            Self::Reinstate { tie, team } => TieEvent::Conceded { category, tie, team, stands: false },
            Self::Confirm { tie, team, score } => match own(tie, team)?.1 {
                state if !state.is_over => Err(LeagueRefusal::TieNotOver)?,
                state if state.matches.0 != score => {
                    Err(LeagueRefusal::TieScoreChanged(state.matches.0[0], state.matches.0[1]))?
                }
                _ => TieEvent::Confirmed { category, tie, team },
            },
            Self::Dispute { tie, team, slot, ref reason } => {
                let (listed, state) = own(tie, team)?;
                if listed.revealed.is_none() && !state.is_over {
                    Err(LeagueRefusal::NotRevealed)?;
                } else if slot.is_some_and(|slot| usize::from(slot) >= state.slots.len()) {
                    return Err(Refusal::NotFound("match of the tie"));
                }
                let reason = decision.note(text::required("reason", reason, MAX_NOTE_CHARS)?, &[]);
                TieEvent::Disputed { category, tie, dispute: Dispute { team, slot, reason } }
            }
            Self::Rule { tie, ref ruling } => {
                let (listed, state) = office.tie(tie)?;
                (state.is_over || listed.is_disputed()).then_some(()).ok_or(LeagueRefusal::TieNotOver)?;
                TieEvent::Ruled {
                    category,
                    tie,
                    ruling: decision.note(text::required("ruling", ruling, MAX_NOTE_CHARS)?, &[]),
                }
            }
        };
        decision.emit(event);
        Ok(())
    }
}

impl Sitting {
    pub(super) fn ends_at(&self) -> jiff::Timestamp {
        self.starts_at + SignedDuration::from_mins(self.minutes.into())
    }
}

impl Office<'_> {
    /// Of every league in the tournament, as they share its courts.
    pub(super) fn require_free(
        self,
        wanted: &Sitting,
        moving: Option<TieId>,
        teams: BySide<Option<TeamId>>,
    ) -> Result<(), LeagueRefusal> {
        for office in self.club.offices(self.category.tournament) {
            for (Tie { pairing, .. }, theirs) in office.ties() {
                let there = &pairing.sitting;
                let is_at_once = there.starts_at < wanted.ends_at() && wanted.starts_at < there.ends_at();
                let shares_a_team =
                    theirs.teams.0.iter().any(|team| team.is_some() && teams.0.contains(team));
                let shares = shares_a_team || there.courts.iter().any(|court| wanted.courts.contains(court));
                if Some(pairing.tie) != moving && !theirs.is_over && is_at_once && shares {
                    let (at, courts) =
                        (self.club.local(there.starts_at, "%a %-d %b at %H:%M"), text::courts(&there.courts));
                    return Err(LeagueRefusal::TieClash(format!(
                        "{}, on {at} on {courts}",
                        office.title(pairing.tie)
                    )));
                }
            }
        }
        Ok(())
    }

    fn move_tie(
        self,
        id: TieId,
        starts_at: &str,
        courts: &[u16],
        resets: bool,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        let (tournament, (tie, state)) = (self.club.tournament(self.category.tournament)?, self.tie(id)?);
        let old = &tie.pairing.sitting;
        let to = Sitting {
            starts_at: self.club.time_near(tournament, "start", starts_at)?,
            courts: tournament.courts_or_all(if courts.is_empty() { &old.courts } else { courts })?,
            minutes: old.minutes,
        };
        self.require_free(&to, Some(id), state.teams)?;
        if resets && self.has_begun(tie) {
            Err(LeagueRefusal::TiesPlayed)?;
        }
        let plan = tie
            .revealed
            .as_ref()
            .filter(|_| !resets)
            .map(|revealed| self.plan(id, revealed, &to, decision.now));
        decision.emit(TieEvent::Moved { category: self.category.id, tie: id, to, resets_line_ups: resets });
        plan.into_iter().for_each(|plan| decision.emit(plan));
        Ok(())
    }
}
