//! The loop of depth-first branch and bound and of IDA*.

mod branch;
mod cut;
mod pass_table;

pub(crate) use branch::{Branch, Trunk};

use super::outcome::SolutionOf;
use super::replay::along;
use super::tally::Tally;
use super::task::{Heuristic, KeysOf, Kit, Task};
use super::watcher::{Trail, Watcher};
use super::{Engine, Step};
use crate::limits::{Budget, Stop};
use crate::model::cost::{Cost, total};
use crate::model::space::{Duplicates, StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::stores::{Bytes, Id, Push, Store};
use cut::Cut;
use pass_table::PassTable;
use std::cmp::Ordering;

/// With `DEEPENING`, the cutoff starts at zero and rises until a solution is found. Without, it
/// starts at the bound and falls below each solution found.
pub(crate) struct DepthFirst<S, T: Packed, St: Store<S, T>, const DEEPENING: bool> {
    stack: Vec<Frame<S, T>>,
    /// The states from the start down to the parent of the one in hand.
    path: Vec<S>,
    /// The best solution so far, or nothing.
    pub best: Vec<S>,
    cut: Cut<T, DEEPENING>,
    table: PassTable<S, T, St>,
    peak: usize,
    /// The most heap memory that any state has owned.
    heaviest: usize,
}

/// A state waiting on the stack.
struct Frame<S, T> {
    state: S,
    g: T,
    f: T,
    depth: u32,
    id: Id,
}

impl<S, T: Total, St: Store<S, T>, const D: bool> Default for DepthFirst<S, T, St, D> {
    fn default() -> Self {
        let (stack, path, best) = Default::default();
        Self {
            stack,
            path,
            best,
            cut: Cut::at(T::NONE),
            table: PassTable::default(),
            peak: 0,
            heaviest: 0,
        }
    }
}

impl<S: StateSpace, St: Store<S::State, TotalOf<S>>, const DEEPENING: bool> Engine<S>
    for DepthFirst<S::State, TotalOf<S>, St, DEEPENING>
{
    fn can_use_array(duplicates: Duplicates) -> bool {
        duplicates == Duplicates::Table
    }

    fn array_bytes(count: usize) -> usize {
        St::bytes_at_once(count)
    }

    fn start(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<(), Stop> {
        self.stack.clear();
        self.path.clear();
        self.best.clear();
        (self.peak, self.heaviest) = (0, 0);
        self.table.open(task.count, task.duplicates == Duplicates::Table)?;
        let cutoff = if DEEPENING { Packed::NONE } else { last_cutoff(space, &task.tally) };
        self.begin_pass(space, task, cutoff)
    }

    fn advance<K: Kit<S>>(&mut self, space: &S, task: &mut Task<S, K>) -> Result<Step, Stop> {
        loop {
            let step = match St::NUMBERED || task.duplicates == Duplicates::Table {
                true => self.dive::<S, true>(space, task)?,
                false => self.dive::<S, false>(space, task)?,
            };
            let Some(least) =
                self.cut.least().filter(|_| step == Step::Ended && self.best.is_empty())
            else {
                return Ok(step);
            };
            let last = last_cutoff(space, &task.tally);
            if least > last {
                // Past the ceiling there is no solution, but past a lower bound there may be.
                task.tally.beyond_bound = last < ceiling(space);
                return Ok(Step::Ended);
            }
            task.tally.prove(least);
            self.begin_pass(space, task, least.highest_tie().lesser(last))?;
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

    fn path_to(&self, _: &S, _: &Task<S, impl Kit<S>>, _: Id) -> Result<SolutionOf<S>, Stop> {
        unreachable!("it shows the watcher whole paths, and no ids")
    }

    fn lower_bound(&self) -> TotalOf<S> {
        match DEEPENING {
            true if self.best.is_empty() => Packed::NONE,
            true => Total::MOST,
            false => self.stack.iter().map(|frame| frame.f).fold(Total::MOST, Total::lesser),
        }
    }

    fn bytes(&self) -> Bytes {
        // Threads change the moments at which this is read, and so the length of the path. Where
        // they may be in use, the length is rounded up, so that a short path is charged the same
        // whenever it is read.
        let step = if self.table.is_in_use() { 1 } else { 128 };
        let held = self.peak + (self.path.len() / step + 1) * step - 1 + self.best.len();
        let Bytes { tables, owned } = self.table.bytes();
        let frames = held * size_of::<Frame<S::State, TotalOf<S>>>();
        Bytes { tables: tables + frames, owned: owned + held * self.heaviest }
    }

    fn peak_frontier(&self) -> usize {
        self.peak
    }
}

impl<State: Clone + Eq, T, St: Store<State, T>, const DEEPENING: bool>
    DepthFirst<State, T, St, DEEPENING>
where
    T: Total<Cost: Cost<Total = T>>,
{
    /// The cost of the best solution, if there is one.
    pub fn best_cost(&self) -> Option<T> {
        self.cut.to_beat
    }

    /// Explores every path whose `f` stays within the cutoff.
    #[inline(never)]
    fn dive<S, const TABLE: bool>(
        &mut self,
        space: &S,
        task: &mut Task<S, impl Kit<S>>,
    ) -> Result<Step, Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        while let Some(Frame { state, g, f, depth, id }) = self.stack.pop() {
            self.path.truncate(depth as usize);
            let is_stale = match TABLE {
                true => self.table.is_overtaken(id, g),
                false => task.duplicates == Duplicates::Path && self.path.contains(&state),
            };
            if is_stale || (!DEEPENING && !self.cut.admits(f)) {
                continue;
            }
            if space.is_goal(&state) {
                task.tally.fault()?;
                self.best.clone_from(&self.path);
                self.best.push(state);
                self.cut.to_beat = Some(g);
                if DEEPENING {
                    break;
                }
                task.tally.found(g);
                continue;
            }
            if !task.tally.may_expand() {
                self.stack.push_if(true, Frame { state, g, f, depth, id });
                return Ok(Step::Paused);
            }
            let (waiting, depth) = (self.stack.len(), depth.checked_add(1).ok_or(Stop::Memory)?);
            self.peak = self.peak.max(waiting + 1);
            self.heaviest = self.heaviest.max(space.heap_bytes(&state));
            task.watcher.expanding(&state, Trail::Path(&self.path, &state));
            if TABLE {
                self.table.expand(
                    space,
                    &KeysOf(space, task.number.as_ref()),
                    &mut task.tally,
                    (&state, g, id),
                );
                self.stack_arrivals(space, task, depth)?;
            } else {
                self.stack_successors(space, task, (&state, g), depth);
            }
            self.path.try_push(state)?;
            order::<_, _, DEEPENING>(&mut self.stack[waiting..], f);
        }
        Ok(Step::Ended)
    }

    fn begin_pass<S>(
        &mut self,
        space: &S,
        task: &mut Task<S, impl Kit<S>>,
        cutoff: T,
    ) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        self.cut = Cut::at(cutoff);
        self.table.begin_pass(space, &mut task.tally);
        self.stack_arrivals(space, task, 0)?;
        self.stack.reverse();
        Ok(())
    }

    /// Stacks those of the states that have arrived at the table that it lets through.
    #[inline]
    fn stack_arrivals<S>(
        &mut self,
        space: &S,
        task: &mut Task<S, impl Kit<S>>,
        depth: u32,
    ) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let Task { heuristic, number, tally, .. } = task;
        let Self { table, cut, stack, .. } = self;
        table.admit(&KeysOf(space, number.as_ref()), tally, |tally, state, g, id| {
            if let Some(f) = heuristic.estimate(state).and_then(|h| tally.add(g, h))
                && cut.judge(f, true)
            {
                tally.push_if(stack, true, Frame { state: state.clone(), g, f, depth, id });
            }
        })
    }

    /// Stacks the successors of a state when there is no table. A move that undoes the last is
    /// estimated like any other and dropped afterwards, which is cheaper than branching around it.
    #[inline(always)]
    fn stack_successors<S>(
        &mut self,
        space: &S,
        task: &mut Task<S, impl Kit<S>>,
        (state, g): (&State, T),
        depth: u32,
    ) where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let Task { heuristic, tally, duplicates, .. } = task;
        let before =
            self.path.last().filter(|_| *duplicates != Duplicates::Ignore).unwrap_or(state);
        let (mut generated, mut undone) = (0, 0);
        space.successors(
            state,
            #[inline(always)]
            |action, next| {
                generated += 1;
                let Some(g) = tally.add(g, space.cost(state, &action, &next)) else { return };
                let undoes = *before == next;
                undone += u64::from(undoes);
                if let Some(f) = heuristic.estimate(&next).and_then(|h| tally.add(g, h)) {
                    let keep = self.cut.judge(f, !undoes);
                    tally.push_if(&mut self.stack, keep, Frame { state: next, g, f, depth, id: 0 });
                }
            },
        );
        tally.stats.expanded += 1;
        tally.stats.generated += generated;
        tally.stats.duplicates += undone;
    }
}

/// Puts the first of a state's successors on top. Branch and bound puts the most promising above
/// that, since an early good solution prunes the most.
#[inline]
fn order<S, T: Total, const DEEPENING: bool>(successors: &mut [Frame<S, T>], parent_f: T) {
    if let [first, middle @ .., last] = successors {
        std::mem::swap(first, last);
        middle.reverse();
    }
    if !DEEPENING {
        successors.iter_mut().for_each(|frame| frame.f = frame.f.snapped_to(parent_f));
        successors.sort_by(|a, b| b.f.partial_cmp(&a.f).unwrap_or(Ordering::Equal));
    }
}

fn ceiling<S: StateSpace>(space: &S) -> TotalOf<S> {
    total(space.ceiling().unwrap_or(Cost::MAX)).highest_tie()
}

fn last_cutoff<S: StateSpace>(space: &S, tally: &Tally<TotalOf<S>>) -> TotalOf<S> {
    ceiling(space).lesser(tally.bound)
}
