//! The three ways into a squad: by hand, by balancing, and by the draft.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{LeagueRefusal, Office, Quotas, TeamEvent, state::Spell};
use crate::{
    PersonId, Refusal, TeamId,
    access::{Grant, Permission},
    decision::Decision,
    entries::{Enrolled, Enrolment, Standing},
};

const MAX_SPELLS: usize = 2_000;

league_command!(SquadCommand, SquadAct);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum SquadAct {
    /// Enters the person if need be, and moves them from any other squad.
    #[serde(rename = "squad.add")]
    Add {
        team: TeamId,
        person: PersonId,
        /// The first day on which they may play, as `2027-03-13`.
        from: Option<String>,
        /// Someone who leaves the squad on that day.
        replaces: Option<PersonId>,
        /// A suggested line-up calls on a substitute last.
        is_substitute: Option<bool>,
    },
    #[serde(rename = "squad.release")]
    Release { person: PersonId, from: Option<String> },
    /// Shares out everyone who is in no squad, by level and rating.
    #[serde(rename = "squad.balance")]
    Balance,
    /// The order is drawn by lot, and turns round after each round. The quotas share the pool evenly, unless given.
    #[serde(rename = "draft.start")]
    StartDraft { quotas: Option<Quotas> },
    #[serde(rename = "draft.pick")]
    Pick { team: TeamId, person: PersonId },
    /// Takes back the latest pick, which must be of this person.
    #[serde(rename = "draft.undo")]
    Undo { person: PersonId },
    #[serde(rename = "draft.end")]
    EndDraft,
}

impl SquadAct {
    const fn permission(&self) -> Permission {
        if matches!(self, Self::Pick { .. } | Self::Undo { .. }) {
            Permission::RunTeams
        } else {
            Permission::SetUp
        }
    }

    fn decide(&self, office: Office, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let date = |typed: &Option<String>| {
            let typed = typed.as_deref().map(str::trim).filter(|typed| !typed.is_empty());
            typed.map(str::parse::<Date>).transpose().or(Err(LeagueRefusal::UnreadableDate))
        };
        // Once ties are played, leaving with no date must not unwrite the time that someone was in a squad.
        let today = office.ties().any(|(tie, _)| office.has_begun(tie)).then(|| office.day(decision.now));
        match *self {
            Self::Add { team, person, ref from, replaces, is_substitute } => {
                let from = if replaces.is_some() || office.league.team_of(person).is_some() {
                    date(from)?.or(today)
                } else {
                    date(from)?
                };
                office.team(team)?;
                if let Some(leaving) = replaces {
                    office
                        .league
                        .team_of(leaving)
                        .filter(|&own| own == team)
                        .ok_or(Refusal::NotFound("squad member"))?;
                    office.release(leaving, from, decision)?;
                }
                office.sign(
                    Spell { team, person, from, until: None, is_substitute: is_substitute == Some(true) },
                    decision,
                )
            }
            Self::Release { person, ref from } => office.release(person, date(from)?.or(today), decision),
            Self::Balance => office.balance(decision),
            Self::StartDraft { ref quotas } => office.start_draft(quotas.as_ref(), decision),
            Self::Pick { team, person } => office.pick(grant, team, person, decision),
            Self::Undo { person } => office.undo_pick(grant, person, decision),
            Self::EndDraft => {
                office.league.draft.as_ref().ok_or(LeagueRefusal::NoDraft)?;
                decision.emit(TeamEvent::DraftEnded { category: office.category.id });
                Ok(())
            }
        }
    }
}

impl Office<'_> {
    pub(super) fn sign(self, spell: Spell, decision: &mut Decision) -> Result<(), Refusal> {
        let Spell { team, person, from, .. } = spell;
        self.club.roster.get(person)?;
        Refusal::unless_room("places in squads", self.league.spells.len(), MAX_SPELLS)?;
        let enrolled = Enrolment::new(self.club, decision).enter(self.category, &[person], None)?;
        if enrolled != Enrolled::Added(Standing::In) && !self.is_entered(person) {
            Err(LeagueRefusal::NotEntered(self.name(person)))?;
        }
        match self.league.team_of(person) {
            Some(own) if own == team => Err(self.taken(person, own))?,
            Some(_) => self.release(person, from, decision)?,
            None => {}
        }
        decision.emit(TeamEvent::Joined { category: self.category.id, spell });
        Ok(())
    }

    pub(super) fn taken(self, person: PersonId, team: TeamId) -> LeagueRefusal {
        LeagueRefusal::InATeam { person: self.name(person), team: self.league.team_name(team).to_owned() }
    }

    fn release(self, person: PersonId, from: Option<Date>, decision: &mut Decision) -> Result<(), Refusal> {
        let team = self.league.team_of(person).ok_or(Refusal::NotFound("squad member"))?;
        if self.team(team)?.captain == person {
            Err(LeagueRefusal::IsCaptain {
                person: self.name(person),
                team: self.league.team_name(team).to_owned(),
            })?;
        }
        decision.emit(TeamEvent::Released { category: self.category.id, team, person, from });
        self.unlock_without(person, from, decision);
        Ok(())
    }

    /// Opens their team's hidden line-ups whether or not they are in them: opening only some would tell
    /// the organizer which.
    pub fn unlock_without(self, person: PersonId, from: Option<Date>, decision: &mut Decision) {
        let Some(team) = self.league.team_of(person) else { return };
        let is_affected = |tie: &&super::state::Tie| {
            tie.revealed.is_none()
                && tie.locked.contains(&team)
                && from.is_none_or(|from| from <= self.day(tie.pairing.sitting.starts_at))
        };
        for tie in self.league.ties.values().filter(is_affected).map(|tie| tie.pairing.tie) {
            decision.emit(super::TieEvent::Unlocked { category: self.category.id, tie, team });
        }
    }
}
