//! Who meets whom in each round, and how the rounds fit into match nights.

use std::fmt;

use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{LeagueRefusal, Office, state::Sitting};
use crate::{Refusal, draw, text};

const MAX_NIGHTS: usize = 200;
const MAX_ROUNDS_A_NIGHT: u32 = 80;
/// How many times the early and late sittings are dealt, to find the fairest.
const DEALS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoundRobin {
    pub groups: u8,
    /// How often each pair of teams in a group meets: 1 or 2.
    pub legs: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Calendar {
    pub nights: Vec<Night>,
    pub courts_a_tie: u16,
    /// Ties that find no courts free start this much later.
    pub tie_minutes: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Night {
    /// RFC 3339, or without an offset, on the club's own clock.
    pub starts_at: String,
    /// Empty for all of them.
    #[serde(default)]
    pub courts: Vec<u16>,
    /// How many ties each team plays: 2 makes a double night.
    pub rounds: u8,
}

/// Why the rounds do not fit, and what would make them.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortfall {
    pub needed: usize,
    pub held: usize,
    /// The fewest groups that would fit, if any would.
    pub groups: Option<u8>,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needed = text::count(self.needed, "round is", "rounds are");
        let doubled = text::count(self.needed - self.held, "double night", "double nights");
        write!(f, "{needed} needed, and these nights hold {}. Add nights, or play {doubled}", self.held)?;
        self.groups.map_or(Ok(()), |groups| write!(f, ", or split the teams into {groups} groups"))?;
        f.write_str(".")
    }
}

impl RoundRobin {
    pub fn rounds(self, teams: usize) -> usize {
        (teams.div_ceil(self.groups.max(1).into()).next_multiple_of(2).max(1) - 1) * usize::from(self.legs)
    }

    pub fn shortfall(self, teams: usize, held: usize) -> Option<Shortfall> {
        let fits = |&groups: &u8| Self { groups, ..self }.rounds(teams) <= held;
        let (needed, groups) = (self.rounds(teams), (self.groups..=(teams / 2).min(8) as u8).find(fits));
        (needed > held).then_some(Shortfall { needed, held, groups })
    }

    /// Each round's ties, home team first, between the positions in `groups`. In an odd group each team
    /// rests once in a leg, and no team is at home twice more than away.
    pub(super) fn pair(self, groups: &[Vec<usize>]) -> Vec<Vec<[usize; 2]>> {
        let mut leg: Vec<Vec<[usize; 2]>> = Vec::new();
        for group in groups {
            for (round, ties) in draw::rounds(group.len(), |_, _| false).into_iter().enumerate() {
                leg.resize(leg.len().max(round + 1), Vec::new());
                let at_home =
                    |[one, other]: [u8; 2]| if (one + other) % 2 == 1 { [one, other] } else { [other, one] };
                leg[round].extend(ties.into_iter().map(|tie| at_home(tie).map(|at| group[usize::from(at)])));
            }
        }
        let returned = leg.iter().map(|round| round.iter().map(|&[home, away]| [away, home]).collect());
        leg.iter().cloned().chain(returned.filter(|_| self.legs == 2)).collect()
    }
}

impl Calendar {
    pub fn rounds(&self) -> usize {
        self.nights.iter().map(|night| usize::from(night.rounds)).sum()
    }

    /// For rounds of the given sizes, a sitting for each tie, earliest first.
    pub(super) fn sittings(&self, office: Office, sizes: &[usize]) -> Result<Vec<Vec<Sitting>>, Refusal> {
        let (club, minutes) = (office.club, self.tie_minutes);
        let tournament = club.tournament(office.category.tournament)?;
        Refusal::unless_room("match nights", self.nights.len(), MAX_NIGHTS + 1)?;
        Refusal::unless_within("length of a tie in minutes", minutes, 5, 12 * 60)?;
        let (mut sizes, mut rounds, mut free_at) = (sizes.iter(), Vec::new(), Timestamp::MIN);
        for night in &self.nights {
            Refusal::unless_within("number of rounds in a night", night.rounds, 1, MAX_ROUNDS_A_NIGHT)?;
            let courts = tournament.courts_or_all(&night.courts)?;
            Refusal::unless_within("number of courts for a tie", self.courts_a_tie, 1, courts.len() as u32)?;
            let starts_at = club.time_near(tournament, "night's start", &night.starts_at)?;
            if starts_at < free_at {
                Err(LeagueRefusal::NightsOverlap(club.local(starts_at, "The night of %a %-d %b at %H:%M")))?;
            }
            free_at = starts_at;
            let lanes: Vec<_> = courts.chunks_exact(self.courts_a_tie.into()).collect();
            let after = |from: Timestamp, ties: usize| {
                from + SignedDuration::from_mins(ties as i64 * i64::from(minutes))
            };
            for &size in sizes.by_ref().take(night.rounds.into()) {
                let sitting = |index: usize| Sitting {
                    starts_at: after(free_at, index / lanes.len()),
                    minutes,
                    courts: lanes[index % lanes.len()].to_vec(),
                };
                let round: Vec<_> = (0..size).map(sitting).collect();
                round.iter().try_for_each(|it| office.require_free(it, None, Default::default()))?;
                rounds.push(round);
                free_at = after(free_at, size.div_ceil(lanes.len()));
            }
        }
        Ok(rounds)
    }
}

/// Reorders each round's ties among its sittings, so that every team has its share of the late ones.
pub(super) fn share_late_sittings(
    rounds: &mut [Vec<[usize; 2]>],
    sittings: &[Vec<Sitting>],
    teams: usize,
    rng: &mut Rng,
) {
    let wait = |round: usize, at: usize| {
        sittings[round][at].starts_at.duration_since(sittings[round][0].starts_at).as_mins()
    };
    let deal = |_| {
        let (mut dealt, mut waited) = (rounds.to_vec(), vec![0; teams]);
        // After the first pass, each round is dealt again knowing all the others.
        for pass in 0..4 {
            for (round, ties) in dealt.iter_mut().enumerate() {
                let mut count = |ties: &[[usize; 2]], sign: i64| {
                    for (at, tie) in ties.iter().enumerate() {
                        tie.iter().for_each(|&team| waited[team] += sign * wait(round, at));
                    }
                    waited.clone()
                };
                let others = count(ties, if pass == 0 { 0 } else { -1 });
                rng.shuffle(ties);
                ties.sort_by_key(|&[home, away]| -(others[home] + others[away]));
                count(ties, 1);
            }
        }
        (waited.iter().map(|minutes| minutes * minutes).sum::<i64>(), dealt)
    };
    if let Some((_, fairest)) = (0..DEALS).map(deal).min_by_key(|(unfairness, _)| *unfairness) {
        rounds.clone_from_slice(&fairest);
    }
}
