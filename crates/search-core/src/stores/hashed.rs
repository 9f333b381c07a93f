//! The store for any states: each is kept once, in the order reached, and found by its hash.

use super::index::{Index, hash};
use super::push::scratch;
use super::{
    Arrival, Bytes, Door, Entry, FIRST_BASE, Handle, Id, Keys, Layout, MAX_IDS, Marks, Push,
    Record, Store,
};
use crate::limits::Stop;
use crate::model::total::Packed;
use prefetch_index::prefetch_index;
use std::hash::Hash;
use std::mem::take;

/// States that take less than this are in the cache already, and are not worth prefetching.
const CACHE: usize = 1 << 20;

pub(crate) struct Hashed<S, T> {
    nodes: Vec<Node<S, T>>,
    index: Index,
    indexed: bool,
    /// Scratch space for the hashes of the batch that is being admitted.
    hashes: Vec<u64>,
    owned_bytes: usize,
}

struct Node<S, T> {
    state: S,
    cost: T,
    link: u32,
}

impl<S, T: Copy> Node<S, T> {
    #[inline]
    fn record(&self) -> Record<T> {
        Record { cost: self.cost, link: self.link, base: FIRST_BASE }
    }
}

impl<S, T> Default for Hashed<S, T> {
    fn default() -> Self {
        let (nodes, index, hashes) = Default::default();
        Self { nodes, index, indexed: true, hashes, owned_bytes: 0 }
    }
}

impl<S: Eq + Hash, T> Hashed<S, T> {
    #[inline]
    pub fn get(&self, id: Id) -> &S {
        &self.nodes[id as usize].state
    }

    /// The states from a start to `end`.
    pub fn states_to(&self, end: Id) -> Vec<S>
    where
        S: Clone,
        T: Packed,
    {
        let mut path: Vec<S> = self.ancestry(end).map(|id| self.get(id).clone()).collect();
        path.reverse();
        path
    }

    /// Every state with its record, each after its parent.
    pub fn parents_first(&self) -> impl Iterator<Item = (&S, Record<T>)>
    where
        T: Packed,
    {
        let (mut ids, mut is_listed, mut waiting) =
            (0..self.nodes.len() as Id, vec![false; self.nodes.len()], Vec::new());
        std::iter::from_fn(move || {
            while waiting.is_empty() {
                let mut is_new = |&id: &Id| !std::mem::replace(&mut is_listed[id as usize], true);
                waiting.extend(self.ancestry(ids.next()?).take_while(&mut is_new));
            }
            waiting.pop().map(|id| (self.get(id), self.record(id)))
        })
    }

    /// Makes room for so many more states. The index is built anew from the states, so that an old
    /// one and a new one never exist together.
    #[cold]
    fn grow(&mut self, more: usize) -> Result<(), Stop> {
        let len = Some(self.nodes.len() + more).filter(|&len| len < MAX_IDS).ok_or(Stop::Memory)?;
        self.index.clear(len)?;
        let (mut table, mut hashes) = (self.index.table_mut(), [0; 32]);
        for (first, nodes) in (0..).step_by(hashes.len()).zip(self.nodes.chunks(hashes.len())) {
            for (its_hash, node) in hashes.iter_mut().zip(nodes) {
                *its_hash = hash(&node.state);
                table.prefetch(*its_hash);
            }
            table.insert_new(&hashes[..nodes.len()], first);
        }
        Ok(())
    }
}

impl<S: Eq + Hash, T: Packed> Store<S, T> for Hashed<S, T> {
    type Kept = ();
    const NUMBERED: bool = false;

    fn open(&mut self, Layout { indexed, .. }: Layout) -> Result<(), Stop> {
        // The next search is likely to be about as large as the last.
        let expected = self.nodes.len();
        self.nodes.clear();
        (self.indexed, self.owned_bytes) = (indexed, 0);
        if indexed { self.index.clear(expected) } else { Ok(()) }
    }

    #[inline]
    fn admit(
        &mut self,
        arrivals: &mut Vec<Arrival<S, T>>,
        keys: &impl Keys<S>,
        accepted: &mut Vec<Entry<Handle<()>, T>>,
        mut judge: impl FnMut(&mut Record<T>, Id, T, Id) -> bool,
    ) -> Result<(), Stop> {
        let room = if self.indexed { self.index.room().min(MAX_IDS) } else { MAX_IDS };
        if self.nodes.len() + arrivals.len() >= room {
            self.grow(arrivals.len() + 1)?;
        }
        self.nodes.make_room(arrivals.len())?;
        accepted.make_room(arrivals.len())?;
        let hashes = scratch(&mut self.hashes, arrivals.len())?;
        // As local variables, the vectors' pointers and lengths can stay in registers.
        let (mut nodes, mut kept) = (take(&mut self.nodes), take(accepted));
        let mut table = self.indexed.then(|| self.index.table_mut());
        if let Some(table) = &table {
            for (its_hash, arrival) in hashes.iter_mut().zip(&*arrivals) {
                *its_hash = hash(&arrival.state);
                table.prefetch(*its_hash);
            }
            if size_of_val(&nodes[..]) > CACHE {
                hashes.iter().for_each(|&hash| prefetch_index(&nodes, table.guess(hash)));
            }
        }
        for (Arrival { state, cost, parent }, &mut hash) in arrivals.drain(..).zip(hashes) {
            let new = nodes.len() as Id;
            if let Some(table) = &mut table {
                match table.find(hash, |id| nodes[id as usize].state == state) {
                    Ok(id) => {
                        let node = &mut nodes[id as usize];
                        // A stored link is never below the base, so `max` changes nothing. It tells
                        // the compiler that the state is not new, which spares BFS from loading the
                        // link.
                        let link = node.link.max(FIRST_BASE);
                        let mut record = Record { cost: node.cost, link, base: FIRST_BASE };
                        if judge(&mut record, id, cost, parent) {
                            (node.cost, node.link) = (record.cost, record.link);
                            kept.push_if(true, Entry::new(Handle { id, kept: () }, cost));
                        }
                        continue;
                    }
                    Err(place) => table.insert(place, hash, new),
                }
            }
            let mut record = Record { cost: T::NONE, link: 0, base: FIRST_BASE };
            kept.push_if(
                judge(&mut record, new, cost, parent),
                Entry::new(Handle { id: new, kept: () }, cost),
            );
            self.owned_bytes += keys.heap_bytes(&state);
            nodes.push_if(true, Node { state, cost: record.cost, link: record.link });
        }
        (self.nodes, *accepted) = (nodes, kept);
        Ok(())
    }

    #[inline]
    fn state<'a>(&'a self, handle: &'a Handle<()>) -> &'a S {
        self.get(handle.id)
    }

    #[inline]
    fn record(&self, id: Id) -> Record<T> {
        self.nodes[id as usize].record()
    }

    #[inline]
    fn parts(&mut self) -> (impl Marks<S, T, ()>, impl Door<S, T, ()>) {
        (&mut self.nodes[..], NoDoor)
    }

    #[inline]
    fn find(&self, state: &S, _: &impl Keys<S>) -> Option<Id> {
        // The index may be missing if the system refused it.
        (self.index.room() > 0).then_some(())?;
        self.index.table().find(hash(state), |id| self.get(id) == state).ok()
    }

    #[inline]
    fn is(&self, id: Id, state: &S, _: &impl Keys<S>) -> bool {
        self.get(id) == state
    }

    fn ids(&self) -> usize {
        self.nodes.len()
    }

    fn bytes(&self, _: usize) -> Bytes {
        // The index is charged a little before it grows, so the limit is met first.
        let soon = self.nodes.len() + self.nodes.len() / 32;
        let index = if self.indexed { Index::bytes_for(soon) } else { 0 };
        Bytes { tables: size_of_val(&self.nodes[..]) + index, owned: self.owned_bytes }
    }
}

impl<S, T: Packed> Marks<S, T, ()> for &mut [Node<S, T>] {
    #[inline]
    fn state<'a>(&'a self, handle: &'a Handle<()>) -> &'a S {
        &self[handle.id as usize].state
    }

    #[inline]
    fn mark(&mut self, id: Id, cost: T, is_expanded: bool) -> bool {
        let node = &mut self[id as usize];
        let is_best = node.cost == cost;
        if is_best {
            node.link = node.link & !1 | u32::from(is_expanded);
        }
        is_best
    }

    #[inline]
    fn prefetch(&self, id: Id) {
        prefetch_index(&**self, id as usize);
    }
}

/// A hashed store has no [`Door`]. The state that is being expanded is borrowed from the vector of
/// nodes, so no node can be added until the expansion is over.
#[derive(Clone, Copy)]
struct NoDoor;

impl<S, T> Door<S, T, ()> for NoDoor {
    fn admit(
        self,
        _: S,
        _: &impl Keys<S>,
        _: impl FnOnce(&mut Record<T>, Id) -> bool,
    ) -> (Handle<()>, bool) {
        unreachable!("a hashed store has no door")
    }
}
