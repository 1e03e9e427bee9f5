//! The sentences under a tie: whatever about it is out of the ordinary.

use indexmap::IndexSet;

use super::{
    Office,
    season::{SlotState, TieState},
    state::{Entrant, Tie},
};
use crate::{
    PersonId, TeamId,
    access::{Grant, Permission},
    scoring::Side,
};

impl Office<'_> {
    fn has_lost_its_place(self, tie: &Tie, team: TeamId) -> bool {
        let is_seeded = tie.is_play_off() && tie.pairing.entrants.0.contains(&Entrant::Team(team));
        is_seeded
            && !self.has_begun(tie)
            && self.qualifiers(self.league.seeds.len()).is_ok_and(|due| !due.contains(&team))
    }

    /// Those who are named for a match that is still to come, and can no longer play it.
    fn departed(self, tie: &Tie, state: &TieState) -> impl Iterator<Item = PersonId> {
        let (day, mut gone) = (self.day(tie.pairing.sitting.starts_at), IndexSet::new());
        for (revealed, side) in tie.revealed.iter().flat_map(|it| Side::BOTH.map(|side| (it, side))) {
            let spells =
                || self.league.spells.iter().filter(|it| it.team == revealed.teams[side] && it.covers(day));
            let to_play =
                revealed.line_ups[side].iter().zip(&state.slots).filter(|it| *it.1 == SlotState::Open);
            let named = to_play.flat_map(|(people, _)| people.iter().copied());
            gone.extend(
                named.filter(|&person| !self.is_entered(person) || spells().all(|it| it.person != person)),
            );
        }
        gone.into_iter()
    }

    pub(super) fn notes(self, tie: &Tie, state: &TieState) -> Vec<String> {
        let (name, mut notes) = (|team| self.league.team_name(team), Vec::new());
        for (side, team) in Side::BOTH.into_iter().filter_map(|side| Some((side, state.teams[side]?))) {
            let has_folded = self.team(team).is_ok_and(|it| it.folded.is_some())
                && (state.is_void || !self.has_begun(tie));
            let earned = self.season().entrant(self.league, tie.pairing.entrants[side]);
            let happened = [
                (
                    tie.revealed.as_ref().is_some_and(|it| it.missed[side]),
                    "locked no line-up in time, so the league's rule settled it",
                ),
                (tie.conceded.contains(&team), "conceded"),
                (has_folded, "folded"),
                (
                    self.has_lost_its_place(tie, team),
                    "would no longer qualify. An organizer can clear the play-offs and make them again",
                ),
                (
                    earned.is_some_and(|earned| earned != team),
                    "kept the place, although an earlier tie was corrected",
                ),
            ];
            notes.extend(
                happened.into_iter().filter(|it| it.0).map(|(_, words)| format!("{} {words}.", name(team))),
            );
        }
        if let Some(team) =
            state.winner.filter(|_| state.matches.leader().is_none()).and_then(|side| state.teams[side])
        {
            notes.push(format!("{} won on countback: games, then points, then the higher seed.", name(team)));
        }
        notes.extend(self.departed(tie, state).map(|person| {
            format!("{} has left the squad, and needs a substitute.", self.club.roster.shown_name(person))
        }));
        let feeders = tie.pairing.entrants.0.into_iter().zip(state.teams.0).filter_map(|pair| match pair {
            (Entrant::Winner(feeder), None) => Some(format!("Waits for {}.", self.title(feeder))),
            _ => None,
        });
        notes.extend(feeders);

        notes
    }

    /// What was said in a dispute is for the organizers and the two teams.
    pub(super) fn said(self, tie: &Tie, state: &TieState, grant: &Grant) -> Vec<String> {
        let is_party = self.own_team(grant).is_some_and(|own| state.teams.0.contains(&Some(own)));
        if !is_party && !grant.role.may(Permission::SetUp) {
            return Vec::new();
        }
        let (said, slots) =
            (|note| self.club.note(note).unwrap_or("(erased)"), self.league.template_of(tie).slots);
        let disputes = tie.disputes.iter().map(|dispute| {
            let what = dispute
                .slot
                .and_then(|slot| slots.get(usize::from(slot)))
                .map_or("the tie", |slot| &slot.name);
            format!("{} disputed {what}: {}", self.league.team_name(dispute.team), said(dispute.reason))
        });
        disputes.chain(tie.ruling.map(|ruling| format!("Ruling: {}", said(ruling)))).collect()
    }
}
