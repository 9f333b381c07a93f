//! Breadth-first search, a layer at a time.

use super::outcome::SolutionOf;
use super::replay::{path_to, path_to_goal};
use super::tally::Tally;
use super::task::{KeysOf, Kit, Task};
use super::watcher::{Trail, Watcher};
use super::{BATCH, Engine, Step};
use crate::limits::{Budget, Stop};
use crate::model::cost::{Cost, total};
use crate::model::space::{StateSpace, TotalOf};
use crate::model::total::{Total, Unpriced};
use crate::stores::{Arrival, Bytes, Door, Entry, Handle, Id, Marks, Record, Store};
use std::mem::take;

/// With `STRICT`, it gives a solution only if that is also the cheapest, which it knows if every
/// move that could lead to a cheaper one costs the same.
pub(crate) struct BreadthFirst<S, T, St: Store<S, Unpriced>, const STRICT: bool> {
    pub store: St,
    layer: Vec<Entry<Handle<St::Kept>, Unpriced>>,
    /// The states of `layer` that have been expanded.
    done: usize,
    next_layer: Vec<Entry<Handle<St::Kept>, Unpriced>>,
    widest: usize,
    /// The successors in hand that wait to be looked up.
    arrivals: Vec<Arrival<S, Unpriced>>,
    /// How many successors are in hand, and how long `next_layer` was without them.
    batch: (usize, usize),
    /// A goal is recognised when it is first reached. Not waiting for its turn saves a layer.
    pub goal: Option<Id>,
    costs: Costs<T>,
}

/// What the moves have cost.
struct Costs<T> {
    first: Option<T>,
    /// Whether any has differed from the first.
    differ: bool,
    least: T,
    /// The least that it can cost to get to this layer.
    passed: T,
}

impl<T: Total> Default for Costs<T> {
    fn default() -> Self {
        Self { first: None, differ: false, least: T::MOST, passed: T::NONE }
    }
}

impl<S, T: Total, St: Store<S, Unpriced>, const STRICT: bool> Default
    for BreadthFirst<S, T, St, STRICT>
{
    fn default() -> Self {
        let (store, layer, next_layer, arrivals, goal, costs) = Default::default();
        Self { store, layer, done: 0, next_layer, widest: 0, arrivals, batch: (0, 0), goal, costs }
    }
}

impl<S: StateSpace, St: Store<S::State, Unpriced>, const STRICT: bool> Engine<S>
    for BreadthFirst<S::State, TotalOf<S>, St, STRICT>
{
    fn array_bytes(count: usize) -> usize {
        St::bytes_at_once(count)
    }

    fn start(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<(), Stop> {
        self.layer.clear();
        self.next_layer.clear();
        (self.done, self.widest, self.goal, self.costs) = (0, 0, None, Costs::default());
        task.tally.starts(space, &mut self.arrivals);
        self.batch = (self.arrivals.len(), 0);
        self.store.open(task.layout())
    }

    fn advance<K: Kit<S>>(&mut self, space: &S, task: &mut Task<S, K>) -> Result<Step, Stop> {
        loop {
            if self.done == self.layer.len() || self.batch.0 >= BATCH {
                self.admit(space, task)?;
            }
            if self.goal.is_some() {
                if STRICT && self.has_unequal_costs(space, &mut task.tally) {
                    self.goal = None;
                    return Err(Stop::UnequalCosts);
                }
                if STRICT {
                    task.tally.prove(Total::MOST);
                }
                return Ok(Step::Ended);
            }
            if self.done == self.layer.len() {
                if self.next_layer.is_empty() {
                    return Ok(Step::Ended);
                }
                self.pass_layer(space, &mut task.tally);
                std::mem::swap(&mut self.layer, &mut self.next_layer);
                self.next_layer.clear();
                (self.done, self.batch, self.widest) =
                    (0, (0, 0), self.widest.max(self.layer.len()));
            }
            if !task.tally.may_expand() {
                return Ok(Step::Paused);
            }
            if St::NUMBERED && self.store.has_door() {
                self.expand_some::<S, true>(space, task);
            } else {
                self.expand_some::<S, false>(space, task);
            }
        }
    }

    fn solution(
        &self,
        space: &S,
        task: &Task<S, impl Kit<S>>,
        budget: &Budget,
    ) -> Result<Option<SolutionOf<S>>, Stop> {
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

    fn bytes(&self) -> Bytes {
        let handles = self.widest + self.widest.max(self.next_layer.len());
        let Bytes { tables, owned } = self.store.bytes(handles);
        Bytes { tables: tables + handles * size_of::<Handle<St::Kept>>(), owned }
    }

    fn peak_frontier(&self) -> usize {
        self.widest
    }
}

impl<State, T, St: Store<State, Unpriced>, const STRICT: bool> BreadthFirst<State, T, St, STRICT>
where
    T: Total<Cost: Cost<Total = T>>,
{
    /// Expands states of the layer until a batch of successors is in hand.
    #[inline(never)]
    fn expand_some<S, const DOOR: bool>(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>)
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let Task { number, watcher, tally, .. } = task;
        let ((marks, door), keys) = (
            self.store.parts(),
            KeysOf(space, DOOR.then(|| number.as_ref().expect("an array has a numbering"))),
        );
        // As a local variable, the vector's pointer and length can stay in registers.
        let (mut waiting, mut admitted) = if DOOR {
            (Vec::new(), take(&mut self.next_layer))
        } else {
            (take(&mut self.arrivals), Vec::new())
        };
        let (mut in_hand, mut expanded) = (self.batch.0, 0);
        for Entry { handle, .. } in
            self.layer[self.done..].iter().take(tally.allowed().min(BATCH as u64) as usize)
        {
            let (state, parent) = (marks.state(handle), handle.id);
            watcher.expanding(state, Trail::Stored(parent));
            // The space's own code is seldom inlined here, so the closure gets what it needs by value.
            let (tally, costs, keys) = (&mut *tally, &mut self.costs, &keys);
            let (batch, layer, count) = (&mut waiting, &mut admitted, &mut in_hand);
            space.successors(
                state,
                #[inline(always)]
                move |action, next| {
                    if !Self::is_open(total(space.cost(state, &action, &next)), costs, tally) {
                        tally.stats.generated += 1;
                    } else if DOOR {
                        let (handle, is_new) =
                            door.admit(next, keys, |record, _| judge(record, parent));
                        tally.push_if(layer, is_new, Entry::new(handle, Unpriced));
                        *count += 1;
                    } else {
                        tally.push_if(batch, true, Arrival { state: next, cost: Unpriced, parent });
                    }
                },
            );
            (in_hand, expanded) = (if DOOR { in_hand } else { waiting.len() }, expanded + 1);
            if in_hand >= BATCH {
                break;
            }
        }
        tally.stats.expanded += expanded as u64;
        tally.stats.generated += (in_hand - self.batch.0) as u64;
        (self.done, self.batch.0) = (self.done + expanded, in_hand);
        if DOOR { self.next_layer = admitted } else { self.arrivals = waiting }
    }

    /// Adds the new states among those in hand to the next layer, and looks for a goal among them.
    #[inline(never)]
    fn admit<S: StateSpace<State = State>>(
        &mut self,
        space: &S,
        task: &mut Task<S, impl Kit<S>>,
    ) -> Result<(), Stop> {
        if !self.arrivals.is_empty() {
            let keys = KeysOf(space, task.number.as_ref());
            self.store.admit(
                &mut self.arrivals,
                &keys,
                &mut self.next_layer,
                |record, _, _, parent| judge(record, parent),
            )?;
        }
        let (in_hand, before) = std::mem::replace(&mut self.batch, (0, self.next_layer.len()));
        let mut new = self.next_layer[before..].iter().map(|entry| &entry.handle);
        task.tally.stats.duplicates += in_hand.saturating_sub(new.len()) as u64;
        self.goal =
            new.find(|handle| space.is_goal(self.store.state(handle))).map(|handle| handle.id);
        Ok(())
    }

    /// Raises the lower bound when a layer is done. No goal has been reached, so every solution
    /// makes a move from this layer, and another from the next.
    fn pass_layer(&mut self, space: &impl StateSpace<Cost = T::Cost>, tally: &mut Tally<T>) {
        let Costs { least, passed, .. } = &mut self.costs;
        if !self.layer.is_empty() {
            *passed = passed.plus(*least).unwrap_or(*passed);
        }
        tally.prove(passed.plus(total(space.cheapest_move())).unwrap_or(*passed));
    }

    /// Whether a move of this cost can be made. If so, the cost is noted in `costs`.
    #[inline]
    fn is_open(cost: T, costs: &mut Costs<T>, tally: &mut Tally<T>) -> bool {
        if !cost.is_valid() || cost.is_infinite() {
            tally.refuse(cost);
            return false;
        }
        let is_news = if STRICT { costs.first != Some(cost) } else { cost < costs.least };
        if is_news {
            std::hint::cold_path();
            costs.least = costs.least.lesser(cost);
            costs.differ |= !cost.ties(*costs.first.get_or_insert(cost));
        }
        true
    }

    /// Whether any two moves from this layer or an earlier one differ in cost. A cheaper solution
    /// would need such a move, so this also looks at the states of the layer that were not
    /// expanded.
    fn has_unequal_costs<S>(&mut self, space: &S, tally: &mut Tally<T>) -> bool
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        for Entry { handle, .. } in &self.layer[self.done..] {
            let state = self.store.state(handle);
            space.successors(state, |action, next| {
                Self::is_open(total(space.cost(state, &action, &next)), &mut self.costs, tally);
            });
        }
        self.costs.differ
    }
}

/// Only the first way to a state counts.
#[inline]
fn judge(record: &mut Record<Unpriced>, parent: Id) -> bool {
    let is_new = record.is_new();
    record.set_if(is_new, Unpriced, parent);
    is_new
}
