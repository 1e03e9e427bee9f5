//! Teams, their squads, and the draft.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Badge, Office, Quotas, Template,
    market::distinct,
    state::{Spell, Team},
};
use crate::{
    CategoryId, PersonId, TeamId,
    access::Permission,
    cards::Tier,
    entries::CategoryTab,
    page::Viewer,
    people::{Gender, LevelMark, PersonOption},
    schedule::Moment,
    text,
};

const TURNS_AHEAD: u32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TeamsView {
    pub tabs: Vec<CategoryTab>,
    pub squads: Option<Squads>,
    /// The roster, for those who set up.
    pub people: Vec<PersonOption>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Squads {
    pub league: CategoryId,
    pub template: Template,
    pub teams: Vec<Squad>,
    /// Those who are entered and in no squad, strongest first.
    pub pool: Vec<Member>,
    pub own: Option<TeamId>,
    pub draft: Option<DraftBoard>,
    /// The draft's, or else those that would share the pool evenly.
    pub quotas: Quotas,
    pub has_fixtures: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Squad {
    pub badge: Badge,
    pub captain: PersonId,
    /// Whether the captain holds a captain's link, or has been sent one. Only for those who set up.
    pub has_link: Option<bool>,
    pub members: Vec<Member>,
    /// The matches that it has no players for.
    pub cannot_fill: Vec<String>,
    pub has_folded: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Member {
    pub person: PersonId,
    pub name: String,
    pub level: Option<LevelMark>,
    pub rating: Option<u8>,
    pub tier: Tier,
    /// Such as "Captain", or "Substitute · from 9 Mar".
    pub note: String,
    pub has_left: bool,
    /// Whether the viewer may fetch a phone number or an address.
    pub has_contact: bool,
    /// In the pool: why the team whose turn it is cannot pick them.
    pub barred: Option<String>,
}

/// What the hall sees of a draft: names, and no levels or ratings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct DraftBoard {
    /// None once no pick is left to make.
    pub on_the_clock: Option<Badge>,
    pub next: Vec<Badge>,
    pub round: u32,
    pub picks: u32,
    pub left: u32,
    pub latest: Option<(Badge, PersonId, String)>,
    /// In the order of the first round, each with its captain first.
    pub squads: Vec<(Badge, Vec<String>)>,
    /// Those still to be picked, by name.
    pub pool: Vec<String>,
}

impl Viewer<'_> {
    pub(crate) fn teams_view(self, chosen: Option<CategoryId>, now: Moment) -> TeamsView {
        let (tabs, office) = self.choose_league(chosen);
        let people = self.grant.role.may(Permission::SetUp).then(|| self.person_options(|_, _| None));
        TeamsView {
            tabs,
            squads: office.map(|office| self.squads(office, now)),
            people: people.unwrap_or_default(),
        }
    }

    fn squads(self, office: Office, now: Moment) -> Squads {
        let league = office.league;
        let quotas = league.draft.as_ref().map_or_else(|| office.even_quotas(), |draft| draft.quotas.clone());
        let (pool, draft) = (office.strongest_first(office.pool(), now), office.draft_board());
        let due = draft.as_ref().and_then(|draft| draft.on_the_clock.as_ref());
        let objections: Vec<_> = due
            .into_iter()
            .flat_map(|due| {
                let (market, kinds) =
                    (office.market(&quotas), pool.iter().map(|&it| office.kind(it)).collect::<Vec<_>>());
                distinct(&kinds)
                    .into_iter()
                    .filter_map(move |kind| Some((kind, market.objection(office.position(due.team), kind)?)))
            })
            .collect();
        let free = |&person: &PersonId| {
            let objection = objections.iter().find(|(kind, _)| *kind == office.kind(person));
            Member {
                barred: objection.map(|&(_, it)| office.explain(it)),
                ..self.member(office, person, Vec::new(), now)
            }
        };
        Squads {
            league: office.category.id,
            template: league.template.clone(),
            teams: league.teams.iter().map(|(&id, team)| self.squad(office, id, team, now)).collect(),
            pool: pool.iter().map(free).collect(),
            own: office.own_team(self.grant),
            has_fixtures: !league.ties.is_empty(),
            draft,
            quotas,
        }
    }

    fn squad(self, office: Office, id: TeamId, team: &Team, now: Moment) -> Squad {
        let mut spells: Vec<_> = office.league.spells.iter().filter(|spell| spell.team == id).collect();
        spells.sort_by_key(|it| {
            (it.person != team.captain, it.until.is_some(), it.is_substitute, office.level_rank(it.person))
        });
        let member = |&Spell { person, from, until, is_substitute, .. }: &Spell| {
            let notes = [
                (person == team.captain).then(|| "Captain".to_owned()),
                is_substitute.then(|| "Substitute".to_owned()),
                from.map(|day| day.strftime("From %-d %b").to_string()),
                until.map(|day| day.strftime("Out from %-d %b").to_string()),
                (!office.is_entered(person)).then(|| "Withdrawn".to_owned()),
            ];
            Member {
                has_left: until.is_some(),
                ..self.member(office, person, notes.into_iter().flatten().collect(), now)
            }
        };
        let template = &office.league.template;
        let best = template.suggest(&office.squad(id, jiff::civil::Date::MAX, &[], now));
        let is_theirs = |link: &&crate::access::Link| {
            let grant = &link.grant;
            link.revoked_at.is_none()
                && grant.tournament == Some(self.tournament.id)
                && office.led_by(grant) == Some(id)
        };
        Squad {
            badge: office.badge(id),
            captain: team.captain,
            has_link: self
                .grant
                .role
                .may(Permission::SetUp)
                .then(|| self.club.links.iter().any(|it| is_theirs(&it))),
            members: spells.into_iter().map(member).collect(),
            cannot_fill: template
                .slots
                .iter()
                .zip(best)
                .filter(|it| it.1.is_empty())
                .map(|it| it.0.name.clone())
                .collect(),
            has_folded: team.folded.is_some(),
        }
    }

    fn member(self, office: Office, person: PersonId, mut notes: Vec<String>, now: Moment) -> Member {
        notes.extend(match office.kind(person).gender {
            Gender::Female => Some("Woman".to_owned()),
            Gender::Male => Some("Man".to_owned()),
            Gender::Unstated => None,
        });
        let contact =
            self.club.profile(self.grant, person).ok().filter(|_| office.led_by(self.grant).is_some());
        Member {
            person,
            name: office.name(person),
            level: self.club.roster.level_mark(person),
            rating: office.rating(person, now),
            tier: self.club.tier(person),
            note: notes.join(" · "),
            has_left: false,
            has_contact: contact.is_some_and(|it| it.phone.is_some() || it.email.is_some()),
            barred: None,
        }
    }
}

impl Quotas {
    /// "Squads of 6, with at most 2 A and 4 B."
    pub fn describe(&self, levels: &[crate::people::Level]) -> String {
        let quota = |it: &crate::people::Level| {
            Some(format!("{} {}", self.levels.iter().find(|(id, _)| *id == it.level)?.1, it.name))
        };
        match text::list(levels.iter().filter_map(quota), "and") {
            none if none.is_empty() => format!("Squads of {}.", self.squad_size),
            quotas => format!("Squads of {}, with at most {quotas}.", self.squad_size),
        }
    }
}

impl Office<'_> {
    pub(super) fn draft_board(self) -> Option<DraftBoard> {
        let (draft, due) = (self.league.draft.as_ref()?, self.on_the_clock());
        let (turn, left) = (due.map_or(0, |(turn, _)| turn), self.pool().count() as u32);
        let ahead = (turn + 1..turn + left.min(TURNS_AHEAD + 1)).filter(|_| due.is_some());
        let name = |person| self.club.roster.shown_name(person);
        let squad = |&team: &TeamId| (self.badge(team), self.league.members(team).map(name).collect());
        let mut pool: Vec<_> = self.pool().map(name).collect();
        pool.sort();
        Some(DraftBoard {
            on_the_clock: due.map(|(_, team)| self.badge(team)),
            next: ahead.map(|turn| self.badge(draft.team_at(turn))).collect(),
            round: turn / draft.order.len() as u32 + 1,
            picks: draft.picks.len() as u32,
            left,
            latest: draft.picks.last().map(|&(_, team, person)| (self.badge(team), person, name(person))),
            squads: draft.order.iter().map(squad).collect(),
            pool,
        })
    }
}
