//! The priority queue of the best-first engines.
//!
//! Priorities mostly rise, so this is a radix queue over their ranks, with 64 buckets a level. An
//! entry waits at the level of the highest base-64 digit in which its rank differs from `floor`.
//! Small integer costs stay on the lowest level, which is a plain bucket queue. Large costs and
//! floats start higher, and spread downward when their bucket's turn comes. The few entries that
//! arrive out of order, as under an inconsistent heuristic, wait in a binary heap.

use crate::cost::Total;
use crate::push::Push;
use crate::{Budget, Stop};
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::mem;

const DIGIT_BITS: usize = 6;
const DIGITS: usize = 1 << DIGIT_BITS;
const LEVELS: usize = 64_usize.div_ceil(DIGIT_BITS);
/// A bucket this small is sorted whole, which is quicker than spreading it.
const SMALL_BUCKET: usize = 24;
/// A bucket's allocation is freed after use, not recycled, once it is this big.
const LARGE_BUCKET_BYTES: usize = 256 << 10;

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
    deferred: Vec<Entry<H, C>>,
    buckets: Vec<Vec<Entry<H, C>>>,
    /// A bit for each bucket that has an allocation.
    occupied: [u64; LEVELS],
    spare: Vec<Vec<Entry<H, C>>>,
    /// The entries in `buckets` and `strays`.
    filed: usize,
    peak: usize,
    largest_bucket: usize,
}

impl<H, C> Default for Frontier<H, C> {
    fn default() -> Self {
        Self {
            floor: 0,
            ready: Vec::new(),
            strays: BinaryHeap::new(),
            deferred: Vec::new(),
            buckets: Vec::new(),
            occupied: [0; LEVELS],
            spare: Vec::new(),
            filed: 0,
            peak: 0,
            largest_bucket: 0,
        }
    }
}

impl<H, C: Total> Frontier<H, C> {
    pub fn len(&self) -> usize {
        self.filed + self.ready.len() + self.deferred.len()
    }

    /// The memory of `len` entries, and of a bucket, which holds its own until its last has left.
    pub fn bytes(&self, len: usize) -> usize {
        (len + self.largest_bucket) * size_of::<Entry<H, C>>()
    }

    /// The greatest length, as sampled whenever the least `f` rose, and now.
    pub fn peak(&self) -> usize {
        self.peak.max(self.len())
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry<H, C>, budget: &Budget) {
        if entry.f.rank() > self.floor {
            self.filed += 1;
            self.file(entry, budget);
        } else if self.ready.last().is_none_or(|top| entry >= *top) {
            self.ready.push_or_fail(entry, budget);
        } else {
            self.push_stray(entry.f, entry.g, entry.handle, budget);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self, budget: &Budget) -> Option<Entry<H, C>> {
        if !self.strays.is_empty() {
            self.promote_stray(budget);
        }
        while self.ready.is_empty() {
            self.advance(SMALL_BUCKET, budget)?;
        }
        self.ready.pop()
    }

    /// Pushes without branching on `keep`. Such a frontier must be read by [`Self::pop_deferred`].
    /// It needs `f` to equal `g` and never to fall below that of the last entry popped.
    #[inline(always)]
    pub fn defer_if(&mut self, keep: bool, entry: Entry<H, C>, budget: &Budget) {
        self.deferred.push_if(keep, entry, budget);
    }

    /// Nothing deferred can overtake the ready entries, so it is filed only when they have run out.
    #[inline(always)]
    pub fn pop_deferred(&mut self, budget: &Budget) -> Option<Entry<H, C>> {
        while self.ready.is_empty() {
            self.file_deferred(budget)?;
        }
        self.ready.pop()
    }

    /// Readies the frontier for another search.
    pub fn reset(&mut self) {
        while self.filed > 0
            && let Some((_, bucket)) = self.take_lowest()
        {
            self.recycle(bucket);
        }
        self.ready.clear();
        self.strays.clear();
        self.deferred.clear();
        (self.floor, self.filed, self.peak, self.largest_bucket) = (0, 0, 0, 0);
    }

    #[inline(always)]
    fn file(&mut self, entry: Entry<H, C>, budget: &Budget) {
        let rank = entry.f.rank();
        let level = ((rank ^ self.floor) | 1).ilog2() as usize / DIGIT_BITS;
        let index = level * DIGITS + (rank >> (level * DIGIT_BITS)) as usize % DIGITS;
        if self.buckets.get(index).is_none_or(|bucket| bucket.capacity() == 0) {
            self.open(index);
        }
        self.buckets[index].push_or_fail(entry, budget);
    }

    #[inline(never)]
    fn open(&mut self, index: usize) {
        if index >= self.buckets.len() {
            self.buckets.resize_with((index + 1).next_multiple_of(DIGITS), Vec::new);
        }
        self.buckets[index] = self.spare.pop().unwrap_or_default();
        self.occupied[index / DIGITS] |= 1 << (index % DIGITS);
    }

    #[inline(never)]
    fn push_stray(&mut self, f: C, g: C, handle: H, budget: &Budget) {
        match self.strays.try_reserve(1) {
            Ok(()) => {
                self.filed += 1;
                self.strays.push(Entry { f, g, handle });
            }
            Err(_) => budget.fail(Stop::Memory),
        }
    }

    #[inline(never)]
    fn promote_stray(&mut self, budget: &Budget) {
        if self.strays.peek() > self.ready.last()
            && let Some(stray) = self.strays.pop()
        {
            self.filed -= 1;
            self.ready.push_or_fail(stray, budget);
        }
    }

    #[inline(never)]
    fn file_deferred(&mut self, budget: &Budget) -> Option<()> {
        self.peak = self.peak();
        let mut deferred = mem::take(&mut self.deferred);
        self.largest_bucket = self.largest_bucket.max(deferred.len());
        let rank = deferred.first().map(|entry| entry.f.rank());
        // When all moves cost the same, the deferred entries are simply the next ones to leave.
        if self.filed == 0 && deferred.iter().all(|entry| Some(entry.f.rank()) == rank) {
            self.deferred = mem::replace(&mut self.ready, deferred);
            self.floor = rank?;
            return Some(());
        }
        self.filed += deferred.len();
        deferred.drain(..).for_each(|entry| self.file(entry, budget));
        self.deferred = deferred;
        self.advance(0, budget)
    }

    /// Raises the floor to the lowest bucket. It becomes `ready` if it holds just one rank, or no
    /// more than `small` entries, and is otherwise spread over the levels below.
    #[inline(never)]
    fn advance(&mut self, small: usize, budget: &Budget) -> Option<()> {
        self.peak = self.peak();
        let (level, mut bucket) = self.take_lowest()?;
        self.largest_bucket = self.largest_bucket.max(bucket.len());
        if level == 0 || bucket.len() <= small {
            mem::swap(&mut self.ready, &mut bucket);
            self.filed -= self.ready.len();
            match level {
                0 => self.ready.sort_unstable_by_key(|entry| entry.g.rank()),
                _ => self.ready.sort_unstable_by_key(Entry::urgency),
            }
            self.floor = self.ready.first()?.f.rank();
        } else {
            self.floor = bucket.iter().map(|entry| entry.f.rank()).min()?;
            bucket.drain(..).for_each(|entry| self.file(entry, budget));
        }
        self.recycle(bucket);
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
}

impl<H, C: Total> Entry<H, C> {
    #[inline(always)]
    fn urgency(&self) -> Reverse<u128> {
        Reverse(u128::from(self.f.rank()) << 64 | u128::from(!self.g.rank()))
    }
}

impl<H, C: Total> Ord for Entry<H, C> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.urgency().cmp(&other.urgency())
    }
}

impl<H, C: Total> PartialOrd for Entry<H, C> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<H, C: Total> PartialEq for Entry<H, C> {
    fn eq(&self, other: &Self) -> bool {
        self.urgency() == other.urgency()
    }
}

impl<H, C: Total> Eq for Entry<H, C> {}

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
