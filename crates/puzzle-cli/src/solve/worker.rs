//! Answers cases with one reused solver.

use super::Run;
use super::batch::{Batch, Case, Reply};
use crate::puzzle::{CostOf, StateOf};
use crate::record::{StatsRecord, split};
use crate::{Puzzle, show};
use search_core::compare::has_unequal_costs;
use search_core::{Limits, OutcomeOf, Solver, Stop, Verdict};
use serde::{Serialize, Serializer};
use std::fmt::Display;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

pub(super) struct Worker<P: Puzzle> {
    run: Arc<Run>,
    solver: Solver<StateOf<P>, CostOf<P>>,
}

impl<P: Puzzle> Worker<P> {
    pub fn new(run: &Arc<Run>, limits: Limits) -> Self {
        let solver = Solver::new(run.args.strategy).heuristic(!run.args.no_heuristic);
        Self { run: Arc::clone(run), solver: solver.limits(limits) }
    }

    /// Claims cases until the batch has none left, or the run is cancelled.
    pub fn work(&mut self, batch: &Batch<P::Space>) {
        while self.may_go_on()
            && let Some(case) = batch.claim()
        {
            let among_others = self.run.floor.read();
            let outcome = self.solver.solve(&case.space);
            drop(among_others);
            match outcome.stopped() {
                Some(Stop::Crowded) => self.solve_alone(case),
                _ => self.reply(case, &outcome),
            }
        }
    }

    /// Waits while the printer is far behind. Every case before those that it lacks is claimed
    /// already, so it will catch up.
    fn may_go_on(&self) -> bool {
        while !self.run.limits.is_cancelled() {
            if self.run.unprinted.load(Relaxed) <= self.run.allowance() {
                return true;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        false
    }

    fn solve_alone(&self, case: &Case<P::Space>) {
        let run = &self.run;
        let solve = || {
            let team = run.limits.team.as_ref().map(|team| team.solo());
            let mut alone = Self::new(run, Limits { team, ..run.limits.clone() });
            let outcome = alone.solver.solve(&case.space);
            alone.reply(case, &outcome);
        };
        let mut floor = run.floor.write().unwrap_or_else(PoisonError::into_inner);
        *floor =
            floor.take().or_else(|| rayon::ThreadPoolBuilder::new().num_threads(1).build().ok());
        match &*floor {
            Some(thread) => thread.install(solve),
            None => solve(),
        }
    }

    fn reply(&self, case: &Case<P::Space>, outcome: &OutcomeOf<P::Space>) {
        let is_misleading = !self.run.args.strategy.finds_least_cost()
            && outcome
                .solution()
                .is_some_and(|found| has_unequal_costs(&case.space, &found.states));
        let detail = self.detail(case, outcome);
        if !detail.is_empty() {
            self.run.unprinted.fetch_add(detail.len(), Relaxed);
        }
        let (answer, stats) = (outcome.into(), outcome.stats);
        let _ = case.reply.set(Reply { answer, stats, is_misleading, detail: detail.into() });
    }

    fn detail(&self, case: &Case<P::Space>, outcome: &OutcomeOf<P::Space>) -> Vec<u8> {
        match outcome.solution() {
            _ if self.run.args.json => json::<P>(case, outcome),
            Some(solution) if self.run.args.show => {
                show::solution::<P>(&case.space, solution).into()
            }
            _ => Vec::new(),
        }
    }
}

#[derive(Serialize)]
#[serde(bound = "C: Serialize, A: Display")]
struct Line<'a, A, C> {
    case: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    outcome: &'static str,
    cost: Option<C>,
    actions: Option<Names<'a, A>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unproven_cost: Option<C>,
    stats: StatsRecord,
}

struct Names<'a, A>(&'a [A]);
struct Name<'a, A>(&'a A);

impl<A: Display> Serialize for Names<'_, A> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Name))
    }
}

impl<A: Display> Serialize for Name<'_, A> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self.0)
    }
}

fn json<P: Puzzle>(case: &Case<P::Space>, result: &OutcomeOf<P::Space>) -> Vec<u8> {
    let (outcome, cost, reason) = split(result.into());
    let unproven_cost = match &result.verdict {
        Verdict::Stopped { unproven: Some(solution), .. } => Some(solution.cost),
        _ => None,
    };
    let line = Line {
        case: case.number,
        title: P::title(&case.space),
        outcome,
        cost,
        actions: result.solution().map(|solution| Names(&solution.actions)),
        reason,
        unproven_cost,
        stats: result.stats.into(),
    };
    let mut text = serde_json::to_vec(&line).expect("a line is plain data");
    text.push(b'\n');
    text
}
