//! A*.

use super::{best_first, dijkstra};
use crate::memory::Memory;
use crate::search::{Observer, Search};
use crate::{OutcomeOf, Solver, StateSpace, Stop, Strategy};

/// A*: expands the state whose cost so far plus heuristic is least.
///
/// - **Optimal** if the heuristic never overestimates. It need not be consistent: a state that is
///   reached more cheaply is reopened.
/// - **Ends** on any finite space. On an infinite one it ends if there is a solution and only
///   finitely many states look cheaper.
/// - **Memory** grows with the states generated, or is a cost and 4 bytes for each dense number.
/// - **Ties** go to the deeper state, the one with the greater cost so far.
///
/// ```
/// let line = search_core::from_fn([0_i32], |&n| [('-', n - 1), ('+', n + 1)], |&n| n == 9)
///     .with_heuristic(|n| Some(n.abs_diff(9)));
/// let outcome = search_core::astar(&line);
/// assert_eq!((outcome.cost(), outcome.stats.expanded), (Some(9), 9));
/// ```
pub fn astar<S: StateSpace>(space: &S) -> OutcomeOf<S> {
    Solver::new(Strategy::AStar).solve(space)
}

pub(crate) fn run<S: StateSpace>(
    search: &mut Search<S, impl Observer<S>>,
    memory: &mut Memory<S::State, S::Cost>,
) -> Result<(), Stop> {
    if !search.use_heuristic {
        return dijkstra::run(search, memory);
    }
    let heuristic = search.space.prepare(search.budget)?;
    best_first::solve(search, memory, heuristic)
}
