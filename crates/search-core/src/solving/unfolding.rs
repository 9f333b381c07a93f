//! Turns what a search over leaps finds back into single steps.

use super::run::{Pause, Steps};
use crate::engines::Step;
use crate::engines::outcome::{Outcome, OutcomeOf, Solution, SolutionOf, Stats, Verdict};
use crate::engines::replay::along;
use crate::limits::{Budget, Stop};
use crate::model::cost::total;
use crate::model::leaping::Leaping;
use crate::model::leaps::Leaps;
use crate::model::space::StateSpace;
use crate::model::total::Total;

const MISPRICED: &str = "the steps of a leap do not cost what it says, or end somewhere else; \
    `search_core::check` finds which";

impl<S: StateSpace, L: Leaps<S::State, S::Cost>> Leaping<'_, S, L> {
    /// The outcome in steps.
    #[inline]
    pub(crate) fn unfold(&self, outcome: OutcomeOf<Self>) -> OutcomeOf<S> {
        let verdict = match outcome.verdict {
            Verdict::Solved(solution) => match self.in_steps(solution) {
                Ok(solution) => Verdict::Solved(solution),
                Err(reason) => Verdict::Stopped { reason, unproven: None },
            },
            Verdict::Stopped { reason, unproven } => Verdict::Stopped {
                reason,
                unproven: unproven.and_then(|best| self.in_steps(best).ok()),
            },
            Verdict::Unsolvable => Verdict::Unsolvable,
            Verdict::BeyondBound => Verdict::BeyondBound,
        };
        Outcome { verdict, lower_bound: outcome.lower_bound, stats: outcome.stats }
    }

    fn in_steps(
        &self,
        Solution { cost, states, .. }: SolutionOf<Self>,
    ) -> Result<SolutionOf<S>, Stop> {
        let steps = states.windows(2).flat_map(|leap| self.leaps.steps(&leap[0], &leap[1]));
        let path: Vec<_> = states.first().cloned().into_iter().chain(steps).collect();
        // There is no path if only the cost was asked for.
        let Some(solution) = along(self.space, &path, &Budget::unlimited())? else {
            return Ok(Solution { cost, actions: Vec::new(), states });
        };
        assert!(
            total(solution.cost).ties(total(cost)) && path.last() == states.last(),
            "{MISPRICED}"
        );
        Ok(Solution { cost, ..solution })
    }
}

/// A search over leaps, which passes for one over steps.
pub(super) struct Unfolding<'a, S, L, R> {
    pub leaping: &'a Leaping<'a, S, L>,
    pub run: R,
}

impl<'a, S, L, R> Steps<S> for Unfolding<'a, S, L, R>
where
    S: StateSpace,
    L: Leaps<S::State, S::Cost>,
    R: Steps<Leaping<'a, S, L>>,
{
    fn advance(&mut self, pause: Pause) -> Step {
        self.run.advance(pause)
    }
    fn stats(&self) -> Stats {
        self.run.stats()
    }
    fn lower_bound(&self) -> S::Cost {
        self.run.lower_bound()
    }
    fn best_cost(&self) -> Option<S::Cost> {
        self.run.best_cost()
    }
    fn best(&self) -> Option<SolutionOf<S>> {
        self.leaping.in_steps(self.run.best()?).ok()
    }
    fn partial(&self) -> Option<SolutionOf<S>> {
        self.leaping.in_steps(self.run.partial()?).ok()
    }
    fn finish(&mut self) -> OutcomeOf<S> {
        self.leaping.unfold(self.run.finish())
    }
}
