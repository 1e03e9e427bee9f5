use serde::{Deserialize, Serialize};

use super::Call;
use crate::{
    CategoryId, Club, EntryId, Logged, MatchId, TournamentId,
    event::Apply,
    history::{Reversal, Telling, Topic},
    scoring::{BySide, Side},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CourtEvent {
    /// Calls a match, or moves one that is under way.
    #[serde(rename = "court.called")]
    Called {
        category: CategoryId,
        #[serde(rename = "match")]
        id: MatchId,
        sides: BySide<EntryId>,
        court: Option<u16>,
    },
    #[serde(rename = "court.recalled")]
    Recalled {
        category: CategoryId,
        #[serde(rename = "match")]
        id: MatchId,
    },
    #[serde(rename = "court.awaited")]
    Awaited {
        category: CategoryId,
        #[serde(rename = "match")]
        id: MatchId,
        side: Side,
        is_missing: bool,
    },
    #[serde(rename = "court.closed")]
    Closed { tournament: TournamentId, court: u16 },
    #[serde(rename = "court.opened")]
    Opened { tournament: TournamentId, court: u16 },
}

impl Apply for CourtEvent {
    fn apply(&self, club: &mut Club, &Logged { at, .. }: &Logged) {
        match *self {
            Self::Called { category, id, sides, court } => {
                club.change_category(category, |category| _ = category.begun.insert(id, sides));
                club.change_day(category, |day| {
                    day.recalls.remove(&id);
                    day.stints.remove(&id);
                    let earlier = day.calls.shift_remove(&id).filter(|call| call.sides == sides);
                    day.calls.retain(|_, overtaken| court.is_none() || overtaken.court != court);
                    let first = Call { court, sides, at, missing: BySide::default() };
                    day.calls.insert(id, Call { court, ..earlier.unwrap_or(first) });
                });
            }
            Self::Recalled { category, id } => {
                club.end_turn(id);
                club.change_day(category, |day| {
                    day.calls.shift_remove(&id);
                    day.recalls.insert(id, at);
                });
                if club.sheets.get(&id).is_none_or(|sheet| !sheet.has_play()) {
                    club.change_category(category, |category| _ = category.begun.remove(&id));
                }
            }
            Self::Awaited { category, id, side, is_missing } => club.change_day(category, |day| {
                day.calls.entry(id).and_modify(|call| call.missing[side] = is_missing.then_some(at));
            }),
            Self::Closed { tournament, court } => {
                club.tournaments.entry(tournament).and_modify(|it| _ = it.day.closed_courts.insert(court));
            }
            Self::Opened { tournament, court } => {
                club.tournaments.entry(tournament).and_modify(|it| _ = it.day.closed_courts.remove(&court));
            }
        }
    }

    fn topic(&self, club: &Club) -> Topic {
        match *self {
            Self::Called { id, .. } | Self::Recalled { id, .. } | Self::Awaited { id, .. } => {
                Topic::of_match(club, id)
            }
            Self::Closed { tournament, court } | Self::Opened { tournament, court } => {
                Topic::Play { tournament, court: Some(court), people: Vec::new() }
            }
        }
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        let name = |id, side| {
            let sides = club.category_of_match(id).ok().and_then(|category| category.sides(id));
            club.names(sides.map_or(&[], |sides: BySide<EntryId>| club.people_of(sides[side])))
        };
        Telling::from(match *self {
            Self::Called { id, court: Some(court), .. } => {
                format!("Called {} to court {court}", club.match_name(id))
            }
            Self::Called { id, .. } => format!("Left {} under way, with no court", club.match_name(id)),
            Self::Recalled { id, .. } => format!("Took {} off court", club.match_name(id)),
            Self::Awaited { id, side, is_missing: true, .. } => {
                format!("Started the no-show timer for {} in {}", name(id, side), club.match_name(id))
            }
            Self::Awaited { id, side, .. } => {
                format!("Saw {} come to {}", name(id, side), club.match_name(id))
            }
            Self::Opened { court, .. } => format!("Opened court {court}"),
            Self::Closed { tournament, court } => {
                let is_closed =
                    club.tournament(tournament).is_ok_and(|it| it.day.closed_courts.contains(&court));
                return Telling::from(format!("Closed court {court}"))
                    .reversed_by(is_closed, Reversal::OpenCourt { tournament, court });
            }
        })
    }
}
