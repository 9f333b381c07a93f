//! Solving: one thread reads cases into batches, workers answer them, and this one prints.

mod attempt;
mod batch;
mod json;
mod pipeline;
mod printer;
mod reader;
mod worker;

use crate::Puzzle;
use crate::choice::{Choice, ChoiceParser};
use crate::failure::{Failure, Status};
use crate::input::InputArgs;
use crate::limits::LimitArgs;
use crate::set_up::Shelf;
use crate::show::FRAMES;
use clap::Args;
use search_core::{Limits, Strategy};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// An allocator keeps some freed memory for each thread, so a tight limit allows only a few.
const MEMORY_PER_THREAD: usize = 128 << 20;

#[derive(Args)]
pub(crate) struct SolveArgs {
    /// How to search. A weight may be any number from 1 up, and a beam of any width
    #[arg(long, value_parser = ChoiceParser::UNSET)]
    strategy: Choice,

    /// Search as the textbook does, without the puzzle's heuristic
    #[arg(long)]
    no_heuristic: bool,

    /// Build no tables for hard cases, and keep to the plain heuristic
    #[arg(long)]
    no_tables: bool,

    #[command(flatten)]
    pub input: InputArgs,

    /// Draw each solution on its board, move by move
    #[arg(long, conflicts_with = "json")]
    show: bool,

    /// The most frames that --show draws of a solution, or `all` for one of every move
    #[arg(long, value_name = "N", requires = "show", default_value_t = FRAMES, value_parser = parse_frames)]
    frames: usize,

    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,

    /// Print statistics on standard error, for each case and in total
    #[arg(long)]
    stats: bool,

    /// Threads, for several cases at once or for one hard one [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    #[command(flatten)]
    limits: LimitArgs,
}

fn parse_frames(text: &str) -> Result<usize, &'static str> {
    let count = if text == "all" { Ok(NonZeroUsize::MAX) } else { text.parse() };
    count.map(NonZeroUsize::get).map_err(|_| "expected a number from 1 up, or `all`")
}

impl SolveArgs {
    fn choice(&self) -> Choice {
        self.strategy.blinded(self.no_heuristic)
    }

    fn prints_only_least_costs(&self) -> bool {
        self.strategy.is_exact()
            && !(self.json || self.show || self.stats || self.limits.limits_expansions())
    }
}

/// What the threads of a run share.
struct Run {
    args: SolveArgs,
    limits: Limits,
    threads: usize,
    shelf: Shelf,
    /// The idle threads that each busy one may call on.
    helpers: AtomicUsize,
    /// The cases that were *crowded out*, which is to be refused memory because of the other
    /// searches, and have yet to be run again alone.
    crowded: AtomicUsize,
    /// The bytes of JSON or drawings that wait to be printed.
    unprinted: AtomicUsize,
}

impl Run {
    /// The most bytes that waiting boards may take, and likewise unprinted replies. They are charged
    /// to no search, so it is a small share of the memory limit.
    fn allowance(&self) -> usize {
        self.args.limits.memory() / 32
    }

    fn may_start(&self) -> bool {
        self.unprinted.load(Relaxed) <= self.allowance()
            && self.crowded.load(Relaxed) == 0
            && !self.limits.is_cancelled()
    }
}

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

fn no_thread(error: std::io::Error) -> Failure {
    Failure::Other(format!("cannot start a thread: {error}"))
}
