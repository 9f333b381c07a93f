//! The store for numbered states: a slot for every number, and no states at all.

use super::push::scratch;
use super::words::Words;
use super::{
    Arrival, Bytes, Door, Entry, FIRST_BASE, Handle, Id, Keys, Layout, Marks, Push, Record, Store,
};
use crate::limits::Stop;
use crate::model::total::Packed;
use prefetch_index::prefetch_index;
use std::cell::Cell;
use std::mem::take;

/// An array of up to this size stays in the cache, and gains nothing from prefetching.
const CACHE: usize = 4 << 20;

pub(crate) struct Array<T> {
    /// A slot for each number: the link of its [`Record`], and then the words of its cost's rank.
    slots: Words,
    /// The costs instead, if they are of a type that does not go into words.
    costs: Vec<T>,
    /// Scratch space for the numbers of the batch that is being admitted.
    ids: Vec<usize>,
    /// The base of every [`Record`]: a slot whose link is lower counts as empty.
    base: u32,
    count: usize,
    /// The most heap memory that any state has owned.
    heaviest: usize,
}

impl<T> Default for Array<T> {
    fn default() -> Self {
        Self {
            slots: Words::default(),
            costs: Vec::new(),
            ids: Vec::new(),
            base: FIRST_BASE,
            count: 0,
            heaviest: 0,
        }
    }
}

impl<T: Packed> Array<T> {
    /// The words in a slot.
    const STRIDE: usize = 1 + T::WORDS;
    /// Whether costs are kept in `costs`, because they cannot be recovered from their ranks.
    const SPILLS: bool = T::WORDS == 0 && size_of::<T>() > 0;
    const SLOT_BYTES: usize = 4 * Self::STRIDE + if Self::SPILLS { size_of::<T>() } else { 0 };

    /// Whether an array for a numbering of `count` would stay in the cache.
    #[inline]
    pub fn is_small(count: usize) -> bool {
        count <= CACHE / Self::SLOT_BYTES
    }

    #[inline]
    fn borrow(&mut self) -> Slots<'_, T> {
        let words = Cell::from_mut(&mut self.slots.get_mut()[..self.count * Self::STRIDE])
            .as_slice_of_cells();
        let costs = Cell::from_mut(&mut self.costs[..]).as_slice_of_cells();
        Slots { words, costs, base: self.base, heaviest: Cell::from_mut(&mut self.heaviest) }
    }

    #[inline]
    fn decode(word: impl Fn(usize) -> u32, spilled: impl FnOnce() -> T, base: u32) -> Record<T> {
        let rank = (1..Self::STRIDE).rev().fold(0, |rank, at| rank << 32 | u64::from(word(at)));
        Record {
            cost: if Self::SPILLS { spilled() } else { T::from_rank(rank) },
            link: word(0),
            base,
        }
    }
}

impl<S, T: Packed> Store<S, T> for Array<T> {
    type Kept = S;
    const NUMBERED: bool = true;

    fn bytes_at_once(count: usize) -> usize {
        count.saturating_mul(Self::SLOT_BYTES)
    }

    /// Empties the array by raising its base above every link that the last search could have
    /// written. It allocates anew only if the array is too short, or links would no longer fit in
    /// 32 bits.
    fn open(&mut self, Layout { count, .. }: Layout) -> Result<(), Stop> {
        // The range of links that a search can use. It allows for two parents at least, because a
        // depth-first engine stores the parity of its pass, 0 or 1, as the parent.
        let links = |count: usize| 2 * (count.max(2) as u64 + 1);
        let base = u64::from(self.base) + links(self.count);
        let has_costs = !Self::SPILLS || count <= self.costs.len();
        if has_costs
            && count * Self::STRIDE <= self.slots.get().len()
            && base + links(count) <= u64::from(u32::MAX)
        {
            self.base = base as u32;
        } else {
            *self = Self::default();
            if Self::SPILLS {
                self.costs.make_room(count)?;
                self.costs.resize(count, T::NONE);
            }
            self.slots = Words::zeroed(count * Self::STRIDE)?;
        }
        (self.count, self.heaviest) = (count, 0);
        Ok(())
    }

    #[inline]
    fn admit(
        &mut self,
        arrivals: &mut Vec<Arrival<S, T>>,
        keys: &impl Keys<S>,
        accepted: &mut Vec<Entry<Handle<S>, T>>,
        mut judge: impl FnMut(&mut Record<T>, Id, T, Id) -> bool,
    ) -> Result<(), Stop> {
        accepted.make_room(arrivals.len())?;
        // As local variables, the vectors' pointers and lengths can stay in registers.
        let (mut kept, mut ids) = (take(accepted), take(&mut self.ids));
        let (slots, numbers) = (self.borrow(), scratch(&mut ids, arrivals.len())?);
        for (number, arrival) in numbers.iter_mut().zip(&*arrivals) {
            *number = keys.number(&arrival.state);
            prefetch_index(slots.words, number.wrapping_mul(Self::STRIDE));
        }
        for (Arrival { state, cost, parent }, &mut number) in arrivals.drain(..).zip(numbers) {
            let (handle, keep) =
                slots.admit_as(number, state, keys, |record, id| judge(record, id, cost, parent));
            kept.push_if(keep, Entry::new(handle, cost));
        }
        (*accepted, self.ids) = (kept, ids);
        Ok(())
    }

    #[inline]
    fn has_door(&self) -> bool {
        Self::is_small(self.count)
    }

    #[inline]
    fn parts(&mut self) -> (impl Marks<S, T, S>, impl Door<S, T, S>) {
        let slots = self.borrow();
        (slots, slots)
    }

    #[inline]
    fn state<'a>(&'a self, handle: &'a Handle<S>) -> &'a S {
        &handle.kept
    }

    #[inline]
    fn record(&self, id: Id) -> Record<T> {
        let slot = &self.slots.get()[id as usize * Self::STRIDE..][..Self::STRIDE];
        Self::decode(|at| slot[at], || self.costs[id as usize], self.base)
    }

    #[inline]
    fn find(&self, state: &S, keys: &impl Keys<S>) -> Option<Id> {
        Some(keys.number(state)).filter(|&id| id < self.count).map(|id| id as Id)
    }

    #[inline]
    fn is(&self, id: Id, state: &S, keys: &impl Keys<S>) -> bool {
        keys.number(state) == id as usize
    }

    fn ids(&self) -> usize {
        self.count
    }

    fn bytes(&self, handles: usize) -> Bytes {
        Bytes { tables: self.count * Self::SLOT_BYTES, owned: handles * self.heaviest }
    }
}

/// The array, borrowed for a run of expansions.
#[derive(Clone, Copy)]
struct Slots<'a, T: Copy> {
    words: &'a [Cell<u32>],
    costs: &'a [Cell<T>],
    base: u32,
    heaviest: &'a Cell<usize>,
}

impl<'a, T: Packed> Slots<'a, T> {
    #[inline]
    fn get(self, number: usize) -> (&'a [Cell<u32>], Record<T>) {
        let slot: Option<&[Cell<u32>]> = match Array::<T>::STRIDE {
            1 => self.words.as_chunks::<1>().0.get(number).map(|slot| &slot[..]),
            2 => self.words.as_chunks::<2>().0.get(number).map(|slot| &slot[..]),
            _ => self.words.as_chunks::<3>().0.get(number).map(|slot| &slot[..]),
        };
        let slot = slot.expect("a dense number is not below the count; try `search_core::check`");
        (slot, Array::decode(|at| slot[at].get(), || self.costs[number].get(), self.base))
    }

    /// The record is always written back, since whether it has changed cannot be predicted.
    #[inline]
    fn admit_as<S>(
        self,
        number: usize,
        state: S,
        keys: &impl Keys<S>,
        judge: impl FnOnce(&mut Record<T>, Id) -> bool,
    ) -> (Handle<S>, bool) {
        let (slot, mut record) = self.get(number);
        let keep = judge(&mut record, number as Id);
        let words = [record.link, record.cost.rank() as u32, (record.cost.rank() >> 32) as u32];
        (0..Array::<T>::STRIDE).for_each(|at| slot[at].set(words[at]));
        if Array::<T>::SPILLS {
            self.costs[number].set(record.cost);
        }
        if let owned @ 1.. = keys.heap_bytes(&state) {
            self.heaviest.update(|heaviest| heaviest.max(owned));
        }
        (Handle { id: number as Id, kept: state }, keep)
    }
}

impl<S, T: Packed> Marks<S, T, S> for Slots<'_, T> {
    #[inline]
    fn state<'a>(&'a self, handle: &'a Handle<S>) -> &'a S {
        &handle.kept
    }

    #[inline]
    fn mark(&mut self, id: Id, cost: T, is_expanded: bool) -> bool {
        let (slot, record) = self.get(id as usize);
        if record.cost == cost {
            slot[0].set(record.link & !1 | u32::from(is_expanded));
        }
        record.cost == cost
    }

    #[inline]
    fn prefetch(&self, id: Id) {
        prefetch_index(self.words, id as usize * Array::<T>::STRIDE);
    }
}

impl<S, T: Packed> Door<S, T, S> for Slots<'_, T> {
    #[inline]
    fn admit(
        self,
        state: S,
        keys: &impl Keys<S>,
        judge: impl FnOnce(&mut Record<T>, Id) -> bool,
    ) -> (Handle<S>, bool) {
        self.admit_as(keys.number(&state), state, keys, judge)
    }
}
