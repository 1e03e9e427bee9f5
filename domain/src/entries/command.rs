//! Entering, and every change to an entry afterwards.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{EntriesEvent, EntriesRefusal, Standing};
use crate::{
    CategoryId, Club, Confirmation, EntryId, PersonId, Refusal,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
    draw::MAX_ENTRIES,
    entries::Category,
    league::LeagueRefusal,
    money::FeeEvent,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct NewEntry {
    pub category: CategoryId,
    pub entry: EntryId,
    pub people: Vec<PersonId>,
    pub seed: Option<u16>,
    /// Lets one person enter a doubles category alone.
    pub partner_wanted: Option<bool>,
    /// The reason for waiving the category's limits.
    pub waiver: Option<String>,
}

/// What happens to the fee of an entry that is withdrawn. It is kept unless this says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FeeFate {
    Keep,
    /// Whatever has been paid for it becomes credit.
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum EntriesCommand {
    /// Past the cap it goes on the waiting list. After the draw it takes a free place, if there is one.
    #[serde(rename = "entry.add")]
    Add(NewEntry),
    /// Takes effect at the next draw.
    #[serde(rename = "entry.seed")]
    Seed { entry: EntryId, seed: Option<u16> },
    /// Changes a partner, or finds one.
    #[serde(rename = "entry.change")]
    Change { entry: EntryId, people: Vec<PersonId>, waiver: Option<String> },
    /// Their results stand, and their other matches become walkovers.
    #[serde(rename = "entry.withdraw")]
    Withdraw { entry: EntryId, reason: String, fee: Option<FeeFate>, confirmation: Option<Confirmation> },
    #[serde(rename = "entry.disqualify")]
    Disqualify { entry: EntryId, reason: String, confirmation: Option<Confirmation> },
    /// Brings in an entry that is out, on the waiting list, or not in the draw.
    #[serde(rename = "entry.admit")]
    Admit { entry: EntryId, confirmation: Option<Confirmation> },
    /// `stand_in` takes the place in the draw of an entry that has not played, which is withdrawn.
    #[serde(rename = "entry.replace")]
    Replace { entry: EntryId, stand_in: EntryId, fee: Option<FeeFate>, confirmation: Option<Confirmation> },
    #[serde(rename = "entry.remove")]
    Remove { entry: EntryId },
}

impl EntriesCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        if let Self::Add(new) = self { Some(new.entry.0) } else { None }
    }

    pub(crate) fn confirmation(&mut self) -> Option<&mut Option<Confirmation>> {
        match self {
            Self::Withdraw { confirmation, .. }
            | Self::Disqualify { confirmation, .. }
            | Self::Admit { confirmation, .. }
            | Self::Replace { confirmation, .. } => Some(confirmation),
            _ => None,
        }
    }

    pub(crate) fn category<'a>(&self, club: &'a Club) -> Result<&'a Category, Refusal> {
        match *self {
            Self::Add(NewEntry { category, .. }) => club.category(category),
            Self::Seed { entry, .. }
            | Self::Change { entry, .. }
            | Self::Withdraw { entry, .. }
            | Self::Disqualify { entry, .. }
            | Self::Admit { entry, .. }
            | Self::Replace { entry, .. }
            | Self::Remove { entry } => club.category_of_entry(entry),
        }
    }
}

impl Decide for EntriesCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        Ok(Demand::within(self.category(club)?.tournament, Permission::SetUp))
    }

    fn decide(&self, club: &Club, _: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let mut change = EntryChange { club, category: self.category(club)?, decision };
        if let Self::Change { entry, .. } | Self::Remove { entry } = *self {
            change.require_no_squad(entry)?;
        }
        match self {
            Self::Add(new) => change.add(new),
            &Self::Seed { entry, seed } => {
                change.check_seed(entry, seed)?;
                change.decision.emit(EntriesEvent::Seeded { category: change.category.id, entry, seed });
                Ok(())
            }
            Self::Change { entry, people, waiver } => change.change_people(*entry, people, waiver.as_deref()),
            Self::Withdraw { entry, reason, fee, confirmation } => {
                change.settle_fee(*entry, *fee);
                change.put_out(*entry, Standing::Withdrawn, reason, confirmation.as_ref())
            }
            Self::Disqualify { entry, reason, confirmation } => {
                change.put_out(*entry, Standing::Disqualified, reason, confirmation.as_ref())
            }
            Self::Admit { entry, confirmation } => change.admit(*entry, confirmation.as_ref()),
            Self::Replace { entry, stand_in, fee, confirmation } => {
                change.settle_fee(*entry, *fee);
                change.replace(*entry, *stand_in, confirmation.as_ref())
            }
            Self::Remove { entry } => change.remove(*entry),
        }
    }
}

/// A decision about one category's entries.
pub(super) struct EntryChange<'a> {
    pub club: &'a Club,
    pub category: &'a Category,
    pub decision: &'a mut Decision,
}

impl EntryChange<'_> {
    pub fn name(&self, entry: EntryId) -> String {
        self.club.names(self.club.people_of(entry))
    }

    fn require_no_squad(&self, entry: EntryId) -> Result<(), LeagueRefusal> {
        let is_signed =
            |&person: &PersonId| self.category.league.as_ref().is_some_and(|it| it.has_member(person));
        if self.category.people(entry).iter().any(is_signed) {
            Err(LeagueRefusal::EntryInSquad(self.name(entry)))
        } else {
            Ok(())
        }
    }

    fn settle_fee(&mut self, entry: EntryId, fate: Option<FeeFate>) {
        let Category { id: category, tournament, .. } = *self.category;
        if fate == Some(FeeFate::Cancel) && self.category.entries[&entry].is_charged {
            self.decision.emit(FeeEvent::Cancelled {
                tournament,
                category,
                entry,
                people: self.category.people(entry).to_vec(),
            });
        }
    }

    pub fn check_seed(&self, entry: EntryId, seed: Option<u16>) -> Result<(), Refusal> {
        let Some(seed) = seed else { return Ok(()) };
        Refusal::unless_within("seed", seed, 1, MAX_ENTRIES as u32)?;
        match self.category.entries.values().find(|other| other.id != entry && other.seed == Some(seed)) {
            Some(other) => Err(EntriesRefusal::SeedTaken { seed, holder: self.name(other.id) }.into()),
            None => Ok(()),
        }
    }
}
