//! Ties and fixtures as screens and the public page show them. They hold no line-up that is still hidden.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    DraftBoard, Office, Standings,
    season::{SlotState, TieState},
    state::{Sitting, Tie, TieRound},
};
use crate::{
    CategoryId, Club, Refusal, TeamId, TieId, TournamentId,
    access::{Grant, Role},
    draw::{BracketKind, MatchNumber, Slot},
    entries::CategoryTab,
    page::Viewer,
    people::Affiliation,
    schedule::Appointment,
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
pub struct FixturesView {
    pub tabs: Vec<CategoryTab>,
    pub list: Option<FixtureList>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct FixtureList {
    pub league: CategoryId,
    pub teams: Vec<Badge>,
    /// The viewer's team.
    pub own: Option<TeamId>,
    pub rounds: Vec<Round>,
    pub has_play_offs: bool,
    pub expects_play_offs: bool,
    /// Why the table may yet change.
    pub in_doubt: Option<String>,
    /// When the last night starts, or else the tournament, as a field holds it.
    pub last_start: String,
    pub courts: u16,
    /// The court time that one tie takes.
    pub court_minutes: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Round {
    pub name: String,
    pub ties: Vec<TieView>,
    /// The teams with a bye.
    pub resting: Vec<String>,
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

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PublicLeague {
    pub name: String,
    pub standings: Standings,
    pub fixtures: FixtureList,
    pub draft: Option<DraftBoard>,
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

impl Viewer<'_> {
    pub(crate) fn fixtures_view(self, chosen: Option<CategoryId>) -> FixturesView {
        let (tabs, office) = self.choose_league(chosen);
        FixturesView { tabs, list: office.map(|office| office.fixture_list(Some(self.grant))) }
    }

    pub fn team_appointments(self, team: TeamId) -> Result<Vec<Appointment>, Refusal> {
        self.club.team_appointments(self.tournament.id, team)
    }
}

impl Club {
    pub(crate) fn public_leagues(&self, tournament: TournamentId) -> Vec<PublicLeague> {
        let league = |office: Office| PublicLeague {
            name: office.category.rules.name.clone(),
            standings: office.standings(),
            fixtures: office.fixture_list(None),
            draft: office.draft_board(),
        };
        self.offices(tournament).map(league).collect()
    }

    pub(crate) fn team_appointments(
        &self,
        tournament: TournamentId,
        team: TeamId,
    ) -> Result<Vec<Appointment>, Refusal> {
        let office =
            self.offices(tournament).find(|it| it.team(team).is_ok()).ok_or(Refusal::NotFound("team"))?;
        let venue = &self.tournament(tournament)?.facts.venue;
        let appointment = |(Tie { pairing, .. }, _): (&Tie, _)| Appointment {
            id: pairing.tie.0,
            title: format!("{}: {}", office.category.rules.name, office.title(pairing.tie)),
            place: venue
                .iter()
                .cloned()
                .chain([text::courts(&pairing.sitting.courts)])
                .collect::<Vec<_>>()
                .join(", "),
            from: pairing.sitting.starts_at,
            until: pairing.sitting.ends_at(),
        };
        Ok(office
            .ties()
            .filter(|(_, it)| it.teams.0.contains(&Some(team)) && !it.is_void)
            .map(appointment)
            .collect())
    }
}

fn round_name(round: TieRound) -> String {
    match round {
        TieRound::League(number) => format!("Round {number}"),
        TieRound::PlayOff(of) => Slot::Knockout { bracket: BracketKind::Main, of, index: 0 }.to_string(),
    }
}

impl Office<'_> {
    /// With no grant it is for the public.
    fn fixture_list(self, grant: Option<&Grant>) -> FixtureList {
        let (mut by_round, league) = (IndexMap::<_, Vec<_>>::new(), self.league);
        self.ties().for_each(|(tie, state)| {
            by_round.entry(tie.pairing.round).or_default().push(self.tie_view(tie, state, grant))
        });
        let round = |(round, ties): (TieRound, Vec<TieView>)| {
            let rests = |team| {
                matches!(round, TieRound::League(_))
                    && ties.iter().all(|tie| tie.side_of(Some(team)).is_none())
            };
            let resting =
                league.teams.iter().filter(|&(&team, _)| rests(team)).map(|(_, team)| team.name.clone());
            Round { name: round_name(round), resting: resting.collect(), ties }
        };
        let facts =
            self.club.tournament(self.category.tournament).map(|it| (it.facts.starts_at, it.facts.courts));
        let (starts_at, courts) = facts.unwrap_or_default();
        let starts = league.ties.values().map(|tie| tie.pairing.sitting.starts_at);
        let last_start = starts.max_by_key(|&at| (self.day(at), std::cmp::Reverse(at))).unwrap_or(starts_at);
        FixtureList {
            league: self.category.id,
            teams: league.teams.keys().map(|&team| self.badge(team)).collect(),
            own: grant.and_then(|grant| self.own_team(grant)),
            rounds: by_round.into_iter().map(round).collect(),
            has_play_offs: !league.seeds.is_empty(),
            expects_play_offs: league.expects_play_offs,
            in_doubt: self.table_in_doubt(),
            last_start: self.club.field_time(last_start),
            courts,
            court_minutes: league.template.scoring.usual_minutes() * league.template.slots.len() as u16,
        }
    }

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
