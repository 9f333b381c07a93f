//! The one-line calls. Each compiles only the engine that it uses.

use super::plan::{Beams, BestFirsts, Bidirectionals, BreadthFirsts, DepthFirsts, Hasties, Twins};
use super::progress::finish_reporting;
use super::run::{Steps, open};
use super::settings::{Settings, prepare};
use super::verdict::unprepared;
use crate::engines::Engine;
use crate::engines::order::{Greedy, Weighted};
use crate::engines::outcome::{OutcomeOf, SolutionOf};
use crate::engines::task::Blind;
use crate::limits::{Budget, Limits};
use crate::model::leaping::{Leaping, leaping};
use crate::model::leaps::Leaps;
use crate::model::space::StateSpace;
use std::time::Duration;

/// Evaluates `$search` on the space's leaps if it has any, and otherwise on its steps. Only a function
/// can name the type of the leaps, and so compile nothing for a space without them.
macro_rules! by_leaps {
    (|$space:ident| $search:expr) => {{
        fn search<S: StateSpace, L: Leaps<S::State, S::Cost>>(
            $space: &S,
            leaping: Option<Leaping<S, L>>,
        ) -> OutcomeOf<S> {
            if const { L::EXISTS }
                && let Some($space) = &leaping
            {
                return $space.unfold($search);
            }
            $search
        }
        search($space, leaping($space, true))
    }};
}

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
    by_leaps!(|space| blind(space, BestFirsts::default()))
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
    by_leaps!(|space| informed(space, Settings::default(), BestFirsts::default()))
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
    by_leaps!(|space| informed(space, Settings::default(), DepthFirsts::<_, _, true>::default()))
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
    by_leaps!(|space| informed(space, Settings::default(), DepthFirsts::<_, _, false>::default()))
}

/// Searches from the starts and from the goals until the two meet, in a space that has
/// [`backward`](StateSpace::backward) moves. It is Dijkstra from both ends, which is breadth-first
/// where moves cost the same. With [a heuristic each way](crate::Backward::with_consistent_heuristics),
/// and integer or float costs, it is BAE*.
///
/// - **Optimal** always if it is blind, and as BAE* if both heuristics are consistent.
/// - **Ends** on any finite space. On an infinite one it ends if there is a solution and only
///   finitely many states are cheaper.
/// - **Memory** grows with the states generated, often as the square root of [`dijkstra`]'s.
/// - **Ties** are broken in a fixed order.
///
/// It is stopped with [`Stop::NoWayBack`](crate::Stop::NoWayBack) if there are no backward moves.
///
/// ```
/// let line = search_core::from_fn([0], |&n| [('-', n - 1), ('+', n + 1)], |&n| n == 9).with_undoing([9]);
/// assert_eq!(search_core::bidirectional(&line).cost(), Some(9));
/// ```
pub fn bidirectional<S: StateSpace>(space: &S) -> OutcomeOf<S> {
    blind(space, Bidirectionals::default())
}

/// Weighted A*: expands the state whose cost so far plus `weight` times the heuristic is least.
///
/// - **Within `weight` times the least cost** if the heuristic never overestimates. It reopens no
///   state unless it has seen the heuristic to be inconsistent, or has met a bound.
/// - **Ends** and takes **memory** as [`astar`] does, but as a rule far sooner and far less.
/// - **Ties** go to the state that was reached last.
///
/// A weight under 1 is [`Stop::InvalidStrategy`](crate::Stop::InvalidStrategy). Costs that have no
/// [`magnitude`](crate::Cost::magnitude) cannot be weighted, so for them it is [`astar`].
///
/// ```
/// let trip = search_core::from_edges([0], |&km| [(km + 1, 1), (km + 5, 7)], |&km| km == 10)
///     .with_heuristic(|&km| (km <= 10).then_some(10 - km));
/// let outcome = search_core::weighted(&trip, 2.0);
/// assert_eq!((outcome.cost(), outcome.lower_bound), (Some(14), Some(10)));
/// ```
pub fn weighted<S: StateSpace>(space: &S, weight: f64) -> OutcomeOf<S> {
    match (Settings { weight, ..Settings::default() }) {
        settings if settings.is_weighted() => {
            informed(space, settings, Hasties::<_, _, Weighted>::default())
        }
        settings => informed(space, settings, BestFirsts::default()),
    }
}

/// Greedy best-first search: expands the state whose heuristic is least, whatever it cost to reach.
///
/// - **Any solution**, however dear.
/// - **Ends** on any finite space.
/// - **Memory** is as [`astar`]'s for the states generated.
/// - **Ties** are broken in a fixed order.
///
/// ```
/// let trip = search_core::from_edges([0], |&km| [(km + 1, 1), (km + 5, 99)], |&km| km == 5)
///     .with_heuristic(|&km| (km <= 5).then_some(5 - km));
/// let outcome = search_core::greedy(&trip);
/// assert_eq!((outcome.cost(), outcome.is_optimal()), (Some(99), false));
/// ```
pub fn greedy<S: StateSpace>(space: &S) -> OutcomeOf<S> {
    informed(space, Settings::default(), Hasties::<_, _, Greedy>::default())
}

/// Beam search: goes out a layer of moves at a time, and keeps of each layer only the `width`
/// states whose cost so far plus heuristic is least.
///
/// - **Any solution**; a wider beam as a rule finds a cheaper one. If it finds none, it is stopped
///   with [`Stop::RanDry`](crate::Stop::RanDry), and never says that there is none.
/// - **Ends** on any finite space, once nothing in the beam could better its solution.
/// - **Memory** is `width` states for each layer, and the successors of two layers.
/// - **Ties** are broken in a fixed order.
///
/// ```
/// let line = search_core::from_fn([0_i32], |&n| [('-', n - 1), ('+', n + 1)], |&n| n == 9)
///     .with_heuristic(|n| n.abs_diff(9));
/// assert_eq!(search_core::beam(&line, 1).cost(), Some(9));
/// ```
pub fn beam<S: StateSpace>(space: &S, width: usize) -> OutcomeOf<S> {
    informed(space, Settings { width: Some(width), ..Settings::default() }, Beams::default())
}

/// Anytime search: runs ever wider [`beam`]s, each looking only for a better solution than the last.
/// `on_better` is shown each solution, and the lower bound by then. If the `timeout` comes first,
/// the search is stopped, and [`Outcome::best`](crate::Outcome::best) has the last of them.
///
/// - **Optimal** when it ends, if the heuristic never overestimates.
/// - **Ends** on any finite space, though proving the best takes longer than with [`astar`].
/// - **Memory** is that of its widest beam, so it grows with the time.
/// - **Ties** are broken in a fixed order.
///
/// ```
/// let trip = search_core::from_edges([0], |&km| [(km + 1, 1), (km + 5, 7)], |&km| km == 5);
/// let (second, mut costs) = (std::time::Duration::from_secs(1), Vec::new());
/// let outcome = search_core::anytime(&trip, second, |solution, _| costs.push(solution.cost));
/// assert_eq!((costs, outcome.is_optimal()), (vec![7, 5], true));
/// ```
pub fn anytime<S: StateSpace>(
    space: &S,
    timeout: Duration,
    mut on_better: impl FnMut(&SolutionOf<S>, S::Cost),
) -> OutcomeOf<S> {
    let limits = Limits { timeout: Some(timeout), ..Limits::default() };
    drive(space, &limits, Settings::default(), Beams::default(), |run| {
        finish_reporting(run, |progress| {
            progress.better_solution().inspect(|better| on_better(better, progress.lower_bound()));
        })
    })
}

fn blind<S: StateSpace>(
    space: &S,
    mut engines: Twins<impl Engine<S>, impl Engine<S>>,
) -> OutcomeOf<S> {
    open(space, &Budget::unlimited(), Settings::default(), &mut engines, Blind, ()).finish()
}

fn informed<S: StateSpace>(
    space: &S,
    settings: Settings<S::Cost>,
    engines: Twins<impl Engine<S>, impl Engine<S>>,
) -> OutcomeOf<S> {
    drive(space, &Limits::default(), settings, engines, |run| run.finish())
}

fn drive<S: StateSpace>(
    space: &S,
    limits: &Limits,
    settings: Settings<S::Cost>,
    mut engines: Twins<impl Engine<S>, impl Engine<S>>,
    finish: impl FnOnce(&mut dyn Steps<S>) -> OutcomeOf<S>,
) -> OutcomeOf<S> {
    let budget = Budget::new(limits);
    match prepare(space, &budget, settings.use_heuristic) {
        Ok(heuristic) => finish(&mut open(space, &budget, settings, &mut engines, heuristic, ())),
        Err(reason) => unprepared(reason, &budget),
    }
}
