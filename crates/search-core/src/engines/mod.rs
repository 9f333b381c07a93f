//! One file for each strategy, and the two loops that four of them share.
//!
//! A strategy is a `run` function that leaves its solution in the [`Search`](crate::search::Search),
//! and an entry in the list in `strategy.rs`.

pub(crate) mod astar;
pub(crate) mod bfs;
pub(crate) mod dfs;
pub(crate) mod dijkstra;
pub(crate) mod idastar;

pub(crate) mod best_first;
pub(crate) mod depth_first;
mod filter;

/// The heuristic that knows nothing.
pub(crate) fn blind<State, C: crate::Cost>(_: &State) -> Option<C> {
    Some(C::ZERO)
}
