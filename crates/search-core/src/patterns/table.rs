//! A compact table of costs.

use super::sweep::sweep;
use crate::limits::{Budget, Stop};
use crate::model::numbering::Dense;
use crate::model::space::StateSpace;
use crate::stores::Words;
use prefetch_index::prefetch_index;
use std::fmt;
use std::sync::Arc;

/// The least cost to a goal from every state of a small puzzle. An entry takes a byte, or four if any
/// cost is over 254. A clone shares the entries, and can go to another thread.
///
/// [`Pattern`](crate::Pattern) is the easy way to use one.
#[derive(Clone)]
pub struct PatternTable(Arc<Entries>);

/// The costs, as bytes or as words. While the table is being built each entry is its cost plus one,
/// so that zeroed memory means unreached.
struct Entries {
    words: Words,
    count: usize,
    is_wide: bool,
}

impl PatternTable {
    /// Searches `small` backward from its goals, on so many threads. The table has an entry for each
    /// number of `key`, which may be the puzzle's own numbering. It may also give several states one
    /// number, to leave out a part of them, and the entry is then the least of their costs.
    ///
    /// The table stays charged to `budget`, and nothing else does. A cost that does not fit a `u32` is [`Stop::Overflow`].
    ///
    /// # Panics
    /// If `small` has no numbering.
    pub fn build<S>(
        small: &S,
        key: Dense<impl Fn(&S::State) -> usize>,
        budget: &Budget,
        threads: usize,
    ) -> Result<Self, Stop>
    where
        S: StateSpace<State: Send + Sync, Cost: TryInto<u32>> + Sync,
    {
        let before = budget.bytes();
        let give_back = |_: &Stop| budget.refund(budget.bytes() - before);
        let mut entries = Entries::new(key.count, false, budget).inspect_err(give_back)?;
        let swept = sweep(small, budget, threads, |cost, states| {
            let entry = cost.checked_add(1).ok_or(Stop::Overflow)?;
            match u8::try_from(entry) {
                Ok(entry) => fill(entries.narrow(), states, &key.number, entry),
                Err(_) => {
                    fill(&mut entries.widened(budget)?[..key.count], states, &key.number, entry)
                }
            }
            Ok(())
        });
        swept.inspect_err(give_back)?;
        match entries.is_wide {
            true => {
                entries.words.get_mut().iter_mut().for_each(|entry| *entry = entry.wrapping_sub(1))
            }
            false => entries.narrow().iter_mut().for_each(|entry| *entry = entry.wrapping_sub(1)),
        }
        Ok(Self(Arc::new(entries)))
    }

    /// The cost for a number, or `None` if no goal can be reached from it.
    #[inline]
    pub fn get(&self, number: usize) -> Option<u32> {
        Some(self.0.get(number))
            .filter(|&cost| cost != if self.0.is_wide { u32::MAX } else { u8::MAX.into() })
    }

    /// The entries, if they are bytes, for the quickest lookups. An entry of 255 means that no goal
    /// can be reached.
    pub fn as_bytes(&self) -> Option<&[u8]> {
        (!self.0.is_wide).then(|| &bytemuck::cast_slice(self.0.words.get())[..self.0.count])
    }

    /// The memory that its entries take.
    pub fn bytes(&self) -> usize {
        Entries::bytes(self.0.count, self.0.is_wide)
    }
}

impl fmt::Debug for PatternTable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("PatternTable").field("entries", &self.0.count).finish_non_exhaustive()
    }
}

impl Entries {
    fn bytes(count: usize, is_wide: bool) -> usize {
        count.saturating_mul(if is_wide { 4 } else { 1 })
    }

    fn new(count: usize, is_wide: bool, budget: &Budget) -> Result<Self, Stop> {
        let bytes = Self::bytes(count, is_wide);
        budget.charge(bytes)?;
        Ok(Self { words: Words::zeroed(bytes.div_ceil(4))?, count, is_wide })
    }

    #[inline]
    fn get(&self, number: usize) -> u32 {
        let words = self.words.get();
        if self.is_wide {
            words[number]
        } else {
            bytemuck::cast_slice::<_, u8>(words)[number].into()
        }
    }

    fn narrow(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(self.words.get_mut())[..self.count]
    }

    fn widened(&mut self, budget: &Budget) -> Result<&mut [u32], Stop> {
        if !self.is_wide {
            let mut wide = Self::new(self.count, true, budget)?;
            (0..self.count)
                .zip(wide.words.get_mut())
                .for_each(|(number, word)| *word = self.get(number));
            *self = wide;
            budget.refund(self.count);
        }
        Ok(self.words.get_mut())
    }
}

/// Costs come in rising order, so an entry that has one keeps it.
fn fill<T: Copy + Default + PartialEq, State>(
    entries: &mut [T],
    states: &[State],
    key: impl Fn(&State) -> usize,
    entry: T,
) {
    let mut numbers = [0; 64];
    for batch in states.chunks(numbers.len()) {
        for (number, state) in numbers.iter_mut().zip(batch) {
            *number = key(state);
            prefetch_index(&*entries, *number);
        }
        for &number in &numbers[..batch.len()] {
            let old = entries[number];
            entries[number] = std::hint::select_unpredictable(old == T::default(), entry, old);
        }
    }
}
