//! `pathfinding` on our own models: the same states, successors and heuristics, and no allocation
//! for each node. `N` is the most successors that a state has.

use arrayvec::ArrayVec;
use ordered_float::OrderedFloat;
use pathfinding::prelude as peer;
use search_core::{Backward, Cost, StateSpace, Strategy};
use std::ops::Add;

/// A cost as `pathfinding` needs it.
pub trait PeerCost: Cost {
    /// The cost with a total order.
    type Ordered: Ord + Copy + num_traits::Zero + Add;
    /// Stands in for the estimate at a dead end.
    const FAR: Self;

    /// The cost in that order.
    fn ordered(self) -> Self::Ordered;
    /// The cost as a number that rounding leaves the same for equal routes.
    fn plain(ordered: Self::Ordered) -> f64;
}

impl PeerCost for u32 {
    type Ordered = u32;
    const FAR: u32 = 1 << 30;

    fn ordered(self) -> u32 {
        self
    }
    fn plain(ordered: u32) -> f64 {
        ordered.into()
    }
}

impl PeerCost for f64 {
    type Ordered = OrderedFloat<f64>;
    const FAR: f64 = 1e30;

    fn ordered(self) -> OrderedFloat<f64> {
        OrderedFloat(self)
    }
    fn plain(ordered: OrderedFloat<f64>) -> f64 {
        (ordered.0 * 1e6).round() / 1e6
    }
}

type Ordered<S> = <<S as StateSpace>::Cost as PeerCost>::Ordered;

fn start<S: StateSpace>(space: &S) -> S::State {
    space.starts().into_iter().next().expect("every benchmark has one start")
}

/// The successors of `state`, with their costs.
#[inline(always)]
pub fn moves<S: StateSpace<Cost: PeerCost>, const N: usize>(
    space: &S,
    state: &S::State,
) -> ArrayVec<(S::State, Ordered<S>), N> {
    let mut moves = ArrayVec::new();
    space.successors(state, |action, next| {
        let cost = space.cost(state, &action, &next).ordered();
        moves.push((next, cost));
    });
    moves
}

/// The successors of `state`.
#[inline(always)]
pub fn bare<S: StateSpace, const N: usize>(space: &S, state: &S::State) -> ArrayVec<S::State, N> {
    let mut successors = ArrayVec::new();
    space.successors(state, |_, next| successors.push(next));
    successors
}

/// The least cost, or for BFS the fewest moves.
///
/// `pathfinding` has no notion of a dead end. It is given a huge estimate there, and if the case is
/// not `solvable` it is stopped at the first one that it takes up, so it does no more work than we do.
#[inline(always)]
pub fn solve<S: StateSpace<Cost: PeerCost>, const N: usize>(
    strategy: Strategy,
    space: &S,
    solvable: bool,
) -> Option<f64> {
    let (start, is_goal) = (start(space), |state: &S::State| space.is_goal(state));
    let moves = |state: &S::State| moves::<S, N>(space, state);
    if strategy == Strategy::Bfs {
        let successors = |state: &S::State| bare::<S, N>(space, state);
        return peer::bfs(&start, successors, is_goal).map(|path| (path.len() - 1) as f64);
    }
    if strategy == Strategy::Dijkstra {
        return peer::dijkstra(&start, moves, is_goal).map(|(_, cost)| S::Cost::plain(cost));
    }
    let limits = search_core::Limits::default();
    let budget = search_core::Budget::new(&limits);
    let heuristic = space.prepare(&budget).expect("there are no limits");
    let estimate = |state: &S::State| heuristic(state).unwrap_or(PeerCost::FAR).ordered();
    let ends = |state: &S::State| is_goal(state) || (!solvable && heuristic(state).is_none());
    let (path, cost) = match strategy {
        Strategy::AStar => peer::astar(&start, moves, estimate, ends)?,
        _ => peer::idastar(&start, moves, estimate, ends)?,
    };
    path.last().is_some_and(is_goal).then(|| S::Cost::plain(cost))
}

/// The predecessors of `state`, with their costs.
#[inline(always)]
pub fn back<S: StateSpace, const N: usize>(
    backward: &impl Backward<S::State, S::Cost>,
    state: &S::State,
) -> ArrayVec<(S::State, S::Cost), N> {
    let mut moves = ArrayVec::new();
    backward.predecessors(state, |before, cost| moves.push((before, cost)));
    moves
}

/// A shortest path between two ends, in a space whose moves can be undone.
pub fn bfs_bidirectional<S: StateSpace, const N: usize>(
    space: &S,
    (start, goal): &(S::State, S::State),
) -> Option<Vec<S::State>> {
    let around = |state: &S::State| bare::<S, N>(space, state);
    peer::bfs_bidirectional(start, goal, around, around)
}

/// The least cost between two ends.
pub fn dijkstra_bidirectional<S: StateSpace<Cost = u32>, const N: usize>(
    space: &S,
    (start, goal): &(S::State, S::State),
) -> Option<u32> {
    let backward = space.backward()?;
    let (ahead, behind) =
        (|state: &_| moves::<S, N>(space, state), |state: &_| back::<S, N>(&backward, state));
    peer::dijkstra_bidirectional(start, goal, ahead, behind).map(|(_, cost)| cost)
}

/// The cost that A* finds when its heuristic is doubled.
pub fn doubled<S: StateSpace<Cost = u32>, const N: usize>(space: &S) -> Option<u32> {
    let estimate = |state: &S::State| 2 * space.heuristic(state).unwrap_or(PeerCost::FAR);
    let moves = |state: &S::State| moves::<S, N>(space, state);
    peer::astar(&start(space), moves, estimate, |state| space.is_goal(state)).map(|(_, cost)| cost)
}

/// The number of states that can be reached, by measuring the distance to each.
pub fn distances<S: StateSpace<Cost: PeerCost>, const N: usize>(space: &S) -> usize {
    peer::dijkstra_all(&start(space), |state| moves::<S, N>(space, state)).len() + 1
}

/// The cost that all optimal paths share. `pathfinding` can only list them, which would take for
/// ever, so this stops short of collecting their states.
pub fn all_optimal<S: StateSpace<Cost: PeerCost>, const N: usize>(space: &S) -> Option<f64> {
    let moves = |state: &S::State| moves::<S, N>(space, state);
    let zero = |_: &S::State| S::Cost::ZERO.ordered();
    let found = peer::astar_bag(&start(space), moves, zero, |state| space.is_goal(state));
    found.map(|(_, cost)| S::Cost::plain(cost))
}
