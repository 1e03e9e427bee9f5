//! Small changes to a draw that keep its matches: a late entry, a swap, a stand-in. Nobody else moves.

use serde::{Deserialize, Serialize};

use super::{
    Draw, DrawEvent, Format, GroupName, Layout, MAX_ENTRIES, MatchNumber, Source, lines::line_of_rank,
};
use crate::{EntryId, entries::Category};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amendment {
    Late { entry: EntryId, place: Place },
    Swapped([EntryId; 2]),
    Replaced { entry: EntryId, stand_in: EntryId },
    Removed(EntryId),
}

/// Lines and groups count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Line(u16),
    Group(u16),
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Line(line) => write!(f, "line {}", line + 1),
            Self::Group(group) => write!(f, "group {}", GroupName(group)),
        }
    }
}

pub(crate) struct Amended {
    pub amendment: Amendment,
    pub event: DrawEvent,
    pub after: Category,
}

impl Category {
    /// Nothing if there is no draw, or `amend` finds that it cannot be done.
    pub(crate) fn amended(
        &self,
        amendment: Amendment,
        amend: impl FnOnce(&mut Layout) -> Option<()>,
    ) -> Option<Amended> {
        let draw = self.draw.as_ref()?;
        let mut layout = draw.layout.clone();
        amend(&mut layout)?;
        let after = self.supposing(|it| it.draw = Some(draw.with_layout(layout.clone(), || MatchNumber(0))));
        Some(Amended { amendment, event: DrawEvent::Amended { category: self.id, amendment, layout }, after })
    }

    /// The last bye that was given, or the smallest group, where joining upsets no result.
    pub(crate) fn late_place(&self, entry: EntryId) -> Option<Amended> {
        let layout = &self.draw.as_ref().filter(|draw| draw.layout.entries().count() < MAX_ENTRIES)?.layout;
        let places: Vec<Place> = if layout.groups.is_empty() {
            let by_rank = (0..layout.lines.len()).map(|rank| line_of_rank(rank, layout.lines.len()));
            by_rank
                .filter(|&line| layout.lines[line].is_none())
                .map(|line| Place::Line(line as u16))
                .collect()
        } else {
            // A group that has sent its qualifiers on stays decided.
            let is_open =
                |group: usize| layout.lines.is_empty() || !self.progress().tables[group].is_complete;
            let sizes = || {
                (0..layout.groups.len())
                    .map(|at| if is_open(at) { layout.groups[at].entries.len() } else { usize::MAX })
            };
            let smallest = sizes().min().filter(|&size| size < Format::MAX_GROUP_SIZE)?;
            (0..)
                .zip(sizes())
                .filter(|&(_, size)| size == smallest)
                .map(|(group, _)| Place::Group(group))
                .collect()
        };
        let mut amended = places.into_iter().filter_map(|place| {
            self.amended(Amendment::Late { entry, place }, |layout| layout.add(entry, place))
        });
        amended.find(|amended| self.upset_by(&amended.after).next().is_none())
    }
}

impl Draw {
    /// Matches that carry over keep their ids and numbers.
    pub(super) fn with_layout(&self, layout: Layout, mut new_number: impl FnMut() -> MatchNumber) -> Self {
        let number = |id| self.fixtures.get(&id).map_or_else(&mut new_number, |fixture| fixture.number);
        Self {
            lots: self.lots.clone(),
            rescored: self.rescored.clone(),
            ..Self::new(self.id, self.status, layout, number)
        }
    }
}

impl Layout {
    fn add(&mut self, entry: EntryId, place: Place) -> Option<()> {
        match place {
            Place::Line(line) => self.lines[usize::from(line)] = Some(Source::Entry(entry)),
            Place::Group(group) => {
                let group = self.groups.get_mut(usize::from(group))?;
                let newcomer = group.entries.len() as u8;
                group.entries.push(entry);
                // They meet whoever sits a round out. Any matches left over get rounds of their own.
                let mut unmet: Vec<u8> = (0..newcomer).collect();
                for round in &mut group.rounds {
                    let resting = unmet.iter().position(|member| !round.as_flattened().contains(member));
                    round.extend(resting.map(|at| [unmet.remove(at), newcomer]));
                }
                group.rounds.extend(unmet.into_iter().map(|member| vec![[member, newcomer]]));
                self.place_plate();
            }
        }
        Some(())
    }

    /// Leaves a bye, or shortens a group. Only a group's last member can go, as match ids hold positions.
    pub(crate) fn remove(&mut self, entry: EntryId) -> Option<()> {
        if let Some(line) = self.lines.iter().position(|&line| line == Some(Source::Entry(entry))) {
            self.lines[line] = None;
            return self.lines[line ^ 1].filter(|_| self.lines.len() > 2).map(drop);
        }
        let fewest = usize::from(self.format.advance).max(2);
        let group = self
            .groups
            .iter_mut()
            .find(|it| it.entries.last() == Some(&entry) && it.entries.len() > fewest)?;
        group.entries.pop();
        let gone = group.entries.len() as u8;
        group.rounds.iter_mut().for_each(|round| round.retain(|pair| !pair.contains(&gone)));
        group.rounds.retain(|round| !round.is_empty());
        self.place_plate();
        Some(())
    }

    /// Each takes the other's place. `one` must be in the draw.
    pub(crate) fn exchange(&mut self, one: EntryId, other: EntryId) -> Option<()> {
        self.entries().find(|&drawn| drawn == one)?;
        let on_lines = self.lines.iter_mut().filter_map(|line| match line {
            Some(Source::Entry(entry)) => Some(entry),
            _ => None,
        });
        for entry in self.groups.iter_mut().flat_map(|group| &mut group.entries).chain(on_lines) {
            if *entry == one || *entry == other {
                *entry = if *entry == one { other } else { one };
            }
        }
        Some(())
    }
}
