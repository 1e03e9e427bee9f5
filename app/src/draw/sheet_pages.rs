//! Splitting a knockout across sheets of paper.

use std::ops::Range;

/// A page holds a bracket of five rounds: 32 lines.
const ROUNDS_ON_A_PAGE: usize = 5;
/// The quarter-finals onwards, which a split draw keeps together on its last page.
const CLOSING_ROUNDS: usize = 3;

/// Section `section` of `sections`, counted from the top, over some of the rounds.
#[derive(Debug, PartialEq)]
pub struct Page {
    pub rounds: Range<usize>,
    pub section: usize,
    pub sections: usize,
}

pub fn pages(rounds: usize) -> Vec<Page> {
    let whole = |rounds| Page { rounds, section: 0, sections: 1 };
    if rounds <= ROUNDS_ON_A_PAGE {
        return (rounds > 0).then(|| whole(0..rounds)).into_iter().collect();
    }
    let (sections, closing) = (1 << (rounds - ROUNDS_ON_A_PAGE), rounds - CLOSING_ROUNDS);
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
    fn every_match_is_printed_once_with_at_most_32_lines_on_a_page() {
        for rounds in 0..=8 {
            let pages = pages(rounds);
            for round in 0..rounds {
                let in_round = 1 << (rounds - 1 - round);
                let on_pages: Vec<_> = pages
                    .iter()
                    .filter(|page| page.rounds.contains(&round))
                    .map(|page| page.cells(in_round))
                    .collect();
                assert!(on_pages.iter().all(|cells| (1..=16).contains(&cells.len())));
                assert!(on_pages.into_iter().flatten().eq(0..in_round));
            }
        }
    }
}
