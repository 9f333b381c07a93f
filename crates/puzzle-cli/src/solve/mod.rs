//! Solving: one thread reads cases into batches, workers answer them, and this one prints.
//!
//! The printer never waits on the input, so it can always show progress and heed Ctrl-C.

mod batch;
mod feeder;
mod printer;
mod worker;

use crate::Puzzle;
use crate::failure::{Failure, Status};
use crate::input::InputArgs;
use crate::limits::LimitArgs;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use feeder::Feeder;
use search_core::{Limits, Strategy};
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, RwLock};
use std::thread;

/// An allocator keeps some freed memory for each thread, so a tight limit allows only a few.
const MEMORY_PER_THREAD: usize = 128 << 20;

#[derive(Args)]
pub(crate) struct SolveArgs {
    /// How to search
    #[arg(long, value_parser = strategy_parser())]
    pub strategy: Strategy,

    /// Search as the textbook does, without the puzzle's heuristic
    #[arg(long)]
    no_heuristic: bool,

    #[command(flatten)]
    pub input: InputArgs,

    /// Draw each solution on its board, move by move
    #[arg(long, conflicts_with = "json")]
    show: bool,

    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,

    /// Print statistics on standard error, for each case and in total
    #[arg(long)]
    stats: bool,

    /// Cases to solve at once [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    #[command(flatten)]
    limits: LimitArgs,
}

fn strategy_parser() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(Strategy::ALL.iter().map(|strategy| strategy.name())).map(|name| {
        *Strategy::ALL.iter().find(|strategy| strategy.name() == name).expect("it is listed")
    })
}

/// What the threads of a run share.
struct Run {
    args: SolveArgs,
    limits: Limits,
    threads: usize,
    /// Searches hold this for reading. One that needs all the memory takes it for writing, and runs
    /// on the one thread inside, so that no more than one thread ever keeps that much.
    floor: RwLock<Option<rayon::ThreadPool>>,
    /// The bytes of JSON or drawings that wait to be printed.
    unprinted: AtomicUsize,
}

impl Run {
    /// Boards and replies in flight are charged to no search, so each get a small share of memory.
    fn allowance(&self) -> usize {
        self.args.limits.memory() / 32
    }
}

pub(crate) fn run<P: Puzzle>(mut puzzle: P, args: SolveArgs) -> Result<Status, Failure> {
    if puzzle.has_unequal_costs() && !args.strategy.finds_least_cost() {
        return Err(Failure::UnequalCosts(args.strategy));
    }
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = args
        .threads
        .map_or_else(cores, usize::from)
        .min((args.limits.memory() / MEMORY_PER_THREAD).max(2));
    let run = Arc::new(Run {
        limits: args.limits.interruptible(threads)?,
        args,
        threads,
        floor: RwLock::new(None),
        unprinted: AtomicUsize::new(0),
    });
    let (to_printer, messages) = crossbeam_channel::bounded(8 + threads);
    let shared = Arc::clone(&run);
    let reading = thread::Builder::new().spawn(move || {
        let mut feeder = Feeder::<P>::new(&shared, to_printer)?;
        let read = shared.args.input.read(&mut puzzle, &mut feeder);
        feeder.send_batch();
        read
    });
    let reading = reading.map_err(no_thread)?;
    let status = printer::print::<P>(&run, &messages)?;
    if !run.limits.is_cancelled() {
        reading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
    }
    Ok(status)
}

fn no_thread(error: impl std::fmt::Display) -> Failure {
    Failure::Other(format!("cannot start a thread: {error}"))
}
