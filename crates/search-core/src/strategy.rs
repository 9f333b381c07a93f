//! The list of strategies. Commands, comparisons and conformance tests all read it.

use crate::memory::Memory;
use crate::search::{Observer, Search};
use crate::{StateSpace, Stop, engines};
use std::fmt;

macro_rules! strategies {
    ($($variant:ident: $engine:ident, heuristic: $heuristic:literal, least_cost: $least:literal;)*) => {
        /// A way to search.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Strategy {
            $(#[doc = concat!("See [`", stringify!($engine), "`](crate::", stringify!($engine), ").")]
            $variant,)*
        }

        impl Strategy {
            /// Every strategy.
            pub const ALL: &[Strategy] = &[$(Strategy::$variant),*];

            /// Its name, in lower case.
            pub fn name(self) -> &'static str {
                match self { $(Strategy::$variant => stringify!($engine),)* }
            }

            /// Whether it consults the heuristic.
            pub fn uses_heuristic(self) -> bool {
                match self { $(Strategy::$variant => $heuristic,)* }
            }

            /// Whether it minimises cost. If not, it minimises the number of moves.
            pub fn finds_least_cost(self) -> bool {
                match self { $(Strategy::$variant => $least,)* }
            }

            pub(crate) fn run<S: StateSpace>(
                self,
                search: &mut Search<S, impl Observer<S>>,
                memory: &mut Memory<S::State, S::Cost>,
            ) -> Result<(), Stop> {
                match self { $(Strategy::$variant => engines::$engine::run(search, memory),)* }
            }
        }
    };
}

strategies! {
    Dfs: dfs, heuristic: true, least_cost: true;
    Bfs: bfs, heuristic: false, least_cost: false;
    Dijkstra: dijkstra, heuristic: false, least_cost: true;
    AStar: astar, heuristic: true, least_cost: true;
    IdaStar: idastar, heuristic: true, least_cost: true;
}

impl Strategy {
    /// Its name in a comparison: as in `astar:no-heuristic` if it is denied a heuristic it would use.
    pub fn label(self, heuristic: bool) -> String {
        format!("{self}{}", if self.uses_heuristic() && !heuristic { ":no-heuristic" } else { "" })
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
