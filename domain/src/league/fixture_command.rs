//! Making the fixtures and the play-offs.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Calendar, LeagueRefusal, Office, RoundRobin, Shortfall, TieEvent,
    nights::share_late_sittings,
    state::{Entrant, Pairing, Tie, TieRound},
};
use crate::{
    Refusal, TeamId,
    access::{Grant, Permission},
    decision::Decision,
    draw::line_of_rank,
    scoring::BySide,
    text,
};

const MAX_GROUPS: u32 = 8;

league_command!(FixtureCommand, FixtureAct);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum FixtureAct {
    /// Groups are drawn by lot. Nights that are not needed stay free.
    #[serde(rename = "fixtures.make")]
    Make { format: RoundRobin, calendar: Calendar },
    /// A knockout among the top `teams`, once the table is final.
    #[serde(rename = "fixtures.play_off")]
    PlayOff { teams: u8, calendar: Calendar },
    /// While play-offs are expected, the table names no champion.
    #[serde(rename = "fixtures.expect_play_offs")]
    ExpectPlayOffs { are_expected: bool },
    /// The play-offs if there are any, or else everything. None of it may have begun.
    #[serde(rename = "fixtures.clear")]
    Clear,
    /// Parts the teams that a finished table leaves level on everything.
    #[serde(rename = "fixtures.draw_lots")]
    DrawLots,
}

impl FixtureAct {
    const fn permission(&self) -> Permission {
        Permission::SetUp
    }

    fn decide(&self, office: Office, _: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let (category, league) = (office.category.id, office.league);
        match self {
            Self::Make { format, calendar } => office.make_fixtures(*format, calendar, decision)?,
            Self::PlayOff { teams, calendar } => office.make_play_offs(*teams, calendar, decision)?,
            &Self::ExpectPlayOffs { are_expected } if are_expected == league.expects_play_offs => {}
            &Self::ExpectPlayOffs { are_expected } => {
                decision.emit(TieEvent::PlayOffsExpected { category, are_expected })
            }
            Self::Clear => {
                let cleared: Vec<_> =
                    league.ties.values().filter(|it| it.is_play_off() || league.seeds.is_empty()).collect();
                if cleared.iter().any(|tie| office.has_begun(tie)) {
                    Err(LeagueRefusal::TiesPlayed)?;
                }
                decision.emit(TieEvent::Cleared {
                    category,
                    ties: cleared.iter().map(|tie| tie.pairing.tie).collect(),
                });
            }
            Self::DrawLots => {
                let due: Vec<_> =
                    office.season().tables.iter().flat_map(|table| table.awaiting_lots()).collect();
                due.first().ok_or(LeagueRefusal::NobodyLevel)?;
                for mut order in due.into_iter().map(|parting| parting.who.clone()) {
                    decision.rng.shuffle(&mut order);
                    decision.emit(TieEvent::LotsDrawn { category, order });
                }
            }
        }
        Ok(())
    }
}

impl Office<'_> {
    pub(super) fn has_begun(self, tie: &Tie) -> bool {
        let slots = tie.revealed.as_ref().map_or(0, |revealed| revealed.template.slots.len());
        let mut matches = (0..slots).map(|slot| tie.pairing.tie.match_id(slot));
        matches.any(|id| self.category.results.contains_key(&id) || self.category.is_under_way(id))
    }

    fn make_fixtures(
        self,
        format: RoundRobin,
        calendar: &Calendar,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        Refusal::unless_within("number of groups", format.groups, 1, MAX_GROUPS)?;
        Refusal::unless_within("number of times that teams meet", format.legs, 1, 2)?;
        let (mut teams, count) =
            (self.league.teams.keys().copied().collect::<Vec<_>>(), usize::from(format.groups));
        if !self.league.ties.is_empty() {
            Err(LeagueRefusal::FixturesMade)?;
        } else if teams.len() < 2 * count {
            Err(LeagueRefusal::TooFewTeams(2 * count))?;
        } else if self.on_the_clock().is_some() {
            Err(LeagueRefusal::DraftUnderWay)?;
        } else if let Some(shortfall) = format.shortfall(teams.len(), calendar.rounds()) {
            Err(LeagueRefusal::TooFewNights(shortfall))?;
        }
        decision.rng.shuffle(&mut teams);
        let groups: Vec<Vec<_>> =
            (0..count).map(|group| (group..teams.len()).step_by(count).collect()).collect();
        let mut rounds = format.pair(&groups);
        let sittings = calendar.sittings(self, &rounds.iter().map(Vec::len).collect::<Vec<_>>())?;
        share_late_sittings(&mut rounds, &sittings, teams.len(), &mut decision.rng);

        let mut ties = Vec::new();
        for (round, (pairs, sittings)) in (1..).map(TieRound::League).zip(rounds.into_iter().zip(sittings)) {
            for (pair, sitting) in pairs.into_iter().zip(sittings) {
                let entrants = BySide(pair).map(|at| Entrant::Team(teams[at]));
                ties.push(Pairing { tie: decision.new_id(), round, entrants, sitting });
            }
        }
        let groups = groups.iter().map(|group| group.iter().map(|&at| teams[at]).collect()).collect();
        decision.emit(TieEvent::Made { category: self.category.id, groups, ties });
        Ok(())
    }

    /// Why the table may yet change, if it may.
    pub(super) fn table_in_doubt(self) -> Option<String> {
        let ties = || self.ties().filter(|(tie, _)| !tie.is_play_off());
        let (left, disputed) =
            (ties().filter(|it| !it.1.is_over).count(), ties().find(|it| it.0.is_disputed()));
        match disputed {
            _ if self.league.ties.is_empty() => Some("There are no fixtures yet.".to_owned()),
            _ if left > 0 => Some(format!("{} still to be played.", text::count(left, "tie is", "ties are"))),
            Some((tie, _)) => Some(format!("{} is disputed.", self.title(tie.pairing.tie))),
            None => None,
        }
    }

    /// Winners first, then runners-up, and so on. Within a place the groups keep their order, which keeps
    /// two from one group apart, unless that place has room for only some of them.
    pub(super) fn qualifiers(self, wanted: usize) -> Result<Vec<TeamId>, Refusal> {
        let (tables, mut seeds) = (&self.season().tables, Vec::new());
        for place in 0..self.league.teams.len() {
            let mut rows: Vec<_> = tables
                .iter()
                .filter_map(|table| {
                    let standing = table
                        .rows
                        .iter()
                        .filter(|row| self.team(row.team).is_ok_and(|it| it.folded.is_none()));
                    Some((table, standing.into_iter().nth(place)?))
                })
                .collect();
            if rows.len() > wanted - seeds.len() {
                let each = |total: i32, ties: usize| total * 1000 / ties.max(1) as i32;
                rows.sort_by_key(|(_, it)| {
                    [
                        it.table_points,
                        it.matches[0] as i32 - it.matches[1] as i32,
                        it.points[0] as i32 - it.points[1] as i32,
                    ]
                    .map(|total| -each(total, it.form.len()))
                });
                rows.truncate(wanted - seeds.len());
            }
            if rows.iter().any(|(table, row)| table.awaits_lots(row.team)) {
                Err(LeagueRefusal::TableNotFinal(
                    "Teams are level on everything. Draw lots in Table.".to_owned(),
                ))?;
            }
            seeds.extend(rows.iter().map(|(_, row)| row.team));
        }
        Refusal::unless_within(
            "number of teams in the play-offs",
            wanted as u32,
            2,
            seeds.len().max(2) as u32,
        )?;
        Ok(Some(seeds).filter(|seeds| seeds.len() == wanted).ok_or(LeagueRefusal::TooFewTeams(wanted))?)
    }

    fn make_play_offs(self, teams: u8, calendar: &Calendar, decision: &mut Decision) -> Result<(), Refusal> {
        if !self.league.seeds.is_empty() {
            Err(LeagueRefusal::FixturesMade)?;
        } else if let Some(doubt) = self.table_in_doubt() {
            Err(LeagueRefusal::TableNotFinal(doubt))?;
        }
        let (seeds, size) = (self.qualifiers(teams.into())?, usize::from(teams).next_power_of_two());
        let (needed, held) = (size.ilog2() as usize, calendar.rounds());
        if needed > held {
            Err(LeagueRefusal::TooFewNights(Shortfall { needed, held, groups: None }))?;
        }
        let mut lines = vec![None; size];
        seeds
            .iter()
            .enumerate()
            .for_each(|(rank, &team)| lines[line_of_rank(rank, size)] = Some(Entrant::Team(team)));
        let mut rounds = Vec::new();
        while lines.len() > 1 {
            let (round, mut ties) = (TieRound::PlayOff(lines.len() as u16 / 2), Vec::new());
            let goes_on = |&pair: &[Option<Entrant>; 2]| {
                let Some(entrants) = BySide(pair).both() else { return pair[0].or(pair[1]) };
                let tie = decision.new_id();
                ties.push((tie, round, entrants));
                Some(Entrant::Winner(tie))
            };
            lines = lines.as_chunks().0.iter().map(goes_on).collect();
            rounds.push(ties);
        }
        let sittings = calendar.sittings(self, &rounds.iter().map(Vec::len).collect::<Vec<_>>())?;
        let ties = rounds.into_iter().flatten().zip(sittings.into_iter().flatten());
        let ties =
            ties.map(|((tie, round, entrants), sitting)| Pairing { tie, round, entrants, sitting }).collect();
        decision.emit(TieEvent::PlayOffsMade { category: self.category.id, seeds, ties });
        Ok(())
    }
}
