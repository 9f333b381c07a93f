//! Dijkstra's algorithm.

use super::{Blind, best_first};
use crate::memory::Memory;
use crate::search::{Observer, Search};
use crate::{OutcomeOf, Solver, StateSpace, Stop, Strategy};

/// Dijkstra's algorithm: expands the state whose cost so far is least, and ignores the heuristic.
///
/// - **Optimal** always.
/// - **Ends** on any finite space. On an infinite one it ends if there is a solution and only
///   finitely many states are cheaper.
/// - **Memory** grows with the states generated, or is a cost and 4 bytes for each dense number.
/// - **Ties** are broken in a fixed order.
///
/// ```
/// let trip = search_core::from_fn([0], |&km| [("walk", km + 1), ("bus", km + 5)], |&km| km == 7)
///     .with_cost(|_, &by, _| if by == "bus" { 2.5 } else { 1.0 });
/// assert_eq!(search_core::dijkstra(&trip).cost(), Some(4.5));
/// ```
pub fn dijkstra<S: StateSpace>(space: &S) -> OutcomeOf<S> {
    Solver::new(Strategy::Dijkstra).solve(space)
}

pub(crate) fn run<S: StateSpace>(
    search: &mut Search<S, impl Observer<S>>,
    memory: &mut Memory<S::State, S::Cost>,
) -> Result<(), Stop> {
    best_first::solve(search, memory, Blind)
}
