//! Reports from a search that is under way.

use super::run::{Pause, Steps};
use crate::engines::Step;
use crate::engines::outcome::{OutcomeOf, SolutionOf, Stats};
use crate::model::space::StateSpace;

/// The expansions between two reports, unless a better solution comes first.
const EXPANSIONS: u64 = 4096;

/// A search under way, as [`Solver::solve_reporting`](crate::Solver::solve_reporting) shows it.
/// Nothing is worked out until it is asked for.
pub struct Progress<'a, S: StateSpace> {
    run: &'a dyn Steps<S>,
    has_improved: bool,
}

impl<S: StateSpace> Progress<'_, S> {
    /// The solution that has just been found, if one has. It is cheaper than all before it.
    pub fn better_solution(&self) -> Option<SolutionOf<S>> {
        self.has_improved.then(|| self.run.best())?
    }

    /// The cost of the best solution so far.
    pub fn best_cost(&self) -> Option<S::Cost> {
        self.run.best_cost()
    }

    /// No solution costs less. `dfs`, `weighted` and `greedy` look at every waiting state for this.
    pub fn lower_bound(&self) -> S::Cost {
        self.run.lower_bound()
    }

    /// The work so far.
    pub fn stats(&self) -> Stats {
        self.run.stats()
    }
}

/// Searches to the end, with reports on the way.
pub(super) fn finish_reporting<S: StateSpace>(
    run: &mut dyn Steps<S>,
    mut report: impl FnMut(&Progress<S>),
) -> OutcomeOf<S> {
    let mut told = None;
    loop {
        let step = run.advance(Pause { expansions: EXPANSIONS, time: None, at_solution: true });
        // A search that changes its store finds its first solutions again.
        let better = run.best_cost().filter(|&cost| told.is_none_or(|told| cost < told));
        told = better.or(told);
        if step == Step::Paused || better.is_some() {
            report(&Progress { run, has_improved: better.is_some() });
        }
        if step == Step::Ended {
            return run.finish();
        }
    }
}
