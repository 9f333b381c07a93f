//! The list of strategies, and the engine behind each. Commands, comparisons and conformance tests
//! all read it.

use super::plan::{BestFirsts, BreadthFirsts, DepthFirsts, Twins};
use super::run::{Settings, Steps, open, prepare};
use crate::engines::Bounded;
use crate::engines::task::{Blind, Watcher};
use crate::limits::{Budget, Stop};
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

    /// Whether it minimises cost. If not, it minimises the number of moves.
    #[inline]
    pub fn finds_least_cost(self) -> bool {
        self != Self::Bfs
    }

    /// Its name in a comparison: as in `astar:no-heuristic` if it is denied a heuristic it would use.
    pub fn label(self, heuristic: bool) -> String {
        format!("{self}{}", if self.uses_heuristic() && !heuristic { ":no-heuristic" } else { "" })
    }

    /// Prepares the heuristic if need be, and readies this strategy's engine.
    pub(crate) fn open<'a, S: StateSpace>(
        self,
        space: &'a S,
        budget: &'a Budget<'a>,
        settings: Settings<S::Cost>,
        engines: &'a mut Engines<S::State, S::Cost>,
        watcher: impl Watcher<S> + 'a,
    ) -> Result<Box<dyn Steps<S> + 'a>, Stop> {
        macro_rules! run {
            ($engines:ident, $heuristic:expr) => {
                Box::new(open(space, budget, settings, &mut engines.$engines, $heuristic, watcher))
            };
        }
        let heuristic = || prepare(space, budget, settings.use_heuristic);
        let (is_unbounded, is_strict) = (settings.bound.is_none(), settings.least_cost_only);
        Ok(match self {
            Self::Bfs if is_unbounded && is_strict => run!(strict, Blind),
            Self::Bfs if is_unbounded => run!(breadth_first, Blind),
            // Under a bound, only Dijkstra's order proves that a solution is the cheapest.
            Self::Bfs if !is_strict => run!(bounded, Blind),
            Self::AStar if settings.use_heuristic => run!(best_first, heuristic()?),
            Self::Bfs | Self::Dijkstra | Self::AStar => run!(best_first, Blind),
            Self::IdaStar => run!(deepening, heuristic()?),
            Self::Dfs => run!(branch_and_bound, heuristic()?),
        })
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
