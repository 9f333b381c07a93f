//! Breadth-first search under a bound on cost.
//!
//! A longer but cheaper route to a state may be the only one that goes on to fit the bound. So a
//! state is queued again whenever it gets cheaper, and each visit keeps its own parent.

use super::outcome::SolutionOf;
use super::replay::replay;
use super::table::Table;
use super::task::{KeysOf, Kit, Task};
use super::watcher::{Trail, Watcher};
use super::{Engine, Step};
use crate::limits::{Budget, Stop};
use crate::model::space::{Duplicates, StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::stores::{Bytes, Entry, Handle, Hashed, Id, Push, Store};
use std::hash::Hash;

pub(crate) struct Bounded<S: Eq + Hash, T: Packed> {
    table: Table<S, T, Hashed<S, T>>,
    /// The queue, which is never shortened: a state, its cost, and the visit that led to it.
    visits: Vec<(Id, T, Option<usize>)>,
    done: usize,
    peak: usize,
}

impl<S: Eq + Hash, T: Packed> Default for Bounded<S, T> {
    fn default() -> Self {
        Self { table: Table::default(), visits: Vec::new(), done: 0, peak: 0 }
    }
}

impl<S: StateSpace> Engine<S> for Bounded<S::State, TotalOf<S>> {
    fn can_use_array(_: Duplicates) -> bool {
        false
    }

    fn start(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<(), Stop> {
        self.visits.clear();
        (self.done, self.peak) = (0, 0);
        self.table.open(task.layout())?;
        task.tally.starts(space, &mut self.table.arrivals);
        Ok(())
    }

    fn advance<K: Kit<S>>(&mut self, space: &S, task: &mut Task<S, K>) -> Result<Step, Stop> {
        let Task { number, watcher, tally, .. } = task;
        loop {
            let parent = self.done.checked_sub(1);
            self.table.admit(&KeysOf(space, number.as_ref()), tally, |_, _| {})?;
            self.table.accepted.drain(..).try_for_each(
                |Entry { g, handle: Handle { id, .. }, .. }| self.visits.try_push((id, g, parent)),
            )?;
            self.peak = self.peak.max(self.visits.len() - self.done);

            let Some(&(id, g, _)) = self.visits.get(self.done) else { return Ok(Step::Ended) };
            let state = self.table.store.get(id);
            if space.is_goal(state) {
                return Ok(Step::Ended);
            }
            if !tally.may_expand() {
                return Ok(Step::Paused);
            }
            watcher.expanding(state, Trail::Stored(self.done as Id));
            tally.generate(space, (state, g, id), &mut self.table.arrivals, drop);
            let generated = self.table.arrivals.len();
            self.table.arrivals.retain(|arrival| arrival.cost <= tally.bound);
            tally.beyond_bound |= self.table.arrivals.len() < generated;
            self.done += 1;
        }
    }

    fn solution(
        &self,
        space: &S,
        _: &Task<S, impl Kit<S>>,
        budget: &Budget,
    ) -> Result<Option<SolutionOf<S>>, Stop> {
        let is_goal = |&(id, ..): &(Id, _, _)| space.is_goal(self.table.store.get(id));
        let goal = self.visits.get(self.done).filter(|visit| is_goal(visit));
        goal.map(|_| self.replay(space, self.done, budget)).transpose()
    }

    fn path_to(
        &self,
        space: &S,
        _: &Task<S, impl Kit<S>>,
        visit: Id,
    ) -> Result<SolutionOf<S>, Stop> {
        self.replay(space, visit as usize, &Budget::unlimited())
    }

    fn lower_bound(&self) -> TotalOf<S> {
        self.visits[self.done..].iter().map(|&(_, g, _)| g).fold(Total::MOST, Total::lesser)
    }

    fn bytes(&self) -> Bytes {
        let Bytes { tables, owned } = self.table.store.bytes(0);
        Bytes { tables: tables + size_of_val(&self.visits[..]), owned }
    }

    fn peak_frontier(&self) -> usize {
        self.peak
    }
}

impl<State: Eq + Hash, T: Packed> Bounded<State, T> {
    fn replay<S>(&self, space: &S, visit: usize, budget: &Budget) -> Result<SolutionOf<S>, Stop>
    where
        S: StateSpace<State = State>,
    {
        let chain: Vec<usize> =
            std::iter::successors(Some(visit), |&at| self.visits[at].2).collect();
        let state = |i: usize| self.table.store.get(self.visits[chain[chain.len() - 1 - i]].0);
        replay(space, chain.len(), |i, other| state(i) == other, budget)
    }
}
