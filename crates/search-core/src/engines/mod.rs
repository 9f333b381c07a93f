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

/// A prepared heuristic, or [`Blind`].
pub(crate) trait Heuristic<State, C> {
    const INFORMED: bool = true;

    fn estimate(&self, state: &State) -> Option<C>;
}

impl<State, C, F: Fn(&State) -> Option<C>> Heuristic<State, C> for F {
    #[inline(always)]
    fn estimate(&self, state: &State) -> Option<C> {
        self(state)
    }
}

pub(crate) struct Blind;

impl<State, C: crate::Cost> Heuristic<State, C> for Blind {
    const INFORMED: bool = false;

    #[inline(always)]
    fn estimate(&self, _: &State) -> Option<C> {
        Some(C::ZERO)
    }
}
