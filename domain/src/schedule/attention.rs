//! What the desk should look at, most urgent first.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{CourtView, Finish, Forecast, OnCourt, hours::minute};
use crate::{
    CategoryId, MatchId,
    page::Viewer,
    scoring::{Ending, Report, ResultForm, Score, Side, write_games},
    screen::Screen,
    text,
};

/// From here on the desk is offered a shorter format.
const LATE_MINUTES: i32 = 45;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct Attention {
    pub is_urgent: bool,
    pub title: String,
    pub lines: Vec<String>,
    pub remedies: Vec<Remedy>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    /// The side that was waited for has come.
    Arrived {
        id: MatchId,
        side: Side,
    },
    Walkover(ResultForm),
    /// Records a reported result, under the words for it.
    Accept {
        words: String,
        form: ResultForm,
    },
    /// Puts a reported result in place of the recorded one.
    Correct {
        words: String,
        form: ResultForm,
    },
    Dismiss(MatchId),
    Plan,
    /// It is put right on another screen.
    Open {
        words: String,
        screen: Screen,
        category: Option<CategoryId>,
    },
}

impl Attention {
    pub(crate) fn note(title: String, line: String, remedy: Option<Remedy>) -> Self {
        Self { is_urgent: false, title, lines: vec![line], remedies: remedy.into_iter().collect() }
    }
}

impl Remedy {
    pub(crate) fn open(words: impl Into<String>, screen: Screen, category: Option<CategoryId>) -> Self {
        Self::Open { words: words.into(), screen, category }
    }
}

impl Viewer<'_> {
    pub(super) fn attention(
        self,
        forecast: &Forecast,
        courts: &[CourtView],
        finish: Option<&Finish>,
    ) -> Vec<Attention> {
        let taken = || courts.iter().filter_map(|view| Some((view.court, view.on()?)));
        let no_shows =
            taken().flat_map(|(court, on)| Side::BOTH.map(|side| self.no_show(court, on, side, forecast)));
        let reports = self.tournament.day.reports.keys().map(|&id| self.reported(id));
        let courtless = forecast.queue.iter().filter(|it| it.is_under_way).map(|waiting| {
            let title = format!("{} is under way, and has no court", self.club.match_name(waiting.id));
            Some(Attention::note(title, "It is first in the queue, and keeps its score.".to_owned(), None))
        });
        let quiet = taken().map(|(court, on)| self.quiet(court, on));
        let lots = self.club.playable(self.tournament).map(|category| {
            let is_due =
                category.progress().tables.iter().any(|table| table.awaiting_lots().next().is_some());
            let line = "Nobody advances from those places until lots are recorded.".to_owned();
            is_due.then(|| {
                Attention::note(
                    format!("A group in {} is level", category.rules.name),
                    line,
                    Some(Remedy::open("See the group", Screen::Draws, Some(category.id))),
                )
            })
        });
        let day = [self.idle_for_check_in(forecast, courts), self.unplanned(forecast), finish.and_then(late)];
        let doubled = self.doubled();
        let mut all: Vec<_> = no_shows
            .chain(doubled)
            .chain(reports)
            .chain(courtless)
            .chain(self.out_elsewhere(forecast).into_iter().map(Some))
            .chain(quiet)
            .chain(lots)
            .chain(day)
            .flatten()
            .chain(self.club.offices(self.tournament.id).flat_map(|office| office.attention()))
            .collect();
        all.sort_by_key(|attention| !attention.is_urgent);
        all
    }

    /// The desk never calls anyone twice, but a scorer can start any match.
    fn doubled(self) -> Vec<Option<Attention>> {
        let (club, mut first) = (self.club, HashMap::new());
        let playing = club.calls(self.tournament).filter_map(|(id, call)| Some((club.fixture(id)?, call)));
        let people = playing.flat_map(|((category, fixture), call)| {
            category.people_in(call.sides).map(|it| (it, fixture.number))
        });
        let twice = |(person, number)| {
            let title = format!(
                "{} is in both {} and {number}",
                club.roster.distinct_name(person),
                first.insert(person, number)?
            );
            Some(Attention {
                is_urgent: true,
                ..Attention::note(
                    title,
                    "Record the one that is over, or put one back in the queue.".to_owned(),
                    None,
                )
            })
        };
        people.map(twice).collect()
    }

    fn no_show(self, court: u16, on: &OnCourt, side: Side, forecast: &Forecast) -> Option<Attention> {
        let (card, call) = (&on.billed.card, self.club.call_of(self.tournament, on.billed.card.id)?);
        let left_for = |side| {
            Some(
                minute(call.missing[side]?) + i64::from(self.tournament.day.rules.no_show_minutes)
                    - forecast.now,
            )
        };
        let (waited, is_neither) = (forecast.now - minute(call.missing[side]?), on.missing[!side]);
        let left = left_for(side).max(left_for(!side))?;
        let walkover = ResultForm {
            id: card.id,
            games: Vec::new(),
            sides: Some(call.sides),
            ending: Some(if is_neither { Ending::DoubleWalkover } else { Ending::Walkover }),
            winner: (!is_neither).then_some(call.sides[!side]),
            loser_is_out: None,
        };
        let allowed = match left {
            ..=0 => "Their time is up.".to_owned(),
            _ => format!("A walkover is due at {}.", self.club.clock(forecast.now + left, forecast.now)),
        };
        Some(Attention {
            is_urgent: true,
            title: format!("{} not on court {court}", card.seats[side].name()),
            lines: vec![format!("{} has waited {waited} min. {allowed}", card.number)],
            remedies: [Remedy::Arrived { id: card.id, side }]
                .into_iter()
                .chain((left <= 0).then_some(Remedy::Walkover(walkover)))
                .collect(),
        })
    }

    fn reported(self, id: MatchId) -> Option<Attention> {
        let club = self.club;
        let (category, fixture) = club.fixture(id)?;
        let (reports, recorded) = (club.reports(category, id).collect::<Vec<_>>(), category.results.get(&id));
        let line = |report: &&Report| format!("{}: {}", club.actor_name(Some(report.by)), report.words(club));
        let stands =
            recorded.map(|it| format!("Recorded by {}: {}", club.actor_name(it.by), it.result.words(club)));
        let is_misfit = |score: &Score| {
            Score::check(category.scoring(fixture), &score.games, score.ending, score.winner).is_err()
        };
        let misfit = reports.iter().filter_map(|report| report.score.as_ref()).any(is_misfit).then(|| {
format!("It is now played as {}. To record that score, first restore its scoring under Shorten games.", category.scoring(fixture))
});
        let lines: Vec<_> = stands.into_iter().chain(reports.iter().map(line)).chain(misfit).collect();
        let remedy = |report: &&Report| {
            let (form, words) = (ResultForm::of(id, report.sides, report.score.clone()?), report.words(club));
            Some(if recorded.is_some() {
                Remedy::Correct { words, form }
            } else {
                Remedy::Accept { words, form }
            })
        };
        let mut remedies: Vec<_> = reports.iter().filter_map(remedy).chain([Remedy::Dismiss(id)]).collect();
        remedies.dedup();
        let is_disputed = recorded.is_some() || reports.iter().any(|it| it.score != reports[0].score);
        let title = match is_disputed {
            true => format!("Two scores for {}", fixture.number),
            false => format!("{} is reported, and not yet confirmed", fixture.number),
        };
        (!reports.is_empty()).then_some(Attention { is_urgent: is_disputed, title, lines, remedies })
    }

    fn quiet(self, court: u16, on: &OnCourt) -> Option<Attention> {
        let (number, usual) = (
            on.billed.card.number,
            self.club.fixture(on.billed.card.id).map(|(it, at)| it.expected_minutes(at))?,
        );
        match (on.silent_minutes, &on.live) {
            (Some(minutes), Some(live)) => {
                let line = format!(
                    "{number} stood at {} when it was last heard from, {minutes} min ago.",
                    write_games(&live.games)
                );
                Some(Attention::note(format!("Court {court} is silent"), line, None))
            }
            (None, None) if i64::from(on.minutes) >= 2 * usual => {
                let line = format!(
                    "{number} was called {} min ago. Its result may not have reached the desk.",
                    on.minutes
                );
                Some(Attention::note(format!("Court {court} is overdue"), line, None))
            }
            _ => None,
        }
    }

    fn unplanned(self, forecast: &Forecast) -> Option<Attention> {
        let plan = &self.tournament.day.plan;
        let left_out =
            forecast.queue.iter().filter(|it| !it.is_under_way && !plan.contains_key(&it.id)).count();
        let title = match plan.is_empty() {
            true => "The day has no plan".to_owned(),
            false => format!("{} not in the plan", text::count(left_out, "match is", "matches are")),
        };
        let line =
            "Planning finds the order that finishes first. It leaves matches on court alone.".to_owned();
        (left_out > 0).then(|| Attention::note(title, line, Some(Remedy::Plan)))
    }
}

fn late(finish: &Finish) -> Option<Attention> {
    let title = match (finish.spare_minutes, finish.behind_minutes) {
        (Some(spare), _) if spare < 0 => format!("Play runs {} past closing", text::duration(-spare)),
        (_, Some(behind)) if behind >= LATE_MINUTES => {
            format!("The day is {} behind", text::duration(behind))
        }
        _ => return None,
    };
    Some(Attention::note(
        title,
        "Plan again, or shorten the stages that have not begun.".to_owned(),
        Some(Remedy::open("See the options", Screen::Schedule, None)),
    ))
}
