//! Creating, editing and removing categories.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Category, CategoryForm, CategoryRules, EntriesEvent, EntriesRefusal};
use crate::{
    CategoryId, Club, PersonId, Refusal, TournamentId,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
    draw::suggested_seeds,
    league::{LeagueRefusal, TeamEvent, Template},
    text,
};

pub(crate) const MAX_CATEGORIES: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum CategoryCommand {
    #[serde(rename = "category.create")]
    Create {
        tournament: TournamentId,
        category: CategoryId,
        #[serde(flatten)]
        form: CategoryForm,
        /// Makes it a league.
        template: Option<Template>,
    },
    /// A new format takes effect at the next draw, and new limits at the next entry.
    #[serde(rename = "category.edit")]
    Edit {
        category: CategoryId,
        #[serde(flatten)]
        form: CategoryForm,
    },
    /// Makes a singles category a league, whose entries are its players, or changes the template of one.
    #[serde(rename = "category.set_template")]
    SetTemplate { category: CategoryId, template: Template },
    #[serde(rename = "category.remove")]
    Remove { category: CategoryId },
    /// Replaces the seeds with the strongest entries by level. Equals are ordered by lot.
    #[serde(rename = "category.seed_by_level")]
    SeedByLevel { category: CategoryId },
    /// The same by rating, among entries whose players are all rated.
    #[serde(rename = "category.seed_by_rating")]
    SeedByRating { category: CategoryId },
}

impl CategoryCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        if let Self::Create { category, .. } = self { Some(category.0) } else { None }
    }
}

impl Decide for CategoryCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        let tournament = match *self {
            Self::Create { tournament, .. } => club.tournament(tournament)?.id,
            Self::Edit { category, .. }
            | Self::SetTemplate { category, .. }
            | Self::Remove { category }
            | Self::SeedByLevel { category }
            | Self::SeedByRating { category } => club.category(category)?.tournament,
        };
        Ok(Demand::within(tournament, Permission::SetUp))
    }

    fn decide(&self, club: &Club, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        match *self {
            Self::Create { tournament, category, ref form, ref template } => {
                if club.categories.contains_key(&category) {
                    return Err(Refusal::IdTaken("category"));
                }
                let held = club.tournament(tournament)?.categories.len();
                Refusal::unless_room("categories in a tournament", held, MAX_CATEGORIES)?;
                let rules = club.check_rules(tournament, category, form)?;
                if template.is_some() && rules.discipline.players() != 1 {
                    Err(LeagueRefusal::NotForTeams(rules.name.clone()))?;
                }
                decision.emit(EntriesEvent::CategoryCreated { tournament, category, rules });
                if let Some(template) = template {
                    decision.emit(TeamEvent::TemplateSet { category, template: template.check(club)? });
                }
            }
            Self::Edit { category, ref form } => {
                let edited = club.category(category)?;
                let rules = club.check_rules(
                    edited.tournament,
                    category,
                    &CategoryForm { fee: form.fee.or(edited.rules.fee), ..form.clone() },
                )?;
                if rules.fee != edited.rules.fee {
                    grant.role.require(Permission::KeepBooks)?;
                }
                if rules.discipline.players() != 1 {
                    edited.require_no_teams()?;
                }
                edited.check_change(&rules)?;
                decision.emit(EntriesEvent::CategoryEdited { category, rules });
            }
            Self::SetTemplate { category, ref template } => {
                let known = club.category(category)?;
                if known.own_draw().is_some() || known.rules.discipline.players() != 1 {
                    Err(LeagueRefusal::NotForTeams(known.rules.name.clone()))?;
                }
                decision.emit(TeamEvent::TemplateSet { category, template: template.check(club)? });
            }
            Self::Remove { category } => {
                club.category(category)?.require_no_entries()?;
                decision.emit(EntriesEvent::CategoryRemoved { category });
            }
            Self::SeedByLevel { category } => {
                let height = |&person: &PersonId| {
                    Some(-(club.roster.level_position(club.roster.profile(person)?.level?)? as f64))
                };
                let strength = |people: &[PersonId]| people.iter().map(height).sum();
                club.category(category)?.seed_by(strength, decision).ok_or(EntriesRefusal::NoLevels)?;
            }
            Self::SeedByRating { category } => {
                let now = decision.now;
                club.category(category)?
                    .seed_by(|people| club.rated_strength(people, now), decision)
                    .ok_or(EntriesRefusal::NoRatings)?;
            }
        }
        Ok(())
    }
}

impl Category {
    /// Nothing, if no entry's strength is known.
    fn seed_by(&self, strength: impl Fn(&[PersonId]) -> Option<f64>, decision: &mut Decision) -> Option<()> {
        let mut ranked: Vec<_> =
            self.field().filter_map(|entry| Some((strength(&entry.people)?, entry.id))).collect();
        decision.rng.shuffle(&mut ranked);
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        ranked.truncate(suggested_seeds(self.field().count()).max(self.rules.format.groups.into()));
        ranked.first()?;
        for entry in self.entries.values() {
            let seed = ranked.iter().position(|&(_, id)| id == entry.id).map(|rank| rank as u16 + 1);
            if seed != entry.seed {
                decision.emit(EntriesEvent::Seeded { category: self.id, entry: entry.id, seed });
            }
        }
        Some(())
    }

    fn require_no_entries(&self) -> Result<(), EntriesRefusal> {
        self.entries
            .is_empty()
            .then_some(())
            .ok_or_else(|| EntriesRefusal::CategoryHasEntries(self.rules.name.clone()))
    }

    fn check_change(&self, new: &CategoryRules) -> Result<(), EntriesRefusal> {
        if new.discipline.players() != self.rules.discipline.players() {
            self.require_no_entries()?;
        }
        let edited = self.supposing(|it| it.rules = new.clone());
        let is_rescored = self
            .begun_stages()
            .into_iter()
            .any(|stage| edited.stage_scoring(stage) != self.stage_scoring(stage));
        // Ranking the groups another way could change who should have played the knockout.
        if is_rescored || self.upset_by(&edited).next().is_some() {
            return Err(EntriesRefusal::ScoringInUse(self.rules.name.clone()));
        }
        Ok(())
    }
}

impl Club {
    fn check_rules(
        &self,
        within: TournamentId,
        id: CategoryId,
        form: &CategoryForm,
    ) -> Result<CategoryRules, Refusal> {
        let rules = form.check()?;
        self.check_limits(&rules.limits)?;
        self.currency.check_or_zero(form.fee.unwrap_or_default())?;
        let name = text::fold(&rules.name);
        match self
            .categories_of(self.tournament(within)?)
            .find(|it| it.id != id && text::fold(&it.rules.name) == name)
        {
            Some(namesake) => Err(EntriesRefusal::CategoryNameTaken(namesake.rules.name.clone()).into()),
            None => Ok(rules),
        }
    }
}
