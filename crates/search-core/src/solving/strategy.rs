//! The list of strategies, and the engine behind each. Commands, comparisons and conformance tests
//! all read it.

use super::plan::{BestFirsts, BreadthFirsts, DepthFirsts, Twins};
use super::run::{Steps, open};
use super::settings::Settings;
use crate::engines::Bounded;
use crate::engines::task::{Blind, Heuristic};
use crate::engines::watcher::Watcher;
use crate::limits::Budget;
use crate::model::cost::Cost;
use crate::model::space::StateSpace;
use std::fmt;
use std::hash::Hash;

/// A way to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// See [`dfs`](crate::dfs).
    Dfs,
    /// See [`bfs`](crate::bfs).
    Bfs,
    /// See [`dijkstra`](crate::dijkstra).
    Dijkstra,
    /// See [`astar`](crate::astar).
    AStar,
    /// See [`idastar`](crate::idastar).
    IdaStar,
}

/// What a strategy promises of the solution in a [`Verdict::Solved`](crate::Verdict::Solved), if the
/// heuristic never overestimates.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Guarantee {
    /// None costs less.
    LeastCost,
    /// None has fewer moves.
    FewestMoves,
    /// It costs at most this many times the least.
    WithinFactor(f64),
    /// It is a solution, at the cost stated.
    AnySolution,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Strategy] =
        &[Self::Dfs, Self::Bfs, Self::Dijkstra, Self::AStar, Self::IdaStar];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dfs => "dfs",
            Self::Bfs => "bfs",
            Self::Dijkstra => "dijkstra",
            Self::AStar => "astar",
            Self::IdaStar => "idastar",
        }
    }

    /// Whether it consults the heuristic.
    #[inline]
    pub fn uses_heuristic(self) -> bool {
        !matches!(self, Self::Bfs | Self::Dijkstra)
    }

    pub(crate) fn consults_heuristic<S: StateSpace>(self) -> bool {
        self.uses_heuristic()
    }

    /// What it promises of a solution.
    #[inline]
    pub fn guarantee(self) -> Guarantee {
        if self == Self::Bfs { Guarantee::FewestMoves } else { Guarantee::LeastCost }
    }

    /// Its name in a comparison: as in `astar:no-heuristic` if it is denied a heuristic it would use.
    pub fn label(self, heuristic: bool) -> String {
        format!("{self}{}", if self.uses_heuristic() && !heuristic { ":no-heuristic" } else { "" })
    }

    /// Readies this strategy's engine.
    pub(crate) fn open<'a, S: StateSpace>(
        self,
        space: &'a S,
        budget: &'a Budget<'a>,
        settings: Settings<S::Cost>,
        engines: &'a mut Engines<S::State, S::Cost>,
        heuristic: impl Heuristic<S> + 'a,
        watcher: impl Watcher<S> + 'a,
    ) -> Box<dyn Steps<S> + 'a> {
        macro_rules! run {
            ($engines:ident, $heuristic:expr) => {
                Box::new(open(space, budget, settings, &mut engines.$engines, $heuristic, watcher))
            };
        }
        let (is_unbounded, is_strict) = (settings.bound.is_none(), settings.least_cost_only);
        match self {
            Self::Bfs if is_unbounded && is_strict => run!(strict, Blind),
            Self::Bfs if is_unbounded => run!(breadth_first, Blind),
            // Under a bound, only Dijkstra's order proves that a solution is the cheapest.
            Self::Bfs if !is_strict => run!(bounded, Blind),
            Self::AStar if settings.use_heuristic => run!(best_first, heuristic),
            Self::Bfs | Self::Dijkstra | Self::AStar => run!(best_first, Blind),
            Self::IdaStar => run!(deepening, heuristic),
            Self::Dfs => run!(branch_and_bound, heuristic),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

/// Every engine. One takes no memory from the heap until it is used.
pub(crate) struct Engines<S: Eq + Hash, C: Cost> {
    breadth_first: BreadthFirsts<S, C::Total, false>,
    strict: BreadthFirsts<S, C::Total, true>,
    bounded: Twins<Bounded<S, C::Total>, Bounded<S, C::Total>>,
    pub best_first: BestFirsts<S, C::Total>,
    deepening: DepthFirsts<S, C::Total, true>,
    branch_and_bound: DepthFirsts<S, C::Total, false>,
}

impl<S: Eq + Hash, C: Cost> Default for Engines<S, C> {
    fn default() -> Self {
        let (breadth_first, strict, bounded, best_first, deepening, branch_and_bound) =
            Default::default();
        Self { breadth_first, strict, bounded, best_first, deepening, branch_and_bound }
    }
}
