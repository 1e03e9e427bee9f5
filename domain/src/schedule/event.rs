use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{DayRules, Period, Planned, PlayerScoring};
use crate::{
    Club, Logged, MatchId, PersonId, TournamentId,
    event::Apply,
    history::{Telling, Topic},
    text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScheduleEvent {
    /// Matches that it leaves out keep the places that they had.
    #[serde(rename = "schedule.planned")]
    Planned { tournament: TournamentId, plan: Vec<(MatchId, Planned)> },
    #[serde(rename = "schedule.moved")]
    Moved {
        tournament: TournamentId,
        #[serde(rename = "match")]
        id: MatchId,
        to: Planned,
    },
    #[serde(rename = "schedule.hours_set")]
    HoursSet { tournament: TournamentId, hours: Vec<Period> },
    #[serde(rename = "schedule.expected")]
    Expected {
        tournament: TournamentId,
        person: PersonId,
        #[serde(rename = "arrives_at")]
        at: Option<Timestamp>,
    },
    #[serde(rename = "schedule.rules_set")]
    RulesSet { tournament: TournamentId, rules: DayRules },
}

impl ScheduleEvent {
    fn tournament(&self) -> TournamentId {
        let (Self::Planned { tournament, .. }
        | Self::Moved { tournament, .. }
        | Self::HoursSet { tournament, .. }
        | Self::Expected { tournament, .. }
        | Self::RulesSet { tournament, .. }) = *self;
        tournament
    }
}

impl Apply for ScheduleEvent {
    fn apply(&self, club: &mut Club, _: &Logged) {
        let Some(day) = club.tournaments.get_mut(&self.tournament()).map(|it| &mut it.day) else { return };
        match *self {
            Self::Planned { ref plan, .. } => day.plan.extend(plan.iter().copied()),
            Self::Moved { id, to, .. } => _ = day.plan.insert(id, to),
            Self::HoursSet { ref hours, .. } => day.hours.clone_from(hours),
            Self::Expected { person, at: Some(at), .. } => _ = day.arrivals.insert(person, at),
            Self::Expected { person, at: None, .. } => _ = day.arrivals.shift_remove(&person),
            Self::RulesSet { rules, .. } => day.rules = rules,
        }
    }

    fn topic(&self, _: &Club) -> Topic {
        let people = if let Self::Expected { person, .. } = *self { vec![person] } else { Vec::new() };
        Topic::Tournament(self.tournament(), people)
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        let when = |at| club.local(at, "%a %H:%M");
        match *self {
            Self::Planned { ref plan, .. } => {
                format!("Planned {}", text::count(plan.len(), "match", "matches"))
            }
            Self::Moved { id, to: Planned { is_pinned: true, court, starts_at, .. }, .. } => {
                format!("Pinned {} to court {court}, {}", club.match_name(id), when(starts_at))
            }
            Self::Moved { id, .. } => format!("Unpinned {}", club.match_name(id)),
            Self::HoursSet { .. } => "Set the hall's sessions and breaks".to_owned(),
            Self::Expected { person, at: Some(at), .. } => {
                format!("Noted that {} arrives {}", club.roster.name(person), when(at))
            }
            Self::Expected { person, .. } => {
                format!("Took back the late arrival of {}", club.roster.name(person))
            }
            Self::RulesSet { rules, .. } => format!(
                "Set matches to be called {}, and players to {}",
                if rules.calls_automatically { "automatically" } else { "by hand" },
                match rules.player_scoring {
                    PlayerScoring::Off => "leave scores to the staff",
                    PlayerScoring::Report => "report their results",
                    PlayerScoring::Live => "score their matches",
                }
            ),
        }
        .into()
    }
}
