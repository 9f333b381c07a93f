//! The priority queue of the best-first engines.
//!
//! Priorities mostly rise, so this is a radix queue over their ranks, with 64 buckets a level. An
//! entry waits at the level of the highest base-64 digit in which its rank differs from `floor`.
//! Small integer costs stay on the lowest level, which is a plain bucket queue. Large costs and
//! floats start higher, and spread downward when their bucket's turn comes. The few entries that
//! arrive out of order, as under an inconsistent heuristic, wait in a binary heap.

use crate::buffer::Quota;
use crate::{Budget, Cost, Stop};
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::mem;

const DIGIT_BITS: usize = 6;
const DIGITS: usize = 1 << DIGIT_BITS;
const LEVELS: usize = 64_usize.div_ceil(DIGIT_BITS);
/// A bucket this small is sorted whole, which is quicker than spreading it.
const SMALL_BUCKET: usize = 24;
/// A bucket's allocation is freed after use, not recycled, once it is this big.
const LARGE_BUCKET_BYTES: usize = 1 << 20;

/// A waiting state. The greater entry leaves first: the lower `f`, then the higher `g`.
pub(crate) struct Entry<H, C> {
    pub f: C,
    pub g: C,
    pub handle: H,
}

pub(crate) struct Frontier<H, C> {
    /// Entries ranked above this are in `buckets`, and the rest in `ready` or `strays`.
    floor: u64,
    /// Sorted, with the next to leave on top.
    ready: Vec<Entry<H, C>>,
    strays: BinaryHeap<Entry<H, C>>,
    buckets: Vec<Vec<Entry<H, C>>>,
    /// A bit for each bucket that has an allocation.
    occupied: [u64; LEVELS],
    spare: Vec<Vec<Entry<H, C>>>,
    len: usize,
    quota: Quota,
}

impl<H, C> Default for Frontier<H, C> {
    fn default() -> Self {
        Self {
            floor: 0,
            ready: Vec::new(),
            strays: BinaryHeap::new(),
            buckets: Vec::new(),
            occupied: [0; LEVELS],
            spare: Vec::new(),
            len: 0,
            quota: Quota::default(),
        }
    }
}

impl<H, C: Cost> Frontier<H, C> {
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry<H, C>, budget: &Budget) {
        if self.quota.is_spent(self.len) && self.raise_quota(budget).is_none() {
            return;
        }
        self.len += 1;
        if entry.f.rank() > self.floor {
            self.file(entry, budget);
        } else if self.ready.last().is_none_or(|top| entry >= *top) {
            if self.ready.len() < self.ready.capacity() || reserve(&mut self.ready, budget) {
                self.ready.push(entry);
            }
        } else {
            self.push_stray(entry, budget);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self, budget: &Budget) -> Option<Entry<H, C>> {
        let entry = loop {
            if self.strays.peek().is_some_and(|stray| Some(stray) > self.ready.last()) {
                break self.strays.pop()?;
            }
            match self.ready.pop() {
                Some(entry) => break entry,
                None => self.advance(budget)?,
            }
        };
        self.len -= 1;
        Some(entry)
    }

    /// Readies the frontier for another search.
    pub fn reset(&mut self) {
        if self.len > 0 {
            while let Some((_, bucket)) = self.take_lowest() {
                self.recycle(bucket);
            }
            self.ready.clear();
            self.strays.clear();
        }
        (self.floor, self.len, self.quota) = (0, 0, Quota::default());
    }

    #[inline(always)]
    fn file(&mut self, entry: Entry<H, C>, budget: &Budget) {
        let rank = entry.f.rank();
        let level = ((rank ^ self.floor) | 1).ilog2() as usize / DIGIT_BITS;
        let index = level * DIGITS + (rank >> (level * DIGIT_BITS)) as usize % DIGITS;
        match self.buckets.get_mut(index) {
            Some(bucket) if bucket.len() < bucket.capacity() => bucket.push(entry),
            _ => self.file_in_full(index, entry, budget),
        }
    }

    #[inline(never)]
    fn file_in_full(&mut self, index: usize, entry: Entry<H, C>, budget: &Budget) {
        if index >= self.buckets.len() {
            self.buckets.resize_with((index + 1).next_multiple_of(DIGITS), Vec::new);
        }
        let bucket = &mut self.buckets[index];
        if bucket.capacity() == 0 {
            *bucket = self.spare.pop().unwrap_or_default();
            self.occupied[index / DIGITS] |= 1 << (index % DIGITS);
        }
        if bucket.len() < bucket.capacity() || reserve(bucket, budget) {
            bucket.push(entry);
        }
    }

    #[inline(never)]
    fn push_stray(&mut self, entry: Entry<H, C>, budget: &Budget) {
        match self.strays.try_reserve(1) {
            Ok(()) => self.strays.push(entry),
            Err(_) => budget.fail(Stop::Memory),
        }
    }

    /// Raises the floor to the lowest bucket, and refills `ready` from it.
    #[inline(never)]
    fn advance(&mut self, budget: &Budget) -> Option<()> {
        let (level, mut bucket) = self.take_lowest()?;
        if level == 0 || bucket.len() <= SMALL_BUCKET {
            mem::swap(&mut self.ready, &mut bucket);
        } else {
            self.floor = bucket.iter().map(|entry| entry.f.rank()).min()?;
            for entry in bucket.drain(..) {
                self.file(entry, budget);
            }
        }
        self.recycle(bucket);
        self.ready.sort_unstable_by_key(Entry::urgency);
        self.floor = self.ready.first().map_or(self.floor, |last| last.f.rank());
        Some(())
    }

    #[inline]
    fn take_lowest(&mut self) -> Option<(usize, Vec<Entry<H, C>>)> {
        let level = self.occupied.iter().position(|&digits| digits != 0)?;
        let digit = self.occupied[level].trailing_zeros() as usize;
        self.occupied[level] ^= 1 << digit;
        Some((level, mem::take(&mut self.buckets[level * DIGITS + digit])))
    }

    #[inline]
    fn recycle(&mut self, mut bucket: Vec<Entry<H, C>>) {
        if (1..LARGE_BUCKET_BYTES / size_of::<Entry<H, C>>()).contains(&bucket.capacity()) {
            bucket.clear();
            self.spare.push(bucket);
        }
    }

    /// Entries are charged twice over, as a bucket holds its memory until its last one has left.
    #[cold]
    fn raise_quota(&mut self, budget: &Budget) -> Option<usize> {
        budget.or_fail(self.quota.raise(2 * size_of::<Entry<H, C>>(), budget))
    }
}

#[cold]
fn reserve<T>(items: &mut Vec<T>, budget: &Budget) -> bool {
    budget.or_fail(items.try_reserve(32).map_err(|_| Stop::Memory)).is_some()
}

impl<H, C: Cost> Entry<H, C> {
    #[inline(always)]
    fn urgency(&self) -> Reverse<u128> {
        Reverse(u128::from(self.f.rank()) << 64 | u128::from(!self.g.rank()))
    }
}

impl<H, C: Cost> Ord for Entry<H, C> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.urgency().cmp(&other.urgency())
    }
}

impl<H, C: Cost> PartialOrd for Entry<H, C> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<H, C: Cost> PartialEq for Entry<H, C> {
    fn eq(&self, other: &Self) -> bool {
        self.urgency() == other.urgency()
    }
}

impl<H, C: Cost> Eq for Entry<H, C> {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Limits;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn pops_in_the_order_of_a_binary_heap(
            shift in 0..64_u32,
            steps in prop::collection::vec((0..3, any::<u64>(), 0..4_u64), 0..600),
        ) {
            let limits = Limits::default();
            let budget = Budget::new(&limits);
            let (mut frontier, mut oracle) = (Frontier::default(), BinaryHeap::new());
            let drain = std::iter::repeat_n((0, 0, 0), steps.len());
            for (kind, f, g) in steps.into_iter().chain(drain) {
                if kind == 0 {
                    let popped = frontier.pop(&budget).map(|entry| (Reverse(entry.f), entry.g));
                    prop_assert_eq!(popped, oracle.pop());
                } else {
                    frontier.push(Entry { f: f >> shift, g, handle: () }, &budget);
                    oracle.push((Reverse(f >> shift), g));
                }
                prop_assert_eq!(frontier.len(), oracle.len());
            }
        }
    }
}
