//! Splits a depth-first search that has no table into parts for other threads.
//!
//! The *trunk* is the main engine. A *branch* is a separate engine that searches below one state on
//! the trunk's stack. To *graft* a branch is to merge it back, as if the trunk had done its work.

use super::{DepthFirst, Frame};
use crate::engines::Step;
use crate::engines::tally::Tally;
use crate::engines::task::{Kit, Task};
use crate::model::cost::Cost;
use crate::model::space::{Duplicates, StateSpace};
use crate::model::total::Total;
use crate::stores::Hashed;
use std::hash::Hash;

/// A branch stops and waits to be grafted once it holds more states than this, because its memory
/// is not charged to the budget.
const MOST_STATES: usize = 1 << 14;

pub(crate) type Trunk<S, T, const DEEPENING: bool> = DepthFirst<S, T, Hashed<S, T>, DEEPENING>;

pub(crate) struct Branch<S: Eq + Hash, T: Total, const DEEPENING: bool> {
    engine: Trunk<S, T, DEEPENING>,
    tally: Tally<T>,
    /// How many states at the start of the trunk's path are left out of the branch's own path.
    base: usize,
}

impl<State: Clone + Eq + Hash, T, const DEEPENING: bool> Branch<State, T, DEEPENING>
where
    T: Total<Cost: Cost<Total = T>>,
{
    pub fn expanded(&self) -> u64 {
        self.tally.stats.expanded
    }

    pub fn is_exhausted(&self) -> bool {
        self.engine.stack.is_empty()
    }

    /// Whether it has found what makes the branches after it worthless: a solution, or a fault.
    pub fn has_news(&self) -> bool {
        !self.engine.best.is_empty() || self.tally.fault().is_err()
    }

    /// Makes up to so many expansions, and says whether it could make more.
    pub fn advance<S>(
        &mut self,
        space: &S,
        task: &mut Task<S, impl Kit<S>>,
        expansions: u64,
    ) -> bool
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let is_full = self.engine.stack.len() + self.engine.path.len() > MOST_STATES;
        if self.has_news() || is_full && self.expanded() > 0 {
            return false;
        }
        self.tally.until = self.expanded() + expansions;
        std::mem::swap(&mut self.tally, &mut task.tally);
        let step = self.engine.dive::<S, false>(space, task);
        std::mem::swap(&mut self.tally, &mut task.tally);
        step.inspect_err(|&reason| self.tally.fail(reason)) == Ok(Step::Paused)
    }
}

impl<State: Clone + Eq + Hash, T, const DEEPENING: bool> Trunk<State, T, DEEPENING>
where
    T: Total<Cost: Cost<Total = T>>,
{
    pub fn waiting(&self) -> usize {
        self.stack.len()
    }

    /// The search below the state at this height in the stack, which stays where it is.
    pub fn branch(
        &self,
        height: usize,
        duplicates: Duplicates,
        tally: &Tally<T>,
    ) -> Branch<State, T, DEEPENING> {
        let Frame { ref state, g, f, depth, id } = self.stack[height];
        let base = if duplicates == Duplicates::Path { 0 } else { depth.saturating_sub(1) };
        let engine = Self {
            stack: vec![Frame { state: state.clone(), g, f, depth: depth - base, id }],
            path: self.path[base as usize..depth as usize].to_vec(),
            cut: self.cut,
            ..Self::default()
        };
        Branch { engine, tally: tally.fresh(), base: base as usize }
    }

    /// Puts a branch, as far as it has got, in place of the state on top of the stack.
    pub fn graft(
        &mut self,
        Branch { engine, tally: counts, base }: Branch<State, T, DEEPENING>,
        tally: &mut Tally<T>,
    ) {
        self.stack.pop();
        if engine.peak > 0 {
            self.peak = self.peak.max(self.stack.len() + engine.peak);
        }
        self.heaviest = self.heaviest.max(engine.heaviest);
        self.cut.absorb(engine.cut);
        tally.absorb(&counts);
        self.path.truncate(base);
        if !engine.best.is_empty() {
            self.best = self.path.iter().cloned().chain(engine.best).collect();
        }
        self.path.extend(engine.path);
        let rebased = |frame: Frame<_, _>| Frame { depth: frame.depth + base as u32, ..frame };
        self.stack.extend(engine.stack.into_iter().map(rebased));
    }
}
