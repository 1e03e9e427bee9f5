use super::Money;

/// A price over time, so that each entry keeps the one that it was made under.
#[derive(Clone, Debug)]
pub(crate) struct Price<Terms = Money>(Vec<(u64, Option<Terms>)>);

impl<Terms> Default for Price<Terms> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Terms: Copy + PartialEq> Price<Terms> {
    /// From event `seq` on, or if `for_everyone`, from the start.
    pub fn set(&mut self, price: Option<Terms>, seq: u64, for_everyone: bool) {
        if for_everyone {
            self.0.clear();
        }
        if price != self.current() {
            self.0.push((seq, price));
        }
    }

    pub fn current(&self) -> Option<Terms> {
        self.0.last()?.1
    }

    /// For an entry made at event `seq`. The first price ever set reaches back to the entries before it.
    pub fn at(&self, seq: u64) -> Option<Terms> {
        self.0.iter().rfind(|&&(since, _)| since <= seq).or(self.0.first())?.1
    }
}
