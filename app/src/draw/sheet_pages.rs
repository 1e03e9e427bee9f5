//! Splitting a knockout across sheets of paper.

use std::ops::Range;

/// At least the quarter-finals onwards, which a split draw keeps together on its last page.
const CLOSING_ROUNDS: usize = 3;

/// Section `section` of `sections`, counted from the top, over some of the rounds.
#[derive(Debug, PartialEq)]
pub struct Page {
    pub rounds: Range<usize>,
    pub section: usize,
    pub sections: usize,
}

/// A page holds 32 lines of players, or 16 of pairs.
pub fn pages(rounds: usize, has_pairs: bool) -> Vec<Page> {
    let on_a_page = if has_pairs { 4 } else { 5 };
    let whole = |rounds| Page { rounds, section: 0, sections: 1 };
    if rounds <= on_a_page {
        return (rounds > 0).then(|| whole(0..rounds)).into_iter().collect();
    }
    let (sections, closing) = (1 << (rounds - on_a_page), (rounds - CLOSING_ROUNDS).min(on_a_page));
    (0..sections)
        .map(|section| Page { rounds: 0..closing, section, sections })
        .chain([whole(closing..rounds)])
        .collect()
}

impl Page {
    /// Which of a round's cells are on this page.
    pub fn cells(&self, in_round: usize) -> Range<usize> {
        let each = in_round / self.sections;
        self.section * each..(self.section + 1) * each
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_match_is_printed_once_on_a_page_that_has_room_for_it() {
        for (rounds, has_pairs) in (0..=8).flat_map(|rounds| [(rounds, false), (rounds, true)]) {
            let pages = pages(rounds, has_pairs);
            for round in 0..rounds {
                let in_round = 1 << (rounds - 1 - round);
                let on_pages: Vec<_> = pages
                    .iter()
                    .filter(|page| page.rounds.contains(&round))
                    .map(|page| page.cells(in_round))
                    .collect();
                assert!(
                    on_pages.iter().all(|cells| (1..=if has_pairs { 8 } else { 16 }).contains(&cells.len()))
                );
                assert!(on_pages.into_iter().flatten().eq(0..in_round));
            }
        }
    }
}
