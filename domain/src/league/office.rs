//! One league in its club: where its commands and views start.

use jiff::{SignedDuration, Timestamp, civil::Date};
use uuid::Uuid;

use super::{
    Badge, Candidate, League, LeagueRefusal, Season, TeamSheet,
    season::TieState,
    state::{Team, Tie},
    template::Kind,
};
use crate::{
    CategoryId, Club, PersonId, Refusal, TeamId, TieId, TournamentId,
    access::{Denied, Grant, Permission, Role},
    entries::{Category, CategoryTab, Standing, choose},
    page::Viewer,
    people::Gender,
    rating::Track,
    schedule::Moment,
    scoring::{BySide, Side},
};

#[derive(Clone, Copy)]
pub(crate) struct Office<'a> {
    pub club: &'a Club,
    pub category: &'a Category,
    pub league: &'a League,
}

impl Club {
    pub(crate) fn office(&self, category: CategoryId) -> Result<Office<'_>, Refusal> {
        self.office_of(self.category(category)?).ok_or(Refusal::NotFound("league"))
    }

    pub(crate) fn office_of<'a>(&'a self, category: &'a Category) -> Option<Office<'a>> {
        Some(Office { club: self, category, league: category.league.as_deref()? })
    }

    pub(crate) fn offices(&self, tournament: TournamentId) -> impl Iterator<Item = Office<'_>> {
        let categories = self.tournaments.get(&tournament).into_iter().flat_map(|it| self.categories_of(it));
        categories.filter_map(|category| self.office_of(category))
    }

    /// Those in the squads that a captain's link leads.
    pub(crate) fn followers(&self, grant: &Grant) -> impl Iterator<Item = PersonId> {
        let offices = grant.tournament.into_iter().flat_map(|tournament| self.offices(tournament));
        offices.filter_map(|office| Some((office.league, office.led_by(grant)?))).flat_map(
            |(league, team)| league.members(team).filter(move |&person| league.team_of(person) == Some(team)),
        )
    }

    pub(super) fn change_league(&mut self, category: CategoryId, change: impl FnOnce(&mut League)) {
        self.change_category(category, |category| category.league.as_deref_mut().map_or((), change));
    }
}

impl<'a> Viewer<'a> {
    /// A tab for each league, and the one asked for, or else the viewer's own, or else the first.
    pub(super) fn choose_league(self, chosen: Option<CategoryId>) -> (Vec<CategoryTab>, Option<Office<'a>>) {
        let mut offices: Vec<_> = self.club.offices(self.tournament.id).collect();
        offices.sort_by_key(|office| office.own_team(self.grant).is_none());
        let (tabs, chosen) = choose(offices.into_iter().map(|office| office.category), chosen);
        (tabs, chosen.and_then(|category| self.club.office_of(category)))
    }
}

/// The key of a team's sheet for a tie.
pub(super) fn sheet_id(tie: TieId, team: TeamId) -> Uuid {
    Uuid::new_v5(&tie.0, team.0.as_bytes())
}

impl<'a> Office<'a> {
    pub fn season(self) -> &'a Season {
        &self.category.progress().season
    }

    pub(super) fn team(self, team: TeamId) -> Result<&'a Team, Refusal> {
        self.league.teams.get(&team).ok_or(Refusal::NotFound("team"))
    }

    pub(super) fn tie(self, tie: TieId) -> Result<(&'a Tie, &'a TieState), Refusal> {
        self.league.ties.get(&tie).zip(self.season().ties.get(&tie)).ok_or(Refusal::NotFound("tie"))
    }

    /// A tie, and the side that a team has in it.
    pub(super) fn tie_of(self, tie: TieId, team: TeamId) -> Result<(&'a Tie, &'a TieState, Side), Refusal> {
        let (tie, state) = self.tie(tie)?;
        Ok((tie, state, state.teams.side_of(&Some(team)).ok_or(Refusal::NotFound("team in the tie"))?))
    }

    pub(super) fn ties(self) -> impl Iterator<Item = (&'a Tie, &'a TieState)> {
        self.league.ties.values().zip(self.season().ties.values())
    }

    pub fn badge(self, team: TeamId) -> Badge {
        let hue = self.league.teams.get(&team).map_or(1, |team| team.hue);
        Badge { team, name: self.league.team_name(team).to_owned(), hue }
    }

    /// "Herons v Kites".
    pub(super) fn title(self, tie: TieId) -> String {
        let name =
            |team: Option<TeamId>| team.map_or("a team to be decided", |team| self.league.team_name(team));
        self.tie(tie)
            .map_or("a tie that is no longer listed".to_owned(), |(_, it)| it.teams.0.map(name).join(" v "))
    }

    pub fn led_by(self, grant: &Grant) -> Option<TeamId> {
        self.league.led_by(grant.person.filter(|_| grant.role == Role::Captain)?)
    }

    /// The team that a captain's or a player's link belongs to. Staff have none, even if they play.
    pub fn own_team(self, grant: &Grant) -> Option<TeamId> {
        self.led_by(grant)
            .or_else(|| self.league.team_of(grant.person.filter(|_| grant.role == Role::Player)?))
    }

    /// Organizers may act for any team, and a captain for their own.
    pub(super) fn require_say(self, grant: &Grant, team: TeamId) -> Result<(), Denied> {
        (grant.role.may(Permission::SetUp) || self.led_by(grant) == Some(team))
            .then_some(())
            .ok_or(Denied::OtherTeam)
    }

    pub(super) fn name(self, person: PersonId) -> String {
        self.club.roster.distinct_name(person)
    }

    pub(super) fn kind(self, person: PersonId) -> Kind {
        let profile = self.club.roster.profile(person);
        let gender =
            profile.filter(|_| self.league.template.minds_gender()).map_or(Gender::Unstated, |it| it.gender);
        Kind { level: profile.and_then(|it| it.level), gender }
    }

    /// From 0 for the strongest. Someone with no level comes last.
    pub(super) fn level_rank(self, person: PersonId) -> usize {
        let roster = &self.club.roster;
        roster.profile(person).and_then(|it| roster.level_position(it.level?)).unwrap_or(roster.levels.len())
    }

    /// The better of their two ratings, as shown.
    pub(super) fn rating(self, person: PersonId, now: Moment) -> Option<u8> {
        let ratings = self.club.ratings();
        [Track::Singles, Track::Doubles]
            .into_iter()
            .filter_map(|it| Some(ratings.of(person, it, now)?.score))
            .max()
    }

    /// By level, and then by rating.
    pub(super) fn strongest_first(
        self,
        people: impl Iterator<Item = PersonId>,
        now: Moment,
    ) -> Vec<PersonId> {
        let mut people: Vec<_> = people.collect();
        people.sort_by_cached_key(|&person| {
            (self.level_rank(person), std::cmp::Reverse(self.rating(person, now)))
        });
        people
    }

    pub(super) fn is_entered(self, person: PersonId) -> bool {
        self.club.roster.get(person).is_ok()
            && self.category.entry_of(person).is_some_and(|it| it.standing == Standing::In)
    }

    /// Those who are entered and in no squad.
    pub(super) fn pool(self) -> impl Iterator<Item = PersonId> {
        let entered = self.category.field().flat_map(|entry| &entry.people).copied();
        entered.filter(move |&person| {
            self.club.roster.get(person).is_ok() && self.league.team_of(person).is_none()
        })
    }

    pub(super) fn day(self, at: Timestamp) -> Date {
        self.club.time_zone.to_datetime(at).date()
    }

    pub(super) fn sheet(self, tie: TieId, team: TeamId) -> TeamSheet {
        let mut sheet = self.club.team_sheets.get(&sheet_id(tie, team)).cloned().unwrap_or_default();
        let named =
            sheet.line_up.iter_mut().flatten().chain(sheet.availability.iter_mut().map(|(person, _)| person));
        named.for_each(|person| *person = self.club.roster.surviving(*person));
        sheet
    }

    /// A club that has moved to another server has left its hidden line-ups behind, and they are open again.
    pub(super) fn is_locked(self, tie: &Tie, team: TeamId) -> bool {
        let has_line_up = |sheet: &TeamSheet| !sheet.line_up.is_empty();
        let is_kept = tie.revealed.is_some()
            || self.club.team_sheets.get(&sheet_id(tie.pairing.tie, team)).is_some_and(has_line_up);
        tie.locked.contains(&team) && is_kept
    }

    /// Those who may play for a team on a day, strongest first.
    pub(super) fn squad(
        self,
        team: TeamId,
        day: Date,
        availability: &[(PersonId, bool)],
        now: Moment,
    ) -> Vec<Candidate> {
        let spells = || self.league.spells.iter().filter(|it| it.team == team && it.covers(day));
        let candidate = |person| {
            let Kind { level, gender } = self.kind(person);
            Candidate {
                person,
                name: self.name(person),
                level,
                mark: self.club.roster.level_mark(person),
                gender,
                is_available: availability.iter().find(|it| it.0 == person).map(|it| it.1),
                is_substitute: spells().any(|it| it.person == person && it.is_substitute),
            }
        };
        let people = spells().map(|it| it.person).filter(|&person| self.is_entered(person));
        self.strongest_first(people, now).into_iter().map(candidate).collect()
    }

    /// A deadline that had passed before the captains could know of it gives way to the tie's start, or to none.
    pub(super) fn deadline(self, tie: &Tie, state: &TieState) -> Option<Timestamp> {
        let starts_at = tie.pairing.sitting.starts_at;
        let due = starts_at - SignedDuration::from_mins(self.league.template.deadline_minutes?.into());
        let known_at = state.known_at.max(self.league.deadline_set_at);
        [due, starts_at].into_iter().find(|&at| at > known_at).filter(|_| state.awaits_line_ups(tie))
    }
}

impl TieState {
    pub fn both_teams(&self) -> Result<BySide<TeamId>, LeagueRefusal> {
        self.teams.both().ok_or(LeagueRefusal::TeamsUnknown)
    }

    pub(super) fn awaits_line_ups(&self, tie: &Tie) -> bool {
        tie.revealed.is_none() && !self.is_over && self.teams.both().is_some()
    }
}
