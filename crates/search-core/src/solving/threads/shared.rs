//! The depth-first engine, with its work shared among a crew.

use super::crew::{BranchOf, Crew};
use crate::engines::outcome::SolutionOf;
use crate::engines::task::{Kit, Task};
use crate::engines::{Engine, Step, Trunk};
use crate::limits::{Budget, Stop};
use crate::model::space::{Duplicates, StateSpace, TotalOf};
use crate::stores::{Bytes, Id};
use std::collections::BTreeMap;

/// A search that is over in this many expansions gains nothing from help.
const BRIEF: u64 = 20_000;
/// The most branches in a round.
const BRANCHES: usize = 256;

pub(super) struct Shared<'scope, 'env, S: StateSpace, const DEEPENING: bool> {
    trunk: Trunk<S::State, TotalOf<S>, DEEPENING>,
    /// The work done ahead, by the height in the trunk's stack of the state that it began from.
    ahead: BTreeMap<usize, BranchOf<S, DEEPENING>>,
    crew: Option<Crew<'scope, 'env, S, DEEPENING>>,
    helpers: &'env dyn Fn() -> usize,
    max_expanded: u64,
}

impl<S: StateSpace, const DEEPENING: bool> Default for Shared<'_, '_, S, DEEPENING> {
    fn default() -> Self {
        Self {
            trunk: Trunk::default(),
            ahead: BTreeMap::new(),
            crew: None,
            helpers: &|| 0,
            max_expanded: 0,
        }
    }
}

impl<'scope, 'env, S: StateSpace, const DEEPENING: bool> Shared<'scope, 'env, S, DEEPENING> {
    pub fn new(
        crew: Crew<'scope, 'env, S, DEEPENING>,
        helpers: &'env dyn Fn() -> usize,
        max_expanded: Option<u64>,
    ) -> Self {
        Self {
            crew: Some(crew),
            helpers,
            max_expanded: max_expanded.unwrap_or(u64::MAX),
            ..Self::default()
        }
    }

    /// Grafts the branches from the top of the stack, for as long as one thread would have got to them.
    fn graft(&mut self, task: &mut Task<S, impl Kit<S>>) {
        while let Some((_, branch)) = self.ahead.pop_last() {
            // Only the trunk can stop at just the right expansion.
            if branch.expanded() >= self.max_expanded - task.tally.stats.expanded {
                self.crew = None;
                return;
            }
            let (has_news, is_exhausted) = (branch.has_news(), branch.is_exhausted());
            self.trunk.graft(branch, &mut task.tally);
            if has_news {
                self.ahead.clear();
            }
            if !is_exhausted
                || self
                    .ahead
                    .last_key_value()
                    .is_none_or(|(height, _)| height + 1 < self.trunk.waiting())
            {
                return;
            }
        }
    }
}

impl<S: StateSpace<State: Send> + Sync, const DEEPENING: bool> Engine<S>
    for Shared<'_, '_, S, DEEPENING>
{
    fn can_use_array(_: Duplicates) -> bool {
        false
    }

    fn start(&mut self, space: &S, task: &mut Task<S, impl Kit<S>>) -> Result<(), Stop> {
        self.trunk.start(space, task)
    }

    /// A round may overshoot the next pause, but never the limit on expansions.
    fn advance<K: Kit<S>>(&mut self, space: &S, task: &mut Task<S, K>) -> Result<Step, Stop> {
        let (waiting, is_long) =
            (self.trunk.waiting(), task.tally.stats.expanded >= BRIEF && task.tally.may_expand());
        let helpers = if is_long && waiting > 0 { (self.helpers)() } else { 0 };
        let Some(crew) = self.crew.as_mut().filter(|_| helpers > 0) else {
            self.ahead.clear();
            return self.trunk.advance(space, task);
        };
        let heights = (waiting.saturating_sub(BRANCHES)..waiting).rev();
        let branch = |height| {
            self.ahead
                .remove(&height)
                .unwrap_or_else(|| self.trunk.branch(height, task.duplicates, &task.tally))
        };
        let branches = heights.clone().map(branch).collect();
        self.ahead.extend(heights.zip(crew.round(branches, helpers, task)));
        self.graft(task);
        if DEEPENING && !self.trunk.best.is_empty() {
            return Ok(Step::Ended);
        }
        if self.trunk.waiting() == 0 { self.trunk.advance(space, task) } else { Ok(Step::Paused) }
    }

    fn solution(
        &self,
        space: &S,
        task: &Task<S, impl Kit<S>>,
        budget: &Budget,
    ) -> Result<Option<SolutionOf<S>>, Stop> {
        self.trunk.solution(space, task, budget)
    }

    fn path_to(
        &self,
        space: &S,
        task: &Task<S, impl Kit<S>>,
        id: Id,
    ) -> Result<SolutionOf<S>, Stop> {
        self.trunk.path_to(space, task, id)
    }

    fn lower_bound(&self) -> TotalOf<S> {
        Engine::<S>::lower_bound(&self.trunk)
    }

    fn bytes(&self) -> Bytes {
        Engine::<S>::bytes(&self.trunk)
    }

    fn peak_frontier(&self) -> usize {
        Engine::<S>::peak_frontier(&self.trunk)
    }
}
