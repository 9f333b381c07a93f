//! Iterative-deepening A*.

use super::depth_first;
use crate::memory::Memory;
use crate::search::{Observer, Search};
use crate::{OutcomeOf, Solver, StateSpace, Stop, Strategy};

/// IDA*: depth-first passes, each allowing the least cost plus heuristic that the last one cut
/// off. It suits a few distinct costs; with many, as floats give, it makes very many passes.
///
/// - **Optimal** if the heuristic never overestimates.
/// - **Ends** on any finite space under [`Duplicates::Table`](crate::Duplicates::Table). Otherwise
///   it needs a solution or a bound, and no cycle that is free.
/// - **Memory** is the current path and its siblings, and the table if there is one.
/// - **Ties** go to the successor emitted last.
///
/// ```
/// let line = search_core::from_fn([0_i32], |&n| [('-', n - 1), ('+', n + 1)], |&n| n == -3);
/// assert_eq!(search_core::idastar(&line).solution().unwrap().actions, ['-'; 3]);
/// ```
pub fn idastar<S: StateSpace>(space: &S) -> OutcomeOf<S> {
    Solver::new(Strategy::IdaStar).solve(space)
}

pub(crate) fn run<S: StateSpace>(
    search: &mut Search<S, impl Observer<S>>,
    memory: &mut Memory<S::State, S::Cost>,
) -> Result<(), Stop> {
    depth_first::solve::<S, true>(search, memory)
}
