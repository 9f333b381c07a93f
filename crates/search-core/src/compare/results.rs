//! What a comparison measured, and who agrees with whom.

use crate::model::cost::total;
use crate::model::total::Total;
use crate::{Answer, Cost, Guarantee, Stats, Summary};
use std::time::Duration;

/// The result of [`Comparison::run`](super::Comparison::run).
#[derive(Clone, Debug)]
pub struct Results<C> {
    /// A row for each contender, in the order given.
    pub rows: Vec<Row<C>>,
    /// The cases, counted from 0, on which some contender did not keep its guarantee.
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
    /// It is one of several complete rows that are [level](Self::is_level_with) with the fastest.
    pub is_tied: bool,
    /// Its first pass did not fit in the budget.
    pub is_out_of_budget: bool,
    /// The total cost of its solutions, those of stopped searches included, over that of the best that any row
    /// found for the same cases. `None` if it has no solution, or if costs have no [magnitude](Cost::magnitude).
    pub cost_ratio: Option<f64>,
    /// The totals of its first pass.
    pub stats: Stats,
    /// What it promises of a solution.
    pub guarantee: Guarantee,
    /// It minimises moves, and moves were seen to differ in cost, so its costs are not compared.
    pub fewest_moves: bool,
    /// Whether it kept its guarantee, as judged by the best answer, on every case that it and another
    /// row both answered. `None` if there was no such case.
    pub agrees: Option<bool>,
    /// Its first pass, case by case.
    pub cases: Vec<Summary<C>>,
}

impl<C: Cost> Row<C> {
    pub(super) fn new(
        name: String,
        guarantee: Guarantee,
        fewest_moves: bool,
        is_out_of_budget: bool,
        cases: Vec<Summary<C>>,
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
            is_tied: false,
            is_out_of_budget: is_out_of_budget && stopped > 0,
            cost_ratio: None,
            stats,
            guarantee,
            fewest_moves,
            agrees,
            cases,
        }
    }

    /// The median time of a pass.
    pub fn median(&self) -> Duration {
        (self.passes[self.passes.len() / 2] + self.passes[(self.passes.len() - 1) / 2]) / 2
    }

    /// Whether the difference between two rows' times could be noise: the slower one's best pass is
    /// within 5% of the faster one's worst, or within 25% if either ran only once. A pass that took
    /// over 1.5 times the median is taken to have been disturbed, and counts as 1.5 times the
    /// median.
    pub fn is_level_with(&self, other: &Self) -> bool {
        let (faster, slower) =
            if self.median() <= other.median() { (self, other) } else { (other, self) };
        let worst = faster.passes[faster.passes.len() - 1].min(faster.median().mul_f64(1.5));
        let margin = if faster.passes.len().min(slower.passes.len()) > 1 { 1.05 } else { 1.25 };
        slower.passes[0] <= worst.mul_f64(margin)
    }

    /// Whether it seeks the least cost. BFS does, unless moves were seen to differ in cost.
    pub fn is_exact(&self) -> bool {
        matches!(self.guarantee, Guarantee::LeastCost | Guarantee::FewestMoves)
            && !self.fewest_moves
    }

    /// The cases on which it was stopped with a solution in hand.
    pub fn stopped_with_solution(&self) -> usize {
        self.cases.iter().filter(|case| case.best_cost.is_some()).count() - self.solved
    }

    /// What it says of a case that can be set against the others: its best cost, or `Some(None)` for
    /// "no solution".
    fn claim(&self, case: usize) -> Option<Option<C>> {
        let Summary { answer, best_cost, .. } = self.cases[case];
        (best_cost.is_some() || answer == Answer::Unsolvable)
            .then_some(best_cost)
            .filter(|_| !self.fewest_moves)
    }

    /// Whether it says that its solution of a case is the cheapest. BFS does, where it is compared at all.
    fn claims_least(&self, case: usize) -> bool {
        let is_solved = matches!(self.cases[case].answer, Answer::Solved(_));
        self.cases[case].is_optimal() || is_solved && self.guarantee == Guarantee::FewestMoves
    }

    /// Whether its answer and its lower bound for a case are consistent with a solution that costs
    /// `best`.
    fn allows(&self, case: usize, best: C) -> bool {
        let Summary { answer, lower_bound, .. } = self.cases[case];
        let is_above = |cost: C| total(cost).exceeds(total(best));
        let keeps_guarantee = match (answer, self.guarantee) {
            (Answer::Unsolvable, _) => false,
            (Answer::Stopped(_), _) | (_, Guarantee::AnySolution) => true,
            (Answer::Solved(cost), Guarantee::WithinFactor(factor)) => {
                match cost.magnitude().zip(best.magnitude()) {
                    Some((cost, best)) => cost <= factor * best * (1.0 + 1e-6),
                    None => !is_above(cost),
                }
            }
            (Answer::Solved(cost), _) => !is_above(cost),
        };
        keeps_guarantee && !lower_bound.is_some_and(is_above)
    }
}

impl<C: Cost> Results<C> {
    /// Ranks the rows and compares their answers. Each row comes with whether this crate replayed
    /// its paths. For each case one answer is the *witness*, against which all are judged: a
    /// replayed one if possible, and among those the cheapest.
    pub(super) fn judge(entries: Vec<(Row<C>, bool)>) -> Self {
        let (mut rows, is_replayed): (Vec<Row<C>>, Vec<bool>) = entries.into_iter().unzip();
        let mut disagreements = Vec::new();
        for case in 0..rows.first().map_or(0, |row| row.cases.len()) {
            let claims: Vec<_> =
                (0..rows.len()).filter_map(|row| Some((row, rows[row].claim(case)?))).collect();
            let is_proved = |row: usize| rows[row].claims_least(case);
            let trust = |&&(row, cost): &&(usize, Option<C>)| {
                (!is_replayed[row], cost.is_none(), cost, !is_proved(row))
            };
            let Some(&(witness, best)) =
                claims.iter().reduce(|a, b| if trust(&b) < trust(&a) { b } else { a })
            else {
                continue;
            };
            let is_least = is_proved(witness);
            for row in rows.iter_mut().filter(|row| !row.fewest_moves) {
                let cost = row.cases[case].best_cost;
                let stands = best.map_or(cost.is_none(), |best| {
                    let is_too_good =
                        is_least && cost.is_some_and(|cost| total(best).exceeds(total(cost)));
                    row.allows(case, best) && !is_too_good
                });
                if !stands || claims.len() > 1 && row.claim(case).is_some() {
                    row.agrees = Some(stands && row.agrees != Some(false));
                }
                if !stands && disagreements.last() != Some(&case) {
                    disagreements.push(case);
                }
            }
        }
        let mut results = Self { rows, disagreements };
        results.rank();
        for row in 0..results.rows.len() {
            results.rows[row].cost_ratio = results.cost_ratio(&results.rows[row]);
        }
        results
    }

    /// The least cost that any row found for a case, counted from 0.
    pub fn best_cost(&self, case: usize) -> Option<C> {
        let costs = self.rows.iter().filter_map(|row| row.cases[case].best_cost);
        costs.reduce(|best, cost| if cost < best { cost } else { best })
    }

    fn rank(&mut self) {
        let mut complete: Vec<_> = self.rows.iter_mut().filter(|row| row.stopped == 0).collect();
        complete.sort_by_key(|row| row.median());
        let Some((fastest, others)) = complete.split_first_mut() else { return };
        let seconds = |row: &Row<C>| row.median().as_secs_f64().max(1e-9);
        fastest.relative = Some(1.0);
        for row in others {
            (row.relative, row.is_tied) =
                (Some(seconds(row) / seconds(fastest)), row.is_level_with(fastest));
            fastest.is_tied |= row.is_tied;
        }
    }

    fn cost_ratio(&self, row: &Row<C>) -> Option<f64> {
        let pair = |(case, summary): (usize, &Summary<C>)| {
            let (own, best) = (summary.best_cost?, self.best_cost(case)?);
            // Costs that differ only by rounding are the same.
            let own = if total(own).exceeds(total(best)) { own } else { best };
            own.magnitude().zip(best.magnitude())
        };
        let (own, best) =
            row.cases.iter().enumerate().filter_map(pair).reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
        Some(if own == best { 1.0 } else { own / best }).filter(|ratio| ratio.is_finite())
    }
}
