//! When the courts can be used.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    ScheduleRefusal,
    planner::{FOREVER, Minute, Span},
};
use crate::{Club, Refusal, tournament::Tournament};

/// The time that a view or a decision is made for.
pub type Moment = Timestamp;

const YEAR_MINUTES: Minute = 366 * 24 * 60;

/// The hall keeps time by the minute, as its clock does.
pub(crate) fn minute(at: Timestamp) -> Minute {
    at.as_second().div_euclid(60)
}

pub(crate) fn timestamp(minute: Minute) -> Timestamp {
    Timestamp::from_second(minute.saturating_mul(60)).unwrap_or(Timestamp::MAX)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PeriodKind {
    /// With none, the hall opens at the tournament's start and never closes.
    Session,
    Break,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Period {
    pub kind: PeriodKind,
    pub from: Timestamp,
    pub until: Timestamp,
    /// Empty for all of them.
    pub courts: Vec<u16>,
}

/// Times are RFC 3339, or without an offset, on the club's own clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PeriodForm {
    pub kind: PeriodKind,
    pub from: String,
    pub until: String,
    /// Empty for all of them.
    #[serde(default)]
    pub courts: Vec<u16>,
}

impl Period {
    fn span(&self) -> Span {
        Span { from: minute(self.from), until: minute(self.until) }
    }

    fn covers(&self, kind: PeriodKind, court: u16) -> bool {
        self.kind == kind && (self.courts.is_empty() || self.courts.contains(&court))
    }
}

impl Club {
    pub(super) fn check_period(&self, tournament: &Tournament, form: &PeriodForm) -> Result<Period, Refusal> {
        let (from, until) = (
            self.time_near(tournament, "start", &form.from)?,
            self.time_near(tournament, "end", &form.until)?,
        );
        if minute(until) <= minute(from) {
            Err(ScheduleRefusal::EndsBeforeStart(self.local(from, "%a %-d %b at %H:%M")))?;
        }
        let courts = tournament.check_courts(&form.courts)?;
        Ok(Period { kind: form.kind, from, until, courts })
    }

    /// A time far from the tournament is a slip of the finger, and would stretch every estimate.
    pub(crate) fn time_near(
        &self,
        tournament: &Tournament,
        field: &'static str,
        typed: &str,
    ) -> Result<Timestamp, Refusal> {
        let at = minute(self.read_time(field, typed)?);
        let is_near = (at - minute(tournament.facts.starts_at)).abs() <= YEAR_MINUTES;
        Ok(is_near.then(|| timestamp(at)).ok_or(ScheduleRefusal::FarFromStart(field))?)
    }

    /// As a `datetime-local` field holds it.
    pub(crate) fn field_time(&self, at: Timestamp) -> String {
        self.local(at, "%Y-%m-%dT%H:%M")
    }

    /// "13:50", with the day unless it is that of `beside`.
    pub(super) fn clock(&self, at: Minute, beside: Minute) -> String {
        let date = |minute| self.time_zone.to_datetime(timestamp(minute)).date();
        let format = match (at - beside).abs() {
            _ if date(at) == date(beside) => "%H:%M",
            ..=8640 => "%a %H:%M",
            _ => "%-d %b %H:%M",
        };
        self.local(timestamp(at), format)
    }
}

impl Tournament {
    /// Sorted, and each once.
    pub(crate) fn check_courts(&self, courts: &[u16]) -> Result<Vec<u16>, ScheduleRefusal> {
        courts.iter().try_for_each(|&court| self.require_court(court))?;
        Ok((1..=self.facts.courts).filter(|court| courts.contains(court)).collect())
    }

    /// The same, where none stands for all.
    pub(crate) fn courts_or_all(&self, courts: &[u16]) -> Result<Vec<u16>, ScheduleRefusal> {
        if courts.is_empty() { Ok((1..=self.facts.courts).collect()) } else { self.check_courts(courts) }
    }

    fn sessions(&self) -> impl Iterator<Item = &Period> {
        let has_a_court = |it: &&Period| it.courts.first().is_none_or(|&first| first <= self.facts.courts);
        self.day.hours.iter().filter(|period| period.kind == PeriodKind::Session).filter(has_a_court)
    }

    pub(super) fn opening(&self) -> Minute {
        self.sessions().map(|session| minute(session.from)).min().unwrap_or(minute(self.facts.starts_at))
    }

    /// The end of the last session.
    pub(super) fn closing(&self) -> Option<Minute> {
        self.sessions().map(|session| minute(session.until)).max()
    }

    /// When a court is open, from `from` on. The last session runs over for as long as it takes, so that
    /// a plan can say by how much. A court that is closed by hand is the caller's to leave out.
    pub(super) fn open_spans(&self, court: u16, from: Minute) -> Vec<Span> {
        let closing = self.closing();
        let run_over =
            |span: Span| if Some(span.until) == closing { Span { until: FOREVER, ..span } } else { span };
        let sessions = self.sessions().filter(|it| it.covers(PeriodKind::Session, court));
        let mut open: Vec<_> = sessions.map(Period::span).map(run_over).collect();
        open.extend(closing.is_none().then_some(Span { from, until: FOREVER }));
        open.sort_by_key(|span| span.from);
        open.dedup_by(|next, span| {
            let touches = next.from <= span.until;
            span.until = if touches { span.until.max(next.until) } else { span.until };
            touches
        });

        let breaks = self.day.hours.iter().filter(|it| it.covers(PeriodKind::Break, court)).map(Period::span);
        for shut in breaks.chain([Span { from: -FOREVER, until: from }]) {
            let around = |span: Span| {
                [
                    Span { until: span.until.min(shut.from), ..span },
                    Span { from: span.from.max(shut.until), ..span },
                ]
            };
            open = open.into_iter().flat_map(around).filter(|part| part.from < part.until).collect();
        }
        open
    }
}
