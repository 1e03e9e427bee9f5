//! The roster as staff see it. Contact details are never part of a list.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Affiliation, LevelMark, Person, Profile};
use crate::{
    Club, PersonId, Refusal,
    access::{Denied, Grant, Permission},
    cards::Tier,
    page::Viewer,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PlayersView {
    pub people: Vec<PersonRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PersonRow {
    pub person: PersonId,
    pub name: String,
    pub affiliation: Option<Affiliation>,
    pub level: Option<LevelMark>,
    pub tier: Tier,
    /// What they have entered in this tournament.
    pub categories: Vec<String>,
    /// Whether the viewer may fetch the rest of their details.
    pub in_reach: bool,
    pub has_contact: bool,
}

/// Someone to choose in a picker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PersonOption {
    pub person: PersonId,
    pub name: String,
    pub affiliation: Option<String>,
    pub level: Option<LevelMark>,
    pub barred: Option<Bar>,
}

/// Why someone cannot be chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Bar {
    AlreadyEntered,
    /// They are entered alone, so they can only join an entry.
    WantsPartner,
    /// It can be waived.
    Objection(String),
}

impl Club {
    /// One person's details, contacts included.
    pub fn profile(&self, grant: &Grant, person: PersonId) -> Result<&Profile, Refusal> {
        grant.role.require(Permission::ReadContacts)?;
        if !self.looks_after(grant, person) {
            Err(Denied::OtherPerson)?;
        }
        self.roster.profile(person).ok_or(Refusal::NotFound("person"))
    }
}

impl Viewer<'_> {
    pub(crate) fn players_view(self) -> PlayersView {
        let row = |(person, profile): (&Person, &Profile)| {
            let entered = person.categories.iter().filter_map(|&category| self.club.category(category).ok());
            let here = entered.filter(|category| category.tournament == self.tournament.id);
            let in_reach = self.club.looks_after(self.grant, person.id);
            PersonRow {
                person: person.id,
                name: profile.name.clone(),
                affiliation: self.club.roster.crest(person.id),
                categories: here.map(|category| category.rules.name.clone()).collect(),
                tier: self.club.tier(person.id),
                in_reach,
                has_contact: in_reach && (profile.phone.is_some() || profile.email.is_some()),
                level: self.club.roster.level_mark(person.id),
            }
        };
        PlayersView { people: self.club.roster.alphabetical().into_iter().map(row).collect() }
    }

    pub(crate) fn person_options(
        self,
        barred: impl Fn(&Person, &Profile) -> Option<Bar>,
    ) -> Vec<PersonOption> {
        let option = |(person, profile): (&Person, &Profile)| PersonOption {
            person: person.id,
            name: profile.name.clone(),
            affiliation: profile.affiliation.clone(),
            level: self.club.roster.level_mark(person.id),
            barred: barred(person, profile),
        };
        self.club.roster.alphabetical().into_iter().map(option).collect()
    }
}
