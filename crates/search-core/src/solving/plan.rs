//! The one place that chooses a store.

use crate::engines::{Beam, BestFirst, Bidirectional, BreadthFirst, DepthFirst, Hasty};
use crate::model::total::Unpriced;
use crate::stores::{Array, Hashed, MAX_IDS};

/// The same engine twice: once with a hashed store, and once with an array.
#[derive(Default)]
pub(crate) struct Twins<H, N> {
    pub hashed: H,
    pub numbered: N,
}

pub(crate) type BreadthFirsts<S, T, const STRICT: bool> = Twins<
    BreadthFirst<S, T, Hashed<S, Unpriced>, STRICT>,
    BreadthFirst<S, T, Array<Unpriced>, STRICT>,
>;
pub(crate) type BestFirsts<S, T> = Twins<BestFirst<S, T, Hashed<S, T>>, BestFirst<S, T, Array<T>>>;
pub(crate) type DepthFirsts<S, T, const DEEPENING: bool> =
    Twins<DepthFirst<S, T, Hashed<S, T>, DEEPENING>, DepthFirst<S, T, Array<T>, DEEPENING>>;
pub(crate) type Hasties<S, T, O> = Twins<Hasty<S, T, Hashed<S, T>, O>, Hasty<S, T, Array<T>, O>>;
pub(crate) type Bidirectionals<S, T> =
    Twins<Bidirectional<S, T, Hashed<S, T>>, Bidirectional<S, T, Array<T>>>;
pub(crate) type Beams<S, T> = Twins<Beam<S, T>, Beam<S, T>>;

/// The store that a search is trying. When memory runs out, the search starts over under the next
/// plan, and makes the same expansions there. No plan depends on the memory limit, so a higher limit
/// never loses an answer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Plan {
    /// Hashing, until so many states are reached: a search that ends by then would barely touch an
    /// array, which takes time and memory in proportion to its whole length.
    Trial(u64),
    Array,
    Hashed,
}

impl Plan {
    /// The first plan for a numbering of `count`, if there is one. An array of a few megabytes soon
    /// repays the time to make it. `is_frugal` says to put it off all the same, because many
    /// searches would each hold one, or because few states will be reached.
    #[inline]
    pub fn first(count: Option<usize>, is_frugal: bool) -> Self {
        match count {
            Some(..=0x4000) => Plan::Array,
            Some(..=0x4_0000) if !is_frugal => Plan::Array,
            Some(..=0x40_0000) if !is_frugal => Plan::Trial(1000),
            Some(count @ ..MAX_IDS) => Plan::Trial(count as u64 / 32),
            _ => Plan::Hashed,
        }
    }

    #[inline]
    pub fn next(self) -> Option<Self> {
        match self {
            Plan::Trial(_) => Some(Plan::Array),
            Plan::Array => Some(Plan::Hashed),
            Plan::Hashed => None,
        }
    }
}
