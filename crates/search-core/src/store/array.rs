//! The store for numbered states: a slot for every number, and no states at all.

use super::{FIRST_BASE, Id, Record, Slot, Store, decode};
use crate::budget::zeroed;
use crate::{Budget, Dense, Stop};
use bytemuck::Zeroable;

pub(crate) struct Table<C> {
    slots: Vec<Slot<C>>,
    base: u32,
    count: usize,
}

impl<C> Default for Table<C> {
    fn default() -> Self {
        Self { slots: Vec::new(), base: FIRST_BASE, count: 0 }
    }
}

impl<C: Copy + Zeroable> Table<C> {
    /// Empties the table by moving its base past every link of the last search. Only when links
    /// run out, or the table is too short, is it replaced.
    pub(super) fn open<F>(
        &mut self,
        Dense { count, number }: Dense<F>,
        budget: &Budget,
    ) -> Result<Array<'_, C, F>, Stop> {
        budget.charge(count * size_of::<Slot<C>>())?;
        // Even among fewer than two states, a depth-first engine writes parents of 0 and 1.
        let links = |count: usize| 2 * count.max(2) as u64;
        let base = u64::from(self.base) + links(self.count);
        if count <= self.slots.len() && base + links(count) <= u64::from(u32::MAX) {
            self.base = base as u32;
        } else {
            *self = Self::default();
            self.slots = zeroed(count)?;
        }
        self.count = count;
        Ok(Array { slots: &mut self.slots[..count], base: self.base, number })
    }

    #[inline(always)]
    pub(super) fn get(&self, id: Id) -> Option<Record<C>> {
        decode(&self.slots[id as usize], self.base)
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }
}

pub(crate) struct Array<'a, C, F> {
    slots: &'a mut [Slot<C>],
    base: u32,
    number: F,
}

impl<S, C: Copy, F: Fn(&S) -> usize> Store<S, C> for Array<'_, C, F> {
    type Handle = S;
    const KEEPS_STATES: bool = false;

    #[inline(always)]
    fn intern(&mut self, state: S) -> Option<(Id, S)> {
        let number = (self.number)(&state);
        assert!(
            number < self.slots.len(),
            "a dense number is not below the count; try `search_core::check`"
        );
        Some((number as Id, state))
    }
    #[inline(always)]
    fn bytes(&self) -> usize {
        0
    }
    #[inline(always)]
    fn id(&self, state: &S) -> Id {
        (self.number)(state) as Id
    }
    #[inline(always)]
    fn peek<'a>(&'a self, state: &'a S) -> &'a S {
        state
    }
    #[inline(always)]
    fn state(&self, state: S) -> S {
        state
    }
    #[inline(always)]
    fn slot(&mut self, id: Id) -> &mut Slot<C> {
        &mut self.slots[id as usize]
    }
    #[inline(always)]
    fn base(&self) -> u32 {
        self.base
    }
}
