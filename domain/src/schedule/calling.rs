//! Putting matches on courts, and taking them off.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{CourtEvent, Moment, ScheduleRefusal, hall::Hall, hours::minute};
use crate::{
    Club, EntryId, MatchId, Outcome, Refusal, TournamentId,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
    scoring::{BySide, Side},
    tournament::Tournament,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum CourtCommand {
    /// Calls a match to a court. One that is under way moves there, with its score.
    #[serde(rename = "court.call")]
    Call {
        #[serde(rename = "match")]
        id: MatchId,
        court: u16,
        /// The sides that the sender saw. The call is refused if they differ.
        #[schema(value_type = Option<[EntryId; 2]>)]
        sides: Option<BySide<EntryId>>,
        /// Overrules rest, check-in and a late arrival.
        early: Option<bool>,
    },
    /// Puts a match back in the queue. Any score is kept for when it resumes.
    #[serde(rename = "court.recall")]
    Recall {
        #[serde(rename = "match")]
        id: MatchId,
    },
    /// Starts a side's no-show timer, or stops it.
    #[serde(rename = "court.await")]
    Await {
        #[serde(rename = "match")]
        id: MatchId,
        side: Side,
        is_missing: bool,
    },
    /// Its match moves to a free court, or takes the next that frees.
    #[serde(rename = "court.close")]
    Close { tournament: TournamentId, court: u16 },
    #[serde(rename = "court.open")]
    Open { tournament: TournamentId, court: u16 },
}

impl CourtCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        None
    }

    fn tournament<'a>(&self, club: &'a Club) -> Result<&'a Tournament, Refusal> {
        club.tournament(match *self {
            Self::Call { id, .. } | Self::Recall { id } | Self::Await { id, .. } => {
                club.category_of_match(id)?.tournament
            }
            Self::Close { tournament, .. } | Self::Open { tournament, .. } => tournament,
        })
    }
}

impl Decide for CourtCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        Ok(Demand::within(self.tournament(club)?.id, Permission::RunDesk))
    }

    fn decide(&self, club: &Club, _: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let tournament = self.tournament(club)?;
        let is_closed =
            |court| tournament.require_court(court).map(|()| tournament.day.closed_courts.contains(&court));
        let called = |id| -> Result<_, Refusal> {
            let category = club.category_of_match(id)?;
            Ok((
                category.id,
                club.call_of(tournament, id)
                    .ok_or(ScheduleRefusal::NotCalled(category.fixture(id)?.number))?,
            ))
        };
        match *self {
            Self::Call { court, .. } if is_closed(court)? => Err(ScheduleRefusal::CourtClosed(court))?,
            Self::Call { id, court, sides, early } => {
                Hall::at(club, tournament, minute(decision.now)).call(
                    id,
                    court,
                    sides,
                    early == Some(true),
                    decision,
                )?;
            }
            Self::Recall { id } => decision.emit(CourtEvent::Recalled { category: called(id)?.0, id }),
            Self::Await { id, side, is_missing } => {
                let (category, call) = called(id)?;
                if call.missing[side].is_some() != is_missing {
                    decision.emit(CourtEvent::Awaited { category, id, side, is_missing });
                }
            }
            Self::Close { court, .. } if !is_closed(court)? => {
                if let Some((id, call)) = club.match_on(tournament, court) {
                    let court = (1..=tournament.facts.courts).find(|&other| club.is_free(tournament, other));
                    decision.emit(CourtEvent::Called {
                        category: called(id)?.0,
                        id,
                        sides: call.sides,
                        court,
                    });
                }
                decision.emit(CourtEvent::Closed { tournament: tournament.id, court });
            }
            Self::Open { court, .. } if is_closed(court)? => {
                decision.emit(CourtEvent::Opened { tournament: tournament.id, court });
            }
            Self::Close { .. } | Self::Open { .. } => {}
        }
        Ok(())
    }
}

impl Hall<'_> {
    fn call(
        &self,
        id: MatchId,
        court: u16,
        shown: Option<BySide<EntryId>>,
        is_early: bool,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        let Self { club, tournament, .. } = *self;
        let category = club.category_of_match(id)?;
        let (number, sides) =
            (category.fixture(id)?.number, club.open_sides(category, category.fixture(id)?, shown)?);
        match club.match_on(tournament, court).and_then(|(other, _)| club.fixture(other)) {
            Some((_, there)) if there.id == id => return Ok(()),
            Some((_, there)) => Err(ScheduleRefusal::CourtTaken { court, number: there.number })?,
            None => {}
        }
        let people: Vec<_> = category.people_in(sides).collect();
        let is_moving = self.ends.contains_key(&id);
        if let Some(hold) = if is_moving { self.hold_under_way(id, &people) } else { self.hold(&people) } {
            let (_, reason) = club.explain_hold(tournament, hold, self.now);
            if hold.is_firm() {
                Err(ScheduleRefusal::PlayerBusy { number, reason })?;
            } else if !is_early {
                Err(ScheduleRefusal::MatchHeld { number, reason })?;
            }
        }
        decision.emit(CourtEvent::Called { category: category.id, id, sides, court: Some(court) });
        if !is_moving {
            let has_no_show =
                |&side: &Side| category.people(sides[side]).iter().any(|&person| self.is_absent(person));
            for side in Side::BOTH.into_iter().filter(has_no_show) {
                decision.emit(CourtEvent::Awaited { category: category.id, id, side, is_missing: true });
            }
        }
        Ok(())
    }
}

impl Club {
    /// The calls that automatic mode would make now.
    pub(crate) fn due_calls(&self, now: Moment) -> Outcome {
        let mut outcome = Outcome::default();
        for tournament in
            self.tournaments.values().filter(|it| it.day.rules.calls_automatically && !it.is_closed)
        {
            let forecast = self.forecast(tournament, now);
            if forecast.offers.is_empty() {
                continue;
            }
            let hall = Hall::at(self, tournament, forecast.now);
            for &(court, id) in &forecast.offers {
                let minutes =
                    forecast.queue.iter().find(|waiting| waiting.id == id).map_or(0, |it| it.minutes);
                let Ok(category) = self.category_of_match(id) else { continue };
                if let Some(sides) = category.sides(id).filter(|_| hall.is_in_hours(court, minutes)) {
                    outcome.events.push(
                        CourtEvent::Called { category: category.id, id, sides, court: Some(court) }.into(),
                    );
                }
            }
        }
        outcome
    }
}
