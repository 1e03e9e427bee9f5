//! The geometry of a knockout: which line each rank takes. Lines and ranks count from 0.

/// The line of the entry ranked `rank`, in a draw of `lines` lines. With fewer entries than lines, the
/// ranks that nobody holds are the byes, and they face the best ranks in order.
pub fn line_of_rank(rank: usize, lines: usize) -> usize {
    if rank >= lines / 2 {
        return line_of_rank(lines - 1 - rank, lines) ^ 1;
    }
    // Reversing the bits halves the largest gap left so far. The bottom half mirrors the top.
    let from_the_edge = (rank / 2).reverse_bits().unbounded_shr(usize::BITS - (lines / 2).ilog2());
    if rank.is_multiple_of(2) { from_the_edge } else { lines - 1 - from_the_edge }
}

/// The round in which two lines would meet, from 0.
pub fn meeting_round(one: usize, other: usize) -> u32 {
    (one ^ other).ilog2()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines_of(ranks: impl Iterator<Item = usize>, lines: usize) -> Vec<usize> {
        ranks.map(|rank| line_of_rank(rank, lines) + 1).collect()
    }

    #[test]
    fn seeds_take_their_bands_lines() {
        let bands: [(usize, _, &[usize]); 9] = [
            (2, 0..2, &[1, 2]),
            (8, 0..2, &[1, 8]),
            (16, 0..2, &[1, 16]),
            (16, 2..4, &[5, 12]),
            (32, 2..4, &[9, 24]),
            (32, 4..8, &[5, 13, 20, 28]),
            (64, 2..4, &[17, 48]),
            (64, 4..8, &[9, 25, 40, 56]),
            (64, 8..16, &[5, 13, 21, 29, 36, 44, 52, 60]),
        ];
        for (lines, band, expected) in bands {
            let mut taken = lines_of(band, lines);
            taken.sort();
            assert_eq!(taken, expected);
        }
    }

    #[test]
    fn byes_take_their_lines_in_order() {
        let byes: [(usize, &[usize]); 4] = [
            (8, &[2, 7, 4]),
            (16, &[2, 15, 6, 11, 4, 13, 8]),
            (32, &[2, 31, 10, 23, 6, 27, 14, 19, 4, 29, 12, 21, 8, 25, 16]),
            (64, &[2, 63, 18, 47, 10, 55, 26, 39, 6, 59, 22, 43, 14, 51, 30, 35]),
        ];
        for (lines, expected) in byes {
            assert_eq!(lines_of((0..lines).rev().take(expected.len()), lines), expected);
        }
    }
}
