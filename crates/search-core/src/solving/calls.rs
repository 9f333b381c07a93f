//! The one-line calls. Each compiles only the engine that it uses.

use super::plan::{BestFirsts, BreadthFirsts, DepthFirsts, Twins};
use super::run::{Steps, open};
use super::settings::{Settings, prepare};
use super::verdict::unprepared;
use crate::engines::Engine;
use crate::engines::outcome::OutcomeOf;
use crate::engines::task::Blind;
use crate::limits::{Budget, Limits};
use crate::model::space::StateSpace;

/// Breadth-first search: finds the fewest moves, reports their true cost, and ignores the
/// heuristic. Under a [`Solver::bound`](crate::Solver::bound) it finds the fewest moves that cost no more than that.
///
/// - **Optimal** in cost too if all moves cost the same.
/// - **Ends** on any finite space, and on an infinite one that has a solution.
/// - **Memory** grows with the states generated, or is 4 bytes for each dense number.
/// - **Ties** go to the successor emitted first.
///
/// ```
/// let numbers = search_core::from_fn([1], |&n| [("+1", n + 1), ("×3", n * 3)], |&n| n == 10);
/// assert_eq!(search_core::bfs(&numbers).solution().unwrap().actions, ["×3", "×3", "+1"]);
/// ```
pub fn bfs<S: StateSpace>(space: &S) -> OutcomeOf<S> {
    blind(space, BreadthFirsts::<_, _, false>::default())
}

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
    blind(space, BestFirsts::default())
}

/// A*: expands the state whose cost so far plus heuristic is least.
///
/// - **Optimal** if the heuristic never overestimates. It need not be consistent: a state that is
///   reached more cheaply is reopened.
/// - **Ends** on any finite space. On an infinite one it ends if there is a solution and only
///   finitely many states look cheaper.
/// - **Memory** grows with the states generated, or is a cost and 4 bytes for each dense number.
/// - **Ties** go to the deeper state, the one with the greater cost so far. In a large search
///   a few tied states are expanded together, and the states that they reach go first.
///
/// ```
/// let line = search_core::from_fn([0_i32], |&n| [('-', n - 1), ('+', n + 1)], |&n| n == 9)
///     .with_heuristic(|n| Some(n.abs_diff(9)));
/// let outcome = search_core::astar(&line);
/// assert_eq!((outcome.cost(), outcome.stats.expanded), (Some(9), 9));
/// ```
pub fn astar<S: StateSpace>(space: &S) -> OutcomeOf<S> {
    informed(space, BestFirsts::default())
}

/// IDA*: depth-first passes, each allowing the least cost plus heuristic that the last one cut
/// off. It suits a few distinct costs; with many, as floats give, it makes very many passes.
///
/// - **Optimal** if the heuristic never overestimates.
/// - **Ends** on any finite space under [`Duplicates::Table`](crate::Duplicates::Table). Otherwise
///   it needs a solution or a bound, and no cycle that is free.
/// - **Memory** is the current path and its siblings, and the table if there is one.
/// - **Ties** go to the successor emitted first.
///
/// ```
/// let line = search_core::from_fn([0_i32], |&n| [('-', n - 1), ('+', n + 1)], |&n| n == -3);
/// assert_eq!(search_core::idastar(&line).solution().unwrap().actions, ['-'; 3]);
/// ```
pub fn idastar<S: StateSpace>(space: &S) -> OutcomeOf<S> {
    informed(space, DepthFirsts::<_, _, true>::default())
}

/// Depth-first branch and bound: dives for a solution, then looks only for cheaper ones. It is at
/// its best under a tight [`Solver::bound`](crate::Solver::bound). If it is stopped, it returns its best solution so far.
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
    informed(space, DepthFirsts::<_, _, false>::default())
}

fn blind<S: StateSpace>(
    space: &S,
    mut engines: Twins<impl Engine<S>, impl Engine<S>>,
) -> OutcomeOf<S> {
    let limits = Limits::default();
    open(space, &Budget::new(&limits), Settings::default(), &mut engines, Blind, ()).finish()
}

fn informed<S: StateSpace>(
    space: &S,
    mut engines: Twins<impl Engine<S>, impl Engine<S>>,
) -> OutcomeOf<S> {
    let limits = Limits::default();
    let budget = Budget::new(&limits);
    match prepare(space, &budget, true) {
        Ok(heuristic) => {
            open(space, &budget, Settings::default(), &mut engines, heuristic, ()).finish()
        }
        Err(reason) => unprepared(reason, &budget),
    }
}
