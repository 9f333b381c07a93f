//! State-space search. Describe a puzzle once, as a [`StateSpace`], and solve it with any strategy.
//!
//! ```
//! use search_core::StateSpace;
//!
//! /// Reach a number from 1 by doubling and adding one.
//! struct Reach(u32);
//!
//! impl StateSpace for Reach {
//!     type State = u32;
//!     type Action = &'static str;
//!     type Cost = u32;
//!
//!     fn starts(&self) -> impl IntoIterator<Item = u32> {
//!         [1]
//!     }
//!     fn successors(&self, &n: &u32, mut emit: impl FnMut(&'static str, u32)) {
//!         if n < self.0 {
//!             emit("double", n * 2);
//!             emit("add one", n + 1);
//!         }
//!     }
//!     fn is_goal(&self, &n: &u32) -> bool {
//!         n == self.0
//!     }
//! }
//!
//! let outcome = search_core::astar(&Reach(100));
//! assert_eq!(outcome.cost(), Some(8));
//! ```
//!
//! | You want | Call |
//! | --- | --- |
//! | One best solution | [`astar`], [`dijkstra`], [`bfs`], [`idastar`], [`dfs`], [`bidirectional`] |
//! | A good solution, when the best is out of reach | [`weighted`], [`greedy`], [`beam`], [`anytime`] |
//! | A bound, limits, an observer, or memory kept between searches | [`Solver`] |
//! | The distance to every state | [`distances`] |
//! | Every best solution | [`all_optimal`] |
//! | A space without an `impl` | [`from_fn`], [`from_edges`] |
//! | The calls of the `pathfinding` crate | [`simple`] |
//! | A search that can be paused | [`Solver::start`] |
//! | Arrays in place of hashing | [`Dense::over`], [`Dense::by_parts`] |
//! | A heuristic from a smaller puzzle | [`Pattern`] |
//! | Moves that stand for several steps | [`Leaps`] |
//! | Several threads on one search | [`Solver::solve_on_threads`] |
//! | A strategy of your own | [`Algorithm`] |
//! | The mistakes in your model | [`check`] |
//! | The strategies timed side by side | [`compare::Comparison`] |
//!
//! No engine recurses, and each returns the same path and counts on every run.

// The layers, from the bottom. Each uses only those before it.
mod limits;

mod model;

mod stores;

mod engines;

mod solving;

mod custom;

mod check;
pub mod compare;
mod patterns;
mod queries;
pub mod simple;

pub use check::{Fault, FaultKind, Report, check, check_up_to};
pub use custom::{Algorithm, Node, Workbench};
pub use engines::outcome::{
    Answer, Outcome, OutcomeOf, Solution, SolutionOf, Stats, Summary, Verdict,
};
pub use limits::{Budget, Limits, Stop, Team};
pub use model::arrangements::{Permutations, SubsetsOfSize};
pub use model::backward::{Backward, from_predecessors};
pub use model::closures::{FnSpace, from_edges, from_fn};
pub use model::cost::{Cost, ExactCost};
pub use model::leaps::{Leaps, from_leaps};
pub use model::numbering::Dense;
pub use model::ranges::{Ranges, Subsets};
pub use model::space::{Duplicates, StateSpace};
pub use model::undoing::undoing;
pub use patterns::{Estimator, Pattern, PatternTable};
pub use queries::distances::{Distances, distances};
pub use queries::optimal::all_optimal;
pub use queries::solutions::{Count, OptimalSolutions};
pub use solving::calls::{
    anytime, astar, beam, bfs, bidirectional, dfs, dijkstra, greedy, idastar, weighted,
};
pub use solving::paused::Search;
pub use solving::progress::Progress;
pub use solving::solver::Solver;
pub use solving::strategy::{Guarantee, Strategy, StrategyError};
