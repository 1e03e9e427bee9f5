//! A season's ties, round by round: for screens, the public page and calendars.

use super::{
    Badge, DraftBoard, Office, Standings, TieView,
    state::{Tie, TieRound},
    tie_view::round_name,
};
use crate::{
    CategoryId, Club, Refusal, TeamId, TournamentId, access::Grant, entries::CategoryTab, page::Viewer,
    schedule::Appointment, text,
};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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
    pub is_play_off: bool,
    pub ties: Vec<TieView>,
    /// The teams with a bye.
    pub resting: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PublicLeague {
    pub name: String,
    pub standings: Standings,
    pub fixtures: FixtureList,
    pub draft: Option<DraftBoard>,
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
            Round {
                name: round_name(round),
                is_play_off: matches!(round, TieRound::PlayOff(_)),
                resting: resting.collect(),
                ties,
            }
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
}
