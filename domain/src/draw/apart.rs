//! Keeping entries of one affiliation away from each other, as far as the numbers allow.

use fastrand::Rng;
use indexmap::IndexSet;

use crate::{entries::Entry, people::Roster, text};

/// Swaps that gain nothing are tried too, as they can open the way to one that does. This bounds them.
const PASSES: usize = 12;

/// Each entry's affiliations as small numbers. Entries are known here by their index.
pub struct Affiliations {
    of_entry: Vec<Vec<usize>>,
    /// Seeds come first, and never move.
    seeds: usize,
}

impl Affiliations {
    pub fn of(entries: &[&Entry], roster: &Roster) -> Self {
        let mut known = IndexSet::new();
        let of_entry = entries.iter().map(|entry| {
            let names = entry.people.iter().filter_map(|&person| roster.affiliation(person));
            names.map(|name| known.insert_full(text::fold(name)).0).collect()
        });
        Self {
            of_entry: of_entry.collect(),
            seeds: entries.iter().filter(|entry| entry.seed.is_some()).count(),
        }
    }

    pub fn are_shared(&self, one: usize, other: usize) -> bool {
        self.of_entry[one].iter().any(|affiliation| self.of_entry[other].contains(affiliation))
    }

    /// Swaps unseeded entries between `sets`, which are groups or first-round matches.
    pub fn separate(&self, sets: &mut [Vec<usize>], rng: &mut Rng) {
        let seats = sets.iter().enumerate().flat_map(|(set, members)| {
            members
                .iter()
                .enumerate()
                .filter(|&(_, &entry)| entry >= self.seeds)
                .map(move |(seat, _)| (set, seat))
        });
        let mut seats: Vec<_> = seats.collect();
        for _ in 0..PASSES {
            rng.shuffle(&mut seats);
            for &(set, seat) in &seats {
                let entry = sets[set][seat];
                let clashes_here = self.clashes(entry, &sets[set], seat);
                if clashes_here == 0 {
                    continue;
                }
                let swaps = seats
                    .iter()
                    .filter(|&&(to, at)| to != set && self.of_entry[sets[to][at]] != self.of_entry[entry]);
                let with_cost = swaps.map(|&(to, at)| {
                    let other = sets[to][at];
                    let before = clashes_here + self.clashes(other, &sets[to], at);
                    let after = self.clashes(other, &sets[set], seat) + self.clashes(entry, &sets[to], at);
                    (after - before, to, at)
                });
                if let Some((..=0, to, at)) = with_cost.min_by_key(|&(cost, ..)| cost) {
                    sets[set][seat] = std::mem::replace(&mut sets[to][at], entry);
                }
            }
        }
    }

    /// How many clubmates `entry` would have if it took `seat` among `members`.
    fn clashes(&self, entry: usize, members: &[usize], seat: usize) -> isize {
        let others = members.iter().enumerate().filter(|&(at, _)| at != seat);
        others.filter(|&(_, &other)| self.are_shared(entry, other)).count() as isize
    }
}
