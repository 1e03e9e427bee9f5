//! Scores that someone vouches for, and that are not the result: a player's, until the opponent or the
//! desk agrees, and a scorer's that arrived after another.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{BySide, Ending, Game, ResultEvent, ResultForm, Score, ScoringSystem, Side, write_games};
use crate::{
    CategoryId, Club, EntryId, LinkId, Logged, MatchId, Refusal,
    access::{Demand, Grant, Permission, Role},
    decision::{Decide, Decision},
    entries::Category,
    event::Apply,
    history::{Telling, Topic},
    schedule::PlayerScoring,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub sides: BySide<EntryId>,
    pub by: LinkId,
    /// The side that its author plays on, if they play.
    pub from: Option<Side>,
    pub games: Vec<Game>,
    /// Unless the games stop short of a result.
    pub score: Option<Score>,
}

impl Report {
    /// In the order of the match's sides, with who won where that is not plain from the games.
    pub(crate) fn words(&self, club: &Club) -> String {
        match &self.score {
            Some(score @ Score { winner: Some(side), .. }) => {
                format!("{} won, {}", club.names(club.people_of(self.sides[*side])), score.from_winner())
            }
            Some(_) => "Neither side played".to_owned(),
            None => format!("Unfinished at {}", write_games(&self.games)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum ReportCommand {
    /// A player's own result. It is recorded once the other side reports the same.
    #[serde(rename = "report.send")]
    Send(ResultForm),
    /// A scorer's own score, after its taps were refused. It is kept if it is news to the desk.
    #[serde(rename = "report.dispute")]
    Dispute {
        #[serde(rename = "match")]
        id: MatchId,
        #[schema(value_type = [EntryId; 2])]
        sides: BySide<EntryId>,
        #[schema(value_type = Vec<[u8; 2]>)]
        games: Vec<Game>,
        /// How it ended and who won, if the scorer saw it end.
        ending: Option<Ending>,
        winner: Option<Side>,
        /// What it was played as, in case the desk has changed that since.
        scoring: Option<ScoringSystem>,
        court: Option<u16>,
    },
    /// The desk sets a match's reports aside.
    #[serde(rename = "report.dismiss")]
    Dismiss {
        #[serde(rename = "match")]
        id: MatchId,
    },
}

impl ReportCommand {
    fn match_id(&self) -> MatchId {
        let (Self::Send(ResultForm { id, .. }) | Self::Dispute { id, .. } | Self::Dismiss { id }) = *self;
        id
    }

    pub(crate) fn subject(&self) -> Option<Uuid> {
        Some(self.match_id().0)
    }
}

impl Decide for ReportCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        let permission =
            if let Self::Dismiss { .. } = self { Permission::CorrectResults } else { Permission::KeepScore };
        Ok(Demand::within(club.category_of_match(self.match_id())?.tournament, permission))
    }

    fn decide(&self, club: &Club, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let (id, category) = (self.match_id(), club.category_of_match(self.match_id())?);
        let fixture = category.fixture(id)?;
        let from = category.side_of(id, grant.person).filter(|_| grant.role == Role::Player);
        let (sides, games, score) = match self {
            Self::Dismiss { .. } => {
                if club.reports(category, id).next().is_some() {
                    decision.emit(ReportEvent::Dismissed { category: category.id, id });
                }
                return Ok(());
            }
            Self::Send(form) => {
                club.require_scorer(grant, category, id, None, PlayerScoring::Report)?;
                // Only the desk puts anyone out of a category.
                let result = ResultForm { loser_is_out: None, ..form.clone() }.check(club, category)?;
                let is_agreed = |other: &Report| {
                    other.from.is_some_and(|side| Some(!side) == from)
                        && other.score.as_ref() == Some(&result.score)
                };
                if club.open_sides(category, fixture, None).is_ok()
                    && club.reports(category, id).any(is_agreed)
                {
                    decision.emit(ResultEvent::Recorded { category: category.id, id, result });
                    return Ok(());
                }
                (result.sides, result.score.games.clone(), Some(result.score))
            }
            Self::Dispute { sides, games, ending, winner, scoring, court, .. } => {
                club.require_scorer(grant, category, id, *court, PlayerScoring::Live)?;
                let played_as = scoring.map_or(Ok(category.scoring(fixture)), ScoringSystem::check)?;
                let score = Score::check(played_as, games, ending.unwrap_or_default(), *winner).ok();
                if score.is_none() {
                    let unfinished = Score::check(played_as, games, Ending::Retired, Some(Side::First))?;
                    // Part of a score is no news while the match goes on as it was, or if the result grew from it.
                    let goes_on = played_as == category.scoring(fixture) || games.is_empty();
                    if category
                        .results
                        .get(&id)
                        .map_or(goes_on, |it| it.result.score.continues(&unfinished.games))
                    {
                        return Ok(());
                    }
                }
                (club.shown_sides(category, fixture, Some(*sides))?, games.clone(), score)
            }
        };
        let report = Report { sides, by: grant.link, from, games, score };
        let is_known =
            category.results.get(&id).is_some_and(|it| Some(&it.result.score) == report.score.as_ref());
        if !is_known && club.reports(category, id).all(|earlier| *earlier != report) {
            decision.emit(ReportEvent::Sent { category: category.id, id, report });
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReportEvent {
    /// Takes the place of its author's earlier report of the match.
    #[serde(rename = "report.sent")]
    Sent {
        category: CategoryId,
        #[serde(rename = "match")]
        id: MatchId,
        report: Report,
    },
    #[serde(rename = "report.dismissed")]
    Dismissed {
        category: CategoryId,
        #[serde(rename = "match")]
        id: MatchId,
    },
}

impl Apply for ReportEvent {
    fn apply(&self, club: &mut Club, logged: &Logged) {
        let (Self::Sent { id, .. } | Self::Dismissed { id, .. }) = *self;
        let is_scored_by_another =
            club.sheets.get(&id).is_some_and(|it| it.turn.is_some() && it.scorer != logged.actor);
        match *self {
            Self::Sent { category, id, ref report } => club.change_day(category, |day| {
                let reports = day.reports.entry(id).or_default();
                reports.retain(|earlier| earlier.by != report.by);
                reports.push(report.clone());
                // The players have left the court, although the result waits for a second word.
                if report.score.is_some() && !is_scored_by_another {
                    day.leave_court(id, logged.at);
                }
            }),
            Self::Dismissed { category, id } => {
                club.change_day(category, |day| _ = day.reports.shift_remove(&id))
            }
        }
    }

    fn topic(&self, club: &Club) -> Topic {
        let (Self::Sent { id, .. } | Self::Dismissed { id, .. }) = *self;
        Topic::of_match(club, id)
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        match self {
            Self::Sent { id, report, .. } => {
                format!("Reported {}: {}", club.match_name(*id), report.words(club))
            }
            Self::Dismissed { id, .. } => format!("Set aside what was reported of {}", club.match_name(*id)),
        }
        .into()
    }
}

impl Club {
    pub(crate) fn reports(&self, category: &Category, id: MatchId) -> impl Iterator<Item = &Report> {
        let (sides, tournament) = (category.sides(id), self.tournaments.get(&category.tournament));
        let reports = tournament.and_then(|tournament| tournament.day.reports.get(&id));
        reports.into_iter().flatten().filter(move |report| Some(report.sides) == sides)
    }
}
