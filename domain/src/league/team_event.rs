//! What happens to a league's template, teams and squads.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    League, Quotas, Template,
    state::{Draft, Penalty, Spell, Team},
};
use crate::{
    CategoryId, Club, DrawId, Logged, PenaltyId, PersonId, TeamId,
    draw::{Draw, MissedMatch},
    event::Apply,
    history::{Telling, Topic},
    text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TeamEvent {
    /// The first makes the category a league. New slots or a new limit unlock the line-ups that are still hidden.
    #[serde(rename = "team.template_set")]
    TemplateSet { category: CategoryId, template: Template },
    #[serde(rename = "team.saved")]
    Saved { category: CategoryId, team: TeamId, name: String, captain: PersonId, hue: u8 },
    #[serde(rename = "team.removed")]
    Removed { category: CategoryId, team: TeamId, name: String },
    #[serde(rename = "team.folded")]
    Folded { category: CategoryId, team: TeamId, ties: Option<MissedMatch> },
    #[serde(rename = "penalty.given")]
    Penalized { category: CategoryId, id: PenaltyId, penalty: Penalty },
    #[serde(rename = "penalty.lifted")]
    Lifted { category: CategoryId, id: PenaltyId, penalty: Penalty },
    /// It cuts short any other spell of theirs that it overlaps.
    #[serde(rename = "squad.joined")]
    Joined { category: CategoryId, spell: Spell },
    /// With no date, they were never in it.
    #[serde(rename = "squad.released")]
    Released { category: CategoryId, team: TeamId, person: PersonId, from: Option<Date> },
    #[serde(rename = "draft.started")]
    DraftStarted { category: CategoryId, order: Vec<TeamId>, quotas: Quotas },
    #[serde(rename = "draft.picked")]
    Picked { category: CategoryId, turn: u32, team: TeamId, person: PersonId },
    #[serde(rename = "draft.undone")]
    PickUndone { category: CategoryId, team: TeamId, person: PersonId },
    #[serde(rename = "draft.ended")]
    DraftEnded { category: CategoryId },
}

impl TeamEvent {
    fn subject(&self) -> (CategoryId, Option<TeamId>) {
        match *self {
            Self::TemplateSet { category, .. }
            | Self::DraftStarted { category, .. }
            | Self::DraftEnded { category } => (category, None),
            Self::Saved { category, team, .. }
            | Self::Removed { category, team, .. }
            | Self::Folded { category, team, .. }
            | Self::Penalized { category, penalty: Penalty { team, .. }, .. }
            | Self::Lifted { category, penalty: Penalty { team, .. }, .. }
            | Self::Joined { category, spell: Spell { team, .. } }
            | Self::Released { category, team, .. }
            | Self::Picked { category, team, .. }
            | Self::PickUndone { category, team, .. } => (category, Some(team)),
        }
    }

    fn apply_to(&self, league: &mut League, logged: &Logged) {
        match *self {
            Self::TemplateSet { ref template, .. } => {
                let old = std::mem::replace(&mut league.template, template.clone());
                if (&old.slots, old.most_each, old.decider)
                    != (&template.slots, template.most_each, template.decider)
                {
                    league
                        .ties
                        .values_mut()
                        .filter(|tie| tie.revealed.is_none())
                        .for_each(|tie| tie.locked.clear());
                }
                if old.deadline_minutes != template.deadline_minutes {
                    league.deadline_set_at = logged.at;
                }
            }
            Self::Saved { team, ref name, captain, hue, .. } => {
                let (folded, seq) =
                    league.teams.get(&team).map_or((None, logged.seq), |old| (old.folded, old.seq));
                league.draft.take_if(|draft| !draft.order.contains(&team));
                league.teams.insert(team, Team { name: name.clone(), hue, captain, folded, seq });
            }
            Self::Removed { team, .. } => {
                league.teams.shift_remove(&team);
                league.spells.retain(|spell| spell.team != team);
                league.penalties.retain(|_, penalty| penalty.team != team);
                league.draft = None;
            }
            Self::Folded { team, ties, .. } => {
                _ = league.teams.entry(team).and_modify(|team| team.folded = ties)
            }
            Self::Penalized { id, penalty, .. } => _ = league.penalties.insert(id, penalty),
            Self::Lifted { id, .. } => _ = league.penalties.shift_remove(&id),
            Self::Joined { spell, .. } => league.join(spell),
            Self::Released { person, from, .. } => {
                league.end_spells(person, from, |spell| spell.until.is_none())
            }
            Self::DraftStarted { ref order, ref quotas, .. } => {
                league.draft =
                    Some(Draft { order: order.clone(), quotas: quotas.clone(), picks: Vec::new() });
            }
            Self::Picked { turn, team, person, .. } => {
                league.join(Spell::regular(team, person));
                league.draft.iter_mut().for_each(|draft| draft.picks.push((turn, team, person)));
            }
            Self::PickUndone { team, person, .. } => {
                league.end_spells(person, None, |spell| spell.team == team);
                league.draft.iter_mut().for_each(|draft| _ = draft.picks.pop());
            }
            Self::DraftEnded { .. } => league.draft = None,
        }
    }
}

impl League {
    fn join(&mut self, spell: Spell) {
        self.end_spells(spell.person, spell.from, |_| true);
        self.spells.push(spell);
    }

    fn end_spells(&mut self, person: PersonId, from: Option<Date>, is_meant: impl Fn(&Spell) -> bool) {
        self.spells.retain_mut(|spell| {
            let is_meant = spell.person == person && is_meant(spell);
            if is_meant {
                spell.until = spell.until.map_or(from, |until| from.min(Some(until)));
            }
            !is_meant || spell.from < spell.until
        });
    }
}

impl Apply for TeamEvent {
    fn apply(&self, club: &mut Club, logged: &Logged) {
        if let Self::TemplateSet { category, template } = self {
            club.change_category(*category, |category| {
                category.league.get_or_insert_with(|| Box::new(League::new(template.clone(), logged.at)));
                category.draw.get_or_insert_with(|| Draw::of_ties(DrawId(category.id.0)));
            });
        }
        club.change_league(self.subject().0, |league| self.apply_to(league, logged));
    }

    fn topic(&self, club: &Club) -> Topic {
        let (category, team) = self.subject();
        Topic::of_teams(club, category, team.into_iter().collect())
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        let (category, team) = self.subject();
        let league = club.category_name(category);
        let team =
            club.office(category).ok().zip(team).map_or("a team", |(it, team)| it.league.team_name(team));
        let (name, points) =
            (|person| club.roster.name(person), |count| text::count(count, "point", "points"));
        let since =
            |day: Option<Date>| day.map(|day| day.strftime(", from %-d %b").to_string()).unwrap_or_default();
        Telling::from(match *self {
            Self::TemplateSet { ref template, .. } => {
                format!(
                    "Set the ties of {league} to {}",
                    text::count(template.slots.len(), "match", "matches")
                )
            }
            Self::Saved { name: ref team, captain, .. } => {
                format!("Saved the team {team}, led by {}", name(captain))
            }
            Self::Removed { name: ref team, .. } => format!("Removed the team {team}"),
            Self::Folded { ties: Some(MissedMatch::StrikeOut), .. } => {
                format!("Folded {team}, and struck out its ties")
            }
            Self::Folded { ties: Some(_), .. } => {
                format!("Folded {team}, which concedes the ties that are left")
            }
            Self::Folded { ties: None, .. } => format!("Brought {team} back into {league}"),
            Self::Penalized { penalty, .. } => {
                return Telling::from(format!("Took {} from {team}", points(penalty.points)))
                    .because(club, Some(penalty.reason));
            }
            Self::Lifted { penalty, .. } => format!("Gave {} back to {team}", points(penalty.points)),
            Self::Joined { spell, .. } => {
                format!("Put {} in {team}{}", name(spell.person), since(spell.from))
            }
            Self::Released { person, from, .. } => {
                format!("Released {} from {team}{}", name(person), since(from))
            }
            Self::DraftStarted { .. } => format!("Started the draft of {league}"),
            Self::Picked { person, .. } => format!("Picked {} for {team}", name(person)),
            Self::PickUndone { person, .. } => format!("Undid the pick of {} for {team}", name(person)),
            Self::DraftEnded { .. } => format!("Ended the draft of {league}"),
        })
    }
}
