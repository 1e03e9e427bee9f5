//! Saying who is available, naming a line-up, and changing one after the reveal.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Candidate, LeagueRefusal, LineUp, Office, Place, TeamSheet, TieEvent, office::sheet_id, season::TieState,
    state::Tie,
};
use crate::{
    Detail, PersonId, Refusal, TeamId, TieId,
    access::{Denied, Grant, Permission},
    decision::Decision,
    text::{self, MAX_NOTE_CHARS},
};

league_command!(LineUpCommand, LineUpAct);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum LineUpAct {
    /// A player answers for themselves, and a captain for anyone in the squad. Only the team sees it.
    #[serde(rename = "lineup.mark")]
    Mark { tie: TieId, team: TeamId, person: PersonId, is_available: bool },
    /// A draft, or with `lock`, the final line-up. The second lock reveals both. An organizer may write one
    /// for a team, and cannot read it back.
    #[serde(rename = "lineup.save")]
    Save {
        tie: TieId,
        team: TeamId,
        /// The players of each match in the template. A match with none is conceded.
        #[schema(value_type = Vec<Vec<PersonId>>)]
        line_up: LineUp,
        lock: bool,
    },
    #[serde(rename = "lineup.unlock")]
    Unlock { tie: TieId, team: TeamId },
    /// Acts as if the deadline had passed.
    #[serde(rename = "lineup.reveal")]
    Reveal { tie: TieId },
    /// New players for one match that has not begun, or none to concede it.
    #[serde(rename = "lineup.substitute")]
    Substitute {
        tie: TieId,
        team: TeamId,
        /// The match's position in the template, from 0.
        slot: u8,
        people: Vec<PersonId>,
        /// An organizer's reason for allowing what the rules do not.
        waiver: Option<String>,
    },
}

impl LineUpAct {
    const fn permission(&self) -> Permission {
        match self {
            Self::Mark { .. } => Permission::ReadLineUps,
            Self::Reveal { .. } | Self::Substitute { waiver: Some(_), .. } => Permission::SetUp,
            _ => Permission::RunTeams,
        }
    }

    fn decide(&self, office: Office, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let category = office.category.id;
        match *self {
            Self::Mark { tie: id, team, person, is_available } => {
                let (tie, state, _) = office.tie_of(id, team)?;
                let is_own = grant.person == Some(person) || office.led_by(grant).is_some();
                (is_own && office.team_in(grant, tie) == Some(team))
                    .then_some(())
                    .ok_or(Denied::OtherTeam)?;
                require_hidden(tie, state)?;
                office
                    .league
                    .members(team)
                    .find(|&it| it == person)
                    .ok_or(Refusal::NotFound("squad member"))?;
                let mut sheet = office.sheet(id, team);
                sheet.availability.retain(|&(other, _)| other != person);
                sheet.availability.push((person, is_available));
                decision.keep(Detail::TeamSheet { id: sheet_id(id, team), sheet });
                decision.emit(TieEvent::Noted { category, tie: id, team });
            }
            Self::Save { tie, team, ref line_up, lock } => {
                office.save(grant, tie, team, line_up, lock, decision)?
            }
            Self::Unlock { tie: id, team } => {
                if office.open_to(grant, id, team, decision)?.locked.contains(&team) {
                    decision.emit(TieEvent::Unlocked { category, tie: id, team });
                }
            }
            Self::Reveal { tie } => {
                let (tie, state) = office.tie(tie)?;
                require_hidden(tie, state)?;
                office.reveal(tie, state.both_teams()?, None, decision);
            }
            Self::Substitute { tie, team, slot, ref people, ref waiver } => {
                office.require_say(grant, team)?;
                let waiver = text::optional("reason", waiver.as_deref().unwrap_or_default(), MAX_NOTE_CHARS)?;
                let waiver =
                    match (office.check_substitution(tie, team, slot.into(), people, decision), waiver) {
                        (Err(Refusal::League(LeagueRefusal::WaiverNeeded { .. })), Some(reason)) => {
                            Some(decision.note(reason, people))
                        }
                        (checked, _) => checked.map(|()| None)?,
                    };
                let side = office.tie_of(tie, team)?.2;
                decision.emit(TieEvent::Substituted {
                    category,
                    tie,
                    side,
                    slot,
                    people: people.clone(),
                    waiver,
                });
            }
        }
        Ok(())
    }
}

fn require_hidden(tie: &Tie, state: &TieState) -> Result<(), LeagueRefusal> {
    match &tie.revealed {
        Some(_) => Err(LeagueRefusal::AlreadyRevealed),
        None if state.is_over => Err(LeagueRefusal::TieOver),
        None => state.both_teams().map(drop),
    }
}

impl<'a> Office<'a> {
    /// The team that a captain's or a player's link is with on the day of a tie.
    pub(super) fn team_in(self, grant: &Grant, tie: &Tie) -> Option<TeamId> {
        let person = grant.person.filter(|_| grant.role == crate::access::Role::Player);
        let day = self.day(tie.pairing.sitting.starts_at);
        let spell =
            || self.league.spells.iter().find(|spell| Some(spell.person) == person && spell.covers(day));
        self.led_by(grant).or_else(|| Some(spell()?.team))
    }

    /// A tie whose line-up the grant may still change for a team.
    fn open_to(
        self,
        grant: &Grant,
        tie: TieId,
        team: TeamId,
        decision: &Decision,
    ) -> Result<&'a Tie, Refusal> {
        self.require_say(grant, team)?;
        let (tie, state, _) = self.tie_of(tie, team)?;
        require_hidden(tie, state)?;
        match self.deadline(tie, state).filter(|&deadline| deadline <= decision.now) {
            Some(deadline) => Err(LeagueRefusal::DeadlinePassed(self.club.local(deadline, "%H:%M")).into()),
            None => Ok(tie),
        }
    }

    fn save(
        self,
        grant: &Grant,
        id: TieId,
        team: TeamId,
        line_up: &LineUp,
        lock: bool,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        let (category, tie, old) =
            (self.category.id, self.open_to(grant, id, team, decision)?, self.sheet(id, team));
        if self.is_locked(tie, team) {
            Err(LeagueRefusal::LineUpLocked)?;
        }
        // A refusal must not tell an organizer who is unavailable.
        let availability = if self.led_by(grant).is_some() { &old.availability[..] } else { &[] };
        let squad = self.squad(team, self.day(tie.pairing.sitting.starts_at), availability, decision.now);
        let line_up = self.league.template_of(tie).check_line_up(&squad, line_up)?;

        let (_, state, side) = self.tie_of(id, team)?;
        let teams = state.both_teams()?;
        decision.emit(if lock {
            TieEvent::Locked { category, tie: id, team }
        } else {
            TieEvent::Noted { category, tie: id, team }
        });
        if lock && self.is_locked(tie, teams[!side]) {
            self.reveal(tie, teams, Some((side, line_up)), decision);
        } else {
            let readers = squad.iter().map(|who| who.person).chain([self.team(team)?.captain]).collect();
            decision.keep(Detail::TeamSheet {
                id: sheet_id(id, team),
                sheet: TeamSheet { line_up, readers, ..old },
            });
        }
        Ok(())
    }

    fn check_substitution(
        self,
        id: TieId,
        team: TeamId,
        slot: usize,
        people: &[PersonId],
        decision: &Decision,
    ) -> Result<(), Refusal> {
        let (tie, _, side) = self.tie_of(id, team)?;
        let revealed = tie.revealed.as_ref().ok_or(LeagueRefusal::NotRevealed)?;
        let (template, played) = (&revealed.template, id.match_id(slot));
        let listed = template.slots.get(slot).ok_or(Refusal::NotFound("match of the tie"))?;
        if self.category.results.contains_key(&played)
            || self.club.sheet(self.category, played).is_some_and(|it| it.has_play())
        {
            Err(LeagueRefusal::SlotBegun(listed.name.clone()))?;
        }
        let squad = self.squad(team, self.day(tie.pairing.sitting.starts_at), &[], decision.now);
        let named = template.named_in(slot, &squad, people)?;
        if named.iter().any(|who| revealed.line_ups[!side].iter().flatten().any(|&other| other == who.person))
        {
            Err(LeagueRefusal::NotInSquad(listed.name.clone()))?;
        }

        let mut after = revealed.line_ups[side].clone();
        let before = std::mem::replace(&mut after[slot], people.to_vec());
        let objection = |named: &[&Candidate]| {
            named.iter().zip(&listed.places).enumerate().find_map(|(at, (who, place))| {
                let objection = match before.get(at) {
                    Some(&same) if same == who.person => return None,
                    None => "would fill a match that was conceded".to_owned(),
                    Some(&old) if self.level_rank(who.person) < self.level_rank(old) => {
                        format!("is of a higher level than {}", self.name(old))
                    }
                    Some(_) if template.check_load(who, &after).is_err() => {
                        "would be over the limit of matches".to_owned()
                    }
                    Some(_) => who.misfit(&Place { levels: Vec::new(), ..place.clone() })?,
                };
                Some(LeagueRefusal::WaiverNeeded { person: who.name.clone(), objection })
            })
        };
        Ok(objection(&named).map_or(Ok(()), Err)?)
    }
}
