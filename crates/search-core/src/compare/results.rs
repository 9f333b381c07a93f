//! What a comparison measured, and who agrees with whom.

use crate::model::cost::total;
use crate::model::total::Total;
use crate::{Answer, Cost, Outcome, Stats};
use std::time::Duration;

/// The result of [`Comparison::run`](super::Comparison::run).
#[derive(Clone, Debug)]
pub struct Results<C> {
    /// A row for each contender, in the order given.
    pub rows: Vec<Row<C>>,
    /// The cases, counted from 0, on which contenders that seek the least cost differ.
    pub disagreements: Vec<usize>,
}

/// One contender's results.
#[derive(Clone, Debug)]
pub struct Row<C> {
    /// Its name.
    pub name: String,
    /// Cases solved.
    pub solved: usize,
    /// Cases shown to have no solution.
    pub unsolvable: usize,
    /// Cases stopped, or not reached within the budget. If there are any, the totals are partial.
    pub stopped: usize,
    /// The times of its timed passes, shortest first; or of its first pass, if no other fitted.
    pub passes: Vec<Duration>,
    /// Its median time over that of the fastest complete row. `None` if it is not complete itself.
    pub relative: Option<f64>,
    /// The totals of its first pass.
    pub stats: Stats,
    /// It minimises moves, and moves were seen to differ in cost, so its costs are not compared.
    pub fewest_moves: bool,
    /// Whether it matched the best answer on every case that it and another row both answered.
    /// `None` if there was no such case.
    pub agrees: Option<bool>,
    /// Its first pass, case by case.
    pub cases: Vec<CaseResult<C>>,
}

/// One contender on one case.
#[derive(Clone, Copy, Debug)]
pub struct CaseResult<C> {
    /// What it said.
    pub answer: Answer<C>,
    /// The work that it took.
    pub stats: Stats,
}

impl<C: Copy> CaseResult<C> {
    pub(super) fn new<State, Action>(outcome: &Outcome<State, Action, C>, time: Duration) -> Self {
        Self { answer: outcome.into(), stats: Stats { time, ..outcome.stats } }
    }
}

impl<C: Cost> Row<C> {
    pub(super) fn new(
        name: String,
        fewest_moves: bool,
        cases: Vec<CaseResult<C>>,
        mut passes: Vec<Duration>,
    ) -> Self {
        passes.sort();
        let (mut solved, mut unsolvable, mut stopped, mut stats) = (0, 0, 0, Stats::default());
        for case in &cases {
            stats += case.stats;
            match case.answer {
                Answer::Solved(_) => solved += 1,
                Answer::Unsolvable => unsolvable += 1,
                Answer::Stopped(_) => stopped += 1,
            }
        }
        let (relative, agrees) = (None, None);
        Self {
            name,
            solved,
            unsolvable,
            stopped,
            passes,
            relative,
            stats,
            fewest_moves,
            agrees,
            cases,
        }
    }

    /// The median time of a pass.
    pub fn median(&self) -> Duration {
        (self.passes[self.passes.len() / 2] + self.passes[(self.passes.len() - 1) / 2]) / 2
    }

    /// The least cost that it claims for a case, `Some(None)` being "no solution".
    fn claim(&self, case: usize) -> Option<Option<C>> {
        match self.cases[case].answer {
            _ if self.fewest_moves => None,
            Answer::Solved(cost) => Some(Some(cost)),
            Answer::Unsolvable => Some(None),
            Answer::Stopped(_) => None,
        }
    }
}

impl<C: Cost> Results<C> {
    /// Ranks the rows and compares their answers. Each comes with whether it is built in.
    pub(super) fn judge(entries: Vec<(Row<C>, bool)>) -> Self {
        let (mut rows, built_in): (Vec<Row<C>>, Vec<bool>) = entries.into_iter().unzip();
        let seconds = |row: &Row<C>| row.median().as_secs_f64().max(1e-9);
        let fastest = rows.iter().filter(|row| row.stopped == 0).map(seconds).reduce(f64::min);
        for row in rows.iter_mut().filter(|row| row.stopped == 0) {
            row.relative = fastest.map(|fastest| seconds(row) / fastest);
        }
        let mut disagreements = Vec::new();
        for case in 0..rows.first().map_or(0, |row| row.cases.len()) {
            let claims: Vec<_> =
                (0..rows.len()).filter_map(|row| Some((row, rows[row].claim(case)?))).collect();
            // A built-in engine replays its path, so the cheapest that one found is a witness.
            let trust =
                |&&(row, cost): &&(usize, Option<C>)| (!built_in[row], cost.is_none(), cost);
            let surest = claims.iter().reduce(|a, b| if trust(&b) < trust(&a) { b } else { a });
            let Some(&(_, best)) = surest.filter(|_| claims.len() > 1) else {
                continue;
            };
            for (row, cost) in claims {
                let same = cost
                    .zip(best)
                    .map_or(cost == best, |(cost, best)| total(cost).ties(total(best)));
                rows[row].agrees = Some(same && rows[row].agrees != Some(false));
                if !same && disagreements.last() != Some(&case) {
                    disagreements.push(case);
                }
            }
        }
        Self { rows, disagreements }
    }
}
