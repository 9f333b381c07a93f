//! The priority queue of the best-first engines.
//!
//! Priorities mostly rise as a search goes on, so this is a radix queue. It works on each
//! priority's *rank*, a `u64` in the same order. The *floor* is the rank that the queue has got to,
//! and an entry waits in one of three places.
//!
//! Entries ranked above the floor are *filed* in unsorted buckets. There is a level of 64 buckets
//! for each base-64 digit of a rank, and an entry waits at the level of the highest digit in which
//! its rank differs from the floor. Small integer costs stay on the lowest level, which is a plain
//! bucket queue. Large costs and floats start higher, and are spread over lower levels when their
//! bucket's turn comes.
//!
//! The entries that leave next are *ready*, in a sorted stack. When that is empty, the lowest
//! bucket refills it and the floor rises.
//!
//! An entry that is not above the floor, and does not belong on top of the stack, is a *stray*, and
//! waits in a binary heap. Strays come from an inconsistent heuristic, or from different costs that
//! share a rank. They are usually few. If there are many, the floor is lowered so that they can be
//! filed.

use super::Push;
use crate::limits::Stop;
use crate::model::total::Packed;
use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::mem;

const DIGIT_BITS: usize = 6;
const DIGITS: usize = 1 << DIGIT_BITS;
const LEVELS: usize = 64_usize.div_ceil(DIGIT_BITS);
/// A bucket this small is sorted whole, which is quicker than spreading it.
const SMALL_BUCKET: usize = 64;
/// So many strays show that the priorities have fallen for good, as they do in weighted A*.
const MANY_STRAYS: usize = 64;
/// A bucket's allocation is freed after use, not recycled, once it is this big.
const LARGE_BUCKET_BYTES: usize = 256 << 10;

/// A waiting state. The greater entry leaves first: the lower `f`, then the higher `g`.
pub(crate) struct Entry<H, T> {
    pub f: T,
    pub g: T,
    pub handle: H,
}

impl<H, T: Copy> Entry<H, T> {
    /// An entry to which no estimate has been added.
    #[inline]
    pub fn new(handle: H, g: T) -> Self {
        Self { f: g, g, handle }
    }
}

/// Which of the entries that have one `f` leaves first.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ties {
    /// The one with the highest `g`.
    Deepest,
    /// The last that was pushed while that `f` was the least, and after those the deepest.
    Newest,
    /// The last that was pushed.
    Any,
}

pub(crate) struct Frontier<H, T> {
    pub ties: Ties,
    /// Entries ranked above this are in `buckets`, and the rest in `ready` or `strays`.
    floor: u64,
    /// Sorted, with the next to leave on top.
    ready: Vec<Entry<H, T>>,
    strays: BinaryHeap<Entry<H, T>>,
    buckets: Vec<Vec<Entry<H, T>>>,
    /// A bit for each bucket that has an allocation.
    occupied: [u64; LEVELS],
    /// Emptied buckets, whose allocations are used again.
    spare: Vec<Vec<Entry<H, T>>>,
    /// The entries in `buckets` and `strays`.
    filed: usize,
    peak: usize,
    largest_bucket: usize,
}

impl<H, T> Default for Frontier<H, T> {
    fn default() -> Self {
        let (ready, strays, buckets, occupied, spare) = Default::default();
        Self {
            ties: Ties::Deepest,
            floor: 0,
            ready,
            strays,
            buckets,
            occupied,
            spare,
            filed: 0,
            peak: 0,
            largest_bucket: 0,
        }
    }
}

impl<H, T: Packed> Frontier<H, T> {
    #[inline]
    pub fn len(&self) -> usize {
        self.filed + self.ready.len()
    }

    /// Every entry, in no order.
    pub fn iter(&self) -> impl Iterator<Item = &Entry<H, T>> {
        self.ready.iter().chain(&self.strays).chain(self.buckets.iter().flatten())
    }

    /// The greatest length, as sampled whenever the least rank rose, and now.
    pub fn peak(&self) -> usize {
        self.peak.max(self.len())
    }

    /// The memory of its entries at their peak, plus that of the largest bucket, since a bucket
    /// keeps all its memory until its last entry has left.
    pub fn bytes(&self) -> usize {
        (self.peak() + self.largest_bucket) * size_of::<Entry<H, T>>()
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry<H, T>) -> Result<(), Stop> {
        if entry.f.rank() > self.floor {
            self.filed += 1;
            self.file(entry)
        } else if self.ready.last().is_none_or(|top| {
            if self.ties == Ties::Deepest { entry >= *top } else { entry.f <= top.f }
        }) {
            self.ready.try_push(entry)
        } else {
            self.push_stray(entry.f, entry.g, entry.handle)
        }
    }

    /// Moves all the entries into one bucket at once, if they have the same `f`, and that is above
    /// the floor and within `bound`. Otherwise it leaves them for the caller to push. Dijkstra's
    /// batches are like that wherever moves cost the same.
    #[inline]
    pub fn push_if_alike(&mut self, entries: &mut Vec<Entry<H, T>>, bound: T) -> Result<(), Stop> {
        if let Some(&Entry { f, .. }) = entries.first()
            && entries.iter().all(|entry| entry.f == f)
            && f.rank() > self.floor
            && f <= bound
        {
            self.filed += entries.len();
            let bucket = self.bucket(f.rank())?;
            bucket.make_room(entries.len())?;
            bucket.append(entries);
        }
        Ok(())
    }

    /// Brings the next entry to the [`top`](Self::top).
    #[inline]
    pub fn settle(&mut self) -> Result<(), Stop> {
        if self.ready.is_empty() || !self.strays.is_empty() { self.refill() } else { Ok(()) }
    }

    #[inline]
    pub fn top(&self) -> Option<&Entry<H, T>> {
        self.ready.last()
    }

    /// Whether each entry that comes to the top, until the next push, is the next to leave.
    #[inline]
    pub fn is_in_order(&self) -> bool {
        self.strays.is_empty()
    }

    /// An entry that is likely to leave soon.
    #[inline]
    pub fn upcoming(&self) -> Option<&Entry<H, T>> {
        self.ready.get(self.ready.len().wrapping_sub(4))
    }

    /// Takes the [`top`](Self::top).
    #[inline]
    pub fn pop(&mut self) -> Option<Entry<H, T>> {
        self.ready.pop()
    }

    /// Readies the frontier for another search.
    pub fn clear(&mut self) {
        while self.filed > 0
            && let Some((_, bucket)) = self.take_lowest()
        {
            self.recycle(bucket);
        }
        self.ready.clear();
        self.strays.clear();
        (self.floor, self.filed, self.peak, self.largest_bucket) = (0, 0, 0, 0);
    }

    /// Says, while it is empty, that few entries will have an `f` below this. They are then filed
    /// once, and not spread from level to level.
    pub fn expect_from(&mut self, f: T) {
        self.floor = f.rank().saturating_sub(1);
    }

    #[inline]
    fn file(&mut self, entry: Entry<H, T>) -> Result<(), Stop> {
        self.bucket(entry.f.rank())?.push_if(true, entry);
        Ok(())
    }

    /// The bucket for a rank that is not below the floor, with room for an entry.
    #[inline]
    fn bucket(&mut self, rank: u64) -> Result<&mut Vec<Entry<H, T>>, Stop> {
        let index = if (rank ^ self.floor) < DIGITS as u64 {
            rank as usize % DIGITS
        } else {
            let level = (rank ^ self.floor).ilog2() as usize / DIGIT_BITS;
            level * DIGITS + (rank >> (level * DIGIT_BITS)) as usize % DIGITS
        };
        if self.buckets.get(index).is_none_or(|bucket| bucket.len() >= bucket.capacity()) {
            return self.open(index);
        }
        Ok(&mut self.buckets[index])
    }

    /// Gives a bucket room for another entry.
    #[inline(never)]
    fn open(&mut self, index: usize) -> Result<&mut Vec<Entry<H, T>>, Stop> {
        if index >= self.buckets.len() {
            self.buckets.resize_with((index + 1).next_multiple_of(DIGITS), Vec::new);
        }
        if self.buckets[index].capacity() == 0 {
            self.buckets[index] = self.spare.pop().unwrap_or_default();
            self.occupied[index / DIGITS] |= 1 << (index % DIGITS);
        }
        self.buckets[index].make_room(1)?;
        Ok(&mut self.buckets[index])
    }

    #[inline(never)]
    fn push_stray(&mut self, f: T, g: T, handle: H) -> Result<(), Stop> {
        self.strays.try_reserve(1).map_err(|_| Stop::Memory)?;
        self.filed += 1;
        self.strays.push(Entry { f, g, handle });
        let count = self.strays.len();
        if count >= MANY_STRAYS && count.is_power_of_two() { self.lower_floor() } else { Ok(()) }
    }

    /// Moves the floor below the strays, and files them, unless too many others would have to move:
    /// those that are ready, and those on the levels below the highest digit that changes.
    #[cold]
    fn lower_floor(&mut self) -> Result<(), Stop> {
        let least = self.strays.peek().max(self.ready.last()).map_or(0, |entry| entry.f.rank());
        let Some(floor) = least.checked_sub(1).filter(|_| least < self.floor) else {
            return Ok(());
        };
        let levels = (floor ^ self.floor).ilog2() as usize / DIGIT_BITS;
        let lower = self.buckets.len().min(levels * DIGITS);
        let others = self.ready.len() + self.buckets[..lower].iter().map(Vec::len).sum::<usize>();
        if others > 8 * self.strays.len() {
            return Ok(());
        }
        self.filed += self.ready.len();
        let mut moved = vec![mem::take(&mut self.ready), mem::take(&mut self.strays).into_vec()];
        while self.occupied[..levels].iter().any(|&digits| digits != 0) {
            moved.extend(self.take_lowest().map(|(_, bucket)| bucket));
        }
        self.floor = floor;
        moved.into_iter().flatten().try_for_each(|entry| self.file(entry))
    }

    /// Puts the next entry on top of `ready`. If need be it raises the floor to the lowest bucket,
    /// which becomes `ready` if it is small or holds one rank, and else is spread over lower levels.
    #[inline(never)]
    fn refill(&mut self) -> Result<(), Stop> {
        if self.strays.peek() > self.ready.last()
            && let Some(stray) = self.strays.pop()
        {
            self.filed -= 1;
            return self.ready.try_push(stray);
        }
        while self.ready.is_empty() {
            self.peak = self.peak();
            let Some((level, mut bucket)) = self.take_lowest() else { break };
            self.largest_bucket = self.largest_bucket.max(bucket.len());
            if level == 0 || bucket.len() <= SMALL_BUCKET {
                mem::swap(&mut self.ready, &mut bucket);
                self.filed -= self.ready.len();
                match (level, T::WORDS) {
                    (0, 1..) if self.ties == Ties::Any => {}
                    (0, 1..) => self.ready.sort_unstable_by_key(|entry| entry.g.rank()),
                    _ => self.ready.sort_unstable(),
                }
                self.floor = self.ready[0].f.rank();
            } else {
                self.floor = bucket.iter().fold(u64::MAX, |least, entry| least.min(entry.f.rank()));
                bucket.drain(..).try_for_each(|entry| self.file(entry))?;
            }
            self.recycle(bucket);
        }
        Ok(())
    }

    #[inline]
    fn take_lowest(&mut self) -> Option<(usize, Vec<Entry<H, T>>)> {
        let level = self.occupied.iter().position(|&digits| digits != 0)?;
        let digit = self.occupied[level].trailing_zeros() as usize;
        self.occupied[level] ^= 1 << digit;
        Some((level, mem::take(&mut self.buckets[level * DIGITS + digit])))
    }

    #[inline]
    fn recycle(&mut self, mut bucket: Vec<Entry<H, T>>) {
        if bucket.capacity() > 0
            && bucket.capacity() * size_of::<Entry<H, T>>() < LARGE_BUCKET_BYTES
        {
            bucket.clear();
            self.spare.push(bucket);
        }
    }
}

impl<H, T: Packed> Ord for Entry<H, T> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // One comparison of integers takes no branch.
        let key = |entry: &Self| u128::from(!entry.f.rank()) << 64 | u128::from(entry.g.rank());
        match T::WORDS {
            0 => (other.f, self.g).partial_cmp(&(self.f, other.g)).unwrap_or(Ordering::Equal),
            _ => key(self).cmp(&key(other)),
        }
    }
}

impl<H, T: Packed> PartialOrd for Entry<H, T> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<H, T: Packed> PartialEq for Entry<H, T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<H, T: Packed> Eq for Entry<H, T> {}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use std::cmp::Reverse;

    /// A step of kind 0 is a pop.
    fn agrees_with_a_heap<T: Packed + Ord + std::fmt::Debug>(steps: Vec<(i32, T, T)>) {
        let (mut frontier, mut oracle) = (Frontier::default(), BinaryHeap::new());
        let drain = std::iter::repeat_n((0, T::NONE, T::NONE), steps.len() + 1);
        for (kind, f, g) in steps.into_iter().chain(drain) {
            if kind == 0 {
                frontier.settle().unwrap();
                assert_eq!(frontier.top().map(|entry| (Reverse(entry.f), entry.g)), oracle.pop());
                frontier.pop();
            } else {
                frontier.push(Entry { f, g, handle: () }).unwrap();
                oracle.push((Reverse(f), g));
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn pops_in_the_order_of_a_binary_heap(
            shift in 0..64_u32,
            steps in prop::collection::vec((0..3, any::<u64>(), 0..4_u64), 0..600),
        ) {
            agrees_with_a_heap(steps.iter().map(|&(kind, f, g)| (kind, f >> shift, g)).collect());
            agrees_with_a_heap(steps.iter().map(|&(kind, f, g)| (kind, (f >> shift, f % 5), (g, 0))).collect());
        }
    }
}
