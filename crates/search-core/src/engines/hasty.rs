//! The loop of weighted A* and greedy search. They are called *hasty* here because they trust the
//! heuristic more than A* does, and give up the best solution for a quick one.
//!
//! Such a search often finds a cheaper way to a state that it has expanded. Expanding it again would
//! be most of the work, so it is *deferred*: set aside, where it still counts toward the lower bound.
//!
//! Weighted A* keeps its guarantee without reopening so long as the heuristic is consistent on
//! every move that it has seen, and no path has been cut off. Otherwise, before it accepts a goal,
//! it reopens the deferred states whose `f` is so low that a solution through them could beat this
//! one by more than the weight allows.

use super::order::Order;
use super::outcome::SolutionOf;
use super::replay::{path_to, path_to_goal};
use super::table::Table;
use super::task::{Heuristic, KeysOf, Kit, Task};
use super::watcher::{Trail, Watcher};
use super::{Engine, Step, earned_batch};
use crate::limits::{Budget, Stop};
use crate::model::cost::{Cost, total};
use crate::model::space::{StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::stores::{Bytes, Entry, Frontier, Handle, Id, Marks, Push, Store, Ties};

struct Waiting<K, T> {
    handle: Handle<K>,
    g: T,
    h: T,
    /// The sum of the two, with no weight.
    f: T,
}

pub(crate) struct Hasty<S, T: Packed, St: Store<S, T>, O: Order<T>> {
    order: O,
    table: Table<S, T, St>,
    open: Frontier<Waiting<St::Kept, T>, O::Key>,
    deferred: Vec<Waiting<St::Kept, T>>,
    /// The least `f` among the deferred states.
    least_deferred: T,
    /// The key that is being expanded, and how many successors to gather before they are looked up.
    batch: Option<(O::Key, usize)>,
    /// The least `f` among the states whose successors are in hand.
    least_in_hand: T,
    /// The `h` and `f` of each of those successors, unless it is a dead end or beyond the bound.
    estimates: Vec<Option<(T, T)>>,
    is_inconsistent: bool,
    goal: Option<Id>,
}

impl<S, T: Total, St: Store<S, T>, O: Order<T>> Default for Hasty<S, T, St, O> {
    fn default() -> Self {
        let (table, open, deferred, estimates, is_inconsistent, goal) = Default::default();
        Self {
            order: O::new(1.0),
            table,
            open,
            deferred,
            least_deferred: T::MOST,
            batch: None,
            least_in_hand: T::MOST,
            estimates,
            is_inconsistent,
            goal,
        }
    }
}

impl<S: StateSpace, St: Store<S::State, TotalOf<S>>, O: Order<TotalOf<S>>> Engine<S>
    for Hasty<S::State, TotalOf<S>, St, O>
{
    fn array_bytes(count: usize) -> usize {
        St::bytes_at_once(count)
    }

    fn start(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<(), Stop> {
        self.open.clear();
        (self.order, self.open.ties) = (O::new(task.weight), Ties::Any);
        self.deferred.clear();
        self.estimates.clear();
        (self.batch, self.least_in_hand) = (None, Packed::NONE);
        (self.least_deferred, self.is_inconsistent, self.goal) = (Total::MOST, false, None);
        self.table.open(task.layout())?;
        task.tally.starts(space, &mut self.table.arrivals);
        self.estimate_arrivals(task, Packed::NONE)
    }

    fn advance<K: Kit<S>>(&mut self, space: &S, task: &mut Task<S, K>) -> Result<Step, Stop> {
        loop {
            if !self.expand_some(space, task)? {
                return Ok(Step::Paused);
            }
            self.queue_arrivals(space, task)?;
            self.open.settle()?;
            let Some(&Entry { f: key, handle: ref top, .. }) = self.open.top() else {
                // A path that was cut off might have fitted if it had come the cheaper way.
                if !task.tally.is_cut_short() || self.deferred.is_empty() {
                    return Ok(Step::Ended);
                }
                self.reopen(task, |_| true)?;
                continue;
            };
            let (order, store, g) = (self.order, &self.table.store, top.g);
            self.batch = Some((key, earned_batch(task.tally.stats.expanded)));
            if store.record(top.handle.id).cost == g && space.is_goal(store.state(&top.handle)) {
                let is_in_doubt = self.is_inconsistent || task.tally.is_cut_short();
                if !is_in_doubt || !order.is_too_dear(g, self.least_deferred) {
                    self.goal = Some(top.handle.id);
                    return Ok(Step::Ended);
                }
                self.reopen(task, |f| order.is_too_dear(g, f))?;
            }
        }
    }

    fn solution(
        &self,
        space: &S,
        task: &Task<S, impl Kit<S>>,
        budget: &Budget,
    ) -> Result<Option<SolutionOf<S>>, Stop> {
        path_to_goal(space, &self.table.store, &task.keys(space), self.goal, budget)
    }

    fn path_to(
        &self,
        space: &S,
        task: &Task<S, impl Kit<S>>,
        id: Id,
    ) -> Result<SolutionOf<S>, Stop> {
        path_to(space, &self.table.store, &task.keys(space), id, &Budget::unlimited())
    }

    fn lower_bound(&self) -> TotalOf<S> {
        let waiting = self.open.iter().map(|entry| entry.handle.f);
        waiting.fold(self.least_deferred.lesser(self.least_in_hand), Total::lesser)
    }

    fn bytes(&self) -> Bytes {
        let Bytes { tables, owned } =
            self.table.store.bytes(self.open.peak() + self.deferred.len());
        Bytes { tables: tables + self.open.bytes() + size_of_val(&self.deferred[..]), owned }
    }

    fn peak_frontier(&self) -> usize {
        self.open.peak()
    }
}

impl<State, T: Total<Cost: Cost<Total = T>>, St: Store<State, T>, O: Order<T>>
    Hasty<State, T, St, O>
{
    /// Expands states of the present key until the batch is full, or a goal comes up, and says
    /// whether it got that far without having to pause.
    #[inline]
    fn expand_some<S>(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<bool, Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        while let (Some(Entry { f, handle: top, .. }), Some((key, size))) =
            (self.open.top(), self.batch)
            && *f == key
            && self.table.arrivals.len() < size
        {
            let (id, g, f, state) =
                (top.handle.id, top.g, top.f, self.table.store.state(&top.handle));
            if self.table.store.record(id).cost == g {
                if space.is_goal(state) {
                    break;
                }
                if !task.tally.may_expand() {
                    return Ok(false);
                }
                task.watcher.expanding(state, Trail::Stored(id));
                task.tally.generate(space, (state, g, id), &mut self.table.arrivals, drop);
                self.table.store.parts().0.mark(id, g, true);
                self.estimate_arrivals(task, f)?;
                self.least_in_hand = self.least_in_hand.lesser(f);
            }
            self.open.pop();
        }
        Ok(true)
    }

    /// Estimates the new arrivals, whose parent's cost plus heuristic was `parent_f`.
    #[inline]
    fn estimate_arrivals<S>(
        &mut self,
        task: &mut Task<S, impl Kit<S>>,
        parent_f: T,
    ) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let new = &self.table.arrivals[self.estimates.len()..];
        self.estimates.make_room(new.len())?;
        self.estimates.extend(new.iter().map(|arrival| {
            let h = task.heuristic.estimate(&arrival.state)?;
            let f = task.tally.add_within_bound(arrival.cost, h)?;
            self.is_inconsistent |= parent_f.exceeds(f);
            Some((total(h), f))
        }));
        Ok(())
    }

    /// Looks up the arrivals, and queues or defers those that are the cheapest yet.
    #[inline]
    fn queue_arrivals<S>(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let Self { table, estimates, .. } = self;
        let (mut seen, mut kept) = (0, 0);
        table.admit(&KeysOf(space, task.number.as_ref()), &mut task.tally, |_, is_accepted| {
            estimates[kept] = estimates[seen];
            (seen, kept) = (seen + 1, kept + usize::from(is_accepted));
        })?;
        estimates.truncate(kept);
        for (Entry { g, handle, .. }, estimate) in
            table.accepted.drain(..).zip(estimates.drain(..)).rev()
        {
            let Some((h, f)) = estimate else { continue };
            if table.store.record(handle.id).is_expanded() {
                self.least_deferred = self.least_deferred.lesser(f);
                self.deferred.try_push(Waiting { handle, g, h, f })?;
            } else {
                self.open.push(Waiting { handle, g, h, f }.entry(self.order))?;
            }
        }
        self.least_in_hand = T::MOST;
        Ok(())
    }

    /// Queues those of the deferred states whose `f` is `wanted`.
    #[cold]
    fn reopen<S>(
        &mut self,
        task: &mut Task<S, impl Kit<S>>,
        wanted: impl Fn(T) -> bool,
    ) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        for waiting in self.deferred.extract_if(.., |waiting| wanted(waiting.f)) {
            if self.table.store.record(waiting.handle.id).cost == waiting.g {
                task.tally.stats.reopened += 1;
                self.open.push(waiting.entry(self.order))?;
            }
        }
        self.batch = None;
        self.least_deferred =
            self.deferred.iter().map(|waiting| waiting.f).fold(T::MOST, T::lesser);
        Ok(())
    }
}

impl<K, T: Copy> Waiting<K, T> {
    #[inline]
    fn entry<O: Order<T>>(self, order: O) -> Entry<Self, O::Key> {
        Entry { f: order.key(self.g, self.h), g: Packed::NONE, handle: self }
    }
}
