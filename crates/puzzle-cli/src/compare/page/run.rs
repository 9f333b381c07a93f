//! Records one strategy on one case. It runs the search again, after the timing is over.

use super::sampler::Sampler;
use crate::choice::Choice;
use crate::compare::round::Round;
use crate::puzzle::{CostOf, StateOf, has_board, walker};
use crate::record::split;
use crate::show::sketch::shrink;
use crate::{Answer, Puzzle};
use search_core::{Cost, Limits, SolutionOf, StateSpace, Strategy};
use search_grid::{Pos, Size};
use serde::Serialize;

/// The most points of a curve of progress.
const MOST_POINTS: usize = 400;

#[derive(Serialize)]
pub(super) struct Recording {
    outcome: &'static str,
    cost: Option<String>,
    moves: Option<usize>,
    reason: Option<String>,
    expanded: u64,
    stride: u64,
    trace: Vec<i32>,
    path: Vec<i32>,
    pub solution: Option<usize>,
    progress: Vec<Point>,
}

/// Seconds, the best cost and the lower bound.
type Point = (f64, Option<f64>, f64);

/// A case, and how it is drawn.
pub(super) struct Stage<'a, P: Puzzle> {
    pub round: &'a Round<P>,
    pub place: usize,
    pub scale: usize,
    pub drawn: Size,
    /// The most cells in a trace and a path together.
    pub cells: usize,
}

impl<P: Puzzle> Stage<'_, P> {
    /// The recording of a row's search, and its solution.
    pub fn record(&self, row: usize) -> (Recording, Option<SolutionOf<P::Space>>) {
        let (choice, row) = (self.round.choices[row], &self.round.results.rows[row]);
        let (timed, algorithms) = (row.cases[self.place], P::algorithms());
        let (outcome, _, mut reason) = split(timed.answer);
        let expanded = timed.stats.expanded;
        if self.round.met_budget(&timed) {
            let when = if timed.stats.time.is_zero() { "before" } else { "during" };
            reason = Some(format!("the budget ran out {when} this case"));
        }
        // Searches are deterministic, so a limit on expansions ends this one where the timed one stopped.
        let max_expanded = reason.is_some().then_some(expanded);
        let limits = Limits { timeout: None, max_expanded, ..self.round.limits.clone() };
        let (mut sampler, space) = (Sampler::new((self.cells / 8).max(1) * 6), self.space());
        let start = space.starts().into_iter().next().filter(|_| has_board::<P>(space));
        let observer = |state: &_| {
            if let Some(start) = &start {
                sampler.offer(|random| self.cell(self.busy_cell(start, state, random)));
            }
        };
        let mut solver = choice.solver().limits(limits.clone());
        let solution = (max_expanded != Some(0)).then(|| match choice.own(&algorithms) {
            Some(algorithm) => solver.solve_by_observed(algorithm, space, observer),
            None => solver.solve_observed(space, observer),
        });
        let solution = solution.and_then(|outcome| outcome.best().cloned());
        let solution = solution.filter(|solution| Some(solution.cost) == timed.best_cost);
        let states = solution.as_ref().map_or(&[][..], |solution| &solution.states);
        let sampled =
            states.iter().step_by(states.len() / (self.cells / 4).max(1) + 1).chain(states.last());
        let mut path: Vec<_> = sampled
            .filter_map(|state| walker::<P>(space, state))
            .map(|pos| self.cell(Some(pos)))
            .collect();
        path.dedup();
        let has_progress = choice.is(Strategy::Anytime) && expanded > 0;
        let recording = Recording {
            outcome,
            cost: timed.best_cost.map(cost_text),
            moves: states.len().checked_sub(1),
            reason,
            expanded,
            stride: sampler.stride,
            trace: sampler.kept,
            path,
            solution: None,
            progress: if has_progress { self.progress(choice, limits) } else { Vec::new() },
        };
        (recording, solution)
    }

    /// Searches once more, with no observer to slow it, and notes each change of the cost or the bound.
    fn progress(&self, choice: Choice, limits: Limits) -> Vec<Point> {
        let mut points: Vec<Point> = Vec::new();
        let point = |time: std::time::Duration, best: Option<CostOf<P>>, bound: CostOf<P>| {
            Some((time.as_secs_f64(), best.and_then(Cost::magnitude), bound.magnitude()?))
        };
        let outcome = choice.solver().limits(limits).solve_reporting(self.space(), |now| {
            let next = point(now.stats().time, now.best_cost(), now.lower_bound());
            let last = points.last().map(|&(_, best, bound)| (best, bound));
            points.extend(next.filter(|&(_, best, bound)| last != Some((best, bound))));
        });
        let mut points: Vec<_> =
            points.iter().copied().step_by(points.len() / MOST_POINTS + 1).collect();
        let best = outcome.best().map(|best| best.cost);
        points.extend(outcome.lower_bound.and_then(|bound| point(outcome.stats.time, best, bound)));
        points
    }

    /// The cell on which a state's expansion is shown: that of its walker, or else a random one of those
    /// in which it differs from the start.
    fn busy_cell(&self, start: &StateOf<P>, state: &StateOf<P>, random: u64) -> Option<Pos> {
        let space = self.space();
        walker::<P>(space, state).or_else(|| {
            let differs = |&pos: &Pos| P::tile(space, state, pos) != P::tile(space, start, pos);
            let changed: Vec<Pos> = P::size(space).positions().filter(differs).collect();
            Some(changed[random.checked_rem(changed.len() as u64)? as usize])
        })
    }

    fn cell(&self, pos: Option<Pos>) -> i32 {
        pos.map_or(-1, |pos| self.drawn.index(shrink(pos, self.scale)) as i32)
    }

    fn space(&self) -> &P::Space {
        &self.round.cases.spaces[self.place]
    }
}

/// A cost, with no more than three places after the point.
pub(super) fn cost_text<C: Cost>(cost: C) -> String {
    let (whole, rounded) =
        (Answer::Solved(cost).to_string(), format!("{:.3}", Answer::Solved(cost)));
    if rounded.len() < whole.len() { rounded } else { whole }
}
