//! The stores that keep states, each once, in an arena: with a hash index, or without one.

use super::{FIRST_BASE, Id, MAX_IDS, Record, Slot, Store, decode};
use crate::push::Push;
use crate::{Budget, StateSpace, Stop};
use bytemuck::Zeroable;
use foldhash::quality::FixedState;
use std::hash::{BuildHasher, Hash};

const FIRST_INDEX_LEN: usize = 1 << 10;
/// Below this length the index is kept sparser, as collisions cost more than its memory does.
const LARGE_INDEX_LEN: usize = 1 << 22;

pub(crate) struct Table<S, C> {
    nodes: Vec<(S, Slot<C>)>,
    /// Open addressing, in the first `span()` words. A word is `base` plus an id; one below the
    /// base is empty, so raising the base clears the index at once. On grid states this plain
    /// table takes a fifth less time than a SwissTable of ids.
    index: Vec<u32>,
    /// Takes a hash to a place in those words.
    shift: u32,
    base: u32,
    /// The length that the index would have in a fresh solver, which is what a search pays for.
    paid_len: usize,
    /// The states that an index of `paid_len` may hold.
    room: usize,
    /// The states at which to give up.
    pub(super) most: usize,
}

impl<S, C> Default for Table<S, C> {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            index: Vec::new(),
            shift: 63,
            base: 1,
            paid_len: 0,
            room: 0,
            most: usize::MAX,
        }
    }
}

impl<S: Eq + Hash, C: Copy> Table<S, C> {
    /// The id that `matches` on the state's probe sequence, or else the empty place that ends it.
    #[inline(always)]
    fn probe(&self, state: &S, matches: impl Fn(Id) -> bool) -> Result<Id, usize> {
        let hash = FixedState::default().hash_one(state);
        let (mut place, mut step) = ((hash >> self.shift) as usize, 0);
        loop {
            let id = self.index[place].checked_sub(self.base).ok_or(place)?;
            if matches(id) {
                return Ok(id);
            }
            std::hint::cold_path();
            step += 1;
            place = (place + step) & (self.span() - 1);
        }
    }

    /// Rebuilds the index from the arena, so an old and a new one never exist together.
    fn grow(&mut self, budget: &Budget) -> Result<(), Stop> {
        let factor = if self.paid_len < LARGE_INDEX_LEN { 4 } else { 2 };
        let len = (self.paid_len * factor).max(FIRST_INDEX_LEN);
        budget.charge((len - self.paid_len) * size_of::<u32>())?;
        if len > self.span() {
            if len > self.index.len() {
                self.index.try_reserve_exact(len - self.index.len()).map_err(|_| Stop::Memory)?;
                self.index.resize(len, 0);
            }
            self.clear_index();
            self.shift = 64 - len.ilog2();
            for (word, (state, _)) in (self.base..).zip(&self.nodes) {
                if let Err(place) = self.probe(state, |_| false) {
                    self.index[place] = word;
                }
            }
        }
        (self.paid_len, self.room) = (len, len / if len < LARGE_INDEX_LEN { 5 } else { 3 });
        Ok(())
    }

    fn span(&self) -> usize {
        1 << (64 - self.shift)
    }

    fn clear_index(&mut self) {
        self.base += self.nodes.len() as u32;
        if self.base as usize > MAX_IDS {
            self.index.fill(0);
            self.base = 1;
        }
    }

    #[inline(never)]
    pub(super) fn find(&self, state: &S) -> Option<Id> {
        self.nodes.first()?;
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

    /// The next search starts with this one's index, or half of it if it was far too big.
    pub(super) fn reset(&mut self) {
        if self.paid_len > 0 {
            self.clear_index();
            self.shift += u32::from(self.span() > 16 * self.paid_len);
        }
        self.nodes.clear();
        (self.paid_len, self.room, self.most) = (0, 0, usize::MAX);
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
    fn make_room(table: &mut Table<S::State, C>, budget: &Budget) -> Result<(), Stop> {
        let len = table.nodes.len();
        if len >= table.most.min(MAX_IDS / 2) || table.nodes.try_reserve(32).is_err() {
            return Err(Stop::Memory);
        }
        if INDEXED && len >= table.room { table.grow(budget) } else { Ok(()) }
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
        if id >= if INDEXED { table.room } else { MAX_IDS / 2 } || id == table.nodes.capacity() {
            self.budget.or_fail(Self::make_room(table, self.budget))?;
        }
        if INDEXED {
            match table.probe(&state, |id| *table.state(id) == state) {
                Ok(id) => return Some((id, id)),
                Err(place) => table.index[place] = table.base + id as Id,
            }
        }
        let owned = self.space.heap_bytes(&state);
        table.nodes.push_or_fail((state, Zeroable::zeroed()), self.budget);
        if owned > 0 {
            self.budget.or_fail(self.budget.charge_owned(owned));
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
