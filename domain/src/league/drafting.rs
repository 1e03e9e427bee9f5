//! The snake draft, and sharing the pool out without one.

use super::{
    LeagueRefusal, Office, Quotas, TeamEvent,
    market::{Market, Objection},
    state::{Draft, Spell},
};
use crate::{PersonId, Refusal, TeamId, access::Grant, decision::Decision};

const MAX_SQUAD: u32 = 60;
/// What someone with no rating counts as, within their level.
const MIDDLING_RATING: u8 = 50;

impl Draft {
    pub fn team_at(&self, turn: u32) -> TeamId {
        let (round, place) = (turn as usize / self.order.len(), turn as usize % self.order.len());
        self.order[if round.is_multiple_of(2) { place } else { self.order.len() - 1 - place }]
    }
}

impl<'a> Office<'a> {
    fn regulars(self, team: TeamId) -> impl Iterator<Item = PersonId> {
        let spells = self
            .league
            .spells
            .iter()
            .filter(move |it| it.team == team && it.until.is_none() && !it.is_substitute);
        spells.map(|spell| spell.person)
    }

    pub(super) fn market(self, quotas: &'a Quotas) -> Market<'a> {
        let squad = |&team: &TeamId| self.regulars(team).map(|person| self.kind(person)).collect();
        let (squads, pool) =
            (self.league.teams.keys().map(squad), self.pool().map(|person| self.kind(person)));
        Market::new(&self.league.template, quotas, squads.collect(), pool.collect())
    }

    pub(super) fn position(self, team: TeamId) -> usize {
        self.league.teams.get_index_of(&team).unwrap_or_default()
    }

    /// The smallest quotas that leave nobody out.
    pub(super) fn even_quotas(self) -> Quotas {
        let teams = self.league.teams.keys();
        let everyone: Vec<_> = teams.flat_map(|&team| self.regulars(team)).chain(self.pool()).collect();
        let share = |people: usize| people.div_ceil(self.league.teams.len().max(1)) as u16;
        let of_level =
            |level| everyone.iter().filter(|&&person| self.kind(person).level == Some(level)).count();
        let levels = self.club.roster.levels.iter().map(|it| (it.level, share(of_level(it.level))));
        Quotas { squad_size: share(everyone.len()), levels: levels.filter(|&(_, most)| most > 0).collect() }
    }

    /// The turn and its team, while a draft has picks left to make.
    pub(super) fn on_the_clock(self) -> Option<(u32, TeamId)> {
        let draft = self.league.draft.as_ref()?;
        let (market, next) =
            (self.market(&draft.quotas), draft.picks.last().map_or(0, |&(turn, ..)| turn + 1));
        let mut turns = (next..next + 2 * draft.order.len() as u32).map(|turn| (turn, draft.team_at(turn)));
        turns.find(|&(_, team)| market.has_a_pick(self.position(team)))
    }

    pub(super) fn explain(self, objection: Objection) -> String {
        match objection {
            Objection::SquadFull => "the squad is full".to_owned(),
            Objection::Quota(level) => {
                format!("the quota of level {} is full", self.club.roster.level_name(level))
            }
            Objection::OwnLineUp => "the squad could not then field a legal line-up".to_owned(),
            Objection::OthersLineUps => "another team could not then field a legal line-up".to_owned(),
        }
    }

    fn require_a_pool(self) -> Result<(), LeagueRefusal> {
        match self.pool().next() {
            _ if self.league.teams.len() < 2 => Err(LeagueRefusal::TooFewTeams(2)),
            _ if self.on_the_clock().is_some() => Err(LeagueRefusal::DraftUnderWay),
            first => first.map(drop).ok_or(LeagueRefusal::PoolEmpty),
        }
    }

    pub(super) fn start_draft(self, quotas: Option<&Quotas>, decision: &mut Decision) -> Result<(), Refusal> {
        self.require_a_pool()?;
        let quotas = quotas.cloned().unwrap_or_else(|| self.even_quotas());
        Refusal::unless_within("size of a squad", quotas.squad_size, 2, MAX_SQUAD)?;
        Refusal::unless_room("levels", quotas.levels.len(), self.club.roster.levels.len() + 1)?;
        quotas.levels.iter().try_for_each(|&(level, _)| self.club.roster.require_level(level))?;
        let mut order: Vec<_> = self.league.teams.keys().copied().collect();
        decision.rng.shuffle(&mut order);
        decision.emit(TeamEvent::DraftStarted { category: self.category.id, order, quotas });
        Ok(())
    }

    pub(super) fn pick(
        self,
        grant: &Grant,
        team: TeamId,
        person: PersonId,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        self.require_say(grant, team)?;
        if let Some(other) = self.league.team_of(person) {
            Err(self.taken(person, other))?;
        }
        let (draft, (turn, due)) =
            self.league.draft.as_ref().zip(self.on_the_clock()).ok_or(LeagueRefusal::NoDraft)?;
        self.pool().find(|&free| free == person).ok_or(Refusal::NotFound("player in the pool"))?;
        if due != team {
            Err(LeagueRefusal::NotYourTurn(self.league.team_name(due).to_owned()))?;
        } else if let Some(objection) =
            self.market(&draft.quotas).objection(self.position(team), self.kind(person))
        {
            Err(LeagueRefusal::PickRefused {
                person: self.name(person),
                objection: self.explain(objection),
            })?;
        }
        decision.emit(TeamEvent::Picked { category: self.category.id, turn, team, person });
        Ok(())
    }

    pub(super) fn undo_pick(
        self,
        grant: &Grant,
        person: PersonId,
        decision: &mut Decision,
    ) -> Result<(), Refusal> {
        let latest = self.league.draft.as_ref().ok_or(LeagueRefusal::NoDraft)?.picks.last();
        let &(_, team, _) = latest.filter(|pick| pick.2 == person).ok_or(LeagueRefusal::NotLatestPick)?;
        self.require_say(grant, team)?;
        if self.league.led_by(person).is_some() {
            Err(LeagueRefusal::IsCaptain {
                person: self.name(person),
                team: self.league.team_name(team).to_owned(),
            })?;
        }
        decision.emit(TeamEvent::PickUndone { category: self.category.id, team, person });
        Ok(())
    }

    /// Strongest first, each goes to the team with the fewest of their kind, then the smallest, then the weakest.
    pub(super) fn balance(self, decision: &mut Decision) -> Result<(), Refusal> {
        self.require_a_pool()?;
        let (now, quotas) = (decision.now, Quotas { levels: Vec::new(), ..self.even_quotas() });
        let strength = |person| {
            let levels_below = self.club.roster.levels.len() - self.level_rank(person);
            100 * levels_below + usize::from(self.rating(person, now).unwrap_or(MIDDLING_RATING))
        };
        let teams: Vec<_> = self.league.teams.keys().copied().collect();
        let mut totals: Vec<usize> =
            teams.iter().map(|&team| self.regulars(team).map(strength).sum()).collect();
        let mut market = self.market(&quotas);
        for person in self.strongest_first(self.pool(), now) {
            let (kind, mut order) = (self.kind(person), (0..teams.len()).collect::<Vec<_>>());
            order.sort_by_key(|&team| {
                let squad = &market.squads[team];
                let is_full = squad.len() >= quotas.squad_size.into();
                (is_full, squad.iter().filter(|&&other| other == kind).count(), squad.len(), totals[team])
            });
            let team = order
                .iter()
                .copied()
                .find(|&team| market.objection(team, kind).is_none())
                .unwrap_or(order[0]);
            market.take(team, kind);
            totals[team] += strength(person);
            decision.emit(TeamEvent::Joined {
                category: self.category.id,
                spell: Spell::regular(teams[team], person),
            });
        }
        Ok(())
    }
}
