//! Dealing entries into groups, and ordering each group's matches.

use fastrand::Rng;

use super::{Format, apart::Affiliations, layout::Group};
use crate::entries::Entry;

/// `entries` has the seeds first, in order, and the rest shuffled. They are dealt back and forth, so
/// that each group has one seed before any has two.
pub fn deal(format: Format, entries: &[&Entry], affiliations: &Affiliations, rng: &mut Rng) -> Vec<Group> {
    let sizes: Vec<usize> = format.group_sizes(entries.len()).collect();
    let mut groups = vec![Vec::new(); sizes.len()];
    let mut snake = (0..sizes.len()).chain((0..sizes.len()).rev()).cycle();
    for entry in 0..entries.len() {
        if let Some(group) = snake.find(|&group| groups[group].len() < sizes[group]) {
            groups[group].push(entry);
        }
    }
    affiliations.separate(&mut groups, rng);

    let group = |members: Vec<usize>| Group {
        rounds: rounds(members.len(), |one, other| affiliations.are_shared(members[one], members[other])),
        entries: members.iter().map(|&member| entries[member].id).collect(),
    };
    groups.into_iter().map(group).collect()
}

/// The circle method: seats face each other across a table, and all but the first move round by one.
/// Clubmates start opposite each other, so they meet first. Otherwise the top two meet last.
pub fn rounds(size: usize, are_clubmates: impl Fn(usize, usize) -> bool) -> Vec<Vec<[u8; 2]>> {
    let seats = size.next_multiple_of(2);
    let mut table: Vec<usize> = (0..seats).collect();
    let seat_of =
        |table: &[usize], member| table.iter().position(|&seated| seated == member).unwrap_or_default();
    let mut unpaired: Vec<usize> = (0..size).rev().collect();
    while let Some(member) = unpaired.pop() {
        if let Some(mate) = unpaired.iter().position(|&other| are_clubmates(member, other)) {
            let (opposite, mates_seat) =
                (seats - 1 - seat_of(&table, member), seat_of(&table, unpaired.remove(mate)));
            table.swap(opposite, mates_seat);
        }
    }

    let round = |_| {
        let facing = (0..seats / 2).map(|seat| (table[seat], table[seats - 1 - seat]));
        let present = facing.filter(|&(one, other)| one.max(other) < size);
        let matches = present.map(|(one, other)| [one.min(other) as u8, one.max(other) as u8]).collect();
        table[1..].rotate_right(1);
        matches
    };
    (1..seats).map(round).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_two_meet_last_unless_they_are_clubmates() {
        assert_eq!(rounds(4, |_, _| false), [[[0, 3], [1, 2]], [[0, 2], [1, 3]], [[0, 1], [2, 3]]]);
        assert_eq!(rounds(4, |one, other| one + other == 1)[0], [[0, 1], [2, 3]]);
        assert_eq!(rounds(3, |one, other| one + other == 2)[0], [[0, 2]]);
    }
}
