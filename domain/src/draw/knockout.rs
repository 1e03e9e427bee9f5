//! Putting entries, or the places of groups, on a knockout's lines.

use std::ops::Range;

use fastrand::Rng;

use super::{
    Source,
    apart::Affiliations,
    layout::{Group, Lines},
    lines::{line_of_rank, meeting_round},
};
use crate::entries::Entry;

/// `entries` has the seeds first, in order, and the rest shuffled.
pub fn place_entries(entries: &[&Entry], affiliations: &Affiliations, rng: &mut Rng) -> Lines {
    let size = entries.len().next_power_of_two();
    let seeds = entries.iter().filter(|entry| entry.seed.is_some()).count();

    // Seeds 3 and 4 draw lots for their two lines, then 5 to 8 for theirs, and so on.
    let mut by_rank: Vec<usize> = (0..entries.len()).collect();
    for band_start in (1..).map(|power| 1 << power).take_while(|&start| start < seeds) {
        rng.shuffle(&mut by_rank[band_start..seeds.min(2 * band_start)]);
    }

    let mut lines = vec![None; size];
    for (rank, entry) in by_rank.into_iter().enumerate() {
        lines[line_of_rank(rank, size)] = Some(entry);
    }
    let mut matches: Vec<Vec<usize>> =
        lines.chunks(2).map(|pair| pair.iter().flatten().copied().collect()).collect();
    affiliations.separate(&mut matches, rng);

    let mut separated = matches.into_iter().flatten();
    lines
        .into_iter()
        .map(|line| line.and_then(|_| separated.next()).map(|at| Source::Entry(entries[at].id)))
        .collect()
}

/// Winners rank above runners-up, so they take the byes and meet the lower places first. Within a
/// place, groups are ordered so that their qualifiers meet again as late as they can.
pub fn place_qualifiers(drawn: &[Group], places: Range<u16>) -> Lines {
    let having =
        |place: u16| (0..drawn.len()).filter(move |&group| drawn[group].entries.len() > place.into());
    let qualifiers = places.clone().flat_map(having).count();
    if qualifiers < 2 {
        return Vec::new();
    }
    let size = qualifiers.next_power_of_two();
    let (mut lines, mut ranks) = (vec![None; size], 0..);
    let mut taken_by_group = vec![Vec::new(); drawn.len()];

    for place in places {
        let in_tier: Vec<usize> = having(place).collect();
        let groups = in_tier.len();
        let mut line_of_group: Vec<usize> =
            ranks.by_ref().take(groups).map(|rank| line_of_rank(rank, size)).collect();
        let closeness = |group: usize, line: usize| -> u64 {
            taken_by_group[in_tier[group]]
                .iter()
                .map(|&taken| 1 << (4 * (size.ilog2() - meeting_round(line, taken))))
                .sum()
        };
        let better_swap = |of: &[usize]| {
            let mut pairs = (0..groups).flat_map(|one| (0..one).map(move |other| (one, other)));
            pairs.find(|&(one, other)| {
                closeness(one, of[other]) + closeness(other, of[one])
                    < closeness(one, of[one]) + closeness(other, of[other])
            })
        };
        while let Some((one, other)) = better_swap(&line_of_group) {
            line_of_group.swap(one, other);
        }
        for (group, line) in in_tier.iter().copied().zip(line_of_group) {
            lines[line] = Some(Source::Qualifier { group: group as u16, place });
            taken_by_group[group].push(line);
        }
    }
    lines
}
