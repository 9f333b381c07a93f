//! The stores that keep states, each once, in an arena: with a hash index, or without one.

use super::{FIRST_BASE, Id, MAX_IDS, Record, Slot, Store, decode};
use crate::buffer::Buffer;
use crate::{Budget, StateSpace, Stop};
use bytemuck::Zeroable;
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};

const FIRST_INDEX_LEN: usize = 256;
/// Below this length the index grows fourfold, as rebuilding it costs more than its memory does.
const LARGE_INDEX_LEN: usize = 1 << 22;

pub(crate) struct Table<S, C> {
    nodes: Buffer<(S, Slot<C>)>,
    /// Open addressing, at most half full. Under the mask `len - 1` a word holds an id plus one,
    /// and above it bits of the hash. So a lookup reads one cache line here, and compares a state
    /// only when it is almost sure to match.
    index: Vec<u32>,
}

impl<S, C> Default for Table<S, C> {
    fn default() -> Self {
        Self { nodes: Buffer::default(), index: Vec::new() }
    }
}

/// Where a state is missing from the index, and the hash bits to put there.
struct Vacancy {
    position: usize,
    tag: u32,
}

impl<S: Eq + Hash, C: Copy> Table<S, C> {
    #[inline(always)]
    fn probe(&self, state: &S, matches: impl Fn(Id) -> bool) -> Result<Id, Vacancy> {
        // The fold lets every bit of a state reach both the position and the tag.
        let product = u128::from(FxBuildHasher.hash_one(state)) * 0x9e37_79b9_7f4a_7c15;
        let hash = product as u64 ^ (product >> 64) as u64;
        let mask = self.index.len() - 1;
        let tag = (hash >> 32) as u32 & !(mask as u32);
        let mut position = hash as usize & mask;
        loop {
            let word = self.index[position];
            if word == 0 {
                return Err(Vacancy { position, tag });
            }
            if (word ^ tag) as usize <= mask && matches((word ^ tag) - 1) {
                return Ok((word ^ tag) - 1);
            }
            position = (position + 1) & mask;
        }
    }

    /// Rebuilds the index from the arena, so the old and the new one never exist together.
    #[cold]
    #[inline(never)]
    fn grow(&mut self, budget: &Budget) -> Result<(), Stop> {
        let old_len = self.index.len();
        let len = (old_len * if old_len < LARGE_INDEX_LEN { 4 } else { 2 }).max(FIRST_INDEX_LEN);
        budget.charge((len - old_len) * size_of::<u32>())?;
        self.index.try_reserve_exact(len - old_len).map_err(|_| Stop::Memory)?;
        self.index.clear();
        self.index.resize(len, 0);
        for (id, (state, _)) in self.nodes.iter().enumerate() {
            if let Err(Vacancy { position, tag }) = self.probe(state, |_| false) {
                self.index[position] = tag | (id as u32 + 1);
            }
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn find(&self, state: &S) -> Option<Id> {
        self.index.first()?;
        self.probe(state, |id| self.state(id) == state).ok()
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

    pub(super) fn reset(&mut self) {
        self.nodes.reset();
        self.index.clear();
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

    #[inline(always)]
    fn append(&mut self, state: S::State) -> Option<Id> {
        let (id, owned) = (self.table.nodes.len(), self.space.heap_bytes(&state));
        if id >= MAX_IDS {
            return self.budget.or_fail(Err(Stop::Memory));
        }
        if owned > 0 {
            self.budget.or_fail(self.budget.charge(owned))?;
        }
        self.table.nodes.push((state, Zeroable::zeroed()), self.budget)?;
        Some(id as Id)
    }
}

impl<S: StateSpace, C: Copy + Zeroable, const INDEXED: bool> Store<S::State, C>
    for Arena<'_, S, C, INDEXED>
{
    type Handle = Id;
    const KEEPS_STATES: bool = true;

    #[inline(always)]
    fn intern(&mut self, state: S::State) -> Option<(Id, Id)> {
        if !INDEXED {
            return self.append(state).map(|id| (id, id));
        }
        if self.table.nodes.len() * 2 >= self.table.index.len() {
            self.budget.or_fail(self.table.grow(self.budget))?;
        }
        let id = match self.table.probe(&state, |id| *self.table.state(id) == state) {
            Ok(id) => id,
            Err(Vacancy { position, tag }) => {
                let id = self.append(state)?;
                self.table.index[position] = tag | (id + 1);
                id
            }
        };
        Some((id, id))
    }
    #[inline(always)]
    fn discard(&mut self) {
        if !INDEXED && let Some((state, _)) = self.table.nodes.pop() {
            self.budget.refund(self.space.heap_bytes(&state));
        }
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
