//! The loop of beam search, and of the anytime search that runs ever wider beams.
//!
//! A pass goes out from the starts a layer at a time. Of the successors of one layer, the most
//! promising that are new, or cheaper than before, make the next, and the rest are dropped without
//! being looked up. So the table holds only the states that were expanded. A cheaper solution than
//! the best found would have to go through a dropped state, which gives the lower bound.

use super::outcome::SolutionOf;
use super::replay::{along, path_to};
use super::table::Table;
use super::task::{Heuristic, KeysOf, Kit, Task};
use super::watcher::{Trail, Watcher};
use super::{BATCH, Engine, Step};
use crate::limits::{Budget, Stop};
use crate::model::cost::{Cost, total};
use crate::model::space::{Duplicates, StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::stores::{
    Arrival, Bytes, Entry, Frontier, Hashed, Id, Layout, NO_PARENT, Push, Store, Ties,
};
use std::hash::Hash;

/// The width of an anytime search's first pass.
const FIRST_WIDTH: usize = 32;
/// A narrow beam can wander for ever in an endless space. So an anytime pass that has dropped a
/// state gives way to the next once it is this many times as deep as it is wide.
const DEPTH_FOR_WIDTH: usize = 64;

pub(crate) struct Beam<S: Eq + Hash, T: Packed> {
    table: Table<S, T, Hashed<S, T>>,
    /// The states that may yet join this layer, each with its parent.
    candidates: Frontier<(S, Id), T>,
    next_candidates: Frontier<(S, Id), T>,
    /// The successors of the batch in hand.
    successors: Vec<Arrival<S, T>>,
    pass: Pass<T>,
    /// The best solution so far, or nothing.
    best: Vec<S>,
    peak: usize,
    /// The most heap memory that any state has owned.
    heaviest: usize,
}

#[derive(Clone, Copy)]
struct Pass<T> {
    width: usize,
    depth: usize,
    /// How many more states this layer has room for.
    room: usize,
    /// The least `f` that was dropped.
    dropped: Option<T>,
}

impl<T> Pass<T> {
    fn new(width: usize) -> Self {
        Self { width, depth: 0, room: 0, dropped: None }
    }
}

impl<S: Eq + Hash, T: Packed> Default for Beam<S, T> {
    fn default() -> Self {
        let (table, candidates, next_candidates, successors, best, peak, heaviest) =
            Default::default();
        Self {
            table,
            candidates,
            next_candidates,
            successors,
            pass: Pass::new(0),
            best,
            peak,
            heaviest,
        }
    }
}

impl<S: StateSpace> Engine<S> for Beam<S::State, TotalOf<S>> {
    fn can_use_array(_: Duplicates) -> bool {
        false
    }

    fn start(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<(), Stop> {
        self.best.clear();
        (self.peak, self.heaviest) = (0, 0);
        self.begin_pass(space, task, task.width.unwrap_or(FIRST_WIDTH))
    }

    fn advance<K: Kit<S>>(&mut self, space: &S, task: &mut Task<S, K>) -> Result<Step, Stop> {
        loop {
            while let Some(&Entry { g, ref handle, .. }) = self.table.accepted.last() {
                if !task.tally.may_expand() {
                    return Ok(Step::Paused);
                }
                let state = self.table.store.get(handle.id);
                task.watcher.expanding(state, Trail::Stored(handle.id));
                task.tally.generate(space, (state, g, handle.id), &mut self.successors, drop);
                self.table.accepted.pop();
            }
            self.nominate(space, task)?;
            if self.admit_batch(space, task)? || self.begin_layer(task)? {
                continue;
            }
            let dropped = self.pass.dropped.filter(|&f| task.tally.could_improve(f));
            task.tally.prove(dropped.unwrap_or(Packed::NONE));
            if task.width.is_some() && self.best.is_empty() {
                return Err(Stop::RanDry);
            }
            if dropped.is_none() {
                task.tally.prove(Total::MOST);
            }
            if task.width.is_some()
                || !task.tally.could_improve(task.tally.proved)
                || dropped.is_none()
            {
                return Ok(Step::Ended);
            }
            let (store, keys) = (&self.table.store, KeysOf(space, task.number.as_ref()));
            task.watcher.store_ends(|id| path_to(space, store, &keys, id, &Budget::unlimited()));
            self.begin_pass(space, task, self.pass.width.saturating_mul(2))?;
        }
    }

    fn solution(
        &self,
        space: &S,
        _: &Task<S, impl Kit<S>>,
        budget: &Budget,
    ) -> Result<Option<SolutionOf<S>>, Stop> {
        along(space, &self.best, budget)
    }

    fn path_to(
        &self,
        space: &S,
        task: &Task<S, impl Kit<S>>,
        id: Id,
    ) -> Result<SolutionOf<S>, Stop> {
        path_to(space, &self.table.store, &task.keys(space), id, &Budget::unlimited())
    }

    fn bytes(&self) -> Bytes {
        let Bytes { tables, owned } = self.table.store.bytes(0);
        let held = self.candidates.peak() + self.next_candidates.peak() + self.best.len();
        let waiting = self.candidates.bytes() + self.next_candidates.bytes();
        Bytes {
            tables: tables + waiting + size_of_val(&self.best[..]),
            owned: owned + held * self.heaviest,
        }
    }

    fn peak_frontier(&self) -> usize {
        self.peak
    }
}

impl<State: Clone + Eq + Hash, T: Total<Cost: Cost<Total = T>>> Beam<State, T> {
    fn begin_pass<S>(
        &mut self,
        space: &S,
        task: &mut Task<S, impl Kit<S>>,
        width: usize,
    ) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        self.pass = Pass::new(width);
        for candidates in [&mut self.candidates, &mut self.next_candidates] {
            candidates.clear();
            candidates.ties = Ties::Any;
        }
        self.table.open(Layout { count: 0, indexed: true })?;
        task.tally.starts(space, &mut self.successors);
        Ok(())
    }

    /// Drops the candidates that are left, and turns to the next. Says whether the pass goes on.
    fn begin_layer<S>(&mut self, task: &mut Task<S, impl Kit<S>>) -> Result<bool, Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let (pass, tally) = (&mut self.pass, &mut task.tally);
        let least = |candidates: &mut Frontier<_, T>, dropped: Option<T>| {
            candidates.settle()?;
            Ok(candidates.top().map(|top| top.f).into_iter().chain(dropped).reduce(T::lesser))
        };
        pass.dropped = least(&mut self.candidates, pass.dropped)?;
        self.candidates.clear();
        std::mem::swap(&mut self.candidates, &mut self.next_candidates);
        (pass.depth, pass.room) = (pass.depth + 1, pass.width);
        self.peak = self.peak.max(self.candidates.peak());
        let Some(pending) = least(&mut self.candidates, pass.dropped)? else { return Ok(false) };
        tally.prove(pending);
        if task.width.is_none()
            && pass.dropped.is_some()
            && pass.depth / DEPTH_FOR_WIDTH > pass.width
        {
            pass.dropped = Some(pending);
            return Ok(false);
        }
        let best = self.candidates.top().map(|top| top.f).filter(|&f| tally.could_improve(f));
        Ok(best.inspect(|&f| self.next_candidates.expect_from(f)).is_some())
    }

    /// Looks up the best few candidates, and says whether there were any, and room for them.
    #[inline]
    fn admit_batch<S>(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<bool, Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        self.table.arrivals.make_room(BATCH)?;
        for _ in 0..self.pass.room.min(BATCH) {
            self.candidates.settle()?;
            let best = self.candidates.pop().filter(|best| task.tally.could_improve(best.f));
            let Some(Entry { g, handle: (state, parent), .. }) = best else { break };
            self.table.arrivals.push_if(true, Arrival { state, cost: g, parent });
        }
        if self.table.arrivals.is_empty() {
            return Ok(false);
        }
        let (keys, mut reopened) = (KeysOf(space, task.number.as_ref()), 0);
        self.table.admit(&keys, &mut task.tally, |record, is_accepted| {
            reopened += u64::from(is_accepted & !record.is_new());
        })?;
        task.tally.stats.reopened += reopened;
        self.pass.room -= self.table.accepted.len();
        self.table.accepted.reverse();
        Ok(true)
    }

    /// Makes the successors candidates for the next layer, except those that undo the last move. A
    /// goal is recorded at once, so that it cannot be dropped.
    #[inline]
    fn nominate<S>(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let (Task { heuristic, tally, .. }, store) = (task, &self.table.store);
        for Arrival { state, cost: g, parent } in self.successors.drain(..) {
            self.heaviest = self.heaviest.max(space.heap_bytes(&state));
            let before = if parent == NO_PARENT { parent } else { store.record(parent).parent() };
            if before != NO_PARENT && *store.get(before) == state {
                tally.stats.duplicates += 1;
            } else if space.is_goal(&state) {
                if tally.add_within_bound(g, Cost::ZERO).is_some() && tally.could_improve(g) {
                    self.best =
                        if parent == NO_PARENT { Vec::new() } else { store.states_to(parent) };
                    self.best.push(state);
                    // A state on the way may have been reached more cheaply since it was expanded.
                    let solution = along(space, &self.best, &Budget::unlimited())?;
                    tally.found(solution.map_or(g, |solution| total(solution.cost)));
                }
            } else if let Some(f) =
                heuristic.estimate(&state).and_then(|h| tally.add_within_bound(g, h))
            {
                self.next_candidates.push(Entry { f, g, handle: (state, parent) })?;
            }
        }
        Ok(())
    }
}
