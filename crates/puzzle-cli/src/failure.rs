//! How a run ends: its exit status, and what it says on standard error.

use search_core::Stop;
use search_grid::ReadError;
use std::fmt::Display;
use std::io::{self, Write};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Status {
    Answered = 0,
    BadInput = 1,
    BadUsage = 2,
    Stopped = 3,
    Disagreement = 4,
    FaultFound = 5,
    Panicked = 101,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Usage(#[from] clap::Error),
    #[error(
        "bfs finds the fewest moves, which need not be the cheapest when moves differ in cost; use `--strategy dijkstra`"
    )]
    UnequalCosts,
    #[error(
        "bidirectional search starts from the goals too, and this puzzle cannot list them or play its moves backward"
    )]
    NoWayBack,
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
    #[error("{0}")]
    Panic(String),
    #[error("{0}")]
    Other(String),
}

impl Failure {
    pub fn report(self) -> Status {
        match self {
            Failure::Usage(help) if !help.use_stderr() => help
                .print()
                .map_or_else(|error| Failure::Write(error).report(), |()| Status::Answered),
            Failure::Usage(error) => {
                let _ = error.print();
                Status::BadUsage
            }
            // Whoever was reading has seen all that they wanted.
            Failure::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Answered,
            failure => {
                say(format_args!("error: {failure}"));
                match failure {
                    Failure::UnequalCosts | Failure::NoWayBack => Status::BadUsage,
                    Failure::Panic(_) => Status::Panicked,
                    _ => Status::BadInput,
                }
            }
        }
    }
}

/// What to try after a search has stopped.
pub(crate) fn advice(reason: Stop) -> &'static str {
    match reason {
        Stop::Timeout => "try a longer --timeout",
        Stop::Expansions => "try a larger --max-expanded",
        Stop::Memory => "try a larger --max-memory, if the system has that much to give",
        Stop::Crowded => "try --threads 1",
        Stop::Cancelled => "try it again by itself with --case",
        Stop::Overflow => "try smaller costs",
        Stop::InvalidCost => "look for a negative or NaN value in the puzzle's costs and heuristic",
        Stop::RanDry => {
            "try a wider beam, or anytime, which can also prove that there is no solution"
        }
        _ => "try another --strategy",
    }
}

/// Prints a line on standard error. If that fails there is nowhere left to say so.
pub(crate) fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn no_thread(error: std::io::Error) -> Failure {
    Failure::Other(format!("cannot start a thread: {error}"))
}
