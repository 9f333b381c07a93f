//! A thread that answers cases with one reused solver. It waits for nothing but its next job.

use super::attempt::Attempt;
use super::batch::{Batch, Case, Reply};
use super::json;
use super::run::Run;
use crate::panics::catch;
use crate::puzzle::{CostOf, StateOf};
use crate::record::standing;
use crate::show::Screen;
use crate::{Answer, Puzzle};
use crossbeam_channel::{Sender, bounded};
use search_core::{Algorithm, Progress, Solver, StateSpace, Stop, Summary};
use std::io;
use std::sync::{Arc, atomic::Ordering::Relaxed};
use std::thread::{self, ThreadId};
use std::time::Duration;

/// The least time between two updates of a case's best cost and lower bound in the line of progress.
const UPDATE: Duration = Duration::from_millis(250);

/// A case to answer. The worker goes on to claim others from the batch for as long as it may.
pub(super) struct Job<P: Puzzle> {
    pub batch: Arc<Batch<P::Space>>,
    pub place: usize,
    /// Other searches left too little memory for the case before, and it now runs alone.
    pub is_retry: bool,
}

/// The handle of a worker. It is sent along with each job and returned when the job is done, so
/// whoever holds it has an idle worker.
pub(super) struct Worker<P: Puzzle> {
    pub thread: ThreadId,
    jobs: Sender<(Self, Job<P>)>,
}

impl<P: Puzzle> Worker<P> {
    pub fn hire(run: Arc<Run>, done: Sender<(Self, Job<P>)>) -> io::Result<Self> {
        let (jobs, inbox) = bounded::<(Self, Job<P>)>(1);
        let thread = thread::Builder::new().spawn(move || {
            let (choice, algorithms) = (run.args.choice(), P::algorithms());
            let mut solver = choice.solver().least_cost_only(true).limits(run.limits.clone());
            for (worker, mut job) in inbox {
                if let Err(panic) =
                    catch(|| work(&run, &mut job, &mut solver, choice.own(&algorithms)))
                {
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

fn work<P: Puzzle>(
    run: &Run,
    job: &mut Job<P>,
    solver: &mut Solver<StateOf<P>, CostOf<P>>,
    own: Option<&dyn Algorithm<P::Space>>,
) {
    loop {
        let case = &job.batch.cases[job.place];
        let (summary, detail) = solve::<P>(run, &job.batch, case, solver, own);
        if summary.answer == Answer::Stopped(Stop::Crowded) && !job.is_retry {
            run.crowded.fetch_add(1, Relaxed);
            return;
        }
        if !detail.is_empty() {
            run.unprinted.fetch_add(detail.len(), Relaxed);
        }
        let _ = case.reply.set(Ok(Reply { summary, detail: detail.into() }));
        if std::mem::take(&mut job.is_retry) {
            run.crowded.fetch_sub(1, Relaxed);
        }
        let Some(place) = run.may_start().then(|| job.batch.claim()).flatten() else { return };
        job.place = place;
    }
}

/// How a case ended, and its JSON line or drawing if one was asked for.
fn solve<P: Puzzle>(
    run: &Run,
    batch: &Batch<P::Space>,
    Case { number, space, .. }: &Case<P::Space>,
    solver: &mut Solver<StateOf<P>, CostOf<P>>,
    own: Option<&dyn Algorithm<P::Space>>,
) -> (Summary<CostOf<P>>, Vec<u8>) {
    let mut attempt = Attempt::<P> { run, solver, own, report: &mut reporter(batch, *number) };
    if !run.args.json && !run.args.show {
        return (attempt.summary(space), Vec::new());
    }
    let outcome = attempt.outcome(space);
    let detail = match outcome.best() {
        _ if run.args.json => json::line::<P>(*number, space, &outcome),
        Some(solution) => {
            let mut drawing = Screen::stdout().solution::<P>(space, solution, run.args.frames);
            if solution.actions.len() > run.args.frames {
                drawing += "\nSome frames cover several moves; --frames all draws each one.\n";
            }
            drawing.into()
        }
        None => Vec::new(),
    };
    (outcome.summary(), detail)
}

/// Posts a case's standing now and then. A lower bound can take a while to work out, so this spends
/// no more than a fiftieth of the time on it.
fn reporter<S: StateSpace>(batch: &Batch<S>, number: u64) -> impl FnMut(&Progress<S>) {
    let mut due = UPDATE;
    move |progress| {
        let now = progress.stats().time;
        if now >= due {
            let standing = standing(progress.best_cost(), Some(progress.lower_bound()));
            batch
                .standings
                .lock()
                .expect("no holder panics")
                .extend(standing.map(|text| (number, text)));
            due = now + UPDATE.max((progress.stats().time - now) * 50);
        }
    }
}
