//! A state space made of closures.

use crate::{Cost, Dense, StateSpace};
use std::hash::Hash;

/// A space for a short script, with no `impl`: the starts, a closure that returns each move as
/// `(action, state)`, and a goal test. Moves cost `1_u32` until [`FnSpace::with_cost`] says more.
///
/// Write the closures in place, or annotate their arguments (`|&pos: &Pos|`): without that, one kept
/// in a variable does not make a [`StateSpace`]. Call `with_cost` before the other `with_` methods.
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
    starts: impl IntoIterator<Item = S>,
    successors: N,
    is_goal: G,
) -> FnSpace<S, N, G, impl Fn(&S, &A, &S) -> u32>
where
    N: Fn(&S) -> I,
    I: IntoIterator<Item = (A, S)>,
    G: Fn(&S) -> bool,
{
    let rules = Rules { starts: starts.into_iter().collect(), successors, is_goal };
    FnSpace { rules, cost: |_: &S, _: &A, _: &S| 1, heuristic: None, dense: None }
}

/// The space that [`from_fn`] makes. Add costs first, then a heuristic or a numbering.
pub struct FnSpace<S, N, G, K, H = fn(&S) -> Option<u32>, D = fn(&S) -> usize> {
    rules: Rules<S, N, G>,
    cost: K,
    heuristic: Option<H>,
    dense: Option<Dense<D>>,
}

struct Rules<S, N, G> {
    starts: Vec<S>,
    successors: N,
    is_goal: G,
}

type NoHeuristic<S, C> = fn(&S) -> Option<C>;

impl<S, N, G, K> FnSpace<S, N, G, K> {
    /// Sets [`StateSpace::cost`], and with it the cost type.
    pub fn with_cost<A, I, C, F>(self, cost: F) -> FnSpace<S, N, G, F, NoHeuristic<S, C>>
    where
        N: Fn(&S) -> I,
        I: IntoIterator<Item = (A, S)>,
        F: Fn(&S, &A, &S) -> C,
    {
        FnSpace { rules: self.rules, cost, heuristic: None, dense: None }
    }
}

impl<S, N, G, K, H, D> FnSpace<S, N, G, K, H, D> {
    /// Sets [`StateSpace::heuristic`].
    pub fn with_heuristic<C, F: Fn(&S) -> Option<C>>(
        self,
        heuristic: F,
    ) -> FnSpace<S, N, G, K, F, D> {
        FnSpace {
            rules: self.rules,
            cost: self.cost,
            heuristic: Some(heuristic),
            dense: self.dense,
        }
    }

    /// Sets [`StateSpace::dense`].
    pub fn with_dense<F: Fn(&S) -> usize>(
        self,
        count: usize,
        number: F,
    ) -> FnSpace<S, N, G, K, H, F> {
        let dense = Some(Dense { count, number });
        FnSpace { rules: self.rules, cost: self.cost, heuristic: self.heuristic, dense }
    }
}

impl<S, A, C, I, N, G, K, H, D> StateSpace for FnSpace<S, N, G, K, H, D>
where
    S: Clone + Eq + Hash,
    A: Clone,
    C: Cost,
    I: IntoIterator<Item = (A, S)>,
    N: Fn(&S) -> I,
    G: Fn(&S) -> bool,
    K: Fn(&S, &A, &S) -> C,
    H: Fn(&S) -> Option<C>,
    D: Fn(&S) -> usize,
{
    type State = S;
    type Action = A;
    type Cost = C;

    fn starts(&self) -> impl IntoIterator<Item = S> {
        self.rules.starts.iter().cloned()
    }
    #[inline(always)]
    fn successors(&self, state: &S, mut emit: impl FnMut(A, S)) {
        for (action, next) in (self.rules.successors)(state) {
            emit(action, next);
        }
    }
    fn is_goal(&self, state: &S) -> bool {
        (self.rules.is_goal)(state)
    }
    fn cost(&self, from: &S, action: &A, to: &S) -> C {
        (self.cost)(from, action, to)
    }
    fn heuristic(&self, state: &S) -> Option<C> {
        self.heuristic.as_ref().map_or(Some(C::ZERO), |heuristic| heuristic(state))
    }
    fn dense(&self) -> Option<Dense<impl Fn(&S) -> usize>> {
        self.dense.as_ref().map(|dense| Dense { count: dense.count, number: &dense.number })
    }
}
