//! The plan as a grid of courts and times, with whatever clashes in it.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    DayRules, Finish, Moment, Outlook, PeriodForm,
    hours::{minute, timestamp},
    planner::Minute,
};
use crate::{
    Club, MatchId, PersonId,
    access::Permission,
    draw::{Fixture, MatchNumber, Seat},
    entries::{Category, CategoryTab, choose},
    page::Viewer,
    people::PersonOption,
    scoring::ScoringSystem,
    tournament::Tournament,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ScheduleView {
    pub finish: Option<Finish>,
    pub courts: u16,
    pub categories: Vec<CategoryTab>,
    pub rows: Vec<GridRow>,
    /// Matches to be played that the plan lacks.
    pub unplanned: u32,
    /// Only for those who run the desk.
    pub set_up: Option<ScheduleSetUp>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct GridRow {
    /// On the first row of each day.
    pub day: Option<String>,
    /// On the club's clock, as `2027-03-13T09:00`.
    pub starts_at: String,
    pub tiles: Vec<Tile>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct Tile {
    #[serde(rename = "match")]
    pub id: MatchId,
    pub number: MatchNumber,
    pub court: u16,
    pub starts_at: String,
    /// Its position in the view's categories.
    pub category: u16,
    pub stage: String,
    pub sides: [String; 2],
    pub scoring: ScoringSystem,
    pub state: TileState,
    /// Where the day has moved it by five minutes or more.
    pub estimate: Option<String>,
    pub is_clashing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TileState {
    Planned,
    Pinned,
    OnCourt,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ScheduleSetUp {
    /// Those that involve a pinned match come first.
    pub clashes: Vec<String>,
    pub outlook: Option<Outlook>,
    pub hours: Vec<PeriodForm>,
    /// The tournament's start, as a field holds it.
    pub starts_at: String,
    pub late: Vec<(PersonId, String)>,
    pub entrants: Vec<PersonOption>,
    pub rules: DayRules,
    pub is_shortened: bool,
}

impl ScheduleView {
    /// "Mixed doubles · Group A".
    pub fn context(&self, tile: &Tile) -> String {
        format!(
            "{} · {}",
            self.categories.get(usize::from(tile.category)).map_or("", |tab| &tab.name),
            tile.stage
        )
    }
}

impl Club {
    /// Where and when a match was called, or else where the plan has it.
    pub(crate) fn placing(&self, tournament: &Tournament, id: MatchId) -> Option<(u16, jiff::Timestamp)> {
        let called = self.call_of(tournament, id).map(|call| (call.court, call.at));
        let played = called.or_else(|| self.stint_of(tournament, id).map(|stint| (stint.court, stint.from)));
        let planned = || tournament.day.plan.get(&id).map(|planned| (planned.court, planned.starts_at));
        played.and_then(|(court, at)| Some((court?, at))).or_else(planned)
    }
}

impl Viewer<'_> {
    pub(crate) fn schedule_view(self, now: Moment) -> ScheduleView {
        let Self { club, tournament, grant } = self;
        let (forecast, plan) = (club.forecast(tournament, now), &tournament.day.plan);
        let runs_desk = grant.role.may(Permission::RunDesk);
        let (clashes, clashing) = if runs_desk { self.clashes(forecast.now) } else { Default::default() };
        let estimates: HashMap<_, _> = forecast.queue.iter().map(|it| (it.id, it.start)).collect();

        let tile = |position, category: &Category, fixture: &Fixture| {
            let (id, card) = (fixture.id, club.match_card(category, fixture));
            let (court, at) = club.placing(tournament, id)?;
            let state = match plan.get(&id) {
                _ if club.is_over(category, id) => TileState::Over,
                _ if club.call_of(tournament, id).is_some() => TileState::OnCourt,
                Some(planned) if planned.is_pinned => TileState::Pinned,
                _ => TileState::Planned,
            };
            let moved = estimates.get(&id).filter(|&&start| (start - minute(at)).abs() >= 5);
            Some((
                minute(at),
                Tile {
                    id,
                    number: card.number,
                    court,
                    starts_at: club.field_time(at),
                    category: position,
                    stage: card.stage,
                    sides: card.seats.0.each_ref().map(Seat::name),
                    scoring: category.scoring(fixture),
                    state,
                    estimate: moved.map(|&start| club.clock(start, minute(at))),
                    is_clashing: clashing.contains(&id),
                },
            ))
        };
        let categories = (0..).zip(club.playable(tournament));
        let tiles = categories
            .flat_map(|(at, category)| category.fixtures().filter_map(move |it| tile(at, category, it)));
        let tiles: Vec<_> = tiles.collect();
        ScheduleView {
            finish: club.finish(tournament, &forecast).filter(|_| runs_desk || tournament.day.is_in_use()),
            courts: tiles.iter().map(|(_, tile)| tile.court).fold(tournament.facts.courts, u16::max),
            categories: choose(club.playable(tournament), None).0,
            rows: self.rows(tiles),
            unplanned: forecast
                .queue
                .iter()
                .filter(|it| !it.is_under_way && !plan.contains_key(&it.id))
                .count() as u32,
            set_up: runs_desk.then(|| self.schedule_set_up(clashes, now)),
        }
    }

    /// Rows are a usual match apart. An empty one follows each run of play, to move matches into.
    fn rows(self, mut tiles: Vec<(Minute, Tile)>) -> Vec<GridRow> {
        let mut lengths: Vec<_> =
            self.tournament.day.plan.values().map(|planned| Minute::from(planned.minutes)).collect();
        lengths.sort_unstable();
        let step = (lengths.get(lengths.len() / 2).unwrap_or(&25) + 4) / 5 * 5;
        tiles.sort_by_key(|(start, tile)| (*start, tile.court));
        let (mut rows, mut current) = (BTreeMap::<Minute, Vec<Tile>>::new(), Minute::MIN / 2);
        for (start, tile) in tiles {
            // After a long gap, such as a night, the rows start afresh.
            current =
                if start >= current + 2 * step { start } else { current + (start - current) / step * step };
            rows.entry(current).or_default().push(tile);
            rows.entry(current + step).or_default();
        }
        let mut last_day = String::new();
        let row = |(start, tiles)| {
            let day = self.club.local(timestamp(start), "%A %-d %B");
            let day = (std::mem::replace(&mut last_day, day.clone()) != day).then_some(day);
            GridRow { day, starts_at: self.club.field_time(timestamp(start)), tiles }
        };
        rows.into_iter().map(row).collect()
    }

    fn schedule_set_up(self, clashes: Vec<String>, now: Moment) -> ScheduleSetUp {
        let Self { club, tournament, .. } = self;
        let form = |it: &super::Period| PeriodForm {
            kind: it.kind,
            from: club.field_time(it.from),
            until: club.field_time(it.until),
            courts: it.courts.clone(),
        };
        let late = tournament.day.arrivals.iter().map(|(&person, &at)| {
            (person, format!("{}, from {}", club.roster.distinct_name(person), club.local(at, "%a %H:%M")))
        });
        let mut entrants = self.person_options(|_, _| None);
        entrants.retain(|option| club.plays_in(option.person, tournament.id));
        ScheduleSetUp {
            clashes,
            outlook: club.outlook(tournament, now),
            hours: tournament.day.hours.iter().map(form).collect(),
            starts_at: club.field_time(tournament.facts.starts_at),
            late: late.collect(),
            entrants,
            rules: tournament.day.rules,
            is_shortened: self.categories().any(|it| !it.stages_to_rescore(None, false).is_empty()),
        }
    }
}
