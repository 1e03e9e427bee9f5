//! What is stored about a league.

use std::collections::HashMap;

use indexmap::IndexMap;
use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{LineUp, Quotas, Template, season::TieState};
use crate::{
    EntryId, NoteId, PenaltyId, PersonId, TeamId, TieId,
    draw::MissedMatch,
    scoring::{BySide, Side},
};

#[derive(Clone, Debug)]
pub(crate) struct League {
    pub template: Template,
    /// When the deadline's rule last changed.
    pub(super) deadline_set_at: Timestamp,
    pub teams: IndexMap<TeamId, Team>,
    pub(super) spells: Vec<Spell>,
    pub(super) draft: Option<Draft>,
    pub(super) groups: Vec<Vec<TeamId>>,
    /// Those in the play-offs, best first.
    pub(super) seeds: Vec<TeamId>,
    /// Until they are made, the table crowns nobody.
    pub(super) expects_play_offs: bool,
    /// A match that is conceded keeps its number, which may be on paper already.
    pub numbers: HashMap<crate::MatchId, crate::draw::MatchNumber>,
    /// Each comes after those that feed it.
    pub(super) ties: IndexMap<TieId, Tie>,
    pub(super) penalties: IndexMap<PenaltyId, Penalty>,
    pub(super) lots: Vec<Vec<TeamId>>,
    /// Whoever a line-up has put on one side of a match. To the match they are an entry like any other.
    pub sides: HashMap<EntryId, (TeamId, Vec<PersonId>)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Team {
    pub name: String,
    pub hue: u8,
    pub captain: PersonId,
    /// What has become of its ties, if it has folded.
    pub folded: Option<MissedMatch>,
    /// The event that made it, which settles its fee.
    pub seq: u64,
}

/// One person's time in one squad.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spell {
    pub team: TeamId,
    pub person: PersonId,
    pub from: Option<Date>,
    /// The first day on which they are no longer in it.
    pub until: Option<Date>,
    pub is_substitute: bool,
}

impl Spell {
    pub(super) fn regular(team: TeamId, person: PersonId) -> Self {
        Self { team, person, from: None, until: None, is_substitute: false }
    }

    pub(super) fn covers(&self, day: Date) -> bool {
        self.from.is_none_or(|from| from <= day) && self.until.is_none_or(|until| day < until)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub order: Vec<TeamId>,
    pub quotas: Quotas,
    /// Each with its turn, counted from 0. A team that can take nobody loses its turn.
    pub picks: Vec<(u32, TeamId, PersonId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Penalty {
    pub team: TeamId,
    pub points: u16,
    pub reason: NoteId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub tie: TieId,
    pub round: TieRound,
    /// The home team first.
    pub entrants: BySide<Entrant>,
    pub sitting: Sitting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TieRound {
    /// From 1.
    League(u16),
    /// How many ties the round has room for: 1 for the final.
    PlayOff(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entrant {
    Team(TeamId),
    Winner(TieId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub starts_at: Timestamp,
    pub minutes: u16,
    pub courts: Vec<u16>,
}

#[derive(Clone, Debug)]
pub(super) struct Tie {
    pub pairing: Pairing,
    pub scheduled_at: Timestamp,
    /// The teams whose line-ups are final.
    pub locked: Vec<TeamId>,
    pub revealed: Option<Revealed>,
    pub conceded: Vec<TeamId>,
    /// With the event of each. A later result makes one lapse.
    pub confirmed: Vec<(TeamId, u64)>,
    pub disputes: Vec<Dispute>,
    pub ruling: Option<NoteId>,
    pub hearing: Hearing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hearing {
    None,
    Awaited,
    /// With its event. It is final only if the tie was over, and until a result changes.
    Ruled(u64),
}

/// It keeps the template of its day, so that no later change makes it illegal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revealed {
    pub teams: BySide<TeamId>,
    pub template: Template,
    pub line_ups: BySide<LineUp>,
    /// Whether a side's was settled by the rule for a missed deadline.
    pub missed: BySide<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dispute {
    pub team: TeamId,
    /// A position in the template, unless it is about the whole tie.
    pub slot: Option<u8>,
    pub reason: NoteId,
}

impl Tie {
    pub fn new(pairing: Pairing, scheduled_at: Timestamp) -> Self {
        let (locked, conceded, confirmed, disputes) = Default::default();
        Self {
            pairing,
            scheduled_at,
            locked,
            revealed: None,
            conceded,
            confirmed,
            disputes,
            ruling: None,
            hearing: Hearing::None,
        }
    }

    pub fn is_play_off(&self) -> bool {
        matches!(self.pairing.round, TieRound::PlayOff(_))
    }

    pub fn is_disputed(&self) -> bool {
        self.hearing == Hearing::Awaited
    }

    pub fn is_ruled_final(&self, state: &TieState) -> bool {
        state.is_over && matches!(self.hearing, Hearing::Ruled(seq) if seq > state.latest.0)
    }

    /// Something other than a result has changed how it stands.
    pub fn ask_again(&mut self) {
        self.confirmed.clear();
        if !self.is_disputed() {
            self.hearing = Hearing::None;
        }
    }
}

impl League {
    pub fn awaits_play_offs(&self) -> bool {
        self.expects_play_offs && self.seeds.is_empty()
    }

    pub(super) fn new(template: Template, deadline_set_at: Timestamp) -> Self {
        let (teams, spells, groups, seeds, ties, penalties, lots, sides) = Default::default();
        Self {
            template,
            deadline_set_at,
            teams,
            spells,
            draft: None,
            expects_play_offs: false,
            numbers: HashMap::new(),
            groups,
            seeds,
            ties,
            penalties,
            lots,
            sides,
        }
    }

    /// The team that someone is in, or is going to be.
    pub fn team_of(&self, person: PersonId) -> Option<TeamId> {
        self.spells
            .iter()
            .find(|spell| spell.person == person && spell.until.is_none())
            .map(|spell| spell.team)
    }

    pub fn led_by(&self, person: PersonId) -> Option<TeamId> {
        self.teams.iter().find(|(_, team)| team.captain == person).map(|(&id, _)| id)
    }

    /// Everyone who has been in a squad.
    pub fn members(&self, team: TeamId) -> impl Iterator<Item = PersonId> {
        self.spells.iter().filter(move |spell| spell.team == team).map(|spell| spell.person)
    }

    pub fn has_member(&self, person: PersonId) -> bool {
        self.spells.iter().any(|spell| spell.person == person)
    }

    pub fn team_name(&self, team: TeamId) -> &str {
        self.teams.get(&team).map_or("a team that has been removed", |team| &team.name)
    }

    pub(super) fn template_of(&self, tie: &Tie) -> Template {
        match &tie.revealed {
            Some(revealed) => revealed.template.clone(),
            None if tie.is_play_off() => self.template.for_a_play_off(),
            None => self.template.clone(),
        }
    }

    /// Every place where a person is named, for a merge.
    pub fn people_mut(&mut self) -> impl Iterator<Item = &mut PersonId> {
        let picks = self.draft.iter_mut().flat_map(|draft| &mut draft.picks).map(|(.., person)| person);
        let revealed = self.ties.values_mut().filter_map(|tie| tie.revealed.as_mut());
        (self.teams.values_mut().map(|team| &mut team.captain))
            .chain(self.spells.iter_mut().map(|spell| &mut spell.person))
            .chain(self.sides.values_mut().flat_map(|(_, people)| people))
            .chain(revealed.flat_map(|it| it.line_ups.0.iter_mut().flatten().flatten()))
            .chain(picks)
    }
}

impl Revealed {
    pub(super) fn is_filled(&self, side: Side, slot: usize) -> bool {
        self.line_ups[side].get(slot).is_some_and(|people| !people.is_empty())
    }
}
