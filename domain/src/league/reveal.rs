//! Revealing a tie's line-ups, and giving its matches their order.

use indexmap::IndexSet;

use super::{
    LineUp, MissedDeadline, Office, TieEvent,
    office::sheet_id,
    state::{Revealed, Sitting, Tie},
};
use crate::{
    Club, Detail, DetailKey, TeamId, TieId,
    decision::Decision,
    schedule::{
        Moment, Planned, ScheduleEvent, minute,
        planner::{FOREVER, Job, Problem, Span},
        timestamp,
    },
    scoring::{BySide, Side},
};

/// Even where the tournament asks for no rest, the order should spare people matches back to back.
const LEAST_REST_MINUTES: u16 = 5;

impl Club {
    /// Reveals the ties whose deadlines have passed.
    pub(crate) fn decide_deadlines(&self, decision: &mut Decision) {
        let open = self.tournaments.values().filter(|tournament| !tournament.is_closed);
        for office in open.flat_map(|tournament| self.offices(tournament.id)) {
            for (tie, state) in office.ties() {
                let is_due = office.deadline(tie, state).is_some_and(|deadline| deadline <= decision.now);
                if let Some(teams) = state.teams.both().filter(|_| is_due) {
                    office.reveal(tie, teams, None, decision);
                }
            }
        }
    }
}

impl Office<'_> {
    /// `just_locked` is a line-up that is part of this same decision.
    pub(super) fn reveal(
        self,
        tie: &Tie,
        teams: BySide<TeamId>,
        just_locked: Option<(Side, LineUp)>,
        decision: &mut Decision,
    ) {
        let (id, template, now) = (tie.pairing.tie, self.league.template_of(tie), decision.now);
        let locked = BySide::from_fn(|side| match &just_locked {
            Some((own, line_up)) if *own == side => Some(line_up.clone()),
            _ => self.is_locked(tie, teams[side]).then(|| self.sheet(id, teams[side]).line_up),
        });
        let by_the_rule = |team| {
            let sheet = self.sheet(id, team);
            let squad = self.squad(team, self.day(tie.pairing.sitting.starts_at), &sheet.availability, now);
            let draft =
                template.check_line_up(&squad, &sheet.line_up).ok().filter(|it| !it.contains(&Vec::new()));
            match template.missed_deadline {
                MissedDeadline::AutoPick => draft.unwrap_or_else(|| template.suggest(&squad)),
                MissedDeadline::Forfeit => vec![Vec::new(); template.slots.len()],
            }
        };
        let missed = BySide::from_fn(|side| locked[side].is_none());
        let line_ups =
            BySide::from_fn(|side| locked[side].clone().unwrap_or_else(|| by_the_rule(teams[side])));
        let revealed = Revealed { teams, template: template.clone(), line_ups, missed };
        let plan = self.plan(id, &revealed, &tie.pairing.sitting, now);
        decision.emit(TieEvent::Revealed { category: self.category.id, tie: id, revealed });
        decision.emit(plan);
        teams
            .0
            .into_iter()
            .for_each(|team| decision.keep(Detail::Erased(DetailKey::TeamSheet(sheet_id(id, team)))));
    }

    /// The order that ends soonest on the tie's courts, with rest between anyone's matches.
    pub(super) fn plan(
        self,
        tie: TieId,
        revealed: &Revealed,
        sitting: &Sitting,
        now: Moment,
    ) -> ScheduleEvent {
        let (tournament, template) = (self.category.tournament, &revealed.template);
        let rest =
            self.club.tournament(tournament).map_or(0, |it| it.facts.rest_minutes).max(LEAST_REST_MINUTES);
        let (from, minutes) = (minute(sitting.starts_at.max(now)), template.scoring.usual_minutes());
        let is_to_play = |&slot: &usize| {
            Side::BOTH.iter().all(|&side| revealed.is_filled(side, slot))
                && !self.category.results.contains_key(&tie.match_id(slot))
        };
        let (slots, mut people) =
            ((0..template.slots.len()).filter(is_to_play).collect::<Vec<_>>(), IndexSet::new());
        let job = |(index, &slot): (usize, &usize)| Job {
            minutes: minutes.into(),
            people: revealed
                .line_ups
                .0
                .iter()
                .flat_map(|it| &it[slot])
                .map(|it| people.insert_full(it).0)
                .collect(),
            after: (0..index).filter(|_| template.slots[slot].is_decider).collect(),
            not_before: from,
            ..Job::default()
        };
        let problem = Problem {
            courts: vec![vec![Span { from, until: FOREVER }]; sitting.courts.len()],
            rest: rest.into(),
            jobs: slots.iter().enumerate().map(job).collect(),
        };
        let plan = slots.iter().zip(problem.sketch()).map(|(&slot, booking)| {
            let (court, starts_at) = (sitting.courts[booking.court], timestamp(booking.start));
            (tie.match_id(slot), Planned { court, starts_at, minutes, is_pinned: false })
        });
        ScheduleEvent::Planned { tournament, plan: plan.collect() }
    }
}
