//! A tie as screens and the public page show it. It holds no line-up that is still hidden.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Office,
    season::{SlotState, TieState},
    state::{Sitting, Tie, TieRound},
};
use crate::{
    TeamId, TieId,
    access::{Grant, Role},
    draw::{BracketKind, MatchNumber, Slot},
    people::Affiliation,
    scoring::{BySide, Ending, Side, write_games},
    text,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct Badge {
    pub team: TeamId,
    pub name: String,
    pub hue: u8,
}

impl Badge {
    pub fn crest(&self) -> Affiliation {
        Affiliation { name: self.name.clone(), hue: self.hue }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TieView {
    pub tie: TieId,
    pub round: String,
    /// "Tue 9 Mar, 19:00 · courts 1 and 2".
    pub when: String,
    /// As a field holds it.
    pub starts_at: String,
    pub courts: Vec<u16>,
    /// The home team first. Each is null until known.
    pub teams: [Option<Badge>; 2],
    pub status: TieStatus,
    /// Matches won.
    pub score: [u16; 2],
    pub winner: Option<Side>,
    /// Empty until the reveal.
    pub lines: Vec<TieLine>,
    pub locked: [bool; 2],
    pub conceded: [bool; 2],
    pub confirmed: [bool; 2],
    pub deadline: Option<String>,
    pub notes: Vec<String>,
    /// What was said in disputes and rulings. Only the organizers and the two teams get it.
    pub said: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TieStatus {
    Scheduled,
    Revealed,
    Live,
    /// Over, and waiting for the captains' word.
    Unconfirmed,
    Disputed,
    Final,
    Void,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TieLine {
    pub name: String,
    pub number: Option<MatchNumber>,
    /// A side with nobody has conceded.
    pub players: [Vec<String>; 2],
    /// The games, or else how the match stands.
    pub state: String,
    pub winner: Option<Side>,
    pub is_on_court: bool,
    pub has_result: bool,
}

impl TieView {
    pub fn side_of(&self, team: Option<TeamId>) -> Option<usize> {
        self.teams.iter().position(|badge| badge.as_ref().is_some_and(|it| Some(it.team) == team))
    }

    pub fn name(&self, side: usize) -> &str {
        self.teams[side].as_ref().map_or("To be decided", |badge| &badge.name)
    }

    pub fn title(&self) -> String {
        format!("{} v {}", self.name(0), self.name(1))
    }

    /// Whether it asks nothing more of a role. Only captains confirm a result.
    pub fn is_done_for(&self, role: Role) -> bool {
        self.is_over() && (self.status != TieStatus::Unconfirmed || role != Role::Captain)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, TieStatus::Unconfirmed | TieStatus::Final | TieStatus::Void)
    }
}

pub(super) fn round_name(round: TieRound) -> String {
    match round {
        TieRound::League(number) => format!("Round {number}"),
        TieRound::PlayOff(of) => Slot::Knockout { bracket: BracketKind::Main, of, index: 0 }.to_string(),
    }
}

impl Office<'_> {
    pub(super) fn when(self, sitting: &Sitting) -> String {
        format!(
            "{} · {}",
            self.club.local(sitting.starts_at, "%a %-d %b, %H:%M"),
            text::courts(&sitting.courts)
        )
    }

    pub(super) fn tie_view(self, tie: &Tie, state: &TieState, grant: Option<&Grant>) -> TieView {
        let (sitting, club) = (&tie.pairing.sitting, self.club);
        let each = |holds: &dyn Fn(TeamId) -> bool| state.teams.0.map(|team| team.is_some_and(holds));
        let confirmed = each(&|team| {
            state.is_over && tie.confirmed.iter().any(|&(by, seq)| by == team && seq > state.latest.0)
        });
        let lines: Vec<_> =
            (0..state.slots.len()).filter_map(|slot| self.line(tie, state, slot, grant.is_some())).collect();
        let status = match tie.revealed {
            _ if state.is_void => TieStatus::Void,
            _ if tie.is_disputed() => TieStatus::Disputed,
            _ if state.is_over
                && (confirmed == [true; 2] || tie.is_ruled_final(state) || !self.has_begun(tie)) =>
            {
                TieStatus::Final
            }
            _ if state.is_over => TieStatus::Unconfirmed,
            Some(_) if self.has_begun(tie) => TieStatus::Live,
            Some(_) => TieStatus::Revealed,
            None => TieStatus::Scheduled,
        };
        TieView {
            tie: tie.pairing.tie,
            round: round_name(tie.pairing.round),
            when: self.when(sitting),
            starts_at: club.field_time(sitting.starts_at),
            courts: sitting.courts.clone(),
            teams: state.teams.0.map(|team| Some(self.badge(team?))),
            status,
            score: state.matches.0,
            winner: state.winner,
            lines,
            locked: each(&|team| self.is_locked(tie, team)),
            conceded: each(&|team| tie.conceded.contains(&team)),
            confirmed,
            deadline: self.deadline(tie, state).map(|at| club.local(at, "%a %-d %b, %H:%M")),
            notes: self.notes(tie, state),
            said: grant.map(|grant| self.said(tie, state, grant)).unwrap_or_default(),
        }
    }

    /// A public page is not rendered again for a rally, so it gives no points until the result.
    fn line(self, tie: &Tie, state: &TieState, slot: usize, follows_rallies: bool) -> Option<TieLine> {
        let (revealed, id) = (tie.revealed.as_ref()?, tie.pairing.tie.match_id(slot));
        let (listed, fixture) = (&revealed.template.slots[slot], self.category.fixture(id).ok());
        let tournament = self.club.tournament(self.category.tournament).ok()?;
        let call = self.club.call_of(tournament, id);
        let live = fixture
            .filter(|_| follows_rallies)
            .and_then(|fixture| self.club.live_score(self.category, fixture));
        let words = match &state.slots[slot] {
            SlotState::Ended(score) if score.ending == Ending::Played => write_games(&score.games),
            SlotState::Ended(_) if fixture.is_none() => "Conceded".to_owned(),
            SlotState::Ended(score) => {
                format!("{} {}", write_games(&score.games), score.ending.title()).trim().to_owned()
            }
            SlotState::Dead if listed.is_decider && !state.is_over => "If level".to_owned(),
            SlotState::Dead => "Not needed".to_owned(),
            SlotState::Open => match (live, call, self.club.placing(tournament, id)) {
                (Some(live), ..) => write_games(&live.games),
                (_, Some(_), Some((court, _))) => format!("On court {court}"),
                (_, _, Some((court, at))) => format!("{} · court {court}", self.club.local(at, "%H:%M")),
                _ => "To play".to_owned(),
            },
        };
        Some(TieLine {
            name: listed.name.clone(),
            number: fixture.map(|fixture| fixture.number),
            players: BySide::from_fn(|side| {
                revealed.line_ups[side][slot].iter().map(|&it| self.club.roster.shown_name(it)).collect()
            })
            .0,
            state: words,
            winner: if let SlotState::Ended(score) = &state.slots[slot] { score.winner } else { None },
            is_on_court: call.is_some(),
            has_result: self.category.results.contains_key(&id),
        })
    }
}
