use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Application, Window, Wish, approval::Partner};
use crate::{
    ApplicationId, CategoryId, Club, PersonId, Refusal, TournamentId,
    access::{Grant, Permission},
    entries::Discipline,
    page::Viewer,
    people::{Level, Profile},
    text,
    tournament::TournamentHeading,
};

/// What the public form shows. Nothing in it comes from the roster.
pub struct EntryForm {
    pub heading: TournamentHeading,
    pub is_open: bool,
    pub deadline: Option<String>,
    pub categories: Vec<FormCategory>,
    pub levels: Vec<Level>,
}

pub struct FormCategory {
    pub category: CategoryId,
    pub name: String,
    pub discipline: Discipline,
    pub is_league: bool,
    pub limits: String,
    pub is_full: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SignupView {
    pub is_open: bool,
    /// On the club's clock, as `2027-03-06T18:00`, or empty.
    pub deadline: String,
    pub waiting: Vec<ApplicationRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ApplicationRow {
    pub application: ApplicationId,
    pub name: String,
    pub facts: String,
    /// What approving would do, for each category.
    pub wishes: Vec<String>,
    pub namesakes: Vec<Namesake>,
}

/// Someone on the roster with the entrant's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Namesake {
    pub person: PersonId,
    pub name: String,
    pub shares_contact: bool,
}

impl Club {
    /// Nothing, unless the organizer has opened it.
    pub fn entry_form(&self, tournament: TournamentId, now: Timestamp) -> Option<EntryForm> {
        let tournament = self.tournament(tournament).ok()?;
        let Window::Open { until } = tournament.signup else { return None };
        let categories = self.categories_of(tournament).map(|category| FormCategory {
            category: category.id,
            name: category.rules.name.clone(),
            discipline: category.rules.discipline,
            is_league: category.league.is_some(),
            limits: self.describe_limits(&category.rules.limits),
            is_full: category.places_left() == 0,
        });
        Some(EntryForm {
            heading: self.heading(tournament),
            is_open: tournament.takes_signups(now),
            deadline: until.map(|until| self.local(until, "%a %-d %b, %H:%M")),
            categories: categories.collect(),
            levels: self.roster.levels.clone(),
        })
    }

    /// One entrant's details, contacts included.
    pub fn applicant(&self, grant: &Grant, application: ApplicationId) -> Result<&Profile, Refusal> {
        grant.role.require(Permission::SetUp)?;
        let found = self.signups.received.get(&application).zip(self.signups.waiting.get(&application));
        let (received, form) = found.ok_or(Refusal::NotFound("sign-up"))?;
        self.require_cover(grant, received.tournament)?;
        Ok(&form.profile)
    }
}

impl Viewer<'_> {
    pub(crate) fn signup_view(self) -> SignupView {
        let (is_open, until) = match self.tournament.signup {
            Window::Open { until } => (true, until),
            Window::Closed => (false, None),
        };
        let waiting = self
            .club
            .waiting_in(self.tournament.id)
            .map(|(id, received, form)| self.application_row(id, received.at, form));
        let deadline = until.map(|until| self.club.local(until, "%Y-%m-%dT%H:%M")).unwrap_or_default();
        SignupView { is_open, deadline, waiting: waiting.collect() }
    }

    fn application_row(
        self,
        application: ApplicationId,
        at: Timestamp,
        Application { profile, wishes }: &Application,
    ) -> ApplicationRow {
        let roster = &self.club.roster;
        let namesakes = roster.named(&text::fold(&profile.name));
        let namesake = |&person| Namesake {
            person,
            name: [Some(roster.name(person).as_ref()), roster.affiliation(person)]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(", "),
            shares_contact: self.club.looks_after(self.grant, person)
                && roster.profile(person).is_some_and(|it| it.shares_contact_with(profile)),
        };
        let level = profile.level.map(|level| format!("Level {}", roster.level_name(level)));
        let facts = [profile.affiliation.clone(), level, Some(self.club.local(at, "sent %-d %b, %H:%M"))];
        ApplicationRow {
            application,
            name: profile.name.clone(),
            facts: facts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            wishes: wishes
                .iter()
                .filter_map(|wish| self.describe_wish(wish, namesakes.first().copied()))
                .collect(),
            namesakes: namesakes.iter().map(namesake).collect(),
        }
    }

    fn describe_wish(self, wish: &Wish, entrant: Option<PersonId>) -> Option<String> {
        let category = self.club.category(wish.category).ok()?;
        let with = match wish.partner.as_ref().map(|name| (name, self.club.partner(category, name, entrant)))
        {
            None if category.rules.discipline == Discipline::Singles => String::new(),
            None => ", partner wanted".to_owned(),
            Some((name, Partner::Known(_))) => format!(" with {name}, who is on the roster"),
            Some((name, Partner::New)) => format!(" with {name}, who is new"),
            Some((name, Partner::Unavailable)) => {
                format!(", partner wanted ({name} is taken, or is several people)")
            }
        };
        let waiting = if category.places_left() == 0 { ". It is full, so a new entry waits" } else { "" };
        Some(format!("{}{with}{waiting}", category.rules.name))
    }
}
