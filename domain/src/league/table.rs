//! A group's table: table points, then the difference in matches, games and points, then lots.

use indexmap::IndexMap;

use super::{League, season::TieState};
use crate::{
    TeamId, TieId,
    draw::{MissedMatch, Parting, Ranking},
    scoring::Side,
};

#[derive(Clone, Debug)]
pub(super) struct Table {
    /// In rank order.
    pub rows: Vec<Row>,
    pub partings: Vec<Parting<TeamId>>,
    pub is_complete: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub team: TeamId,
    /// Whether each tie was won, with none for a draw, in the order played.
    pub form: Vec<Option<bool>>,
    /// Less penalties.
    pub table_points: i32,
    /// Each of these is won, then lost.
    pub matches: [u32; 2],
    pub games: [u32; 2],
    pub points: [u32; 2],
    pub is_struck_out: bool,
}

impl Table {
    pub fn of(league: &League, teams: &[TeamId], states: &IndexMap<TieId, TieState>) -> Self {
        let is_ours = |state: &TieState| state.teams[Side::First].is_some_and(|team| teams.contains(&team));
        let mut ties: Vec<_> = league
            .ties
            .values()
            .zip(states.values())
            .filter(|(tie, state)| !tie.is_play_off() && is_ours(state))
            .collect();
        ties.sort_by_key(|(tie, _)| tie.pairing.sitting.starts_at);
        let counted: Vec<_> =
            ties.iter().map(|&(_, state)| state).filter(|it| it.is_over && !it.is_void).collect();

        let (last, mut rows): (Vec<_>, Vec<_>) =
            teams.iter().map(|&team| Row::of(league, team, &counted)).partition(|row| row.is_struck_out);
        let own_winner = |one, other| {
            let theirs = counted
                .iter()
                .filter(|it| it.teams.0.contains(&Some(one)) && it.teams.0.contains(&Some(other)));
            let lead: i32 =
                theirs.filter_map(|it| Some(if it.teams[it.winner?] == Some(one) { 1 } else { -1 })).sum();
            (lead != 0).then_some(if lead > 0 { one } else { other })
        };
        let difference = |[won, lost]: [u32; 2]| won as i32 - lost as i32;
        let partings = Ranking {
            id: |row: &Row| row.team,
            figures: &|row| {
                vec![row.table_points, difference(row.matches), difference(row.games), difference(row.points)]
            },
            own_winner: &own_winner,
            lots: &league.lots,
        }
        .rank(&mut rows);
        rows.extend(last);
        Self { rows, partings, is_complete: ties.iter().all(|(_, state)| state.is_over) }
    }

    pub fn awaiting_lots(&self) -> impl Iterator<Item = &Parting<TeamId>> {
        self.partings.iter().filter(|parting| self.is_complete && parting.awaits_lots())
    }

    pub fn awaits_lots(&self, team: TeamId) -> bool {
        self.awaiting_lots().any(|parting| parting.who.contains(&team))
    }
}

impl Row {
    fn of(league: &League, team: TeamId, ties: &[&TieState]) -> Self {
        let penalties = league.penalties.values().filter(|penalty| penalty.team == team);
        let (form, matches, games, points) = Default::default();
        let mut row = Self {
            team,
            form,
            table_points: -penalties.map(|penalty| i32::from(penalty.points)).sum::<i32>(),
            matches,
            games,
            points,
            is_struck_out: league
                .teams
                .get(&team)
                .is_some_and(|it| it.folded == Some(MissedMatch::StrikeOut)),
        };
        for (tie, side) in ties.iter().filter_map(|tie| Some((tie, tie.teams.side_of(&Some(team))?))) {
            let worth = league.template.points;
            // A tie in which neither team played is a loss for both, and no draw.
            let has_won =
                tie.winner.map(|winner| winner == side).or((tie.matches[side] == 0).then_some(false));
            let earned = has_won.map_or(worth.draw, |has_won| if has_won { worth.win } else { worth.loss });
            row.table_points += i32::from(earned) + i32::from(worth.per_match) * i32::from(tie.matches[side]);
            row.form.push(has_won);
            for (sum, of_tie) in
                [(&mut row.matches, tie.matches), (&mut row.games, tie.games), (&mut row.points, tie.points)]
            {
                *sum = [sum[0] + u32::from(of_tie[side]), sum[1] + u32::from(of_tie[!side])];
            }
        }
        row
    }
}
