//! The allocations that a solver keeps from one search to the next.

use crate::Cost;
use crate::cost::Total;
use crate::engines::depth_first::Dive;
use crate::frontier::Frontier;
use crate::store::{Id, Tables};
use std::hash::Hash;

pub(crate) struct Memory<S, C: Cost> {
    /// For the engines that keep a cost for each state.
    pub costs: Tables<S, C::Total>,
    /// For those that keep only its parent, in half the room.
    pub parents: Tables<S, ()>,
    pub queues: Queues<S, C::Total>,
    pub dive: Dive<S, C::Total>,
}

/// Waiting states, for each kind of [`Store::Handle`](crate::store::Store::Handle).
pub(crate) struct Queues<S, C> {
    pub of_ids: Queue<Id, C>,
    pub of_states: Queue<S, C>,
}

pub(crate) struct Queue<H, C> {
    pub frontier: Frontier<H, C>,
    pub layers: [Vec<H>; 2],
}

impl<S: Clone + Eq + Hash, C: Cost> Memory<S, C> {
    pub fn new() -> Self {
        Self {
            costs: Tables::default(),
            parents: Tables::default(),
            queues: Queues { of_ids: Queue::new(), of_states: Queue::new() },
            dive: Dive { stack: Vec::new(), path: Vec::new() },
        }
    }

    /// Forgets the last search.
    pub fn reset(&mut self) {
        self.costs.reset();
        self.parents.reset();
        self.queues.of_ids.reset();
        self.queues.of_states.reset();
        self.dive.stack.clear();
        self.dive.path.clear();
    }
}

impl<H, C: Total> Queue<H, C> {
    fn new() -> Self {
        Self { frontier: Frontier::default(), layers: Default::default() }
    }

    fn reset(&mut self) {
        self.frontier.reset();
        self.layers.iter_mut().for_each(Vec::clear);
    }
}
