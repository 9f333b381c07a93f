//! A thread that answers cases with one reused solver. It waits for nothing but its next job.

use super::batch::{Batch, Case, Reply};
use super::{Run, json};
use crate::panics::catch;
use crate::puzzle::{CostOf, StateOf};
use crate::{Answer, Puzzle, show};
use crossbeam_channel::{Sender, bounded};
use search_core::{Solver, Stats, Stop};
use std::io;
use std::sync::{Arc, atomic::Ordering::Relaxed};
use std::thread::{self, ThreadId};

/// A case to answer. The worker goes on to claim others from the batch for as long as it may.
pub(super) struct Job<P: Puzzle> {
    pub batch: Arc<Batch<P::Space>>,
    pub place: usize,
    /// The case was crowded out before, and now has the memory to itself.
    pub is_retry: bool,
}

/// The way to reach a worker. It comes back with each job, so whoever holds it has an idle worker.
pub(super) struct Worker<P: Puzzle> {
    pub thread: ThreadId,
    jobs: Sender<(Self, Job<P>)>,
}

impl<P: Puzzle> Worker<P> {
    pub fn hire(run: Arc<Run>, done: Sender<(Self, Job<P>)>) -> io::Result<Self> {
        let (jobs, inbox) = bounded::<(Self, Job<P>)>(1);
        let thread = thread::Builder::new().spawn(move || {
            let solver = Solver::new(run.args.strategy).heuristic(!run.args.no_heuristic);
            let mut solver = solver.least_cost_only(true).limits(run.limits.clone());
            for (worker, mut job) in inbox {
                if let Err(panic) = catch(|| work(&run, &mut job, &mut solver)) {
                    let _ = job.batch.cases[job.place].reply.set(Err(panic));
                }
                let _ = done.send((worker, job));
            }
        })?;
        Ok(Self { thread: thread.thread().id(), jobs })
    }

    pub fn start(self, job: Job<P>) {
        self.jobs.clone().send((self, job)).expect("a worker outlives its handle");
    }
}

fn work<P: Puzzle>(run: &Run, job: &mut Job<P>, solver: &mut Solver<StateOf<P>, CostOf<P>>) {
    loop {
        let case = &job.batch.cases[job.place];
        let (answer, stats, detail) = solve::<P>(run, case, solver);
        if answer == Answer::Stopped(Stop::Crowded) && !job.is_retry {
            run.crowded.fetch_add(1, Relaxed);
            return;
        }
        if !detail.is_empty() {
            run.unprinted.fetch_add(detail.len(), Relaxed);
        }
        let _ = case.reply.set(Ok(Reply { answer, stats, detail: detail.into() }));
        if std::mem::take(&mut job.is_retry) {
            run.crowded.fetch_sub(1, Relaxed);
        }
        let Some(place) = run.may_start().then(|| job.batch.claim()).flatten() else { return };
        job.place = place;
    }
}

/// The answer, the work that it took, and its JSON line or drawing if one was asked for.
fn solve<P: Puzzle>(
    run: &Run,
    Case { number, space, .. }: &Case<P::Space>,
    solver: &mut Solver<StateOf<P>, CostOf<P>>,
) -> (Answer<CostOf<P>>, Stats, Vec<u8>) {
    if !run.args.json && !run.args.show {
        let search_core::Summary { answer, stats, .. } = solver.answer(space);
        return (answer, stats, Vec::new());
    }
    let outcome = solver.solve(space);
    let detail = match outcome.solution() {
        _ if run.args.json => json::line::<P>(*number, space, &outcome),
        Some(solution) => show::solution::<P>(space, solution).into(),
        None => Vec::new(),
    };
    ((&outcome).into(), outcome.stats, detail)
}
