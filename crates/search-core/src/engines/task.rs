//! What an engine is handed beside the space: its settings, its aids and its counters.

use super::tally::Tally;
use super::watcher::Watcher;
use crate::model::cost::Cost;
use crate::model::space::{Duplicates, StateSpace, TotalOf};
use crate::stores::{Keys, Layout};

/// One search.
pub(crate) struct Task<S: StateSpace, K: Kit<S>> {
    pub heuristic: K::Heuristic,
    pub number: Option<K::Number>,
    pub watcher: K::Watcher,
    /// The count of the dense numbering.
    pub count: usize,
    pub duplicates: Duplicates,
    /// Whether a solution may come without its path.
    pub is_cost_enough: bool,
    pub tally: Tally<TotalOf<S>>,
}

/// The types of a task's aids, named together to keep signatures short.
pub(crate) trait Kit<S: StateSpace> {
    type Heuristic: Heuristic<S>;
    type Number: Fn(&S::State) -> usize;
    type Watcher: Watcher<S>;
}

impl<S: StateSpace, H: Heuristic<S>, N: Fn(&S::State) -> usize, W: Watcher<S>> Kit<S>
    for (H, N, W)
{
    type Heuristic = H;
    type Number = N;
    type Watcher = W;
}

impl<S, H, N, W> Task<S, (H, N, W)>
where
    S: StateSpace,
    H: Heuristic<S>,
    N: Fn(&S::State) -> usize,
    W: Watcher<S>,
{
    /// A task with no bound and no pause.
    pub fn new(heuristic: H, number: Option<N>, watcher: W, duplicates: Duplicates) -> Self {
        let tally = Tally::new(None, usize::MAX);
        Self { heuristic, number, watcher, count: 0, duplicates, is_cost_enough: false, tally }
    }
}

impl<S: StateSpace, K: Kit<S>> Task<S, K> {
    pub fn layout(&self) -> Layout {
        Layout { count: self.count, indexed: self.duplicates != Duplicates::Ignore }
    }
}

/// A prepared heuristic, or [`Blind`].
pub(crate) trait Heuristic<S: StateSpace> {
    const INFORMED: bool = true;

    fn estimate(&self, state: &S::State) -> Option<S::Cost>;
}

impl<S: StateSpace, F: Fn(&S::State) -> Option<S::Cost>> Heuristic<S> for F {
    #[inline]
    fn estimate(&self, state: &S::State) -> Option<S::Cost> {
        self(state)
    }
}

pub(crate) struct Blind;

impl<S: StateSpace> Heuristic<S> for Blind {
    const INFORMED: bool = false;

    #[inline]
    fn estimate(&self, _: &S::State) -> Option<S::Cost> {
        Some(Cost::ZERO)
    }
}

/// A space and its numbering, as a store needs them.
pub(crate) struct KeysOf<'a, S, N>(pub &'a S, pub Option<&'a N>);

impl<S: StateSpace, N: Fn(&S::State) -> usize> Keys<S::State> for KeysOf<'_, S, N> {
    #[inline]
    fn number(&self, state: &S::State) -> usize {
        self.1.map_or(usize::MAX, |number| number(state))
    }
    #[inline]
    fn heap_bytes(&self, state: &S::State) -> usize {
        self.0.heap_bytes(state)
    }
}
