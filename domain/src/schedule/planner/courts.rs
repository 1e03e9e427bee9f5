//! The time that is still free on each court.

use super::{Booking, Minute, Span};

pub(super) struct Courts {
    gaps: Vec<Vec<Span>>,
    /// Gaps shorter than this are forgotten, which keeps the lists short.
    least: Minute,
}

impl Courts {
    pub fn new(open: &[Vec<Span>], least: Minute) -> Self {
        Self { gaps: open.to_vec(), least }
    }

    pub fn reset(&mut self, open: &[Vec<Span>]) {
        self.gaps.iter_mut().zip(open).for_each(|(gaps, open)| gaps.clone_from(open));
    }

    /// The first start from `from` on. Among courts that offer it, the one that has idled least.
    pub fn earliest(&self, from: Minute, minutes: Minute) -> Booking {
        let mut best = (Minute::MAX, Minute::MAX, 0);
        for (court, gaps) in self.gaps.iter().enumerate() {
            if let Some(gap) = gaps.iter().find(|gap| gap.from.max(from) + minutes <= gap.until) {
                let start = gap.from.max(from);
                best = best.min((start, start - gap.from, court));
            }
        }
        Booking { court: best.2, start: best.0 }
    }

    pub fn take(&mut self, Booking { court, start }: Booking, minutes: Minute) {
        let (gaps, taken) = (&mut self.gaps[court], Span { from: start, until: start + minutes });
        while let Some(at) = gaps.iter().position(|gap| gap.overlaps(taken)) {
            let (before, after) = (Span { until: start, ..gaps[at] }, Span { from: taken.until, ..gaps[at] });
            match [before, after].map(|part| part.until - part.from >= self.least) {
                [true, true] => {
                    gaps[at] = before;
                    gaps.insert(at + 1, after);
                }
                [true, false] => gaps[at] = before,
                [false, true] => gaps[at] = after,
                [false, false] => _ = gaps.remove(at),
            }
        }
    }

    pub fn give_back(&mut self, Booking { court, start }: Booking, minutes: Minute) {
        let gaps = &mut self.gaps[court];
        gaps.insert(
            gaps.partition_point(|gap| gap.from < start),
            Span { from: start, until: start + minutes },
        );
        gaps.dedup_by(|next, gap| {
            let touches = next.from == gap.until;
            if touches {
                gap.until = next.until;
            }
            touches
        });
    }
}
