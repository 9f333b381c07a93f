//! Solving: one thread reads cases into batches, workers answer them, and this one prints.

mod args;
mod attempt;
mod batch;
mod json;
mod pipeline;
mod printer;
mod reader;
mod run;
mod worker;

pub(crate) use args::SolveArgs;

use crate::Puzzle;
use crate::failure::{Failure, Status, no_thread};
use crate::set_up::Shelf;
use run::Run;
use search_core::Strategy;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::thread;

/// An allocator keeps some freed memory for each thread, so a tight limit allows only a few.
const MEMORY_PER_THREAD: usize = 128 << 20;

pub(crate) fn run<P: Puzzle>(puzzle: P, args: SolveArgs) -> Result<Status, Failure> {
    if puzzle.has_unequal_costs() && args.strategy == Strategy::Bfs.into() {
        return Err(Failure::UnequalCosts);
    }
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = args
        .threads
        .map_or_else(cores, usize::from)
        .min((args.limits.memory() / MEMORY_PER_THREAD).max(2));
    let limits = args.limits.interruptible(threads)?;
    let (shelf, [helpers, crowded, unprinted]) =
        (Shelf::new(&limits, threads), [0, 0, 0].map(Into::into));
    let run = Arc::new(Run { args, limits, threads, shelf, helpers, crowded, unprinted });
    let (input, (batches, from_reader)) = (run.args.input.clone(), crossbeam_channel::bounded(0));
    let needs_titles = run.args.json || run.args.show;
    let reading =
        thread::Builder::new().spawn(move || reader::read(puzzle, &input, needs_titles, batches));
    let reading = reading.map_err(no_thread)?;
    let status = pipeline::drive::<P>(&run, &from_reader)?;
    if !run.limits.is_cancelled() {
        reading.join().expect("the reader catches its panics")?;
    }
    Ok(status)
}
