//! The search loops. Each is a struct that advances by some expansions, and can then be left and
//! resumed. None reads the clock or charges memory: whoever drives it does that between steps.
//!
//! A struct holds only memory, so it serves one search after another. All that belongs to one
//! search is in the [`Task`].
//!
//! The engines share some terms. `g` is the cost of the path to a state, `h` is the heuristic's
//! estimate of the rest, and `f` is their sum. Successors are *in hand* from when they are
//! generated until their batch is queued. A queued entry is *overtaken* once a cheaper way to its
//! state has been found, and is skipped when its turn comes. [`crate::stores`] explains arrivals,
//! admitting and doors.

mod beam;
mod best_first;
pub(crate) mod bidirectional;
mod bounded;
mod breadth_first;
mod depth_first;
mod hasty;
pub(crate) mod order;
pub(crate) mod outcome;
pub(crate) mod replay;
pub(crate) mod table;
pub(crate) mod tally;
pub(crate) mod task;
pub(crate) mod watcher;

pub(crate) use beam::Beam;
pub(crate) use best_first::BestFirst;
pub(crate) use bidirectional::Bidirectional;
pub(crate) use bounded::Bounded;
pub(crate) use breadth_first::BreadthFirst;
pub(crate) use depth_first::{Branch, DepthFirst, Trunk};
pub(crate) use hasty::Hasty;

use crate::limits::{Budget, Stop};
use crate::model::space::{Duplicates, StateSpace, TotalOf};
use crate::model::total::Packed;
use crate::stores::{Bytes, Id};
use outcome::SolutionOf;
use task::{Kit, Task};

/// Successors are looked up once this many are in hand.
const BATCH: usize = 64;

/// The size of a batch for a search with a heuristic. Such a search should follow a promising
/// successor at once, which a batch delays. So the size starts at one, and grows by one for each
/// 256 expansions, up to [`BATCH`].
#[inline]
fn earned_batch(expanded: u64) -> usize {
    (expanded / 256).clamp(1, BATCH as u64) as usize
}

/// Why [`Engine::advance`] returned.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Step {
    /// It has made all the expansions that it was allowed, and wants to make another.
    Paused,
    Ended,
}

/// A search loop that can be paused and resumed.
pub(crate) trait Engine<S: StateSpace>: Default {
    const GOES_BACKWARD: bool = false;

    /// Whether it would keep a table under this rule, and could keep it in an array.
    fn can_use_array(duplicates: Duplicates) -> bool {
        duplicates != Duplicates::Ignore
    }

    /// The memory that its store takes at once for a numbering of `count`.
    fn array_bytes(_count: usize) -> usize {
        0
    }

    /// Forgets the last search, and takes up the starts.
    fn start(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<(), Stop>;

    /// Searches until it ends, or [`Tally::may_expand`](tally::Tally::may_expand) says no. Where it
    /// pauses makes no difference to what it does.
    fn advance<K: Kit<S>>(&mut self, space: &S, task: &mut Task<S, K>) -> Result<Step, Stop>;

    /// The best solution that it has found.
    fn solution(
        &self,
        space: &S,
        task: &Task<S, impl Kit<S>>,
        budget: &Budget,
    ) -> Result<Option<SolutionOf<S>>, Stop>;

    /// The way to a state that was shown to the watcher with this id.
    fn path_to(
        &self,
        space: &S,
        task: &Task<S, impl Kit<S>>,
        id: Id,
    ) -> Result<SolutionOf<S>, Stop>;

    /// A cost that no solution is below, unless it has been found or is beyond the bound. It is
    /// asked for only between steps, and may take as long as a look at every waiting state. An
    /// engine that knows it as it goes tells [`Tally::prove`](tally::Tally::prove) instead.
    fn lower_bound(&self) -> TotalOf<S> {
        Packed::NONE
    }

    fn bytes(&self) -> Bytes;

    /// The most states that have waited at once.
    fn peak_frontier(&self) -> usize;
}
