//! One player's day.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Moment, OnCourt, PlayerScoring, Upcoming, hours::timestamp, queue::Hold};
use crate::{
    MatchId, Refusal,
    access::Permission,
    draw::Billed,
    league::NextTie,
    money::Money,
    page::Viewer,
    rating::MatchSummary,
    scoring::{ResultForm, Side},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct MyDayView {
    pub called: Option<CalledMatch>,
    /// Soonest first.
    pub next: Vec<OwnMatch>,
    /// One for each league in which they have a team.
    pub ties: Vec<NextTie>,
    /// Over, and waiting for a second word.
    pub reported: Vec<ReportedMatch>,
    /// Latest first.
    pub results: Vec<Billed>,
    /// What the last of them did to the ratings.
    pub latest: Option<MatchSummary>,
    /// Until the desk has planned or called something, the estimates are not shown.
    pub has_times: bool,
    pub player_scoring: PlayerScoring,
    pub owes: Money,
    /// Unopened, from this tournament.
    pub packs: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CalledMatch {
    pub court: Option<u16>,
    pub on: OnCourt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OwnMatch {
    pub upcoming: Upcoming,
    pub side: Side,
    /// How many go on before it, on any court.
    pub ahead: u32,
    /// Who in it is playing or resting.
    pub held: Option<String>,
    /// The first side's chance of winning, in percent.
    pub chance: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ReportedMatch {
    pub billed: Billed,
    pub lines: Vec<String>,
    /// The other side's report, for this side to agree with.
    pub to_confirm: Option<ResultForm>,
}

/// A match or a tie, for a calendar.
pub struct Appointment {
    pub id: uuid::Uuid,
    pub title: String,
    pub place: String,
    pub from: Timestamp,
    pub until: Timestamp,
}

impl Viewer<'_> {
    fn own_side(self, id: MatchId) -> Option<Side> {
        self.club.category_of_match(id).ok()?.side_of(id, self.grant.person)
    }

    pub(crate) fn my_day_view(self, now: Moment) -> MyDayView {
        let Self { club, tournament, .. } = self;
        let forecast = club.forecast(tournament, now);
        let called = club.calls(tournament).find(|&(id, _)| self.own_side(id).is_some());
        let own = forecast
            .queue
            .iter()
            .filter(|it| !it.is_under_way && self.grant.person.is_some_and(|own| it.people.contains(&own)));
        let next = own.filter_map(|waiting| {
            let held =
                waiting.hold.filter(|hold| matches!(hold, Hold::Playing { .. } | Hold::Resting { .. }));
            Some(OwnMatch {
                upcoming: club.upcoming(&forecast, waiting)?,
                side: self.own_side(waiting.id)?,
                chance: club.win_chance(waiting.id, now),
                ahead: forecast.queue.partition_point(|other| other.start < waiting.start) as u32,
                held: held.map(|hold| club.explain_hold(tournament, hold, forecast.now).1),
            })
        });
        let played = club.playable(tournament).flat_map(|category| {
            let is_own = move |id| !category.is_open(id) && category.side_of(id, self.grant.person).is_some();
            category
                .fixtures()
                .filter(move |fixture| is_own(fixture.id))
                .map(|fixture| club.billed(category, fixture))
        });
        let mut results: Vec<_> = played.collect();
        results.sort_by_key(|billed| std::cmp::Reverse(billed.card.played_at_ms));
        MyDayView {
            called: called.and_then(|(id, call)| {
                Some(CalledMatch { court: call.court, on: club.on_court(id, call, now)? })
            }),
            next: next.collect(),
            ties: club.offices(tournament.id).filter_map(|office| office.next_tie(self.grant)).collect(),
            reported: tournament.day.reports.keys().filter_map(|&id| self.reported_match(id)).collect(),
            latest: club.latest_summary(results.iter().map(|billed| billed.card.id)),
            results,
            owes: self
                .grant
                .person
                .and_then(|own| club.balances(tournament).get(&own).copied())
                .unwrap_or_default(),
            packs: self.waiting_packs(),
            has_times: tournament.day.is_in_use(),
            player_scoring: tournament.day.rules.player_scoring,
        }
    }

    fn reported_match(self, id: MatchId) -> Option<ReportedMatch> {
        let (club, side) = (self.club, self.own_side(id)?);
        let (category, fixture) = club.fixture(id).filter(|(category, _)| category.is_open(id))?;
        let lines: Vec<_> = club
            .reports(category, id)
            .map(|it| format!("{}: {}", club.actor_name(Some(it.by)), it.words(club)))
            .collect();
        let theirs = club.reports(category, id).filter(|report| report.from == Some(!side)).last();
        let to_confirm =
            theirs.and_then(|report| Some(ResultForm::of(id, report.sides, report.score.clone()?)));
        (!lines.is_empty()).then(|| ReportedMatch {
            billed: club.billed(category, fixture),
            lines,
            to_confirm,
        })
    }

    /// The player's coming matches, at their estimated times.
    pub fn appointments(self, now: Moment) -> Result<Vec<Appointment>, Refusal> {
        self.grant.role.require(Permission::FollowOwnPlay)?;
        let (forecast, venue) =
            (self.club.forecast(self.tournament, now), self.tournament.facts.venue.iter());
        let own = forecast
            .queue
            .iter()
            .filter(|it| self.tournament.day.is_in_use() && self.own_side(it.id).is_some());
        let appointments = own.filter_map(|waiting| {
            let Billed { category, card, .. } = self.club.upcoming(&forecast, waiting)?.billed;
            Some(Appointment {
                id: waiting.id.0,
                title: format!("{category}, {}: {}", card.stage, card.title()),
                place: venue
                    .clone()
                    .fold(format!("Court {}", waiting.court), |court, venue| format!("{court}, {venue}")),
                from: timestamp(waiting.start),
                until: timestamp(waiting.start + waiting.minutes),
            })
        });
        Ok(appointments.collect())
    }
}
