//! A state space made of closures.

use super::backward::Backward;
use super::cost::Cost;
use super::leaps::Leaps;
use super::numbering::Dense;
use super::pieces::{
    Edges, Guide, Moves, Named, Numbering, Pair, Pricing, Reversal, Set, Shortcuts, Starts, Undo,
    Unset,
};
use super::ranges::Ranges;
use super::space::StateSpace;
use std::hash::Hash;

/// A space for a short script, with no `impl`: a list of starts, a closure that returns each move
/// as `(action, state)`, and a goal test. Moves cost `1_u32` until [`FnSpace::with_cost`] says more.
/// If your closure returns `(state, cost)`, use [`from_edges`].
///
/// Write the closures in place, or annotate their arguments (`|&pos: &Pos|`).
///
/// ```
/// let jumps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
/// let knight = search_core::from_fn(
///     [(0, 0)],
///     |&(x, y)| jumps.map(|(dx, dy)| ((dx, dy), (x + dx, y + dy))),
///     |&square| square == (7, 7),
/// );
/// assert_eq!(search_core::bfs(&knight).cost(), Some(6));
/// ```
pub fn from_fn<S, A, I, N, G>(
    starts: impl Starts<S>,
    successors: N,
    is_goal: G,
) -> FnSpace<S, Named<N>, G>
where
    N: Fn(&S) -> I,
    I: IntoIterator<Item: Pair<First = A, Second = S>>,
    G: Fn(&S) -> bool,
{
    let rules = Rules { starts: starts.list(), moves: Named(successors), is_goal };
    FnSpace { rules, cost: Unset, heuristic: Unset, dense: Unset, backward: Unset, leaps: Unset }
}

/// As [`from_fn`], for a closure that returns each move as `(state, cost)`. A move's cost also
/// serves as its action.
///
/// ```
/// let trip = search_core::from_edges([0], |&km| [(km + 1, 2), (km + 5, 7)], |&km| km == 11);
/// let best = search_core::dijkstra(&trip).into_solution().unwrap();
/// assert_eq!((best.cost, best.states.len()), (16, 4));
/// ```
#[expect(clippy::type_complexity, reason = "an alias cannot hold the type of a closure")]
pub fn from_edges<S, C, I, N, G>(
    starts: impl Starts<S>,
    successors: N,
    is_goal: G,
) -> FnSpace<S, Edges<N>, G, Set<impl Fn(&S, &C, &S) -> C>>
where
    C: Cost,
    N: Fn(&S) -> I,
    I: IntoIterator<Item: Pair<First = S, Second = C>>,
    G: Fn(&S) -> bool,
{
    let rules = Rules { starts: starts.list(), moves: Edges(successors), is_goal };
    FnSpace {
        rules,
        cost: Set(|_: &S, &cost: &C, _: &S| cost),
        heuristic: Unset,
        dense: Unset,
        backward: Unset,
        leaps: Unset,
    }
}

/// The space that [`from_fn`] and [`from_edges`] make. Its methods may come in any order.
pub struct FnSpace<S, M, G, K = Unset, H = Unset, D = Unset, B = Unset, L = Unset> {
    rules: Rules<S, M, G>,
    cost: K,
    heuristic: H,
    dense: D,
    backward: B,
    leaps: L,
}

struct Rules<S, M, G> {
    starts: Vec<S>,
    moves: M,
    is_goal: G,
}

impl<S, M: Moves<S>, G, K, H, D, B, L> FnSpace<S, M, G, K, H, D, B, L> {
    /// Sets [`StateSpace::cost`], and with it the cost type.
    pub fn with_cost<C: Cost, F: Fn(&S, &M::Action, &S) -> C>(
        self,
        cost: F,
    ) -> FnSpace<S, M, G, Set<F>, H, D, B, L> {
        let Self { rules, heuristic, dense, backward, leaps, .. } = self;
        FnSpace { rules, cost: Set(cost), heuristic, dense, backward, leaps }
    }

    /// Sets [`StateSpace::heuristic`]. The closure returns a cost, or an `Option` of one if it can
    /// tell a dead end.
    pub fn with_heuristic<E, F: Fn(&S) -> E>(
        self,
        heuristic: F,
    ) -> FnSpace<S, M, G, K, Set<F>, D, B, L> {
        let Self { rules, cost, dense, backward, leaps, .. } = self;
        FnSpace { rules, cost, heuristic: Set(heuristic), dense, backward, leaps }
    }

    /// Numbers the states as [`Dense::over`] does.
    #[expect(clippy::type_complexity, reason = "an alias cannot hold the type of a closure")]
    pub fn with_ranges(
        self,
        ranges: impl Ranges<S>,
    ) -> FnSpace<S, M, G, K, H, Dense<impl Fn(&S) -> usize>, B, L> {
        let Dense { count, number } = Dense::over(ranges);
        self.with_dense(count, number)
    }

    /// Numbers the states as [`Dense::by_parts`] does.
    #[expect(clippy::type_complexity, reason = "an alias cannot hold the type of a closure")]
    pub fn with_parts<T>(
        self,
        ranges: impl Ranges<T>,
        parts: impl Fn(&S) -> T,
    ) -> FnSpace<S, M, G, K, H, Dense<impl Fn(&S) -> usize>, B, L> {
        let Dense { count, number } = Dense::by_parts(ranges, parts);
        self.with_dense(count, number)
    }

    /// Sets [`StateSpace::dense`] to a numbering of your own.
    pub fn with_dense<F: Fn(&S) -> usize>(
        self,
        count: usize,
        number: F,
    ) -> FnSpace<S, M, G, K, H, Dense<F>, B, L> {
        let Self { rules, cost, heuristic, backward, leaps, .. } = self;
        FnSpace { rules, cost, heuristic, dense: Dense { count, number }, backward, leaps }
    }

    /// Lists the goals, and says that every move can be undone at the same cost, as
    /// [`undoing`](crate::undoing) does.
    pub fn with_undoing(self, goals: impl Starts<S>) -> FnSpace<S, M, G, K, H, D, Undo<S>, L> {
        let Self { rules, cost, heuristic, dense, leaps, .. } = self;
        FnSpace { rules, cost, heuristic, dense, backward: Undo(goals.list()), leaps }
    }

    /// Sets [`StateSpace::backward`]. [`from_predecessors`](crate::from_predecessors) makes a
    /// suitable value.
    pub fn with_backward<C: Cost, R: Backward<S, C>>(
        self,
        backward: R,
    ) -> FnSpace<S, M, G, K, H, D, Set<R>, L> {
        let Self { rules, cost, heuristic, dense, leaps, .. } = self;
        FnSpace { rules, cost, heuristic, dense, backward: Set(backward), leaps }
    }

    /// Sets [`StateSpace::leaps`]. [`from_leaps`](crate::from_leaps) makes a suitable value.
    pub fn with_leaps<C, P: Leaps<S, C>>(self, leaps: P) -> FnSpace<S, M, G, K, H, D, B, Set<P>> {
        let Self { rules, cost, heuristic, dense, backward, .. } = self;
        FnSpace { rules, cost, heuristic, dense, backward, leaps: Set(leaps) }
    }
}

impl<S, M, G, K, H, D, B, L, C> StateSpace for FnSpace<S, M, G, K, H, D, B, L>
where
    S: Clone + Eq + Hash,
    M: Moves<S, Action: Clone>,
    G: Fn(&S) -> bool,
    K: Pricing<S, M::Action, Cost = C>,
    H: Guide<S, C>,
    D: Numbering<S>,
    B: Reversal<S, C>,
    L: Shortcuts<S, C>,
    C: Cost,
{
    type State = S;
    type Action = M::Action;
    type Cost = C;

    fn starts(&self) -> impl IntoIterator<Item = S> {
        self.rules.starts.iter().cloned()
    }
    #[inline]
    fn successors(&self, state: &S, emit: impl FnMut(M::Action, S)) {
        self.rules.moves.emit(state, emit);
    }
    fn is_goal(&self, state: &S) -> bool {
        (self.rules.is_goal)(state)
    }
    fn cost(&self, from: &S, action: &M::Action, to: &S) -> C {
        self.cost.price(from, action, to)
    }
    fn cheapest_move(&self) -> C {
        self.cost.flat_price().unwrap_or(C::ZERO)
    }
    fn heuristic(&self, state: &S) -> Option<C> {
        self.heuristic.estimate(state)
    }
    fn dense(&self) -> Option<Dense<impl Fn(&S) -> usize>> {
        self.dense.get()
    }
    fn backward(&self) -> Option<impl Backward<S, C>> {
        self.backward.get(self)
    }
    fn leaps(&self) -> Option<impl Leaps<S, C>> {
        self.leaps.get()
    }
}
