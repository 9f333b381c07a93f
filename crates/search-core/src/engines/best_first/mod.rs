//! The loop of Dijkstra and A*, which also answers the queries for distances and all solutions.

mod batch;

use super::outcome::{Solution, SolutionOf};
use super::replay::{path_to, path_to_goal};
use super::task::{Heuristic, Kit, Task};
use super::{BATCH, Engine, Step, earned_batch};
use crate::limits::{Budget, Stop};
use crate::model::cost::Cost;
use crate::model::space::{StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::stores::{Array, Arrival, Bytes, Entry, Frontier, Handle, Id, Store, Ties};

pub(crate) struct BestFirst<S, T: Packed, St: Store<S, T>> {
    pub store: St,
    frontier: Frontier<Handle<St::Kept>, T>,
    /// The cost plus heuristic of the first state whose successors are in hand.
    f: T,
    /// How many successors are in hand. Each waits in `arrivals`, or is in `accepted`, or was a
    /// duplicate.
    in_hand: usize,
    /// The least that any of them costs.
    nearest: T,
    /// How many to gather before they are looked up.
    batch: usize,
    arrivals: Vec<Arrival<S, T>>,
    accepted: Vec<Entry<Handle<St::Kept>, T>>,
    /// The state at which the search finished.
    pub goal: Option<Id>,
}

impl<S, T: Packed, St: Store<S, T>> Default for BestFirst<S, T, St> {
    fn default() -> Self {
        let (store, frontier, arrivals, accepted) = Default::default();
        Self {
            store,
            frontier,
            arrivals,
            f: T::NONE,
            in_hand: 0,
            nearest: T::NONE,
            batch: 0,
            accepted,
            goal: None,
        }
    }
}

impl<S: StateSpace, St: Store<S::State, TotalOf<S>>> Engine<S>
    for BestFirst<S::State, TotalOf<S>, St>
{
    fn array_bytes(count: usize) -> usize {
        St::bytes_at_once(count)
    }

    fn start(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<(), Stop> {
        self.frontier.clear();
        self.accepted.clear();
        (self.f, self.batch, self.goal) = (Packed::NONE, 0, None);
        task.tally.starts(space, &mut self.arrivals);
        self.in_hand = self.arrivals.len();
        self.store.open(task.layout())?;
        self.admit(space, task)
    }

    fn advance<K: Kit<S>>(&mut self, space: &S, task: &mut Task<S, K>) -> Result<Step, Stop> {
        match St::NUMBERED && self.store.has_door() {
            true => self.search::<S, K, true>(space, task),
            false => self.search::<S, K, false>(space, task),
        }
    }

    fn solution(
        &self,
        space: &S,
        task: &Task<S, impl Kit<S>>,
        budget: &Budget,
    ) -> Result<Option<SolutionOf<S>>, Stop> {
        if let Some(goal) = self.goal.filter(|_| task.is_cost_enough) {
            let cost = self.store.record(goal).cost.cost();
            return Ok(Some(Solution { cost, actions: Vec::new(), states: Vec::new() }));
        }
        path_to_goal(space, &self.store, &task.keys(space), self.goal, budget)
    }

    fn path_to(
        &self,
        space: &S,
        task: &Task<S, impl Kit<S>>,
        id: Id,
    ) -> Result<SolutionOf<S>, Stop> {
        path_to(space, &self.store, &task.keys(space), id, &Budget::unlimited())
    }

    fn lower_bound(&self) -> TotalOf<S> {
        if self.goal.is_some() { Total::MOST } else { Packed::NONE }
    }

    fn bytes(&self) -> Bytes {
        let Bytes { tables, owned } = self.store.bytes(self.frontier.peak());
        Bytes { tables: tables + self.frontier.bytes(), owned }
    }

    fn peak_frontier(&self) -> usize {
        self.frontier.peak()
    }
}

impl<State, T: Total<Cost: Cost<Total = T>>, St: Store<State, T>> BestFirst<State, T, St> {
    /// States of one `f` may be expanded in any order, so their successors are gathered in a batch.
    #[inline(never)]
    fn search<S, K: Kit<S>, const DOOR: bool>(
        &mut self,
        space: &S,
        task: &mut Task<S, K>,
    ) -> Result<Step, Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        // A small array admits each successor at once. Under an inconsistent heuristic, that
        // successor can overtake a state which the same batch was about to expand. A hashed store
        // that stands in for such an array must make the same search, so it admits successors after
        // every expansion.
        let stands_in = !DOOR
            && K::Heuristic::INFORMED
            && task.number.is_some()
            && Array::<T>::is_small(task.count);
        loop {
            if let Some(step) = self.expand_some::<S, K, DOOR>(space, task, stands_in) {
                return Ok(step);
            }
            if !DOOR {
                self.admit(space, task)?;
            }
            if stands_in
                && self.in_hand < self.batch
                && self.frontier.top().is_some_and(|next| next.f == self.f)
            {
                continue;
            }
            (self.batch, self.frontier.ties) = match earned_batch(task.tally.stats.expanded) {
                _ if !K::Heuristic::INFORMED => (BATCH, Ties::Any),
                1 => (1, Ties::Deepest),
                earned => (earned, Ties::Newest),
            };
            self.queue(task)?;
            self.frontier.settle()?;
            let Some(next) = self.frontier.top() else { return Ok(Step::Ended) };
            (self.f, self.nearest) = (next.f, T::MOST);
            task.tally.prove(self.f);
        }
    }
}
