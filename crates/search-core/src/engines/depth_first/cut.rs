//! Which paths a depth-first pass cuts off.

use crate::model::total::Total;
use std::hint::select_unpredictable;

/// The limit on `f` in one pass, and the least `f` beyond it, which is IDA*'s next cutoff.
#[derive(Clone, Copy)]
pub(super) struct Cut<T, const DEEPENING: bool> {
    /// The greatest `f` to explore.
    cutoff: T,
    /// The cost of the best solution so far.
    pub to_beat: Option<T>,
    /// The least `f` that was cut off, if `has_cut`.
    least: T,
    has_cut: bool,
}

impl<T: Total, const DEEPENING: bool> Cut<T, DEEPENING> {
    pub fn at(cutoff: T) -> Self {
        Self { cutoff, to_beat: None, least: T::MOST, has_cut: false }
    }

    pub fn least(&self) -> Option<T> {
        self.has_cut.then_some(self.least)
    }

    /// Takes over what a copy of it has learnt.
    pub fn absorb(&mut self, copy: Self) {
        (self.least, self.to_beat) = (self.least.lesser(copy.least), copy.to_beat);
        self.has_cut |= copy.has_cut;
    }

    #[inline]
    pub fn admits(&self, f: T) -> bool {
        f <= self.cutoff && (DEEPENING || self.to_beat.is_none_or(|best| best.exceeds(f)))
    }

    /// Whether to explore a path, if it is `wanted` at all.
    #[inline]
    pub fn judge(&mut self, f: T, wanted: bool) -> bool {
        let is_within = self.admits(f);
        let cut = select_unpredictable(wanted & !is_within, f, T::MOST);
        self.least = if cut < self.least { cut } else { self.least };
        self.has_cut |= wanted & !is_within;
        wanted & is_within
    }
}
