//! The main thread's loop. It prints what is ready, gives jobs to idle workers, and then waits for
//! a batch or a worker, whichever comes first.
//!
//! It cannot deadlock. A busy worker never waits, so it comes back. When none is busy, everything
//! up to the oldest unanswered case gets printed, and then nothing stands in the way of that case.

use super::batch::Batch;
use super::printer::Printer;
use super::run::Run;
use super::worker::{Job, Worker};
use crate::Puzzle;
use crate::failure::no_thread;
use crate::failure::{Failure, Status};
use crate::progress::{Progress, TICK};
use crossbeam_channel::{Receiver, after, bounded, never, select};
use std::sync::{Arc, atomic::Ordering::Relaxed};
use std::time::Duration;

/// A run that is over this soon gains nothing from a second worker.
const BRIEF: Duration = Duration::from_millis(1);

/// Runs until the input has ended and is all answered, or Ctrl-C has stopped the searches.
pub(super) fn drive<P: Puzzle>(
    run: &Arc<Run>,
    input: &Receiver<Batch<P::Space>>,
) -> Result<Status, Failure> {
    let (mut printer, mut progress) =
        (Printer::<P>::new(run), Progress::new(&run.limits, Some(&run.shelf)));
    let (done, returns) = bounded(run.threads);
    let (mut idle, mut busy, mut most, mut unplaced) = (Vec::<Worker<P>>::new(), 0, 1, None);
    let (no_input, long_run, mut is_reading) = (never(), after(BRIEF), true);
    loop {
        progress.hide(|| printer.print(run))?;
        while busy < most
            && let Some(job) = unplaced.take().or_else(|| next_job(run, &printer, busy))
        {
            // The keeper is the one thread whose states may own much heap memory. Only there can a
            // search use the whole limit, so it is the first choice for a job.
            let keeper = run.limits.team.as_ref().and_then(|team| team.keeper());
            idle.sort_by_key(|worker| Some(worker.thread) == keeper);
            match idle.pop().map_or_else(|| Worker::hire(Arc::clone(run), done.clone()), Ok) {
                Ok(worker) => {
                    worker.start(job);
                    busy += 1;
                }
                Err(_) if busy > 0 => (most, unplaced) = (busy, Some(job)),
                Err(error) => return Err(no_thread(error)),
            }
        }
        run.helpers.store((run.threads - busy).div_ceil(busy.max(1)), Relaxed);
        if busy == 0 && (!is_reading || run.limits.is_cancelled()) {
            progress.rest();
            return Ok(printer.finish(run));
        }
        let oldest = printer.batches.front();
        oldest.inspect(|batch| progress.tick(|| batch.describe(printer.place)));
        let is_idle = oldest.is_none();
        let has_room = printer.batches.len() < 8 + run.threads
            && printer.batches.iter().map(|batch| batch.bytes).sum::<usize>() <= run.allowance();
        select! {
            recv(if is_reading && has_room { input } else { &no_input }) -> batch => match batch {
                Ok(batch) => printer.batches.push_back(Arc::new(batch)),
                Err(_) => is_reading = false,
            },
            recv(returns) -> back => {
                idle.push(back.expect("a sender is held here").0);
                busy -= 1;
            }
            recv(long_run) -> _ => most = run.threads,
            default(TICK) => if is_idle { progress.rest() },
        }
    }
}

fn next_job<P: Puzzle>(run: &Run, printer: &Printer<P>, busy: usize) -> Option<Job<P>> {
    let job = |batch, place, is_retry| Job { batch: Arc::clone(batch), place, is_retry };
    if busy == 0 && run.crowded.load(Relaxed) > 0 {
        // Cases are claimed in order, so the one that the printer lacks was crowded out.
        return Some(job(&printer.batches[0], printer.place, true));
    }
    let mut batches = run.may_start().then_some(&printer.batches)?.iter();
    batches.find_map(|batch| Some(job(batch, batch.claim()?, false)))
}
