//! The whole command line for a puzzle: solving, `--show`, `compare`, `generate`, `verify`, `check`,
//! `completions` and `man`.
//!
//! Implement [`Puzzle`] on a struct of the puzzle's own options, and make [`run`] your `main`. The
//! guide, `docs/new-puzzle.md`, builds one step by step.

mod args;
mod boards;
mod check;
mod choice;
mod compare;
mod failure;
mod generate;
mod input;
mod interrupt;
mod limits;
mod manual;
mod panics;
mod progress;
mod puzzle;
mod record;
mod set_up;
mod show;
mod solve;
mod threads;
mod verify;

pub use boards::{Recipe, Shape, Sizes};
pub use clap;
pub use puzzle::{Puzzle, Tile};
pub use search_core::compare::Answer;
pub use set_up::SetUp;
pub use threads::Threads;

use args::Task;
use failure::{Failure, Status};
use std::process::ExitCode;

/// Runs the command line. Return the result from `main` at once: that is what ends any threads
/// that are still reading or searching. After Ctrl-C it does not return: the process dies of the
/// signal.
pub fn run<P: Puzzle>() -> ExitCode {
    let ended = panics::catch(dispatch::<P>).map_err(Failure::Panic).flatten();
    let status = ended.unwrap_or_else(Failure::report);
    interrupt::deliver();
    ExitCode::from(status as u8)
}

fn dispatch<P: Puzzle>() -> Result<Status, Failure> {
    match args::parse::<P>()? {
        Task::Solve(puzzle, args) => solve::run(puzzle, args),
        Task::Compare(puzzle, args) => compare::run(puzzle, &args),
        Task::Generate(puzzle, args) => generate::run(puzzle, &args),
        Task::Verify(puzzle, args) => verify::run(puzzle, &args),
        Task::Check(puzzle, args) => check::run(puzzle, &args),
        Task::Completions(shell) => manual::completions::<P>(shell),
        Task::Man(folder) => manual::pages::<P>(&folder),
    }
}
