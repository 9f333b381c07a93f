//! Pushing onto a vector in the middle of a search, where memory may run out.

use crate::{Budget, Stop};
use std::mem;

/// A push that finds no memory drops its item, and stops the search through [`Budget::fail`].
///
/// It charges nothing. Engines meter their vectors by length, at fixed points, so that a solver
/// with capacity left from earlier searches is charged exactly as a fresh one is.
pub(crate) trait Push<T> {
    /// Pushes without branching on `keep`, which in a search is as good as random.
    fn push_if(&mut self, keep: bool, item: T, budget: &Budget);

    #[inline(always)]
    fn push_or_fail(&mut self, item: T, budget: &Budget) {
        self.push_if(true, item, budget);
    }
}

impl<T> Push<T> for Vec<T> {
    #[inline(always)]
    fn push_if(&mut self, keep: bool, item: T, budget: &Budget) {
        if mem::needs_drop::<T>() && !keep {
            return;
        }
        if self.len() == self.capacity() {
            // By value: a reference would force the vector out of registers for the whole loop.
            *self = grown(mem::take(self), budget);
            if self.len() == self.capacity() {
                return;
            }
        }
        self.push(item);
        let len = self.len();
        self.truncate(std::hint::select_unpredictable(keep, len, len - 1).min(len));
    }
}

#[cold]
#[inline(never)]
fn grown<T>(mut items: Vec<T>, budget: &Budget) -> Vec<T> {
    // One expansion with a vast number of successors must not outrun the meter.
    let too_big = budget.limits.max_memory.is_some_and(|limit| size_of_val(&items[..]) > limit);
    if too_big || items.try_reserve(32).is_err() {
        budget.fail(Stop::Memory);
    }
    items
}
