use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Amendment, DrawEvent, DrawStatus, Format, Layout, MAX_ENTRIES};
use crate::{
    CategoryId, Club, EntryId, Refusal,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
    entries::Category,
    text,
};

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum DrawRefusal {
    #[error("A draw needs at least two entries. Add them in Entries.")]
    TooFewEntries,
    #[error("A draw holds up to {MAX_ENTRIES} entries, and this category has {0}. Split it into two.")]
    TooManyEntries(usize),
    #[error("{entries} entries cannot fill {groups} groups of two or more. Choose {} or fewer.", entries / 2)]
    TooManyGroups { entries: usize, groups: u16 },
    #[error(
        "{advance} cannot go through from a group of {smallest}. Let fewer through, or make fewer groups."
    )]
    TooManyAdvance { smallest: usize, advance: u16 },
    #[error("A group holds up to {} entries, and this would make one of {}. Make more groups.", Format::MAX_GROUP_SIZE, .0)]
    GroupTooLarge(usize),
    #[error(
        "{category} has {}, so its draw is locked. Reverse them in Results first.",
        text::count(results, "result", "results")
    )]
    DrawHasResults { category: String, results: usize },
    #[error(
        "A match of {0} has begun, so its draw is locked. Take the match off court, with no score, first."
    )]
    DrawInPlay(String),
    #[error("{0} has no draw yet. Make one first.")]
    NoDraw(String),
    #[error("Those entries are not level on everything in a finished group, so there are no lots to record.")]
    NoLotsDue,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum DrawCommand {
    /// Draws the category, or draws it again if it has no results.
    #[serde(rename = "draw.make")]
    Make { category: CategoryId, draft: Option<bool> },
    #[serde(rename = "draw.publish")]
    Publish { category: CategoryId },
    /// Two entries change places, in a draw that has no results.
    #[serde(rename = "draw.swap")]
    Swap { category: CategoryId, entries: [EntryId; 2] },
    #[serde(rename = "draw.clear")]
    Clear { category: CategoryId },
    /// The order, best first, that lots gave to entries who are level on everything.
    #[serde(rename = "lots.record")]
    RecordLots { category: CategoryId, order: Vec<EntryId> },
    /// Has the server draw those lots.
    #[serde(rename = "lots.draw")]
    DrawLots { category: CategoryId, entries: Vec<EntryId> },
}

impl DrawCommand {
    fn category(&self) -> CategoryId {
        let (Self::Make { category, .. }
        | Self::Publish { category }
        | Self::Swap { category, .. }
        | Self::Clear { category }
        | Self::RecordLots { category, .. }
        | Self::DrawLots { category, .. }) = *self;
        category
    }

    pub(crate) fn subject(&self) -> Option<Uuid> {
        None
    }
}

impl Decide for DrawCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        Ok(Demand::within(club.category(self.category())?.tournament, Permission::SetUp))
    }

    fn decide(&self, club: &Club, _: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let category = self.category();
        let drawn = club.category(category)?;
        drawn.require_no_teams()?;
        let status = || {
            drawn
                .draw
                .as_ref()
                .map(|draw| draw.status)
                .ok_or_else(|| DrawRefusal::NoDraw(drawn.rules.name.clone()))
        };
        let event = match self {
            Self::Make { draft, .. } => {
                drawn.require_no_results()?;
                drawn.rules.format.check(drawn.field().count())?;
                let layout = Layout::draw(drawn.rules.format, drawn.field(), &club.roster, &mut decision.rng);
                let status = if *draft == Some(true) { DrawStatus::Draft } else { DrawStatus::Published };
                DrawEvent::Made { category, draw: decision.new_id(), status, layout }
            }
            Self::Publish { .. } if status()? == DrawStatus::Published => return Ok(()),
            Self::Publish { .. } => DrawEvent::Published { category },
            &Self::Swap { entries: [one, other], .. } => {
                drawn.require_no_results()?;
                let swapped =
                    drawn.amended(Amendment::Swapped([one, other]), |layout| layout.exchange(one, other));
                swapped.filter(|_| drawn.is_drawn(other)).ok_or(Refusal::NotFound("place in the draw"))?.event
            }
            Self::Clear { .. } => {
                status().and(drawn.require_no_results())?;
                DrawEvent::Cleared { category }
            }
            Self::RecordLots { order, .. } => {
                drawn.require_lots_due(order)?;
                DrawEvent::LotsRecorded { category, order: order.clone() }
            }
            Self::DrawLots { entries, .. } => {
                drawn.require_lots_due(entries)?;
                let mut order = entries.clone();
                decision.rng.shuffle(&mut order);
                DrawEvent::LotsRecorded { category, order }
            }
        };
        decision.emit(event);
        Ok(())
    }
}

impl Category {
    fn require_no_results(&self) -> Result<(), DrawRefusal> {
        match self.results.len() {
            0 if self.has_begun() => Err(DrawRefusal::DrawInPlay(self.rules.name.clone())),
            0 => Ok(()),
            results => Err(DrawRefusal::DrawHasResults { category: self.rules.name.clone(), results }),
        }
    }

    fn require_lots_due(&self, entries: &[EntryId]) -> Result<(), DrawRefusal> {
        let mut due = self.progress().tables.iter().flat_map(|table| table.awaiting_lots());
        due.any(|tie| tie.is_between(entries)).then_some(()).ok_or(DrawRefusal::NoLotsDue)
    }
}
