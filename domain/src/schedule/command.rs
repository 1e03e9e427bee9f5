//! Planning the day, and setting what the plan must respect.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{DayRules, PeriodForm, Planned, ScheduleEvent, ScheduleRefusal, pace::Pace};
use crate::{
    CategoryId, Club, MatchId, PersonId, Refusal, TournamentId,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
    draw::DrawEvent,
    scoring::ScoringSystem,
    tournament::Tournament,
};

const MAX_PERIODS: usize = 400;
const MAX_NO_SHOW_MINUTES: u32 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum ScheduleCommand {
    /// Gives a court and a time to every match that has not begun. One seed always gives the same plan.
    #[serde(rename = "schedule.plan")]
    Plan { tournament: TournamentId, seed: Option<u64> },
    /// Moves a match, and pins it there. A clash is named on the schedule, and not refused.
    #[serde(rename = "schedule.pin")]
    Pin {
        #[serde(rename = "match")]
        id: MatchId,
        court: u16,
        starts_at: String,
    },
    #[serde(rename = "schedule.unpin")]
    Unpin {
        #[serde(rename = "match")]
        id: MatchId,
    },
    /// Replaces the sessions and breaks.
    #[serde(rename = "schedule.set_hours")]
    SetHours { tournament: TournamentId, hours: Vec<PeriodForm> },
    /// When someone who comes late can first play. Null takes it back.
    #[serde(rename = "schedule.expect")]
    Expect { tournament: TournamentId, person: PersonId, at: Option<String> },
    #[serde(rename = "schedule.set_rules")]
    SetRules {
        tournament: TournamentId,
        #[serde(flatten)]
        rules: DayRules,
    },
    /// Moves every group and round that has not begun to shorter scoring. Null restores their own.
    #[serde(rename = "schedule.shorten")]
    Shorten {
        tournament: TournamentId,
        /// Every category, unless given.
        category: Option<CategoryId>,
        scoring: Option<ScoringSystem>,
        keep_finals: Option<bool>,
    },
}

impl ScheduleCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        None
    }

    fn tournament<'a>(&self, club: &'a Club) -> Result<&'a Tournament, Refusal> {
        club.tournament(match *self {
            Self::Pin { id, .. } | Self::Unpin { id } => club.category_of_match(id)?.tournament,
            Self::Plan { tournament, .. }
            | Self::SetHours { tournament, .. }
            | Self::Expect { tournament, .. }
            | Self::SetRules { tournament, .. }
            | Self::Shorten { tournament, .. } => tournament,
        })
    }
}

impl Decide for ScheduleCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        Ok(Demand::within(self.tournament(club)?.id, Permission::RunDesk))
    }

    fn decide(&self, club: &Club, _: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let known = self.tournament(club)?;
        let tournament = known.id;
        let event = match *self {
            Self::Plan { seed, .. } => {
                club.plan(known, seed.unwrap_or(0), decision.now, decision.draft.take())
            }
            Self::Pin { id, court, ref starts_at } => {
                let category = club.category_of_match(id)?;
                let fixture = category.fixture(id)?;
                known.require_court(court)?;
                if club.is_over(category, id) || club.call_of(known, id).is_some() {
                    Err(ScheduleRefusal::PastPlanning(fixture.number))?;
                }
                let expected =
                    || Pace::of(club, known).minutes(category, fixture).try_into().unwrap_or(u16::MAX);
                let minutes = known.day.plan.get(&id).map_or_else(expected, |planned| planned.minutes);
                let starts_at = club.time_near(known, "start", starts_at)?;
                ScheduleEvent::Moved {
                    tournament,
                    id,
                    to: Planned { court, starts_at, minutes, is_pinned: true },
                }
            }
            Self::Unpin { id } => match known.day.plan.get(&id).filter(|planned| planned.is_pinned) {
                Some(&pinned) => {
                    ScheduleEvent::Moved { tournament, id, to: Planned { is_pinned: false, ..pinned } }
                }
                None => return Ok(()),
            },
            Self::SetHours { ref hours, .. } => {
                Refusal::unless_room("sessions and breaks", hours.len().saturating_sub(1), MAX_PERIODS)?;
                let mut hours =
                    hours.iter().map(|form| club.check_period(known, form)).collect::<Result<Vec<_>, _>>()?;
                hours.sort_by_key(|period| period.from);
                ScheduleEvent::HoursSet { tournament, hours }
            }
            Self::Expect { person, ref at, .. } => {
                club.roster.get(person)?;
                let at = at.as_ref().map(|at| club.time_near(known, "arrival", at)).transpose()?;
                ScheduleEvent::Expected { tournament, person, at }
            }
            Self::SetRules { rules, .. } => {
                Refusal::unless_within(
                    "no-show time in minutes",
                    rules.no_show_minutes,
                    1,
                    MAX_NO_SHOW_MINUTES,
                )?;
                ScheduleEvent::RulesSet { tournament, rules }
            }
            Self::Shorten { category, scoring, keep_finals, .. } => {
                let scoring = scoring.map(ScoringSystem::check).transpose()?;
                for drawn in
                    club.categories_of(known).filter(|it| category.is_none_or(|chosen| chosen == it.id))
                {
                    let stages = drawn.stages_to_rescore(scoring, keep_finals == Some(true));
                    if !stages.is_empty() {
                        decision.emit(DrawEvent::Rescored { category: drawn.id, stages, scoring });
                    }
                }
                let is_idle = decision.outcome.events.is_empty() && scoring.is_some();
                return if is_idle { Err(ScheduleRefusal::NothingToShorten.into()) } else { Ok(()) };
            }
        };
        decision.emit(event);
        Ok(())
    }
}
