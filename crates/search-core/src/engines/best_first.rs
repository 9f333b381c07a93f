//! The loop of Dijkstra and A*, which also answers the queries for distances and all solutions.

use super::outcome::{Solution, SolutionOf};
use super::replay::path_to_goal;
use super::task::{Heuristic, KeysOf, Kit, Tally, Task, Visit, Watcher};
use super::{BATCH, Engine, Step};
use crate::limits::{Budget, Stop};
use crate::model::cost::Cost;
use crate::model::space::{StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::stores::{
    Arrival, Bytes, Door, Entry, Frontier, Handle, Id, Marks, Record, Store, Ties,
};
use std::mem::take;

/// A* should follow a promising successor at once, which a batch delays. So its batches grow by
/// one for each so many expansions, and a small search has none.
const EXPANSIONS_FOR_EACH: u64 = 256;

pub(crate) struct BestFirst<S, T: Packed, St: Store<S, T>> {
    pub store: St,
    frontier: Frontier<Handle<St::Kept>, T>,
    /// The cost plus heuristic of the states whose successors are in hand.
    f: T,
    /// How many those are. Each waits in `arrivals`, or is in `accepted`, or was a duplicate.
    in_hand: usize,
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
        Self { store, frontier, arrivals, f: T::NONE, in_hand: 0, batch: 0, accepted, goal: None }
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
        path_to_goal(space, &self.store, &KeysOf(space, task.number.as_ref()), self.goal, budget)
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
        loop {
            if let Some(step) = self.expand_some::<S, K, DOOR>(space, task) {
                return Ok(step);
            }
            (self.batch, self.frontier.ties) = match task.tally.stats.expanded / EXPANSIONS_FOR_EACH
            {
                _ if !K::Heuristic::INFORMED => (BATCH, Ties::Any),
                0 | 1 => (1, Ties::Deepest),
                earned => (earned.min(BATCH as u64) as usize, Ties::Newest),
            };
            if !DOOR {
                self.admit(space, task)?;
            }
            self.queue(task)?;
            self.frontier.settle()?;
            let Some(next) = self.frontier.top() else { return Ok(Step::Ended) };
            self.f = next.f;
        }
    }

    /// Expands states of the present `f` until the batch is full, or the search must return.
    #[inline(always)]
    fn expand_some<S, K: Kit<S>, const DOOR: bool>(
        &mut self,
        space: &S,
        task: &mut Task<S, K>,
    ) -> Option<Step>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let Task { number, watcher, tally, .. } = task;
        let ((mut marks, door), keys) = (
            self.store.parts(),
            KeysOf(space, DOOR.then(|| number.as_ref().expect("an array has a numbering"))),
        );
        // Moved out, the vector can stay in registers.
        let (mut waiting, mut admitted) = if DOOR {
            (Vec::new(), take(&mut self.accepted))
        } else {
            (take(&mut self.arrivals), Vec::new())
        };
        let (mut in_hand, mut step) = (self.in_hand, None);
        while let Some(&Entry { f, g, ref handle }) = self.frontier.top()
            && f == self.f
            && in_hand < self.batch
        {
            self.frontier
                .upcoming()
                .filter(|_| !DOOR)
                .inspect(|entry| marks.prefetch(entry.handle.id));
            // A cheaper entry for this state may have overtaken this one.
            let (id, is_best) = (handle.id, marks.mark(handle.id, g, true));
            let state = marks.state(handle);
            match if is_best { watcher.visit(space, id, state, g, f) } else { Visit::Skip } {
                Visit::Skip => {}
                Visit::Expand if tally.may_expand() && !DOOR => {
                    watcher.expanding(state);
                    tally.generate(space, (state, g, id), &mut waiting);
                    in_hand = waiting.len();
                }
                Visit::Expand if tally.may_expand() => {
                    watcher.expanding(state);
                    tally.stats.expanded += 1;
                    space.successors(
                        state,
                        #[inline(always)]
                        |action, next| {
                            let Some(g) = tally.add(g, space.cost(state, &action, &next)) else {
                                return tally.stats.generated += 1;
                            };
                            in_hand += 1;
                            let (handle, is_best) = door.admit(
                                next,
                                &keys,
                                #[inline(always)]
                                |record, to| judge::<S, K>(record, (id, to), g, watcher, tally),
                            );
                            tally.push_if(&mut admitted, is_best, Entry::new(handle, g));
                        },
                    );
                }
                last => {
                    marks.mark(id, g, false);
                    self.goal = (last == Visit::Finish).then_some(id);
                    step = Some(if self.goal.is_some() { Step::Ended } else { Step::Paused });
                    break;
                }
            }
            self.frontier.remove_top();
        }
        if DOOR {
            tally.stats.generated += (in_hand - self.in_hand) as u64;
            self.accepted = admitted;
        } else {
            self.arrivals = waiting;
        }
        self.in_hand = in_hand;
        step
    }

    /// Accepts those of the arrivals that are the cheapest yet of their states.
    #[inline]
    fn admit<S, K: Kit<S>>(&mut self, space: &S, task: &mut Task<S, K>) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let Task { number, watcher, tally, .. } = task;
        self.store.admit(
            &mut self.arrivals,
            &KeysOf(space, number.as_ref()),
            &mut self.accepted,
            #[inline(always)]
            |record, to, g, from| judge::<S, K>(record, (from, to), g, watcher, tally),
        )
    }

    /// Moves the accepted states to the frontier.
    #[inline(always)]
    fn queue<S, K: Kit<S>>(&mut self, task: &mut Task<S, K>) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let Task { heuristic, tally, .. } = task;
        tally.stats.duplicates +=
            take(&mut self.in_hand).saturating_sub(self.accepted.len()) as u64;
        if !K::Heuristic::INFORMED {
            self.frontier.push_if_alike(&mut self.accepted, tally.bound)?;
        }
        // The first to arrive are the deepest, and go on top.
        for Entry { g, handle, .. } in self.accepted.drain(..).rev() {
            match heuristic.estimate(self.store.state(&handle)).and_then(|h| tally.add(g, h)) {
                Some(f) if f > tally.bound => tally.beyond_bound = true,
                Some(f) => {
                    let f = if K::Heuristic::INFORMED { f.snapped_to(self.f) } else { f };
                    self.frontier.push(Entry { f, g, handle })?;
                }
                None => {}
            }
        }
        Ok(())
    }
}

/// Records a way to a state if it is the first or the cheapest yet, and says whether it is.
#[inline(always)]
fn judge<S: StateSpace, K: Kit<S>>(
    record: &mut Record<TotalOf<S>>,
    (from, to): (Id, Id),
    g: TotalOf<S>,
    watcher: &mut K::Watcher,
    tally: &mut Tally<TotalOf<S>>,
) -> bool {
    watcher.edge(from, to, g, record.is_new() | !g.exceeds(record.cost), tally);
    let is_best = record.is_new() | record.cost.exceeds(g);
    tally.stats.reopened += u64::from(K::Heuristic::INFORMED & is_best & record.is_expanded());
    record.set_if(is_best, g, from);
    is_best
}
