use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::ScoringSystem;
use crate::{
    CategoryId,
    access::Permission,
    draw::{Fixture, MatchCard},
    entries::{Category, CategoryTab, choose},
    page::Viewer,
    schedule::PlayerScoring,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ResultsView {
    pub tabs: Vec<CategoryTab>,
    /// Every match of every published draw, in an order that results do not disturb.
    pub rows: Vec<ResultRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ResultRow {
    pub category: CategoryId,
    pub card: MatchCard,
    pub scoring: ScoringSystem,
    /// Who recorded the result, when, and why it was corrected. Only for those who may correct it.
    pub record: Option<String>,
    pub loser_is_out: bool,
    /// Whether the viewer's link reaches this match.
    pub may_record: bool,
}

impl Viewer<'_> {
    pub(crate) fn results_view(self) -> ResultsView {
        let playable = || self.club.playable(self.tournament);
        let rows = playable()
            .flat_map(|category| category.fixtures().map(move |fixture| self.result_row(category, fixture)));
        ResultsView { tabs: choose(playable(), None).0, rows: rows.collect() }
    }

    fn result_row(self, category: &Category, fixture: &Fixture) -> ResultRow {
        let club = self.club;
        let recorded =
            category.results.get(&fixture.id).filter(|_| self.grant.role.may(Permission::CorrectResults));
        let record = recorded.map(|recorded| match recorded.reason {
            Some(reason) => format!(
                "Corrected by {}: {}",
                club.actor_name(recorded.by),
                club.note(reason).unwrap_or_default()
            ),
            None => format!("{}, {}", club.actor_name(recorded.by), club.local(recorded.played_at, "%H:%M")),
        });
        ResultRow {
            category: category.id,
            card: club.match_card(category, fixture),
            scoring: category.scoring(fixture),
            record,
            may_record: self.grant.role.may(Permission::Score)
                && club.require_scorer(self.grant, category, fixture.id, None, PlayerScoring::Report).is_ok(),
            loser_is_out: recorded.is_some_and(|recorded| recorded.result.loser_is_out),
        }
    }
}
