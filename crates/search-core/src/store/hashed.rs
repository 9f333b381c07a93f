//! The stores that keep states, each once, in an arena: with a hash index, or without one.

use super::{FIRST_BASE, Id, MAX_IDS, Record, Slot, Store, decode};
use crate::push::Push;
use crate::{Budget, StateSpace, Stop};
use bytemuck::Zeroable;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};

/// Below this many states the index grows fourfold, as rebuilding costs more than its memory does.
const MANY_STATES: usize = 1 << 19;

pub(crate) struct Table<S, C> {
    nodes: Vec<(S, Slot<C>)>,
    index: HashTable<Id>,
    /// The states that the index has room for in a fresh solver, which is what a search pays for.
    room: usize,
}

impl<S, C> Default for Table<S, C> {
    fn default() -> Self {
        Self { nodes: Vec::new(), index: HashTable::new(), room: 0 }
    }
}

#[inline(always)]
fn hash(state: &impl Hash) -> u64 {
    FxBuildHasher.hash_one(state)
}

impl<S: Eq + Hash, C: Copy> Table<S, C> {
    /// Rebuilds the index from the arena, so an old and a new one never exist together.
    fn grow(&mut self, budget: &Budget) -> Result<(), Stop> {
        let room = (self.room * if self.room < MANY_STATES { 4 } else { 2 }).max(128);
        // At most half full, it has two buckets of five bytes for each state.
        budget.charge((room - self.room) * 10)?;
        if room > self.index.capacity() {
            self.index = HashTable::new();
            self.index.try_reserve(room, |_| 0).map_err(|_| Stop::Memory)?;
            for (id, (state, _)) in (0..).zip(&self.nodes) {
                self.index.insert_unique(hash(state), id, |_| unreachable!("it has room"));
            }
        }
        self.room = room;
        Ok(())
    }

    #[inline(always)]
    fn lookup(&self, hash: u64, state: &S) -> Option<Id> {
        self.index.find(hash, |&id| self.state(id) == state).copied()
    }

    #[inline(never)]
    pub(super) fn find(&self, state: &S) -> Option<Id> {
        self.lookup(hash(state), state)
    }

    #[inline(always)]
    pub(super) fn state(&self, id: Id) -> &S {
        &self.nodes[id as usize].0
    }

    #[inline(always)]
    pub(super) fn get(&self, id: Id) -> Option<Record<C>> {
        decode(&self.nodes[id as usize].1, FIRST_BASE)
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Clearing an index takes time, so one far too big for its last search is dropped.
    pub(super) fn reset(&mut self) {
        if self.room > 0 && self.index.capacity() > MANY_STATES.min(128 * self.room) * 2 {
            self.index = HashTable::new();
        }
        self.index.clear();
        self.nodes.clear();
        self.room = 0;
    }
}

pub(crate) struct Arena<'a, S: StateSpace, C, const INDEXED: bool> {
    table: &'a mut Table<S::State, C>,
    space: &'a S,
    budget: &'a Budget<'a>,
}

/// Equal states share one id.
pub(crate) type Hashed<'a, S, C> = Arena<'a, S, C, true>;
/// Every state is taken to be new.
pub(crate) type Tree<'a, S, C> = Arena<'a, S, C, false>;

impl<'a, S: StateSpace, C: Copy + Zeroable, const INDEXED: bool> Arena<'a, S, C, INDEXED> {
    pub fn new(table: &'a mut Table<S::State, C>, space: &'a S, budget: &'a Budget<'a>) -> Self {
        Self { table, space, budget }
    }

    /// Makes sure that the arena, and the index if there is one, can take another state.
    #[cold]
    #[inline(never)]
    fn make_room(table: &mut Table<S::State, C>, budget: &Budget) -> Option<()> {
        if table.nodes.len() >= MAX_IDS / 2 || table.nodes.try_reserve(32).is_err() {
            return budget.or_fail(Err(Stop::Memory));
        }
        if INDEXED && table.nodes.len() >= table.room {
            budget.or_fail(table.grow(budget))?;
        }
        Some(())
    }
}

impl<S: StateSpace, C: Copy + Zeroable, const INDEXED: bool> Store<S::State, C>
    for Arena<'_, S, C, INDEXED>
{
    type Handle = Id;
    const KEEPS_STATES: bool = true;

    #[inline(always)]
    fn intern(&mut self, state: S::State) -> Option<(Id, Id)> {
        let (id, table) = (self.table.nodes.len(), &mut *self.table);
        let hash = if INDEXED { hash(&state) } else { 0 };
        if INDEXED && let Some(id) = table.lookup(hash, &state) {
            return Some((id, id));
        }
        if id >= if INDEXED { table.room } else { MAX_IDS / 2 } || id == table.nodes.capacity() {
            Self::make_room(table, self.budget)?;
        }
        if INDEXED {
            table.index.insert_unique(hash, id as Id, |_| unreachable!("it has room"));
        }
        let owned = self.space.heap_bytes(&state);
        table.nodes.push_or_fail((state, Zeroable::zeroed()), self.budget);
        if owned > 0 {
            self.budget.or_fail(self.budget.charge(owned));
        }
        Some((id as Id, id as Id))
    }
    #[inline(always)]
    fn bytes(&self) -> usize {
        size_of_val(&self.table.nodes[..])
    }
    #[inline(always)]
    fn id(&self, &id: &Id) -> Id {
        id
    }
    #[inline(always)]
    fn peek<'a>(&'a self, &id: &'a Id) -> &'a S::State {
        self.table.state(id)
    }
    #[inline(always)]
    fn state(&self, id: Id) -> S::State {
        self.table.state(id).clone()
    }
    #[inline(always)]
    fn slot(&mut self, id: Id) -> &mut Slot<C> {
        &mut self.table.nodes[id as usize].1
    }
}
