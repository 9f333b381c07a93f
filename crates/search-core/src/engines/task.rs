//! What an engine is handed beside the space: its settings, heuristic, numbering and counters.

use super::tally::Tally;
use super::watcher::Watcher;
use crate::model::backward::Backward;
use crate::model::cost::Cost;
use crate::model::space::{Duplicates, StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::stores::{Keys, Layout};

/// Everything that belongs to one search, as opposed to the engine's reusable memory.
pub(crate) struct Task<S: StateSpace, K: Kit<S>> {
    pub heuristic: K::Heuristic,
    pub number: Option<K::Number>,
    pub backward: Option<K::Backward>,
    pub watcher: K::Watcher,
    /// The weight of weighted A*.
    pub weight: f64,
    /// The width of a beam. With none, beams widen until the best solution is proved.
    pub width: Option<usize>,
    /// The count of the dense numbering.
    pub count: usize,
    pub duplicates: Duplicates,
    /// Whether the heuristics of the backward moves may be used.
    pub has_heuristic: bool,
    /// Whether a solution may come without its path.
    pub is_cost_enough: bool,
    pub tally: Tally<TotalOf<S>>,
}

/// The types of a task's heuristic, numbering, backward moves and watcher, under one name to keep
/// signatures short.
pub(crate) trait Kit<S: StateSpace> {
    type Heuristic: Heuristic<S>;
    type Number: Fn(&S::State) -> usize;
    type Backward: Backward<S::State, S::Cost>;
    type Watcher: Watcher<S>;
}

impl<S: StateSpace, H, N, B, W> Kit<S> for (H, N, B, W)
where
    H: Heuristic<S>,
    N: Fn(&S::State) -> usize,
    B: Backward<S::State, S::Cost>,
    W: Watcher<S>,
{
    type Heuristic = H;
    type Number = N;
    type Backward = B;
    type Watcher = W;
}

impl<S: StateSpace, H, N, B, W> Task<S, (H, N, B, W)>
where
    (H, N, B, W): Kit<S, Heuristic = H, Number = N, Backward = B, Watcher = W>,
{
    /// A task with no bound and no pause.
    pub fn new(
        heuristic: H,
        number: Option<N>,
        backward: Option<B>,
        watcher: W,
        duplicates: Duplicates,
    ) -> Self {
        Self {
            heuristic,
            number,
            backward,
            watcher,
            weight: 1.0,
            width: None,
            count: 0,
            duplicates,
            has_heuristic: false,
            is_cost_enough: false,
            tally: Tally::new(None, usize::MAX),
        }
    }
}

impl<S: StateSpace, K: Kit<S>> Task<S, K> {
    pub fn keys<'a>(&'a self, space: &'a S) -> KeysOf<'a, S, K::Number> {
        KeysOf(space, self.number.as_ref())
    }

    /// Whether there is a heuristic each way, and costs that can be subtracted, as BAE* needs.
    pub fn is_guided_both_ways(&self) -> bool {
        let zero = TotalOf::<S>::NONE;
        self.has_heuristic
            && self.backward.as_ref().is_some_and(Backward::is_guided)
            && zero.minus(zero).is_some()
    }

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
    #[inline(always)]
    fn estimate(&self, state: &S::State) -> Option<S::Cost> {
        self(state)
    }
}

/// The heuristic that is zero everywhere. Its type lets an engine compile out the work of
/// estimating.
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
