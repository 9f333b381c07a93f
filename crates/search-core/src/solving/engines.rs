//! The engine behind each strategy.

use super::plan::{Beams, BestFirsts, Bidirectionals, BreadthFirsts, DepthFirsts, Hasties, Twins};
use super::run::{Steps, open};
use super::settings::Settings;
use super::strategy::Strategy;
use super::unfolding::Unfolding;
use crate::engines::Bounded;
use crate::engines::order::{Greedy, Weighted};
use crate::engines::table::Table;
use crate::engines::task::Blind;
use crate::engines::watcher::Watcher;
use crate::limits::Budget;
use crate::model::cost::Cost;
use crate::model::leaping::Leaping;
use crate::model::leaps::Leaps;
use crate::model::space::StateSpace;
use crate::model::total::Packed;
use crate::stores::{Frontier, Hashed, Id};
use std::hash::Hash;

/// Every engine. One takes no memory from the heap until it is used.
pub(crate) struct Engines<S: Eq + Hash, C: Cost> {
    breadth_first: BreadthFirsts<S, C::Total, false>,
    strict: BreadthFirsts<S, C::Total, true>,
    bounded: Twins<Bounded<S, C::Total>, Bounded<S, C::Total>>,
    pub best_first: BestFirsts<S, C::Total>,
    deepening: DepthFirsts<S, C::Total, true>,
    branch_and_bound: DepthFirsts<S, C::Total, false>,
    bidirectional: Bidirectionals<S, C::Total>,
    weighted: Hasties<S, C::Total, Weighted>,
    greedy: Hasties<S, C::Total, Greedy>,
    beam: Beams<S, C::Total>,
    pub tools: Tools<S, C::Total>,
}

/// The store and the frontier on which a user's own strategy runs. The solver keeps them for reuse.
pub(crate) struct Tools<S: Eq + Hash, T: Packed> {
    pub table: Table<S, T, Hashed<S, T>>,
    /// Each entry holds a state's id, and its cost plus heuristic.
    pub frontier: Frontier<(Id, T), T>,
}

impl<S: Eq + Hash, C: Cost> Default for Engines<S, C> {
    fn default() -> Self {
        Self {
            breadth_first: Twins::default(),
            strict: Twins::default(),
            bounded: Twins::default(),
            best_first: Twins::default(),
            deepening: Twins::default(),
            branch_and_bound: Twins::default(),
            bidirectional: Twins::default(),
            weighted: Twins::default(),
            greedy: Twins::default(),
            beam: Twins::default(),
            tools: Tools { table: Table::default(), frontier: Frontier::default() },
        }
    }
}

impl Strategy {
    /// Readies this strategy's engine, on the space's leaps if it is given them and can use them.
    pub(crate) fn open<'a, S: StateSpace, L: Leaps<S::State, S::Cost>>(
        self,
        (space, leaping): (&'a S, Option<&'a Leaping<'a, S, L>>),
        budget: &'a Budget<'a>,
        settings: Settings<S::Cost>,
        engines: &'a mut Engines<S::State, S::Cost>,
        heuristic: impl Fn(&S::State) -> Option<S::Cost> + 'a,
        watcher: impl Watcher<S> + Watcher<Leaping<'a, S, L>> + 'a,
    ) -> Box<dyn Steps<S> + 'a> {
        let settings = match self {
            Self::Weighted(weight) => Settings { weight, ..settings },
            Self::Beam(width) => Settings { width: Some(width), ..settings },
            _ => settings,
        };
        macro_rules! run {
            ($engines:ident, $heuristic:expr) => {
                Box::new(open(space, budget, settings, &mut engines.$engines, $heuristic, watcher))
            };
        }
        if const { L::EXISTS }
            && let Some(leaping) = leaping
        {
            macro_rules! leap {
                ($engines:ident, $heuristic:expr) => {{
                    let run =
                        open(leaping, budget, settings, &mut engines.$engines, $heuristic, watcher);
                    return Box::new(Unfolding { leaping, run });
                }};
            }
            match self {
                Self::Dijkstra => leap!(best_first, Blind),
                Self::AStar => leap!(best_first, heuristic),
                Self::IdaStar => leap!(deepening, heuristic),
                Self::Dfs => leap!(branch_and_bound, heuristic),
                _ => {}
            }
        }
        let (is_unbounded, is_strict) = (settings.bound.is_none(), settings.least_cost_only);
        match self {
            Self::Bfs if is_unbounded && is_strict => run!(strict, Blind),
            Self::Bfs if is_unbounded => run!(breadth_first, Blind),
            // Under a bound, only Dijkstra's order proves that a solution is the cheapest.
            Self::Bfs if !is_strict => run!(bounded, Blind),
            Self::Weighted(_) if settings.use_heuristic && settings.is_weighted() => {
                run!(weighted, heuristic)
            }
            Self::AStar | Self::Weighted(_) if settings.use_heuristic => {
                run!(best_first, heuristic)
            }
            Self::Bfs | Self::Dijkstra | Self::AStar | Self::Weighted(_) => run!(best_first, Blind),
            Self::IdaStar => run!(deepening, heuristic),
            Self::Dfs => run!(branch_and_bound, heuristic),
            Self::Bidirectional => run!(bidirectional, Blind),
            Self::Greedy => run!(greedy, heuristic),
            Self::Beam(_) | Self::Anytime => run!(beam, heuristic),
        }
    }
}
