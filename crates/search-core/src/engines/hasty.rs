//! The loop of weighted A* and greedy search, which trust the heuristic more than A* does.
//!
//! Such a search often finds a cheaper way to a state that it has expanded. Expanding it again would
//! be most of the work, so it is *deferred*: set aside, where it still counts toward the lower bound.
//!
//! Weighted A* keeps its guarantee without reopening so long as the heuristic is consistent on every
//! move that it has seen, and no path has been cut off. Otherwise, before it accepts a goal, it
//! reopens just those deferred states through which a solution might be too much cheaper.

use super::outcome::SolutionOf;
use super::replay::{path_to, path_to_goal};
use super::table::Table;
use super::task::{Heuristic, KeysOf, Kit, Task};
use super::watcher::{Trail, Watcher};
use super::{Engine, Step};
use crate::limits::{Budget, Stop};
use crate::model::cost::{Cost, total};
use crate::model::space::{StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::stores::{Bytes, Entry, Frontier, Handle, Id, Marks, Push, Store};

/// What a hasty search puts first.
pub(crate) trait Order<T> {
    type Key: Packed;
    const HAS_GUARANTEE: bool;

    /// The lesser key goes first, and between equals the greater tie-break.
    fn key_and_tie_break(g: T, h: T, weight: f64) -> (Self::Key, Self::Key);
}

pub(crate) struct Weighted;
pub(crate) struct Greedy;

impl<T: Total> Order<T> for Weighted {
    type Key = u64;
    const HAS_GUARANTEE: bool = true;

    /// Floats that are not negative are in the order of their bits.
    #[inline]
    fn key_and_tie_break(g: T, h: T, weight: f64) -> (u64, u64) {
        ((size(g) + weight * size(h)).to_bits(), g.rank())
    }
}

impl<T: Total> Order<T> for Greedy {
    type Key = T;
    const HAS_GUARANTEE: bool = false;

    #[inline]
    fn key_and_tie_break(_: T, h: T, _: f64) -> (T, T) {
        (h, T::NONE)
    }
}

#[inline]
fn size(total: impl Total) -> f64 {
    total.magnitude().unwrap_or(0.0)
}

struct Waiting<K, T> {
    handle: Handle<K>,
    g: T,
    h: T,
    /// The sum of the two, with no weight.
    f: T,
}

pub(crate) struct Hasty<S, T: Packed, St: Store<S, T>, O: Order<T>> {
    table: Table<S, T, St>,
    open: Frontier<Waiting<St::Kept, T>, O::Key>,
    deferred: Vec<Waiting<St::Kept, T>>,
    /// The least `f` among those.
    least_deferred: T,
    /// The `h` and `f` of each arrival.
    estimates: Vec<(T, T)>,
    is_inconsistent: bool,
    goal: Option<Id>,
}

impl<S, T: Total, St: Store<S, T>, O: Order<T>> Default for Hasty<S, T, St, O> {
    fn default() -> Self {
        let (table, open, deferred, estimates, is_inconsistent, goal) = Default::default();
        Self { table, open, deferred, least_deferred: T::MOST, estimates, is_inconsistent, goal }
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
        self.deferred.clear();
        (self.least_deferred, self.is_inconsistent, self.goal) = (Total::MOST, false, None);
        self.table.open(task.layout())?;
        task.tally.starts(space, &mut self.table.arrivals);
        self.queue_arrivals(space, task, Packed::NONE)
    }

    fn advance<K: Kit<S>>(&mut self, space: &S, task: &mut Task<S, K>) -> Result<Step, Stop> {
        loop {
            self.open.settle()?;
            let Some(Entry { handle: top, .. }) = self.open.top() else {
                // A path that was cut off might have fitted if it had come the cheaper way.
                if !task.tally.is_cut_short() || self.deferred.is_empty() {
                    return Ok(Step::Ended);
                }
                self.reopen(task, |_| true)?;
                continue;
            };
            let (id, g, f) = (top.handle.id, top.g, top.f);
            let state = self.table.store.state(&top.handle);
            if self.table.store.record(id).cost != g {
                self.open.pop();
            } else if space.is_goal(state) {
                let weight = task.weight;
                let is_too_cheap = |f| weight * size(f) < size(g);
                let is_in_doubt = self.is_inconsistent || task.tally.is_cut_short();
                if O::HAS_GUARANTEE
                    && is_in_doubt
                    && is_too_cheap(self.least_deferred)
                    && !self.deferred.is_empty()
                {
                    self.reopen(task, is_too_cheap)?;
                    continue;
                }
                self.goal = Some(id);
                return Ok(Step::Ended);
            } else if task.tally.may_expand() {
                task.watcher.expanding(state, Trail::Stored(id));
                task.tally.generate(space, (state, g, id), &mut self.table.arrivals, drop);
                self.table.store.parts().0.mark(id, g, true);
                self.open.pop();
                self.queue_arrivals(space, task, f)?;
            } else {
                return Ok(Step::Paused);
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
        self.open.iter().map(|entry| entry.handle.f).fold(self.least_deferred, Total::lesser)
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
    /// Queues or defers the successors of a state whose cost plus heuristic was `parent_f`.
    #[inline]
    fn queue_arrivals<S>(
        &mut self,
        space: &S,
        task: &mut Task<S, impl Kit<S>>,
        parent_f: T,
    ) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let Task { heuristic, number, tally, weight, .. } = task;
        let Self { table, estimates, .. } = self;
        estimates.clear();
        estimates.make_room(table.arrivals.len())?;
        table.arrivals.retain(|arrival| {
            let Some(h) = heuristic.estimate(&arrival.state) else { return false };
            let Some(f) = tally.add_within_bound(arrival.cost, h) else { return false };
            self.is_inconsistent |= parent_f.exceeds(f);
            estimates.push_if(true, (total(h), f));
            true
        });
        let (mut seen, mut kept) = (0, 0);
        table.admit(&KeysOf(space, number.as_ref()), tally, |_, is_accepted| {
            estimates[kept] = estimates[seen];
            (seen, kept) = (seen + 1, kept + usize::from(is_accepted));
        })?;
        for (Entry { g, handle, .. }, &(h, f)) in
            table.accepted.drain(..).zip(&estimates[..kept]).rev()
        {
            if table.store.record(handle.id).is_expanded() {
                self.least_deferred = self.least_deferred.lesser(f);
                self.deferred.try_push(Waiting { handle, g, h, f })?;
            } else {
                self.open.push(entry::<_, _, O>(Waiting { handle, g, h, f }, *weight))?;
            }
        }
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
                self.open.push(entry::<_, _, O>(waiting, task.weight))?;
            }
        }
        self.least_deferred =
            self.deferred.iter().map(|waiting| waiting.f).fold(T::MOST, T::lesser);
        Ok(())
    }
}

#[inline]
fn entry<K, T: Copy, O: Order<T>>(
    waiting: Waiting<K, T>,
    weight: f64,
) -> Entry<Waiting<K, T>, O::Key> {
    let (f, g) = O::key_and_tie_break(waiting.g, waiting.h, weight);
    Entry { f, g, handle: waiting }
}
