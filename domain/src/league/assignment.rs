//! Filling places with people: nobody twice in a match, or over the limit. It is a maximum flow, found by
//! augmenting paths, so it fills every place whenever that can be done.

use super::Place;

pub(super) struct Assignment<'a> {
    /// Each with its slot's position.
    places: &'a [(usize, &'a Place)],
    fits: &'a dyn Fn(&Place, usize) -> bool,
    most_each: usize,
    holders: Vec<Option<usize>>,
    loads: Vec<usize>,
}

struct Visited {
    places: Vec<bool>,
    people: Vec<bool>,
}

impl<'a> Assignment<'a> {
    /// Who stands in each place. People are positions, and of two with as few matches the earlier goes first.
    pub fn of(
        places: &'a [(usize, &'a Place)],
        people: usize,
        most_each: u8,
        fits: &'a dyn Fn(&Place, usize) -> bool,
    ) -> Vec<Option<usize>> {
        let (holders, loads) = (vec![None; places.len()], vec![0; people]);
        let mut this = Self { places, fits, most_each: most_each.into(), holders, loads };
        for place in 0..places.len() {
            this.fill(place, &mut Visited { places: vec![false; places.len()], people: vec![false; people] });
        }
        this.holders
    }

    /// Gives a place to someone who does not hold it, moving others along if it must.
    fn fill(&mut self, place: usize, visited: &mut Visited) -> bool {
        if std::mem::replace(&mut visited.places[place], true) {
            return false;
        }
        let (slot, wanted) = self.places[place];
        let is_new = |&person: &usize| self.holders[place] != Some(person) && (self.fits)(wanted, person);
        let mut people: Vec<_> = (0..self.loads.len()).filter(is_new).collect();
        people.sort_by_key(|&person| self.loads[person]);
        let Some(person) = people.into_iter().find(|&person| self.free(person, slot, visited)) else {
            return false;
        };
        if let Some(replaced) = self.holders[place].replace(person) {
            self.loads[replaced] -= 1;
        }
        self.loads[person] += 1;
        true
    }

    /// Makes it possible for someone to take a place in a slot.
    fn free(&mut self, person: usize, slot: usize, visited: &mut Visited) -> bool {
        let held: Vec<_> =
            (0..self.places.len()).filter(|&place| self.holders[place] == Some(person)).collect();
        if let Some(&beside) = held.iter().find(|&&place| self.places[place].0 == slot) {
            return self.fill(beside, visited);
        }
        !std::mem::replace(&mut visited.people[person], true)
            && (held.len() < self.most_each || held.into_iter().any(|place| self.fill(place, visited)))
    }
}
