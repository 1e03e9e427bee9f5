//! A revealed tie as ordinary matches of its category.

use uuid::Uuid;

use super::{
    League,
    state::{Revealed, Sitting, TieRound},
};
use crate::{
    CategoryId, Club, EntryId, MatchId, PersonId, TeamId, TieId,
    draw::{Fixture, Slot, Source},
    entries::Category,
    people::Affiliation,
    scoring::{BySide, ScoringSystem, Side},
};

impl TieId {
    /// Stored results name matches by this id, so the derivation must never change.
    pub(crate) fn match_id(self, slot: usize) -> MatchId {
        MatchId(Uuid::new_v5(&self.0, format!("match/{slot}").as_bytes()))
    }
}

/// A substitution makes a new entry, so a result that was queued for the old one is refused.
fn side_id(id: MatchId, people: &[PersonId]) -> EntryId {
    EntryId(people.iter().fold(id.0, |id, person| Uuid::new_v5(&id, person.0.as_bytes())))
}

impl Club {
    /// Brings one slot's match into line with the tie's line-ups: it exists while both sides are named.
    pub(super) fn seat_slot(&mut self, category: CategoryId, tie: TieId, slot: usize) {
        let id = tie.match_id(slot);
        let listed = self.categories.get(&category).and_then(|it| it.league.as_ref()?.ties.get(&tie));
        let seated = listed.and_then(|listed| {
            let revealed = listed
                .revealed
                .as_ref()
                .filter(|it| Side::BOTH.iter().all(|&side| it.is_filled(side, slot)))?;
            let sides = BySide::from_fn(|side| (revealed.teams[side], revealed.line_ups[side][slot].clone()));
            Some((listed.pairing.round, sides.map(|side| (side_id(id, &side.1), side))))
        });
        if seated.is_none() && !self.match_categories.contains_key(&id) {
            return;
        }
        let earlier =
            self.categories.get(&category).and_then(|it| it.league.as_ref()?.numbers.get(&id).copied());
        let number = earlier.unwrap_or_else(|| self.free_numbers(category)());
        match &seated {
            Some((_, sides)) => {
                self.match_categories.insert(id, category);
                self.entry_categories.extend(sides.0.iter().map(|&(entry, _)| (entry, category)));
            }
            None => _ = self.match_categories.remove(&id),
        }
        self.change_category(category, |Category { draw, league, .. }| {
            let (Some(draw), Some(league)) = (draw, league) else { return };
            let Some((TieRound::League(round) | TieRound::PlayOff(round), sides)) = seated else {
                draw.fixtures.shift_remove(&id);
                return;
            };
            let sources = BySide::from_fn(|side| Source::Entry(sides[side].0));
            let slot = Slot::Tie { tie, position: slot as u8 };
            draw.fixtures.entry(id).or_insert(Fixture { id, number, slot, round, sources }).sources = sources;
            league.sides.extend(sides.0);
            league.numbers.insert(id, number);
        });
    }
}

impl League {
    fn revealed(&self, tie: TieId) -> Option<&Revealed> {
        self.ties.get(&tie)?.revealed.as_ref()
    }

    /// "Herons v Kites · Doubles 1".
    pub fn stage_name(&self, tie: TieId, position: u8) -> Option<String> {
        let Revealed { teams, template, .. } = self.revealed(tie)?;
        let teams = teams.0.map(|team| self.team_name(team)).join(" v ");
        Some(format!("{teams} · {}", template.slots.get(usize::from(position))?.name))
    }

    pub fn scoring(&self, tie: TieId) -> ScoringSystem {
        self.revealed(tie).map_or(&self.template, |revealed| &revealed.template).scoring
    }

    pub fn crest(&self, side: EntryId) -> Option<Affiliation> {
        let team = self.teams.get(&self.sides.get(&side)?.0)?;
        Some(Affiliation { name: team.name.clone(), hue: team.hue })
    }
}

impl Category {
    fn tie_of(&self, id: MatchId) -> Option<(&League, TieId)> {
        let Slot::Tie { tie, .. } = self.fixture(id).ok()?.slot else { return None };
        Some((self.league.as_deref()?, tie))
    }

    /// When and where the tie of a match is played, if it is part of one.
    pub(crate) fn sitting(&self, id: MatchId) -> Option<&Sitting> {
        self.tie_of(id).and_then(|(league, tie)| Some(&league.ties.get(&tie)?.pairing.sitting))
    }

    pub(crate) fn teams_in(&self, id: MatchId) -> Option<BySide<TeamId>> {
        self.tie_of(id).and_then(|(league, tie)| Some(league.revealed(tie)?.teams))
    }
}
