//! Pattern databases: the exact costs in a smaller puzzle, as a heuristic for the real one.

mod sweep;
mod table;

pub use table::PatternTable;

use crate::limits::{Budget, Stop};
use crate::model::space::StateSpace;
use sweep::numbering;

/// A lower bound on the cost from a state to a goal, which can be combined with others.
pub trait Estimator<State> {
    /// The bound, or `None` if no goal can be reached.
    fn estimate(&self, state: &State) -> Option<u32>;

    /// The greater of the two. That is always a lower bound too.
    fn max(self, other: impl Estimator<State>) -> impl Estimator<State>
    where
        Self: Sized,
    {
        Both(self, other, u32::max)
    }

    /// The sum of the two. That is a lower bound only if the cost of each real move is charged to
    /// no more than one of them, which [`check`](crate::check) tests.
    fn plus(self, other: impl Estimator<State>) -> impl Estimator<State>
    where
        Self: Sized,
    {
        Both(self, other, u32::saturating_add)
    }
}

struct Both<A, B, F>(A, B, F);

impl<State, A: Estimator<State>, B: Estimator<State>, F: Fn(u32, u32) -> u32> Estimator<State>
    for Both<A, B, F>
{
    #[inline]
    fn estimate(&self, state: &State) -> Option<u32> {
        Some(self.2(self.0.estimate(state)?, self.1.estimate(state)?))
    }
}

/// A [`PatternTable`] of a smaller puzzle, with the way from a real state to one of that puzzle's.
///
/// The smaller puzzle has the same rules on some of the pieces, so that every real solution solves
/// it too. It needs a numbering, backward moves and integer costs. Its starts go unused.
///
/// ```
/// use search_core::{Estimator, Pattern, astar, from_fn};
///
/// // A lock with two wheels, each of which turns either way.
/// let turn = |&digit: &u8| [((), (digit + 1) % 10), ((), (digit + 9) % 10)];
/// let wheel = || from_fn([], turn, |&digit| digit == 0).with_ranges(10).with_undoing([0]);
/// let first = Pattern::new(wheel(), |lock: &(u8, u8)| lock.0)?;
/// let both = first.plus(Pattern::new(wheel(), |lock: &(u8, u8)| lock.1)?);
///
/// let moves = |&(a, b): &(u8, u8)| [1, 9].into_iter().flat_map(move |by| [((), ((a + by) % 10, b)), ((), (a, (b + by) % 10))]);
/// let lock = from_fn([(3, 8)], moves, |&lock| lock == (0, 0)).with_heuristic(|lock| both.estimate(lock));
/// assert_eq!((astar(&lock).cost(), astar(&lock).stats.expanded), (Some(5), 5));
/// # Ok::<(), search_core::Stop>(())
/// ```
#[derive(Clone)]
pub struct Pattern<S, F> {
    table: PatternTable,
    small: S,
    project: F,
}

impl<S, F> Pattern<S, F>
where
    S: StateSpace<State: Send + Sync, Cost: TryInto<u32>> + Sync,
{
    /// Searches the `small` puzzle, on one thread and with no limits.
    ///
    /// # Panics
    /// If it has no numbering.
    pub fn new<State>(small: S, project: F) -> Result<Self, Stop>
    where
        F: Fn(&State) -> S::State,
    {
        Self::within(small, project, &Budget::unlimited(), 1)
    }

    /// As [`new`](Self::new), under the limits of a budget, and on so many threads.
    pub fn within<State>(
        small: S,
        project: F,
        budget: &Budget,
        threads: usize,
    ) -> Result<Self, Stop>
    where
        F: Fn(&State) -> S::State,
    {
        let table = PatternTable::build(&small, numbering(&small), budget, threads)?;
        Ok(Self { table, small, project })
    }
}

impl<State, S: StateSpace, F: Fn(&State) -> S::State> Estimator<State> for Pattern<S, F> {
    #[inline]
    fn estimate(&self, state: &State) -> Option<u32> {
        self.table.get((numbering(&self.small).number)(&(self.project)(state)))
    }
}
