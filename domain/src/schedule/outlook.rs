//! When the day would finish, with what a further court or shorter games would do to it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Forecast, Moment, hall::Hall, planner::Minute};
use crate::{Club, entries::Category, scoring::ScoringSystem, text, tournament::Tournament};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Outlook {
    pub finish: String,
    /// What the estimate rests on.
    pub basis: String,
    /// Each a change, and the finish that it would give.
    pub options: Vec<(String, String)>,
}

impl Club {
    /// It counts categories that are not drawn yet, as if they were.
    pub(crate) fn outlook(&self, tournament: &Tournament, now: Moment) -> Option<Outlook> {
        let forecast = self.forecast(tournament, now);
        forecast.outlook.get_or_init(|| Hall::at(self, tournament, forecast.now).outlook(&forecast)).clone()
    }
}

impl Hall<'_> {
    fn outlook(&self, forecast: &Forecast) -> Option<Outlook> {
        let Self { club, tournament, .. } = *self;
        let categories: Vec<_> =
            club.categories_of(tournament).filter_map(|it| it.as_drawn(&club.roster)).collect();
        let from = self.doors();
        let mut load = self.workload(categories.iter().map(AsRef::as_ref), from);
        let sketched = load.problem.finish(&load.problem.sketch())?;
        let is_all_planned = load.matches.iter().all(|id| tournament.day.plan.contains_key(id));
        let finish = forecast.finish.filter(|_| is_all_planned).unwrap_or(sketched);

        let option = |change: &str, sooner: Option<Minute>| {
            let sooner = sooner.unwrap_or(sketched);
            let effect = match sketched - sooner {
                ..=0 => "No sooner".to_owned(),
                gain => {
                    format!("{}, {} sooner", club.clock(finish - gain, from), text::duration(gain as i32))
                }
            };
            (change.to_owned(), effect)
        };
        let undrawn =
            club.categories_of(tournament).filter(|it| it.draw.is_none() && it.field().nth(1).is_some());
        let undrawn = text::list(undrawn.map(|it| &it.rules.name), "and");
        let counting = if undrawn.is_empty() { undrawn } else { format!(", as if {undrawn} were drawn") };
        let basis = format!(
            "{} on {}, with {} min of rest{counting}",
            text::count(load.matches.len(), "match", "matches"),
            text::count(
                load.problem.courts.iter().filter(|open| !open.is_empty()).count(),
                "court",
                "courts"
            ),
            self.rest(),
        );
        load.problem.courts.push(tournament.open_spans(tournament.facts.courts + 1, from));
        let mut options = vec![option("With one more court", load.problem.finish(&load.problem.sketch()))];

        let shorten = |category: &Category| {
            let stages = category.stages_to_rescore(Some(ScoringSystem::ONE_TO_21), true);
            category.supposing(|it| it.rescore(&stages, Some(ScoringSystem::ONE_TO_21)))
        };
        if categories.iter().any(|it| !it.stages_to_rescore(Some(ScoringSystem::ONE_TO_21), true).is_empty())
        {
            let shortened: Vec<_> = categories.iter().map(|category| shorten(category)).collect();
            let problem = self.workload(shortened.iter(), from).problem;
            options.push(option("With one game to 21 until the finals", problem.finish(&problem.sketch())));
        }
        Some(Outlook { finish: club.clock(finish, from), basis, options })
    }
}
