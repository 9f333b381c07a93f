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
//! | One best solution | [`astar`], [`dijkstra`], [`bfs`], [`idastar`], [`dfs`] |
//! | A bound, limits, an observer, or memory kept between searches | [`Solver`] |
//! | The distance to every state | [`distances`] |
//! | Every best solution | [`all_optimal`] |
//! | A space without an `impl` | [`from_fn`] |
//! | The mistakes in your model | [`check`] |
//! | The strategies timed side by side | [`compare::Comparison`] |
//!
//! No engine recurses, and each returns the same path and counts on every run.

mod budget;
mod check;
mod closures;
pub mod compare;
mod cost;
mod engines;
mod frontier;
mod heap;
mod limits;
mod memory;
mod outcome;
mod push;
mod queries;
mod replay;
mod search;
mod solver;
mod space;
mod store;
mod strategy;

pub use budget::Budget;
pub use check::{Fault, FaultKind, Report, check, check_up_to};
pub use closures::{FnSpace, from_fn};
pub use cost::Cost;
pub use engines::{astar::astar, bfs::bfs, dfs::dfs, dijkstra::dijkstra, idastar::idastar};
pub use limits::{Limits, Team};
pub use outcome::{Outcome, OutcomeOf, Solution, SolutionOf, Stats, Stop, Verdict};
pub use queries::distances::{Distances, distances};
pub use queries::optimal::all_optimal;
pub use queries::solutions::{Count, OptimalSolutions};
pub use solver::Solver;
pub use space::{Dense, Duplicates, StateSpace};
pub use strategy::Strategy;
