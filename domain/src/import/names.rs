//! Finding names that are nearly the same, without comparing each with every other.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use crate::text;

/// Shorter names differ by one letter too often for that to mean a slip.
const SHORTEST: usize = 6;
/// Bounds the work for a file of names that are all alike.
const KEPT_PER_KEY: usize = 4;

/// Names that differ only in case are the same. A missing accent is a near miss, not a match.
pub fn exact(name: &str) -> String {
    name.to_lowercase().replace(['’', '‘'], "'").replace('ß', "ss").replace('ς', "σ")
}

/// Whether it is written with care: "Cy Patel", and not "CY PATEL" or "cy patel".
pub fn is_cased(name: &str) -> bool {
    name.contains(char::is_uppercase) && name.contains(char::is_lowercase)
}

/// Letters and digits, with the words in order, so that "Lim, Ana" and "Ana Lim" agree.
fn skeleton(name: &str) -> String {
    let folded = text::fold(name).replace('\'', "");
    let mut words: Vec<_> = folded
        .split(|c: char| c.is_ascii() && !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    words.sort_unstable();
    words.concat()
}

/// Two names one slip apart share a key: one of them whole, or with one letter dropped.
pub struct NearNames<T> {
    names: Vec<(Forms, T)>,
    by_key: HashMap<u64, Vec<usize>>,
}

struct Forms {
    in_order: String,
    skeleton: String,
}

impl Forms {
    fn of(name: &str) -> Self {
        Self { in_order: text::fold(name).replace([' ', '-', '.', '\''], ""), skeleton: skeleton(name) }
    }

    fn keys(&self) -> impl Iterator<Item = u64> {
        let hash = |head: &str, tail: &str| {
            BuildHasherDefault::<DefaultHasher>::default().hash_one([head, tail].concat())
        };
        let dropped = self
            .in_order
            .char_indices()
            .map(move |(at, c)| hash(&self.in_order[..at], &self.in_order[at + c.len_utf8()..]));
        [hash(&self.in_order, ""), hash(&self.skeleton, "")].into_iter().chain(dropped)
    }

    fn is_near(&self, other: &Self) -> bool {
        let digits = |forms: &Self| forms.in_order.chars().filter(char::is_ascii_digit).collect::<String>();
        let is_long = self.in_order.chars().count().max(other.in_order.chars().count()) >= SHORTEST;
        self.skeleton == other.skeleton
            || self.in_order == other.in_order
            || is_long
                && digits(self) == digits(other)
                && strsim::osa_distance(&self.in_order, &other.in_order) == 1
    }
}

impl<T: Copy> NearNames<T> {
    pub fn new() -> Self {
        Self { names: Vec::new(), by_key: HashMap::new() }
    }

    pub fn insert(&mut self, name: &str, value: T) {
        let forms = Forms::of(name);
        for key in forms.keys() {
            let holders = self.by_key.entry(key).or_default();
            holders.extend((holders.len() < KEPT_PER_KEY).then_some(self.names.len()));
        }
        self.names.push((forms, value));
    }

    pub fn near(&self, name: &str) -> Vec<T> {
        let forms = Forms::of(name);
        let mut found: Vec<_> =
            forms.keys().filter_map(|key| self.by_key.get(&key)).flatten().copied().collect();
        found.sort_unstable();
        found.dedup();
        found
            .into_iter()
            .map(|at| &self.names[at])
            .filter(|(other, _)| forms.is_near(other))
            .map(|&(_, value)| value)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_accents_and_word_order_are_near_and_numbers_are_not() {
        for (known, typed, is_near) in [
            ("Ana Lim", "Anna Lim", true),
            ("Ana Lim", "Lim, Ana", true),
            ("José Ruiz", "Jose Ruiz", true),
            ("Priya Raman", "Pirya Raman", true),
            ("林 美玲", "林美玲", true),
            ("Bo Tan", "Jo Tan", false),
            ("Ana Lim", "Anna Lind", false),
            ("Player 101", "Player 102", false),
        ] {
            let mut names = NearNames::new();
            names.insert(known, ());
            assert_eq!(!names.near(typed).is_empty(), is_near, "{known} and {typed}");
        }
    }
}
