//! A vector whose growth is charged to a search.

use crate::{Budget, Stop};
use std::ops::{Deref, DerefMut};

/// The items that a collection has paid for in this search. It starts at zero however much
/// capacity earlier searches left, so a reused solver is charged exactly as a fresh one is.
#[derive(Default)]
pub(crate) struct Quota(usize);

impl Quota {
    #[inline(always)]
    pub fn is_spent(&self, len: usize) -> bool {
        len >= self.0
    }

    /// Pays for more items, and says how many: at first twice as many, and later an eighth more,
    /// so that a search can come close to its limit.
    #[inline]
    pub fn raise(&mut self, item_bytes: usize, budget: &Budget) -> Result<usize, Stop> {
        let more = self.0.clamp(32, 4096).max(self.0 / 8);
        budget.charge(more * item_bytes)?;
        self.0 += more;
        Ok(more)
    }
}

/// A push that the budget refuses drops its item, and stops the search through [`Budget::fail`].
pub(crate) struct Buffer<T> {
    items: Vec<T>,
    quota: Quota,
}

impl<T> Default for Buffer<T> {
    fn default() -> Self {
        Self { items: Vec::new(), quota: Quota::default() }
    }
}

impl<T> Buffer<T> {
    #[inline(always)]
    pub fn push(&mut self, item: T, budget: &Budget) -> Option<()> {
        if self.quota.is_spent(self.items.len()) {
            self.grow(budget)?;
        }
        self.items.push(item);
        Some(())
    }

    /// Pushes without branching on `keep`, which in a search is as good as random.
    #[inline(always)]
    pub fn push_if(&mut self, keep: bool, item: T, budget: &Budget) {
        let len = self.items.len();
        if (keep || !std::mem::needs_drop::<T>()) && self.push(item, budget).is_some() {
            self.items.truncate(len + usize::from(keep));
        }
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, budget: &Budget) -> Option<()> {
        let more = budget.or_fail(self.quota.raise(size_of::<T>(), budget))?;
        let reserved = self.items.try_reserve(more);
        if reserved.is_err() {
            self.quota = Quota(self.items.len());
        }
        budget.or_fail(reserved.map_err(|_| Stop::Memory))
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }

    pub fn drain(&mut self) -> std::vec::Drain<'_, T> {
        self.items.drain(..)
    }

    /// Readies the buffer for another search.
    pub fn reset(&mut self) {
        self.items.clear();
        self.quota = Quota::default();
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
