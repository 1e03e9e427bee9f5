//! Teams, and what an organizer may do to one.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    LeagueRefusal, Office, TeamEvent,
    state::{Penalty, Spell},
};
use crate::{
    PenaltyId, PersonId, Refusal, TeamId,
    access::{Grant, Permission},
    decision::Decision,
    draw::MissedMatch,
    people::HUES,
    text::{self, MAX_NOTE_CHARS},
};

const MAX_TEAMS: usize = 32;
const MAX_TEAM_CHARS: usize = 40;
const MAX_PENALTIES: usize = 1_000;

league_command!(TeamCommand, TeamAct);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum TeamAct {
    /// Adds a team or changes one. The captain joins its squad, and is entered if need be.
    #[serde(rename = "team.save")]
    Save {
        team: TeamId,
        name: String,
        captain: PersonId,
        /// From 1 to 8. A new team takes the one that is used least, unless given.
        hue: Option<u8>,
    },
    /// Only before the fixtures are made. Its players go back to the pool.
    #[serde(rename = "team.remove")]
    Remove { team: TeamId },
    /// `strike_out` voids all its ties, and `loss_to_nil` concedes those that are left. Null brings it back.
    #[serde(rename = "team.fold")]
    Fold { team: TeamId, ties: Option<MissedMatch> },
    /// The reason is shown with the table, in public too.
    #[serde(rename = "penalty.give")]
    Penalize { penalty: PenaltyId, team: TeamId, points: u16, reason: String },
    #[serde(rename = "penalty.lift")]
    Lift { penalty: PenaltyId },
}

impl TeamAct {
    const fn permission(&self) -> Permission {
        Permission::SetUp
    }

    fn decide(&self, office: Office, _: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let (category, league) = (office.category.id, office.league);
        let event = match *self {
            Self::Save { team, ref name, captain, hue } => {
                return office.save_team(team, name, captain, hue, decision);
            }
            Self::Remove { team } => {
                office.require_open_list()?;
                TeamEvent::Removed { category, team, name: office.team(team)?.name.clone() }
            }
            Self::Fold { team, ties } if office.team(team)?.folded == ties => return Ok(()),
            Self::Fold { team, ties } => TeamEvent::Folded { category, team, ties },
            Self::Penalize { penalty: id, team, points, ref reason } => {
                office.team(team)?;
                Refusal::unless_within("penalty in points", points, 1, 999)?;
                Refusal::unless_room("penalties", league.penalties.len(), MAX_PENALTIES)?;
                if league.penalties.contains_key(&id) {
                    return Err(Refusal::IdTaken("penalty"));
                }
                let reason = decision.note(text::required("reason", reason, MAX_NOTE_CHARS)?, &[]);
                TeamEvent::Penalized { category, id, penalty: Penalty { team, points, reason } }
            }
            Self::Lift { penalty: id } => TeamEvent::Lifted {
                category,
                id,
                penalty: *league.penalties.get(&id).ok_or(Refusal::NotFound("penalty"))?,
            },
        };
        decision.emit(event);
        Ok(())
    }
}

impl Office<'_> {
    fn require_open_list(self) -> Result<(), LeagueRefusal> {
        self.league.ties.is_empty().then_some(()).ok_or(LeagueRefusal::FixturesMade)?;
        self.on_the_clock().map_or(Ok(()), |_| Err(LeagueRefusal::DraftUnderWay))
    }

    fn save_team(
        self,
        team: TeamId,
        name: &str,
        captain: PersonId,
        hue: Option<u8>,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        let (category, teams) = (self.category.id, &self.league.teams);
        let name = text::required("team's name", name, MAX_TEAM_CHARS)?;
        if teams.iter().any(|(&id, other)| id != team && text::fold(&other.name) == text::fold(&name)) {
            return Err(LeagueRefusal::TeamNameTaken(name).into());
        } else if !teams.contains_key(&team) {
            self.require_open_list()?;
            Refusal::unless_room("teams in a league", teams.len(), MAX_TEAMS)?;
        }
        let rarest = (1..=HUES).min_by_key(|&hue| teams.values().filter(|other| other.hue == hue).count());
        let hue = hue.or(teams.get(&team).map(|old| old.hue)).or(rarest).unwrap_or(1);
        Refusal::unless_within("hue", hue, 1, HUES.into())?;
        decision.emit(TeamEvent::Saved { category, team, name, captain, hue });
        if self.league.team_of(captain) != Some(team) {
            self.sign(Spell::regular(team, captain), decision)?;
        }
        Ok(())
    }
}
