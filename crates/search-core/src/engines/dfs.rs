//! Depth-first branch and bound.

use super::depth_first;
use crate::memory::Memory;
use crate::search::{Observer, Search};
use crate::{OutcomeOf, Solver, StateSpace, Stop, Strategy};

/// Depth-first branch and bound: dives for a solution, then looks only for cheaper ones. It is at
/// its best under a tight [`Solver::bound`]. If it is stopped, it returns its best solution so far.
///
/// - **Optimal** when it ends, if the heuristic never overestimates.
/// - **Ends** on any finite space under [`Duplicates::Table`](crate::Duplicates::Table). Otherwise
///   it needs a space with no cycles, or a bound and no cycle that is free.
/// - **Memory** is the current path and its siblings, and the table if there is one.
/// - **Ties** between equally promising successors go to the one emitted first.
///
/// ```
/// use search_core::{Solver, Strategy, Verdict};
///
/// let climb = search_core::from_fn([0], |&n| [((), n + 2), ((), n + 3)], |&n| n == 12);
/// assert_eq!(Solver::new(Strategy::Dfs).bound(10).solve(&climb).cost(), Some(4));
/// assert_eq!(Solver::new(Strategy::Dfs).bound(3).solve(&climb).verdict, Verdict::BeyondBound);
/// ```
pub fn dfs<S: StateSpace>(space: &S) -> OutcomeOf<S> {
    Solver::new(Strategy::Dfs).solve(space)
}

pub(crate) fn run<S: StateSpace>(
    search: &mut Search<S, impl Observer<S>>,
    memory: &mut Memory<S::State, S::Cost>,
) -> Result<(), Stop> {
    depth_first::solve::<S, false>(search, memory)
}
