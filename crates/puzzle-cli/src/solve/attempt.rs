//! One case, from its first search to its outcome.
//!
//! Where a puzzle has shared tables, a case is first tried without them, and only if that takes too
//! many expansions does it ask for them and start again. So what happens to a case does not depend on
//! whether another has had them built.

use super::run::Run;
use crate::Puzzle;
use crate::limits::memory_beside;
use crate::puzzle::{CostOf, StateOf};
use crate::set_up::is_hard;
use search_core::{Algorithm, Limits, Outcome, OutcomeOf, Progress, Solver, Summary, Verdict};
use std::sync::atomic::Ordering::Relaxed;

pub(super) struct Attempt<'a, P: Puzzle> {
    pub run: &'a Run,
    pub solver: &'a mut Solver<StateOf<P>, CostOf<P>>,
    pub own: Option<&'a dyn Algorithm<P::Space>>,
    pub report: &'a mut dyn FnMut(&Progress<P::Space>),
}

impl<P: Puzzle> Attempt<'_, P> {
    /// As [`outcome`](Self::outcome), skipping the path where that saves time.
    pub fn summary(&mut self, space: &P::Space) -> Summary<CostOf<P>> {
        let is_plain = self.own.is_none() && self.easy().is_none() && !self.has_help(space);
        if is_plain {
            self.solver.answer_reporting(space, &mut self.report)
        } else {
            self.outcome(space).summary()
        }
    }

    pub fn outcome(&mut self, space: &P::Space) -> OutcomeOf<P::Space> {
        let (Some(easy), Run { shelf, limits, args, .. }) = (self.easy(), self.run) else {
            return self.search(space);
        };
        let equipped = |may_build| shelf.lend(may_build, |set_up| P::with_tables(space, set_up));
        // The first try can be skipped where nothing that is printed could show the difference.
        if let Some((space, bytes)) =
            args.prints_only_least_costs().then(|| equipped(false)).flatten()
        {
            return self.search_under(
                &space,
                Limits { max_memory: memory_beside(bytes, limits), ..limits.clone() },
            );
        }
        let first = self.search_under(space, Limits { max_expanded: Some(easy), ..limits.clone() });
        if !is_hard(first.stopped()) {
            return first;
        }
        let (equipped, spent) = (equipped(true), first.stats);
        let (space, bytes) = equipped.as_ref().map_or((space, 0), |(space, bytes)| (space, *bytes));
        let rest = Limits {
            timeout: limits.timeout.map(|timeout| timeout.saturating_sub(spent.time)),
            max_expanded: limits.max_expanded.map(|most| most - spent.expanded),
            max_memory: memory_beside(bytes, limits),
            ..limits.clone()
        };
        merged::<P>(first, self.search_under(space, rest))
    }

    /// The expansions allowed to the first try, if there could be a second with the shared tables.
    fn easy(&self) -> Option<u64> {
        let Run { limits, args, .. } = self.run;
        P::EASY.filter(|&easy| {
            !args.heuristic.no_tables
                && args.choice().can_use_tables()
                && limits.max_expanded.is_none_or(|most| easy < most)
        })
    }

    fn has_help(&self, space: &P::Space) -> bool {
        P::THREADS.is_some() && self.run.threads > 1 && self.solver.can_use_threads(space)
    }

    fn search_under(&mut self, space: &P::Space, limits: Limits) -> OutcomeOf<P::Space> {
        *self.solver.limits_mut() = limits;
        self.search(space)
    }

    fn search(&mut self, space: &P::Space) -> OutcomeOf<P::Space> {
        match (self.own, P::THREADS.filter(|_| self.has_help(space))) {
            (Some(algorithm), _) => self.solver.solve_by(algorithm, space),
            (None, Some(threads)) => {
                threads.0(self.solver, space, &|| self.run.helpers.load(Relaxed), self.report)
            }
            (None, None) => self.solver.solve_reporting(space, &mut self.report),
        }
    }
}

/// The second outcome, with the work of the first, and the first's lower bound or unproven
/// solution where that is better.
fn merged<P: Puzzle>(
    first: OutcomeOf<P::Space>,
    second: OutcomeOf<P::Space>,
) -> OutcomeOf<P::Space> {
    let Outcome { mut verdict, mut lower_bound, mut stats } = second;
    stats += first.stats;
    if lower_bound.is_some() && first.lower_bound > lower_bound {
        lower_bound = first.lower_bound;
    }
    if let (Verdict::Stopped { unproven, .. }, Some(earlier)) = (&mut verdict, first.best())
        && unproven.as_ref().is_none_or(|later| earlier.cost < later.cost)
    {
        *unproven = Some(earlier.clone());
    }
    Outcome { verdict, lower_bound, stats }
}
