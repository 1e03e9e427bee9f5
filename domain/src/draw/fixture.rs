//! The matches that a layout calls for.

use std::{collections::HashMap, fmt};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{BracketKind, DrawStatus, Format, GroupName, Layout, Source, Stage, Verdict, bracket::Bracket};
use crate::{
    DrawId, EntryId, MatchId, Refusal, TieId,
    entries::Category,
    scoring::{BySide, ScoringSystem},
};

#[derive(Clone, Debug)]
pub struct Draw {
    pub id: DrawId,
    pub status: DrawStatus,
    pub layout: Layout,
    /// Each match comes after those that feed it.
    pub fixtures: IndexMap<MatchId, Fixture>,
    pub(super) brackets: Vec<Bracket>,
    /// Orders settled by lots, latest last.
    pub lots: Vec<Vec<EntryId>>,
    /// Stages that were moved to shorter scoring on the day.
    pub rescored: HashMap<Stage, ScoringSystem>,
}

#[derive(Clone, Debug)]
pub struct Fixture {
    pub id: MatchId,
    pub number: MatchNumber,
    pub slot: Slot,
    /// Within its stage, from 1.
    pub round: u16,
    pub sources: BySide<Source>,
}

/// What the hall calls a match: M1, M2 and so on, unique in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct MatchNumber(pub u32);

impl fmt::Display for MatchNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "M{}", self.0)
    }
}

/// A match's place in its draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Group {
        group: u16,
        positions: [u8; 2],
    },
    /// `of` is how many slots the round has: 1 for the final.
    Knockout {
        bracket: BracketKind,
        of: u16,
        index: u16,
    },
    /// `position` is in the tie's template.
    Tie {
        tie: TieId,
        position: u8,
    },
}

impl Slot {
    /// Stored results name matches by this id, so the derivation must never change.
    fn match_id(self, draw: DrawId) -> MatchId {
        let name = match self {
            Self::Tie { tie, position } => return tie.match_id(position.into()),
            Self::Group { group, positions: [one, other] } => format!("group/{group}/{one}/{other}"),
            Self::Knockout { bracket: BracketKind::Main, of, index } => format!("knockout/{of}/{index}"),
            Self::Knockout { bracket: BracketKind::Plate, of, index } => format!("plate/{of}/{index}"),
            Self::Knockout { bracket: BracketKind::ThirdPlace, .. } => "third-place".to_owned(),
        };
        MatchId(Uuid::new_v5(&draw.0, name.as_bytes()))
    }

    pub fn group(self) -> Option<u16> {
        match self {
            Self::Group { group, .. } => Some(group),
            Self::Knockout { .. } | Self::Tie { .. } => None,
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Tie { .. } => f.write_str("Team ties"),
            Self::Group { group, .. } => write!(f, "Group {}", GroupName(group)),
            Self::Knockout { bracket: BracketKind::ThirdPlace, .. } => f.write_str("Third place"),
            Self::Knockout { bracket: BracketKind::Plate, of, index } => {
                write!(
                    f,
                    "Plate {}",
                    Self::Knockout { bracket: BracketKind::Main, of, index }.to_string().to_lowercase()
                )
            }
            Self::Knockout { of: 1, .. } => f.write_str("Final"),
            Self::Knockout { of: 2, .. } => f.write_str("Semi-final"),
            Self::Knockout { of: 4, .. } => f.write_str("Quarter-final"),
            Self::Knockout { of, .. } => write!(f, "Round of {}", 2 * of),
        }
    }
}

impl Fixture {
    /// Whether this match has a say in who fills a place.
    pub fn feeds(&self, source: Source) -> bool {
        match source {
            Source::Entry(_) => false,
            Source::Qualifier { group, .. } => self.slot.group() == Some(group),
            Source::Winner(id) | Source::Loser(id) | Source::LoserAfterBye(id, _) => id == self.id,
        }
    }
}

impl Draw {
    pub(super) fn new(
        id: DrawId,
        status: DrawStatus,
        layout: Layout,
        mut number: impl FnMut(MatchId) -> MatchNumber,
    ) -> Self {
        let mut fixtures = IndexMap::new();
        let mut add = |slot: Slot, round, sources| {
            let id = slot.match_id(id);
            fixtures.insert(id, Fixture { id, number: number(id), slot, round, sources });
            id
        };

        // Round by round across the groups, which is the order that a hall plays them in.
        let group_rounds = layout.groups.iter().map(|group| group.rounds.len()).max().unwrap_or(0);
        for round in 0..group_rounds {
            for (group, drawn) in (0..).zip(&layout.groups) {
                for &positions in drawn.rounds.get(round).into_iter().flatten() {
                    let sources = BySide(positions).map(|at| Source::Entry(drawn.entries[usize::from(at)]));
                    add(Slot::Group { group, positions }, round as u16 + 1, sources);
                }
            }
        }

        let mut bracket = |bracket, lines| {
            Bracket::new(bracket, lines, |of, index, round, sources| {
                add(Slot::Knockout { bracket, of, index }, round, sources)
            })
        };
        let main = bracket(BracketKind::Main, layout.lines.clone());
        let third_place =
            layout.format.third_place.then(|| bracket(BracketKind::ThirdPlace, main.semi_final_losers()));
        let plate_lines =
            if layout.groups.is_empty() { main.first_match_losers() } else { layout.plate.clone() };
        let plate = layout.format.plate.then(|| bracket(BracketKind::Plate, plate_lines));
        let brackets =
            [Some(main), third_place, plate].into_iter().flatten().filter(|it| it.title.is_some()).collect();
        Self { id, status, layout, fixtures, brackets, lots: Vec::new(), rescored: HashMap::new() }
    }

    /// A league's, which gains matches as line-ups are revealed.
    pub(crate) fn of_ties(id: DrawId) -> Self {
        let (seeds, groups, lines, plate) = Default::default();
        let layout = Layout { format: Format::new(0, 0), seeds, groups, lines, plate };
        Self::new(id, DrawStatus::Published, layout, |_| MatchNumber(0))
    }

    pub(super) fn bracket(&self, kind: BracketKind) -> Option<&Bracket> {
        self.brackets.iter().find(|bracket| bracket.kind == kind)
    }
}

impl Category {
    /// It leaves out a tie's dead matches.
    pub fn fixtures(&self) -> impl Iterator<Item = &Fixture> {
        let is_dead = |id| self.league.is_some() && self.progress().matches[&id].verdict == Verdict::Dead;
        self.draw.iter().flat_map(|draw| draw.fixtures.values()).filter(move |fixture| !is_dead(fixture.id))
    }

    /// The draw, unless this is a league.
    pub(crate) fn own_draw(&self) -> Option<&Draw> {
        self.draw.as_ref().filter(|_| self.league.is_none())
    }

    /// On each side.
    pub(crate) fn players(&self, fixture: &Fixture) -> usize {
        match (fixture.slot, fixture.sources.0) {
            (Slot::Tie { .. }, [Source::Entry(side), _]) => self.people(side).len(),
            _ => self.rules.discipline.players(),
        }
    }

    pub(crate) fn stage_name(&self, fixture: &Fixture) -> String {
        match (fixture.slot, &self.league) {
            (Slot::Tie { tie, position }, Some(league)) => {
                league.stage_name(tie, position).unwrap_or_default()
            }
            (slot, _) => slot.to_string(),
        }
    }

    pub fn fixture(&self, id: MatchId) -> Result<&Fixture, Refusal> {
        self.draw.as_ref().and_then(|draw| draw.fixtures.get(&id)).ok_or(Refusal::NotFound("match"))
    }
}
