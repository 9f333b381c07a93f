//! Where an engine keeps the states that it has reached, and those that wait to be expanded.
//!
//! A *store* gives each state an [`Id`], and keeps a [`Record`] of the best known way to it. There
//! are two: [`Hashed`] for any states, and [`Array`] for those that have a dense numbering. Neither
//! keeps actions: a path is rebuilt by following parents and playing the moves again.
//!
//! A successor that has just been generated is an [`Arrival`]. To *admit* it is to look it up in
//! the store, where a closure of the engine's, the *judge*, updates its record and says whether to
//! queue it. Arrivals are usually admitted in batches. A small array can also admit them one at a
//! time, through a [`Door`].

mod array;
mod frontier;
mod hashed;
mod index;
mod push;
mod words;

pub(crate) use array::Array;
pub(crate) use frontier::{Entry, Frontier, Ties};
pub(crate) use hashed::Hashed;
pub(crate) use push::Push;
pub(crate) use words::Words;

use crate::limits::Stop;
use crate::model::total::Packed;
use std::hint::select_unpredictable;

pub(crate) type Id = u32;

/// Ids stay below this, so that a parent's id and one flag fit in the 32 bits of a [`Record`]'s
/// link.
pub(crate) const MAX_IDS: usize = (1 << 31) - 4;

/// The parent of a start.
pub(crate) const NO_PARENT: Id = Id::MAX;

/// A state that has been generated, and has yet to be looked up.
pub(crate) struct Arrival<S, T> {
    pub state: S,
    pub cost: T,
    pub parent: Id,
}

/// A state that has been looked up, as a queue holds it.
pub(crate) struct Handle<K> {
    pub id: Id,
    pub kept: K,
}

/// The best known way to a state: its cost, its parent, and whether it has been expanded.
#[derive(Clone, Copy)]
pub(crate) struct Record<T> {
    pub cost: T,
    /// The parent and the expanded flag, packed into one word: `base + 2 * (parent + 1)`, plus one
    /// once the state has been expanded at this cost.
    link: u32,
    /// The least link that the present search can write. Any lower link is zero or was left by an
    /// earlier search, and means that the state has not been reached. So an array is emptied by
    /// raising its base, without touching its slots.
    base: u32,
}

/// The base of a new store. It is above zero so that zeroed memory reads as unreached, and even so
/// that the lowest bit of a link is the expanded flag.
const FIRST_BASE: u32 = 2;

impl<T: Copy> Record<T> {
    #[inline]
    pub fn is_new(&self) -> bool {
        self.link < self.base
    }

    #[inline]
    pub fn is_expanded(&self) -> bool {
        !self.is_new() & (self.link % 2 == 1)
    }

    #[inline]
    pub fn parent(&self) -> Id {
        (self.link.wrapping_sub(self.base) / 2).wrapping_sub(1)
    }

    /// Records another way to the state if `better`, without branching on that.
    #[inline]
    pub fn set_if(&mut self, better: bool, cost: T, parent: Id) {
        self.cost = select_unpredictable(better, cost, self.cost);
        self.link = select_unpredictable(better, self.base + 2 * parent.wrapping_add(1), self.link);
    }

    /// As [`set_if`](Self::set_if), but a state that has been expanded stays marked so.
    #[inline]
    pub fn reroute_if(&mut self, better: bool, cost: T, parent: Id) {
        let was_expanded = self.is_expanded();
        self.set_if(better, cost, parent);
        self.link |= u32::from(was_expanded);
    }
}

/// What a store must know about states.
pub(crate) trait Keys<S> {
    /// The state's dense number. Only an array asks.
    fn number(&self, state: &S) -> usize;
    fn heap_bytes(&self, state: &S) -> usize;
}

/// How to ready a store for a search.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    /// The count of the dense numbering, for an array.
    pub count: usize,
    /// Whether a hashed store should notice duplicates.
    pub indexed: bool,
}

/// The memory that an engine holds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bytes {
    /// In its own tables and vectors, by their length and not their capacity, so that a reused
    /// engine is charged as a fresh one is.
    pub tables: usize,
    /// In the heap blocks that its states own.
    pub owned: usize,
}

pub(crate) trait Store<S, T: Packed>: Default {
    /// What a queue must keep beside an id to get its state back: the state itself, or nothing.
    type Kept;
    /// Whether ids are dense numbers, as they are in an array.
    const NUMBERED: bool;

    /// The memory that opening it takes, for a numbering of `count`.
    fn bytes_at_once(_count: usize) -> usize {
        0
    }

    /// Forgets the last search.
    fn open(&mut self, layout: Layout) -> Result<(), Stop>;

    /// Empties `arrivals`, showing `judge` the record and the id of each state, and the cost and the
    /// parent with which it arrived. Those that `judge` accepts are added to `accepted`.
    ///
    /// States are looked up many at a time so that their cache misses overlap.
    fn admit(
        &mut self,
        arrivals: &mut Vec<Arrival<S, T>>,
        keys: &impl Keys<S>,
        accepted: &mut Vec<Entry<Handle<Self::Kept>, T>>,
        judge: impl FnMut(&mut Record<T>, Id, T, Id) -> bool,
    ) -> Result<(), Stop>;

    /// Whether it is so small that a state is best admitted at once, through its [`Door`].
    fn has_door(&self) -> bool {
        false
    }

    /// Borrows it for a run of expansions, as two views that can be used at the same time.
    fn parts(&mut self) -> (impl Marks<S, T, Self::Kept>, impl Door<S, T, Self::Kept>);

    fn state<'a>(&'a self, handle: &'a Handle<Self::Kept>) -> &'a S;
    fn record(&self, id: Id) -> Record<T>;

    /// The id of any state, if the store has a record for it.
    fn find(&self, state: &S, keys: &impl Keys<S>) -> Option<Id>;
    fn is(&self, id: Id, state: &S, keys: &impl Keys<S>) -> bool;
    /// One more than the largest id.
    fn ids(&self) -> usize;
    /// Its memory, including what the states in `handles` queued handles own.
    fn bytes(&self, handles: usize) -> Bytes;

    /// The ids on the way to `end`, from `end` back to a start.
    fn ancestry(&self, end: Id) -> impl Iterator<Item = Id> {
        let parent =
            |&id: &Id| Some(self.record(id).parent()).filter(|&parent| parent != NO_PARENT);
        std::iter::successors(Some(end), parent)
    }
}

/// The view of a store through which an engine reads a queued state, and marks it as expanded.
pub(crate) trait Marks<S, T, K> {
    fn state<'a>(&'a self, handle: &'a Handle<K>) -> &'a S;
    /// Marks a state as expanded, or not, if `cost` is still its best, and says whether it is.
    fn mark(&mut self, id: Id, cost: T, is_expanded: bool) -> bool;
    /// Starts to load into the cache the record of a state that will soon be expanded.
    fn prefetch(&self, id: Id);
}

/// The view of a store that admits one state at once, as [`Store::admit`] does a batch. Use it only
/// if [`Store::has_door`] says so.
pub(crate) trait Door<S, T, K>: Copy {
    /// Gives the state's handle, and what `judge` said of its record and id.
    fn admit(
        self,
        state: S,
        keys: &impl Keys<S>,
        judge: impl FnOnce(&mut Record<T>, Id) -> bool,
    ) -> (Handle<K>, bool);
}
