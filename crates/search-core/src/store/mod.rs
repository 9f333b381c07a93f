//! Where an engine remembers the states that it has reached: an array, a hash table or a tree.
//!
//! Every store gives a state an [`Id`] and keeps a [`Record`] under it. None keeps actions: a path
//! is rebuilt by following parents and replaying the moves.

mod array;
mod hashed;

pub(crate) use array::Array;
pub(crate) use hashed::{Hashed, Tree};

use crate::cost::Total;
use crate::{Budget, Dense, StateSpace, Stop};
use bytemuck::Zeroable;
use std::hint::select_unpredictable;

pub(crate) type Id = u32;

/// Ids stay below this, so that one fits in a slot's link beside a flag.
const MAX_IDS: usize = (1 << 31) - 1;

/// The best known way to a state. A start is its own parent.
#[derive(Clone, Copy)]
pub(crate) struct Record<C> {
    pub cost: C,
    pub parent: Id,
    /// For the engine's own use.
    pub flag: bool,
}

/// A stored record: the cost, and a link of `base + 2 * parent + flag`. A link below the store's
/// base is empty, so raising the base empties a whole array at once.
type Slot<C> = (C, u32);

const FIRST_BASE: u32 = 2;

/// A slot with its flag down.
#[inline(always)]
fn encode<C>(cost: C, parent: Id, base: u32) -> Slot<C> {
    (cost, base + 2 * parent)
}

#[inline(always)]
fn decode<C: Copy>(&(cost, link): &Slot<C>, base: u32) -> Option<Record<C>> {
    link.checked_sub(base).map(|link| Record { cost, parent: link / 2, flag: link % 2 == 1 })
}

/// A store as an engine sees it while it runs. `C` is `()` for an engine that needs no costs.
pub(crate) trait Store<S, C: Copy> {
    /// What a frontier must hold to get a state back: its id, or the state itself.
    type Handle;
    const KEEPS_STATES: bool;

    /// Finds or makes the state's slot. `None` means that memory ran out.
    fn intern(&mut self, state: S) -> Option<(Id, Self::Handle)>;
    /// The bytes that it has yet to charge: all that grows a state at a time.
    fn bytes(&self) -> usize;
    fn id(&self, handle: &Self::Handle) -> Id;
    fn peek<'a>(&'a self, handle: &'a Self::Handle) -> &'a S;
    fn state(&self, handle: Self::Handle) -> S;
    fn slot(&mut self, id: Id) -> &mut Slot<C>;
    fn base(&self) -> u32 {
        FIRST_BASE
    }

    #[inline(always)]
    fn get(&mut self, id: Id) -> Option<Record<C>> {
        let base = self.base();
        decode(self.slot(id), base)
    }

    /// The flag of the state's record, or `false` if it has none.
    #[inline(always)]
    fn flag(&mut self, id: Id) -> bool {
        let link = self.slot(id).1;
        (link >= self.base()) & (link % 2 == 1)
    }

    /// Raises the flag of a state that has a record.
    #[inline(always)]
    fn raise_flag(&mut self, id: Id) {
        self.slot(id).1 |= 1;
    }

    /// The state's cost, or `otherwise` if it has no record.
    #[inline(always)]
    fn cost_or(&mut self, id: Id, otherwise: C) -> C {
        let (cost, link) = *self.slot(id);
        select_unpredictable(link >= self.base(), cost, otherwise)
    }

    /// The cost of a state that has a record.
    #[inline(always)]
    fn cost(&mut self, id: Id) -> C {
        self.slot(id).0
    }

    #[inline(always)]
    fn set(&mut self, id: Id, cost: C, parent: Id) {
        *self.slot(id) = encode(cost, parent, self.base());
    }

    /// Records a way to the state if it is the first or the cheapest yet, and says whether it was.
    #[inline(always)]
    fn improve(&mut self, id: Id, cost: C, parent: Id, branch_free: bool) -> bool
    where
        C: Improves,
    {
        let base = self.base();
        let slot = self.slot(id);
        let (better, record) =
            ((slot.1 < base) | cost.improves_on(slot.0), encode(cost, parent, base));
        if branch_free {
            *slot = select_unpredictable(better, record, *slot);
        } else if better {
            *slot = record;
        }
        better
    }
}

/// What a record can hold as its cost.
pub(crate) trait Improves {
    fn improves_on(self, known: Self) -> bool;
}

impl Improves for () {
    #[inline]
    fn improves_on(self, (): ()) -> bool {
        false
    }
}

impl<T: Total> Improves for T {
    #[inline]
    fn improves_on(self, known: T) -> bool {
        known.exceeds(self)
    }
}

/// The store that a search tries. None depends on the memory limit, and each gives way to the next
/// when memory runs out, so a higher limit never loses an answer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Plan {
    /// Hashing, for so many states: a search that ends by then would barely touch an array.
    Trial(usize),
    Array,
    Hashed,
}

impl Plan {
    pub fn first(count: Option<usize>) -> Self {
        match count {
            Some(..=0x20_0000) => Plan::Array,
            Some(count @ ..MAX_IDS) => Plan::Trial(count / 32),
            _ => Plan::Hashed,
        }
    }

    pub fn next(self) -> Option<Self> {
        match self {
            Plan::Trial(_) => Some(Plan::Array),
            Plan::Array => Some(Plan::Hashed),
            Plan::Hashed => None,
        }
    }
}

/// The memory behind all three stores, and the way to read the one that was filled.
pub(crate) struct Tables<S, C> {
    array: array::Table<C>,
    pub hashed: hashed::Table<S, C>,
    /// Whether the array is the one in use.
    numbered: bool,
}

impl<S, C> Default for Tables<S, C> {
    fn default() -> Self {
        Self { array: Default::default(), hashed: Default::default(), numbered: false }
    }
}

impl<S: Clone + Eq + std::hash::Hash, C: Copy + Zeroable> Tables<S, C> {
    /// The array store, if the plan is to use it.
    pub fn array<F>(
        &mut self,
        dense: Option<Dense<F>>,
        plan: Plan,
        budget: &Budget,
    ) -> Result<Option<Array<'_, C, F>>, Stop> {
        self.hashed.most = if let Plan::Trial(states) = plan { states } else { usize::MAX };
        let dense = dense.filter(|_| plan == Plan::Array);
        self.numbered = dense.is_some();
        dense.map(|dense| self.array.open(dense, budget)).transpose()
    }

    #[inline(always)]
    pub fn find(&self, space: &impl StateSpace<State = S>, state: &S) -> Option<Id> {
        match space.dense() {
            Some(dense) if self.numbered => {
                Some((dense.number)(state)).filter(|&id| id < dense.count).map(|id| id as Id)
            }
            _ => self.hashed.find(state),
        }
    }

    #[inline(always)]
    pub fn holds(&self, space: &impl StateSpace<State = S>, id: Id, state: &S) -> bool {
        match space.dense() {
            Some(dense) if self.numbered => (dense.number)(state) == id as usize,
            _ => self.hashed.state(id) == state,
        }
    }

    #[inline(always)]
    pub fn get(&self, id: Id) -> Option<Record<C>> {
        if self.numbered { self.array.get(id) } else { self.hashed.get(id) }
    }

    /// One more than the largest id.
    pub fn ids(&self) -> usize {
        if self.numbered { self.array.count() } else { self.hashed.len() }
    }

    /// Readies the tables for another search.
    pub fn reset(&mut self) {
        self.numbered = false;
        self.hashed.reset();
    }
}

/// Evaluates `$body` with the store that suits a search, and the queues that go with that store.
/// It is a macro because the body is compiled once for each store.
macro_rules! with_store {
    ($search:expr, $tables:expr, $queues:expr, |$store:pat_param, $queue:pat_param| $body:expr) => {{
        let (space, budget) = ($search.space, $search.budget);
        if $search.duplicates == $crate::Duplicates::Ignore {
            let $store = $crate::store::Tree::new(&mut $tables.hashed, space, budget);
            let $queue = &mut $queues.of_ids;
            $body
        } else if let Some($store) = $tables.array(space.dense(), $search.plan, budget)? {
            let $queue = &mut $queues.of_states;
            $body
        } else {
            let $store = $crate::store::Hashed::new(&mut $tables.hashed, space, budget);
            let $queue = &mut $queues.of_ids;
            $body
        }
    }};
}
pub(crate) use with_store;
