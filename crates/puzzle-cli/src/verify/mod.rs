//! `verify`: finds a small input on which someone's own program is wrong.
//!
//! The `hunt` makes cases, and the `judge` answers them. The `tester` runs the `program` on them, and
//! names any `fault` in what it does. The input that shows a fault then goes to `shrink`, and to the `report`.

mod fault;
mod files;
mod hunt;
mod judge;
mod program;
mod report;
mod shrink;
mod strays;
mod tester;
mod tried;

use crate::failure::{Failure, Status, say};
use crate::input::InputArgs;
use crate::limits::{default_limits, parse_time};
use crate::{Puzzle, Sizes, interrupt, progress};
use clap::error::ErrorKind;
use clap::{Args, ValueHint};
use files::Files;
use hunt::Hunt;
use judge::Judge;
use program::Program;
use search_core::Limits;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};
use tester::Tester;

/// Find a small input on which your own program is wrong
#[derive(Args)]
pub(crate) struct VerifyArgs {
    #[command(flatten)]
    input: InputArgs,

    /// How long to look for a fault. Files are always tried in full
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = parse_time)]
    budget: Duration,

    /// Repeat the run that printed this seed [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The sizes that your program takes, such as 5x5..20x30
    #[arg(long, value_name = "RxC")]
    size: Option<Sizes>,

    /// How long your program may take over one case
    #[arg(long, value_name = "TIME", default_value = "1s", value_parser = parse_time)]
    timeout: Duration,

    /// Your program and its arguments. It reads standard input, and is run without a shell
    #[arg(last = true, required = true, value_name = "PROGRAM", value_hint = ValueHint::AnyPath)]
    program: Vec<OsString>,
}

pub(crate) fn run<P: Puzzle>(mut puzzle: P, args: &VerifyArgs) -> Result<Status, Failure> {
    let (has_files, sizes) =
        (!args.input.files.is_empty(), args.size.filter(|_| P::SIZES.is_some()));
    if !has_files && sizes.is_none() {
        let message = "this puzzle cannot generate cases, so name a file of them\n";
        return Err(clap::Error::raw(ErrorKind::MissingRequiredArgument, message).into());
    }
    // The files are read first, while Ctrl-C can still end a wait for them.
    let mut files = Files::default();
    if has_files {
        args.input.read(&mut puzzle, &mut files)?;
    }
    let limits = Limits { cancel: Some(interrupt::defer_all()?), ..default_limits() };
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let mut judge = Judge::new(puzzle, &limits);
    let mut tester = Tester::new(Program::new(&args.program, &limits), args.timeout);
    let (started, line) = (Instant::now(), progress::spinner());
    let mut found = files.examine(&mut judge, &mut tester, &line)?;
    if let Some(mut hunt) = sizes.map(|sizes| Hunt::new(seed, sizes)) {
        tester.deadline = started.checked_add(args.budget);
        while found.is_none() && !tester.is_over() {
            line.set_message(format!("no fault yet; passed: {}", tester.tried));
            found = tester.examine(&hunt.next_input(&mut judge)?)?;
        }
    }
    let shrunk = found.map(|found| {
        line.set_message(format!("{}; shrinking the input", found.fault.kind));
        shrink::shrink(found, &mut judge, &mut tester, sizes)
    });
    line.finish_and_clear();
    let seed = sizes.map_or(String::new(), |_| format!(" (--seed {seed})"));
    let Some(shrunk) = shrunk.transpose()? else {
        if tester.tried.cases == 0 {
            return Err(Failure::Other("no case was tried; try a longer --budget".to_owned()));
        }
        say(format_args!("no fault found{seed}\n{}", tester.tried.in_full(started.elapsed())));
        return Ok(Status::Answered);
    };
    let _ = write!(anstream::stderr(), "{}", report::write(&shrunk, &seed, &mut judge, sizes));
    if io::stdout().is_terminal() {
        say("\nThe input, which `> fail.in` would save:");
    }
    match io::stdout().write_all(judge::input(&shrunk.finding.cases).as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(Status::FaultFound),
    }
}
