//! How every tie stands, worked out from the league and its matches' results.

use std::collections::HashMap;

use indexmap::IndexMap;
use jiff::Timestamp;

use super::{
    League,
    state::{Entrant, Tie, TieRound},
    table::Table,
};
use crate::{
    MatchId, TeamId, TieId,
    draw::{MatchState, MissedMatch, Verdict},
    entries::Category,
    scoring::{BySide, Score, ScoringSystem, Side},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Season {
    /// In the order of the league's.
    pub(super) ties: IndexMap<TieId, TieState>,
    /// One for each group.
    pub(super) tables: Vec<Table>,
    /// The champion, then those who follow, once there is one.
    pub podium: Vec<TeamId>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TieState {
    pub teams: BySide<Option<TeamId>>,
    pub(super) slots: Vec<SlotState>,
    pub(super) matches: BySide<u16>,
    pub(super) games: BySide<u16>,
    pub(super) points: BySide<u16>,
    pub(super) is_over: bool,
    /// None for a draw, and until it is over.
    pub(super) winner: Option<Side>,
    /// One of its teams has folded and been struck out.
    pub(super) is_void: bool,
    /// Since when its teams and its time have been known.
    pub(super) known_at: Timestamp,
    /// The event of its latest result, and when the last match was played.
    pub(super) latest: (u64, Timestamp),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum SlotState {
    Open,
    Ended(Score),
    /// It is not needed, or not yet.
    Dead,
}

impl Season {
    /// Also settles those of `matches` that a tie's outcome leaves unplayed.
    pub fn of(category: &Category, league: &League, matches: &mut HashMap<MatchId, MatchState>) -> Self {
        let mut season = Self::default();
        for (&id, tie) in &league.ties {
            let state = season.settle(category, league, tie);
            for (position, slot) in state.slots.iter().enumerate() {
                let unplayed = matches.get_mut(&id.match_id(position)).filter(|it| !it.is_played());
                match (unplayed, slot) {
                    (Some(it), SlotState::Ended(score)) => it.verdict = Verdict::Unopposed(score.winner),
                    (Some(it), SlotState::Dead) => it.verdict = Verdict::Dead,
                    _ => {}
                }
            }
            season.ties.insert(id, state);
        }
        season.tables = league.groups.iter().map(|teams| Table::of(league, teams, &season.ties)).collect();
        season.podium = season.podium(league).unwrap_or_default();
        season
    }

    pub fn is_over(&self) -> bool {
        !self.ties.is_empty() && self.ties.values().all(|tie| tie.is_over)
    }

    /// A winner goes no further while the tie is disputed.
    pub(super) fn entrant(&self, league: &League, entrant: Entrant) -> Option<TeamId> {
        match entrant {
            Entrant::Team(team) => Some(team),
            Entrant::Winner(id) if league.ties.get(&id)?.is_disputed() => None,
            Entrant::Winner(id) => self.ties.get(&id).and_then(|tie| tie.teams[tie.winner?]),
        }
    }

    fn settle(&self, category: &Category, league: &League, tie: &Tie) -> TieState {
        let entrants = tie.pairing.entrants;
        let teams = tie
            .revealed
            .as_ref()
            .map_or(entrants.map(|it| self.entrant(league, it)), |it| it.teams.map(Some));
        let fed_at = entrants.0.into_iter().filter_map(|entrant| match entrant {
            Entrant::Winner(id) => Some(self.ties.get(&id)?.latest.1),
            Entrant::Team(_) => None,
        });
        let mut state =
            TieState { teams, known_at: fed_at.fold(tie.scheduled_at, Ord::max), ..TieState::default() };
        let Some(teams) = teams.both() else { return state };

        let folded = teams.map(|team| league.teams.get(&team).and_then(|team| team.folded));
        let is_in = BySide::from_fn(|side| folded[side].is_none() && !tie.conceded.contains(&teams[side]));
        state.settle_slots(category, league, tie, is_in);
        state.is_void = !tie.is_play_off() && folded.0.contains(&Some(MissedMatch::StrikeOut));
        state.is_over = !state.slots.contains(&SlotState::Open);

        let seeding = teams.map(|team| std::cmp::Reverse(league.seeds.iter().position(|&seed| seed == team)));
        let countback =
            || is_in.leader().or(state.games.leader()).or(state.points.leader()).or(seeding.leader());
        let winner = state.matches.leader().or_else(|| countback().filter(|_| tie.is_play_off()));
        TieState { winner: winner.filter(|_| state.is_over), ..state }
    }

    fn podium(&self, league: &League) -> Option<Vec<TeamId>> {
        match (league.ties.values().find(|tie| tie.pairing.round == TieRound::PlayOff(1)), &self.tables[..]) {
            (Some(last), _) => {
                let state = &self.ties[&last.pairing.tie];
                let winner = state.winner.filter(|_| !last.is_disputed())?;
                Some(vec![state.teams[winner]?, state.teams[!winner]?])
            }
            (None, [table])
                if self.is_over()
                    && !league.expects_play_offs
                    && !league.ties.values().any(Tie::is_disputed) =>
            {
                let settled = table
                    .rows
                    .iter()
                    .take(3)
                    .take_while(|row| !table.awaits_lots(row.team) && !row.is_struck_out);
                Some(settled.map(|row| row.team).collect())
            }
            _ => None,
        }
    }
}

impl TieState {
    /// What was played or left empty comes first, so that conceding a tie revives no dead match.
    fn settle_slots(&mut self, category: &Category, league: &League, tie: &Tie, is_in: BySide<bool>) {
        let (id, revealed) = (tie.pairing.tie, tie.revealed.as_ref());
        let template = revealed.map_or(&league.template, |it| &it.template);
        let scoring = category.stage_scoring(crate::draw::Stage::Tie(id));
        let unopposed =
            |can_play: BySide<bool>| can_play.0.contains(&false).then(|| Score::walkover(can_play.leader()));
        let known = |position| match category.results.get(&id.match_id(position)) {
            Some(recorded) => Some(recorded.result.score.clone()),
            None => unopposed(BySide::from_fn(|side| revealed.is_none_or(|it| it.is_filled(side, position)))),
        };
        let regular = template.slots.iter().filter(|slot| !slot.is_decider).count();
        let scores: Vec<_> = (0..template.slots.len()).map(known).collect();
        let wins =
            |side| scores[..regular].iter().flatten().filter(|score| score.winner == Some(side)).count();
        let (won, left) =
            (BySide::from_fn(wins), scores[..regular].iter().filter(|score| score.is_none()).count());
        let is_decided = won[Side::First].abs_diff(won[Side::Second]) > left;

        for (position, score) in scores.iter().enumerate() {
            let id = id.match_id(position);
            let recorded = category.results.get(&id);
            self.latest = recorded
                .map_or(self.latest, |it| (it.seq.max(self.latest.0), it.played_at.max(self.latest.1)));
            let is_dead = match position < regular {
                true => {
                    score.is_none()
                        && is_decided
                        && !template.plays_dead_matches
                        && !category.begun.contains_key(&id)
                }
                false => self.slots.contains(&SlotState::Open) || self.matches.leader().is_some(),
            };
            let slot = match score.clone().or_else(|| unopposed(is_in)) {
                _ if is_dead => SlotState::Dead,
                Some(score) => self.count(score, scoring),
                None => SlotState::Open,
            };
            self.slots.push(slot);
        }
    }

    /// A match that was not finished counts as completed in its winner's favour.
    fn count(&mut self, score: Score, scoring: ScoringSystem) -> SlotState {
        score.winner.into_iter().for_each(|side| self.matches[side] += 1);
        for game in score.played_out(scoring) {
            game.leader().into_iter().for_each(|side| self.games[side] += 1);
            Side::BOTH.into_iter().for_each(|side| self.points[side] += u16::from(game[side]));
        }
        SlotState::Ended(score)
    }
}
