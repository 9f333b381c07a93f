//! Search from both ends: Dijkstra each way, or BAE* where both have a heuristic.
//!
//! The side with fewer states waiting expands all those of its least priority. Whenever one side
//! reaches a state that the other has, that is a solution, though perhaps not the best. A better one
//! must go through a waiting state on each side, so the two least priorities give a lower bound.
//!
//! With no heuristics, a priority is the cost so far, and the bound is the sum of the two. In BAE*
//! (bidirectional A* with error) it is the cost so far, plus the estimate of the rest, plus the
//! amount by which the opposite heuristic underestimates the cost so far. The sum of the two is
//! then a bound on *twice* the cost.

mod path;
mod side;

use super::outcome::SolutionOf;
use super::replay::path_to;
use super::tally::Tally;
use super::task::{KeysOf, Kit, Task};
use super::watcher::{Trail, Watcher};
use super::{BATCH, Engine, Step};
use crate::limits::{Budget, Stop};
use crate::model::backward::Backward;
use crate::model::cost::{Cost, total};
use crate::model::space::{Duplicates, StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::stores::{Arrival, Bytes, Entry, Id, NO_PARENT, Store};
use side::Side;

pub(crate) const FORWARD: usize = 0;
pub(crate) const BACKWARD: usize = 1;

pub(crate) struct Bidirectional<S, T: Packed, St: Store<S, T>> {
    sides: [Side<S, T, St>; 2],
    /// The side whose turn it is, and the priority that it is expanding.
    turn: (usize, T),
    /// The other side's least priority.
    opposite: T,
    is_mid_batch: bool,
    is_guided: bool,
    /// The ids, on each side, of the state where the halves of the best solution meet.
    pub meeting: Option<[Id; 2]>,
}

impl<S, T: Packed, St: Store<S, T>> Default for Bidirectional<S, T, St> {
    fn default() -> Self {
        let (sides, is_mid_batch, is_guided, meeting) = Default::default();
        Self {
            sides,
            turn: (FORWARD, T::NONE),
            opposite: T::NONE,
            is_mid_batch,
            is_guided,
            meeting,
        }
    }
}

impl<S: StateSpace, St: Store<S::State, TotalOf<S>>> Engine<S>
    for Bidirectional<S::State, TotalOf<S>, St>
{
    const GOES_BACKWARD: bool = true;

    fn can_use_array(_: Duplicates) -> bool {
        true
    }

    fn array_bytes(count: usize) -> usize {
        St::bytes_at_once(count).saturating_mul(2)
    }

    fn start(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<(), Stop> {
        self.is_guided = task.is_guided_both_ways();
        self.begin(space, task)
    }

    fn advance<K: Kit<S>>(&mut self, space: &S, task: &mut Task<S, K>) -> Result<Step, Stop> {
        if const { !K::Backward::EXISTS } {
            return Err(Stop::NoWayBack);
        }
        loop {
            if !self.is_mid_batch && !self.take_turn(space, task)? {
                return Ok(Step::Ended);
            }
            self.is_mid_batch = !self.expand_some(space, task);
            if self.is_mid_batch {
                return Ok(Step::Paused);
            }
            if !self.queue_arrivals(space, task, self.turn.0)? {
                self.start_over_blind(space, task)?;
            }
        }
    }

    fn solution(
        &self,
        space: &S,
        task: &Task<S, impl Kit<S>>,
        budget: &Budget,
    ) -> Result<Option<SolutionOf<S>>, Stop> {
        self.meeting.map(|meeting| self.join(space, &task.keys(space), meeting, budget)).transpose()
    }

    fn path_to(
        &self,
        space: &S,
        task: &Task<S, impl Kit<S>>,
        id: Id,
    ) -> Result<SolutionOf<S>, Stop> {
        path_to(space, self.store(FORWARD), &task.keys(space), id, &Budget::unlimited())
    }

    fn bytes(&self) -> Bytes {
        let [ahead, behind] = self.sides.each_ref().map(Side::bytes);
        Bytes { tables: ahead.tables + behind.tables, owned: ahead.owned + behind.owned }
    }

    fn peak_frontier(&self) -> usize {
        self.sides.iter().map(|side| side.frontier.peak()).sum()
    }
}

impl<State, T: Total<Cost: Cost<Total = T>>, St: Store<State, T>> Bidirectional<State, T, St> {
    pub fn store(&self, way: usize) -> &St {
        &self.sides[way].table.store
    }

    fn begin<S, K: Kit<S>>(&mut self, space: &S, task: &mut Task<S, K>) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        (self.turn, self.is_mid_batch, self.meeting) = ((FORWARD, T::NONE), false, None);
        let Some(backward) = task.backward.as_ref() else { return Err(Stop::NoWayBack) };
        if const { K::Backward::EXISTS } {
            self.sides.iter_mut().try_for_each(|side| side.open(task.count, self.is_guided))?;
            task.tally.starts(space, &mut self.sides[FORWARD].table.arrivals);
            for state in backward.goals() {
                let goal = Arrival { state, cost: T::NONE, parent: NO_PARENT };
                task.tally.push_if(&mut self.sides[BACKWARD].table.arrivals, true, goal);
            }
            if !(self.queue_arrivals(space, task, FORWARD)?
                && self.queue_arrivals(space, task, BACKWARD)?)
            {
                return self.start_over_blind(space, task);
            }
        }
        Ok(())
    }

    /// Starts the search again without heuristics. That is needed if a priority has overflowed, or
    /// has fallen, which shows that a heuristic is not consistent.
    #[cold]
    fn start_over_blind<S>(
        &mut self,
        space: &S,
        task: &mut Task<S, impl Kit<S>>,
    ) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let (store, keys) = (self.store(FORWARD), KeysOf(space, task.number.as_ref()));
        task.watcher.store_ends(|id| path_to(space, store, &keys, id, &Budget::unlimited()));
        (self.is_guided, task.tally.proved, task.tally.best) = (false, T::NONE, None);
        self.begin(space, task)
    }

    /// Chooses the side to go on with, unless nothing better can be found.
    #[inline]
    fn take_turn<S>(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<bool, Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let ([ahead, behind], tally) = (&mut self.sides, &mut task.tally);
        let (Some(forward), Some(backward)) = (ahead.least()?, behind.least()?) else {
            tally.prove(T::MOST);
            return Ok(false);
        };
        let least = [forward, backward];
        if least[self.turn.0] != self.turn.1 {
            self.turn.0 =
                if behind.frontier.len() < ahead.frontier.len() { BACKWARD } else { FORWARD };
        }
        (self.turn.1, self.opposite) = (least[self.turn.0], least[1 - self.turn.0]);
        let lower_bound = match self.is_guided {
            true => sum(forward, backward).half(),
            false => sum(sum(forward, backward), total(space.cheapest_move())),
        };
        tally.prove(lower_bound);
        tally.beyond_bound |= lower_bound > tally.bound;
        Ok(lower_bound <= tally.bound && tally.could_improve(lower_bound))
    }

    /// Expands states of the present priority until a batch of their neighbours is in hand, and
    /// says whether it got that far without having to pause.
    #[inline]
    fn expand_some<S>(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> bool
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let (Task { backward, watcher, tally, .. }, (way, priority)) = (task, self.turn);
        let Side { table, frontier } = &mut self.sides[way];
        while table.arrivals.len() < BATCH
            && let Some(&Entry { f, g, ref handle }) = frontier.top()
            && f == priority
        {
            let (id, state) = (handle.id, table.store.state(handle));
            if table.store.record(id).cost == g {
                if !tally.may_expand() {
                    return false;
                }
                watcher.expanding(
                    state,
                    if way == FORWARD { Trail::Stored(id) } else { Trail::Unknown },
                );
                match backward.as_ref().filter(|_| way == BACKWARD) {
                    Some(backward) => {
                        step_back(backward, tally, (state, g, id), &mut table.arrivals)
                    }
                    None => tally.generate(space, (state, g, id), &mut table.arrivals, drop),
                }
            }
            frontier.pop();
        }
        true
    }

    /// Looks up one side's arrivals, on both sides, and queues them. Says whether their priorities
    /// were in order.
    #[inline]
    fn queue_arrivals<S>(
        &mut self,
        space: &S,
        task: &mut Task<S, impl Kit<S>>,
        way: usize,
    ) -> Result<bool, Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let Task { backward, number, tally, .. } = task;
        let [this, other] = self.sides.get_disjoint_mut([way, 1 - way]).expect("there are two");
        let keys = KeysOf(space, number.as_ref());
        if tally.best.is_some() && !self.is_guided {
            // The other side has expanded every state that is nearer to its end than `opposite`, so
            // meetings at those are known. Any new solution through an arrival costs at least
            // `opposite` more than the arrival does.
            this.table
                .arrivals
                .retain(|arrival| tally.could_improve(sum(arrival.cost, self.opposite)));
        }
        this.table.admit(&keys, tally, |_, _| {})?;
        for Entry { g, handle, .. } in &this.table.accepted {
            if let Some((twin, rest)) = other.find(this.table.store.state(handle), &keys)
                && let Some(cost) = tally.add_totals_within_bound(*g, rest)
                && tally.could_improve(cost)
            {
                self.meeting =
                    Some(if way == FORWARD { [handle.id, twin] } else { [twin, handle.id] });
                tally.found(cost);
            }
        }
        let Some(backward) = backward.as_ref().filter(|_| self.is_guided) else {
            this.frontier.push_if_alike(&mut this.table.accepted, T::MOST)?;
            return this
                .table
                .accepted
                .drain(..)
                .try_for_each(|entry| this.frontier.push(entry))
                .map(|()| true);
        };
        for Entry { g, handle, .. } in this.table.accepted.drain(..).rev() {
            let estimates = backward.estimates(this.table.store.state(&handle));
            let f = tally.add_within_bound(g, estimates[way]);
            let Some(f) = f.filter(|&f| tally.could_improve(f)) else { continue };
            match g.minus(total(estimates[1 - way])).and_then(|error| f.plus(error)) {
                Some(priority) if !self.turn.1.exceeds(priority) => {
                    this.frontier.push(Entry { f: priority.snapped_to(self.turn.1), g, handle })?;
                }
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}

/// As [`Tally::generate`], for the predecessors of a state.
#[inline]
fn step_back<State, T: Total<Cost: Cost<Total = T>>>(
    backward: &impl Backward<State, T::Cost>,
    tally: &mut Tally<T>,
    (state, g, parent): (&State, T, Id),
    arrivals: &mut Vec<Arrival<State, T>>,
) {
    tally.stats.expanded += 1;
    backward.predecessors(state, move |state, step| {
        tally.stats.generated += 1;
        if let Some(cost) = tally.add(g, step) {
            tally.push_if(arrivals, true, Arrival { state, cost, parent });
        }
    });
}

/// The sum, or if that overflows, something that it is no less than.
#[inline]
fn sum<T: Total>(a: T, b: T) -> T {
    a.plus(b).unwrap_or(if T::IS_SCALAR { T::MOST } else { a.greater(b) })
}
