//! The hash index, which takes a state's hash to its id, by linear probing.
//!
//! Each entry is a 32-bit word, which is zero if it is empty. Otherwise its low bits hold an id
//! plus one, and the rest hold part of the hash, the *tag*. States are compared only if their tags
//! match, so looking for a new state seldom touches any other state.

use super::Id;
use super::words::Words;
use crate::limits::Stop;
use foldhash::quality::FixedState;
use prefetch_index::prefetch_index;
use std::hash::{BuildHasher, Hash};

const SHORTEST: usize = 1 << 10;
/// Up to this length the index is at most a quarter full, and grows fourfold, as collisions cost
/// more than its memory does. Past it, it is at most half full, and doubles.
const SMALL: usize = 1 << 18;

#[inline]
pub(super) fn hash(state: &impl Hash) -> u64 {
    FixedState::default().hash_one(state)
}

#[derive(Default)]
pub(super) struct Index {
    words: Words,
    /// The words in use, a power of two. Those past them are zero.
    len: usize,
}

impl Index {
    #[inline]
    fn len_for(states: usize) -> usize {
        let sparse = (4 * states).next_power_of_two().max(SHORTEST);
        if sparse <= SMALL {
            sparse << (sparse.ilog2() % 2)
        } else {
            (2 * states).next_power_of_two().max(SMALL)
        }
    }

    #[inline]
    pub fn bytes_for(states: usize) -> usize {
        Self::len_for(states) * size_of::<u32>()
    }

    /// The states that it can hold.
    #[inline]
    pub fn room(&self) -> usize {
        self.len / if self.len < SMALL { 4 } else { 2 }
    }

    /// Empties it, and gives it room for so many states. The old memory goes before new is taken.
    pub fn clear(&mut self, states: usize) -> Result<(), Stop> {
        let len = Self::len_for(states);
        if len <= self.words.get().len() {
            self.words.get_mut()[..self.len].fill(0);
        } else {
            *self = Self::default();
            self.words = Words::zeroed(len)?;
        }
        self.len = len;
        Ok(())
    }

    #[inline]
    pub fn table(&self) -> Table<&[u32]> {
        Table(&self.words.get()[..self.len])
    }

    #[inline]
    pub fn table_mut(&mut self) -> Table<&mut [u32]> {
        Table(&mut self.words.get_mut()[..self.len])
    }
}

/// The index, borrowed for a run of lookups.
pub(super) struct Table<W>(W);

impl<W: AsRef<[u32]>> Table<W> {
    /// Selects the bits of a position in the index. The same bits of a word hold the id.
    #[inline]
    fn mask(&self) -> usize {
        self.0.as_ref().len().wrapping_sub(1)
    }

    /// The position at which probing for this hash begins.
    #[inline]
    fn home(&self, hash: u64) -> usize {
        (hash >> 32) as usize & self.mask()
    }

    #[inline]
    fn tag(&self, hash: u64) -> u32 {
        hash as u32 & !(self.mask() as u32)
    }

    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch_index(self.0.as_ref(), self.home(hash));
    }

    /// The id to prefetch for this hash: the one at its home position if the tag matches, and
    /// otherwise a harmless one. It takes no branch.
    #[inline]
    pub fn guess(&self, hash: u64) -> usize {
        let rest = (self.0.as_ref()[self.home(hash)] ^ self.tag(hash)) as usize;
        std::hint::select_unpredictable(rest > self.mask(), 0, rest.wrapping_sub(1))
    }

    /// The id with this hash that `matches`, or else the empty place at which to insert one.
    #[inline]
    pub fn find(&self, hash: u64, matches: impl Fn(Id) -> bool) -> Result<Id, usize> {
        let mut place = self.home(hash);
        loop {
            let word = self.0.as_ref()[place];
            if word == 0 {
                return Err(place);
            }
            let rest = word ^ self.tag(hash);
            if rest as usize <= self.mask() && matches(rest - 1) {
                return Ok(rest - 1);
            }
            place = (place + 1) & self.mask();
        }
    }
}

impl Table<&mut [u32]> {
    /// Adds an id at the place that [`find`](Self::find) named.
    #[inline]
    pub fn insert(&mut self, place: usize, hash: u64, id: Id) {
        self.0[place] = self.tag(hash) | (id + 1);
    }

    /// Adds states that are known to be new, whose ids count up from `first`.
    pub fn insert_new(&mut self, hashes: &[u64], first: Id) {
        for (id, &hash) in (first..).zip(hashes) {
            if let Err(place) = self.find(hash, |_| false) {
                self.insert(place, hash, id);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fills an index to its limit, and counts the words that each key passes on its way to a place.
    #[track_caller]
    fn spreads<T: Hash>(key: impl Fn(u64, u64) -> T) {
        let (mut index, mut passed) = (Index::default(), 0);
        index.clear(1 << 17).unwrap();
        let mut table = index.table_mut();
        for id in 0..1 << 17 {
            let hash = hash(&key(u64::from(id) % 512, u64::from(id) / 512));
            let place = table.find(hash, |_| false).unwrap_err();
            passed += place.wrapping_sub(table.home(hash)) & table.mask();
            table.insert(place, hash, id);
        }
        // Random hashes would pass half a word each.
        assert!(passed < 3 << 15, "{passed}");
    }

    #[test]
    fn regular_keys_do_not_cluster() {
        for shift in (0..48).step_by(5) {
            spreads(|low, high| (high << 9 | low) << shift);
            spreads(|low, high| (low << (shift + 8), high << (shift + 9)));
            spreads(|low, high| [low << 55, 0, high << shift]);
        }
        spreads(|low, high| (low as i32 - 99, high as i32 - 99, 0_u8));
        spreads(|low, high| ((low as f64).to_bits(), (high as f64).to_bits()));
    }
}
