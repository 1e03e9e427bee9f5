//! What makes a line-up legal. The captain's picker and the server both ask here.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{LeagueRefusal, Place, Template, assignment::Assignment, template::Kind};
use crate::{
    LevelId, PersonId,
    people::{Gender, LevelMark},
    text,
};

/// Who plays in each slot of the template. A slot with nobody is conceded.
pub type LineUp = Vec<Vec<PersonId>>;

/// One team's secrets about one tie. They are kept beside the log, which organizers can read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TeamSheet {
    pub line_up: LineUp,
    /// The squad when the line-up was saved, so that joining a team is no way to read it.
    pub readers: Vec<PersonId>,
    pub availability: Vec<(PersonId, bool)>,
}

/// A member of a squad, on the day of a tie.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Candidate {
    pub person: PersonId,
    pub name: String,
    pub level: Option<LevelId>,
    pub mark: Option<LevelMark>,
    /// Unstated, unless the template asks about it.
    pub gender: Gender,
    /// Null until they say.
    pub is_available: Option<bool>,
    pub is_substitute: bool,
}

impl Candidate {
    pub(super) const fn kind(&self) -> Kind {
        Kind { level: self.level, gender: self.gender }
    }

    /// Why they cannot stand in a place, to follow their name.
    pub(super) fn misfit(&self, place: &Place) -> Option<String> {
        match &self.mark {
            _ if !place.admits_gender(self.gender) => Some(
                if place.gender == Gender::Female { "is not a woman" } else { "is not a man" }.to_owned(),
            ),
            _ if place.admits_level(self.level) => {
                (self.is_available == Some(false)).then(|| "is not available".to_owned())
            }
            Some(level) => Some(format!("is level {}", level.name)),
            None => Some("has no level".to_owned()),
        }
    }
}

impl Template {
    fn matches_of(&self, person: PersonId, line_up: &LineUp) -> usize {
        self.slots
            .iter()
            .zip(line_up)
            .filter(|(slot, people)| !slot.is_decider && people.contains(&person))
            .count()
    }

    /// Why someone cannot be added to `line_up` in a place of a slot, to follow their name.
    pub fn objection(&self, slot: usize, place: &Place, who: &Candidate, line_up: &LineUp) -> Option<String> {
        let played = self.matches_of(who.person, line_up);
        who.misfit(place).or_else(|| match line_up.get(slot) {
            Some(people) if people.contains(&who.person) => Some("is already in this match".to_owned()),
            _ => (played >= self.most_each.into() && !self.slots[slot].is_decider)
                .then(|| format!("already has {}", text::count(played, "match", "matches"))),
        })
    }

    /// Gives the line-up with each pair in the order of its slot's places.
    pub fn check_line_up(&self, squad: &[Candidate], line_up: &LineUp) -> Result<LineUp, LeagueRefusal> {
        if line_up.len() != self.slots.len() {
            return Err(LeagueRefusal::WrongNumberOfSlots(self.slots.len()));
        }
        let mut ordered = Vec::new();
        for (position, (slot, people)) in self.slots.iter().zip(line_up).enumerate() {
            let mut named = self.named_in(position, squad, people)?;
            let misfit = |named: &[&Candidate]| {
                named
                    .iter()
                    .zip(&slot.places)
                    .find_map(|(who, place)| Some((who.name.clone(), who.misfit(place)?)))
            };
            if let Some((person, objection)) = misfit(&named) {
                named.reverse();
                if misfit(&named).is_some() {
                    return Err(LeagueRefusal::NotEligible { person, objection, slot: slot.name.clone() });
                }
            }
            ordered.push(named.iter().map(|who| who.person).collect());
        }
        squad.iter().try_for_each(|who| self.check_load(who, line_up))?;
        Ok(ordered)
    }

    /// A whole side of different members of the squad, or nobody.
    pub(super) fn named_in<'a>(
        &self,
        slot: usize,
        squad: &'a [Candidate],
        people: &[PersonId],
    ) -> Result<Vec<&'a Candidate>, LeagueRefusal> {
        let (name, players) = (&self.slots[slot].name, self.slots[slot].places.len());
        if ![0, players].contains(&people.len()) || matches!(people, [one, other] if one == other) {
            return Err(LeagueRefusal::SlotUnfilled { slot: name.clone(), players });
        }
        let member = |&person| squad.iter().find(|who| who.person == person);
        people
            .iter()
            .map(member)
            .collect::<Option<_>>()
            .ok_or_else(|| LeagueRefusal::NotInSquad(name.clone()))
    }

    pub(super) fn check_load(&self, who: &Candidate, line_up: &LineUp) -> Result<(), LeagueRefusal> {
        match self.matches_of(who.person, line_up) {
            matches if matches > self.most_each.into() => Err(LeagueRefusal::TooManyMatches {
                person: who.name.clone(),
                matches,
                limit: self.most_each,
            }),
            _ => Ok(()),
        }
    }

    /// A legal line-up that shares the matches out, and is whole if any is. `squad` has the strongest first.
    /// It calls on those who have not answered, and then on substitutes, only where that fills more matches.
    pub fn suggest(&self, squad: &[Candidate]) -> LineUp {
        let circles: [fn(&Candidate) -> bool; 4] = [
            |who| who.is_available == Some(true) && !who.is_substitute,
            |who| who.is_available == Some(true),
            |who| who.is_available.unwrap_or(!who.is_substitute),
            |who| who.is_available != Some(false),
        ];
        let line_ups =
            circles.map(|is_in| self.fill(&squad.iter().filter(|who| is_in(who)).collect::<Vec<_>>()));
        let conceded = |line_up: &LineUp| line_up.iter().filter(|people| people.is_empty()).count();
        let mut line_up = line_ups.into_iter().min_by_key(conceded).unwrap_or_default();
        while let Some(varied) = self.part_a_repeated_pair(squad, &line_up) {
            line_up = varied;
        }
        line_up
    }

    /// The line-up after a legal swap of partners that leaves fewer pairs playing together twice.
    fn part_a_repeated_pair(&self, squad: &[Candidate], line_up: &LineUp) -> Option<LineUp> {
        let doubles: Vec<_> =
            (0..line_up.len()).filter(|&at| line_up[at].len() == 2 && !self.slots[at].is_decider).collect();
        let is_repeat = |line_up: &LineUp, slot: usize| {
            let is_the_same =
                |&earlier: &usize| line_up[earlier].iter().all(|person| line_up[slot].contains(person));
            doubles.iter().take_while(|&&earlier| earlier < slot).any(is_the_same)
        };
        let repeats = |line_up: &LineUp| doubles.iter().filter(|&&slot| is_repeat(line_up, slot)).count();
        let places = || doubles.iter().flat_map(|&slot| [(slot, 0), (slot, 1)]);
        let repeated = places().filter(|&(slot, _)| is_repeat(line_up, slot));
        repeated.flat_map(|one| places().map(move |other| (one, other))).find_map(|(one, other)| {
            let mut swapped = line_up.clone();
            (swapped[one.0][one.1], swapped[other.0][other.1]) =
                (line_up[other.0][other.1], line_up[one.0][one.1]);
            self.check_line_up(squad, &swapped).ok().filter(|it| repeats(it) < repeats(line_up))
        })
    }

    /// Takes the slots in order, and concedes one only if it cannot be filled beside those before it.
    fn fill(&self, squad: &[&Candidate]) -> LineUp {
        let fits = |place: &Place, person: usize| place.admits(squad[person].kind());
        let (mut places, mut holders) = (Vec::new(), Vec::new());
        for position in 0..self.slots.len() {
            let more: Vec<_> =
                places.iter().copied().chain(self.places().filter(|it| it.0 == position)).collect();
            let found = Assignment::of(&more, squad.len(), self.most_each, &fits).into_iter().collect();
            if let Some(found) = found {
                (places, holders) = (more, found);
            }
        }
        let side = |position: usize| match self.slots[position].is_decider {
            true => squad.get(..2).unwrap_or_default().iter().map(|who| who.person).collect(),
            false => {
                let own = places.iter().zip(&holders).filter(|((slot, _), _)| *slot == position);
                own.map(|(_, &holder): (_, &usize)| squad[holder].person).collect()
            }
        };
        (0..self.slots.len()).map(side).collect()
    }
}
