//! The desk: every court, the queue, and how the day is going.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Attention, CourtView, DayRules, Forecast, Moment, Upcoming, hours::minute, queue::Waiting};
use crate::{Club, draw::Tally, page::Viewer, scoring::write_games, tournament::Tournament};

/// The rest are on the schedule.
const MOST_QUEUED: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct DeskView {
    pub finish: Option<Finish>,
    pub tally: Tally,
    pub average_minutes: Option<u32>,
    pub courts: Vec<CourtView>,
    /// Matches whose sides are known, soonest first.
    pub queue: Vec<QueueRow>,
    pub attention: Vec<Attention>,
    pub rules: DayRules,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Finish {
    /// The estimate, such as "18:05".
    pub time: String,
    /// Less than zero when the day is ahead. None without a plan.
    pub behind_minutes: Option<i32>,
    /// Before the last session ends, or less than zero if play runs past it.
    pub spare_minutes: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct QueueRow {
    pub upcoming: Upcoming,
    /// Why it is held, in a few words. None if it is ready.
    pub held: Option<String>,
    pub detail: String,
    /// Whether the desk may call it, held or not.
    pub can_be_called: bool,
    /// The free court that it is next for.
    pub offered: Option<u16>,
    /// The first side's chance of winning, in percent.
    pub chance: Option<u8>,
}

impl Club {
    pub(super) fn finish(&self, tournament: &Tournament, forecast: &Forecast) -> Option<Finish> {
        let finish = forecast.finish?;
        let plan = tournament
            .day
            .plan
            .iter()
            .filter(|&(&id, _)| self.fixture(id).is_some_and(|(it, _)| it.is_open(id)));
        let planned = plan.map(|(_, it)| minute(it.starts_at) + i64::from(it.minutes)).max();
        Some(Finish {
            time: self.clock(finish, forecast.today),
            behind_minutes: planned.map(|planned| (finish - planned) as i32),
            spare_minutes: tournament.closing().map(|closing| (closing - finish) as i32),
        })
    }
}

impl Viewer<'_> {
    pub(crate) fn desk_view(self, now: Moment) -> DeskView {
        let Self { club, tournament, .. } = self;
        let (forecast, courts) = (club.forecast(tournament, now), club.court_views(tournament, now));
        let offered = |waiting: &Waiting| {
            forecast.offers.iter().find(|&&(_, id)| id == waiting.id).map(|&(court, _)| court)
        };
        let listed = forecast.queue.iter().filter(|waiting| waiting.has_sides()).enumerate();
        let listed = listed.filter(|&(place, waiting)| place < MOST_QUEUED || offered(waiting).is_some());
        let row = |(_, waiting): (usize, &Waiting)| {
            let (held, detail) =
                waiting.hold.map(|hold| club.explain_hold(tournament, hold, forecast.now)).unzip();
            let ready = || match club
                .fixture(waiting.id)
                .and_then(|(category, fixture)| club.board(category, fixture))
            {
                Some(board) => format!("Resumes at {}", write_games(&board.games)),
                None if waiting.is_under_way => "Called, and needs a court".to_owned(),
                None => "Everyone is free and rested".to_owned(),
            };
            Some(QueueRow {
                upcoming: club.upcoming(&forecast, waiting)?,
                held,
                detail: detail.unwrap_or_else(ready),
                can_be_called: waiting.hold.is_none_or(|hold| !hold.is_firm()),
                offered: offered(waiting),
                chance: club.win_chance(waiting.id, now),
            })
        };
        let finish = club.finish(tournament, &forecast);
        DeskView {
            tally: club.playable(tournament).map(|category| category.progress().tally()).sum(),
            average_minutes: forecast.average_minutes,
            queue: listed.filter_map(row).collect(),
            attention: self.attention(&forecast, &courts, finish.as_ref()),
            rules: tournament.day.rules,
            finish,
            courts,
        }
    }
}
