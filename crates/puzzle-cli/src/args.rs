//! The options of every command.

use crate::Puzzle;
use crate::compare::CompareArgs;
use crate::generate::GenerateArgs;
use crate::solve::SolveArgs;
use bytesize::ByteSize;
use clap::error::ErrorKind;
use clap::{Args, Command, FromArgMatches, arg, value_parser};
use clap_complete::Shell;
use search_core::{Limits, Team};
use search_grid::Format;
use signal_hook::{consts::SIGINT, flag};
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, atomic::AtomicBool};
use std::time::Duration;

pub(crate) enum Task<P> {
    Solve(P, SolveArgs),
    Compare(P, CompareArgs),
    Generate(P, &'static Format, GenerateArgs),
    Completions(Shell),
    Man(PathBuf),
}

pub(crate) fn command<P: Puzzle>() -> Command {
    let puzzle = P::command().mut_args(|arg| arg.help_heading("Puzzle options"));
    let with_options = |name| Command::new(name).args(puzzle.get_arguments().cloned());
    let compare = CompareArgs::augment_args(with_options("compare"));
    let generate = P::FORMAT.map(|_| GenerateArgs::augment_args(with_options("generate")));
    let completions = Command::new("completions")
        .about("Print a completion script for a shell")
        .arg(arg!(<SHELL> "The shell").value_parser(value_parser!(Shell)));
    let man = Command::new("man")
        .about("Write the manual pages into a folder")
        .arg(arg!(<FOLDER> "An existing folder").value_parser(value_parser!(PathBuf)));
    let about = (puzzle.get_about().cloned(), puzzle.get_long_about().cloned());
    SolveArgs::augment_args(puzzle)
        .about(about.0.unwrap_or_default())
        .long_about(about.1.map_or(clap::builder::Resettable::Reset, Into::into))
        .mut_arg("strategy", |arg| arg.default_value(P::STRATEGY.name()).required(false))
        .subcommands([compare].into_iter().chain(generate).chain([completions, man]))
        .args_conflicts_with_subcommands(true)
        .subcommand_negates_reqs(true)
        .disable_help_subcommand(true)
        .max_term_width(100)
}

pub(crate) fn parse<P: Puzzle>() -> Result<Task<P>, clap::Error> {
    let mut command = command::<P>();
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    let (name, matches) = matches.subcommand().unwrap_or(("", &matches));
    let puzzle = || P::from_arg_matches(matches);
    Ok(match (name, P::FORMAT) {
        ("compare", _) => Task::Compare(puzzle()?, CompareArgs::from_arg_matches(matches)?),
        ("generate", Some(format)) => {
            Task::Generate(puzzle()?, format, GenerateArgs::from_arg_matches(matches)?)
        }
        ("completions", _) => Task::Completions(*matches.get_one("SHELL").expect("it is required")),
        ("man", _) => Task::Man(matches.get_one("FOLDER").cloned().expect("it is required")),
        _ => {
            let (puzzle, args) = (puzzle()?, SolveArgs::from_arg_matches(matches)?);
            let misplaced =
                |file: &&PathBuf| command.find_subcommand(file).is_some() && !file.exists();
            if let Some(name) = args.input.files.iter().find(misplaced) {
                let message = format!("put `{}` before the options and files", name.display());
                return Err(command.error(ErrorKind::InvalidSubcommand, message));
            }
            Task::Solve(puzzle, args)
        }
    })
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitArgs {
    /// Stop a case after this long, such as 2s or 500ms
    #[arg(long, value_name = "TIME", value_parser = humantime::parse_duration)]
    timeout: Option<Duration>,

    /// Stop a case after expanding this many states
    #[arg(long, value_name = "N")]
    max_expanded: Option<u64>,

    /// Memory for the whole run; a case that needs more is stopped
    #[arg(long, value_name = "SIZE", default_value = "4GiB")]
    max_memory: ByteSize,
}

impl LimitArgs {
    pub fn memory(&self) -> usize {
        self.max_memory.as_u64().try_into().unwrap_or(usize::MAX)
    }

    /// The limits for a team of `threads`.
    pub fn limits(&self, threads: usize) -> Limits {
        let Self { timeout, max_expanded, .. } = *self;
        let (max_memory, team) = (Some(self.memory()), Some(Team::new(threads)));
        Limits { timeout, max_expanded, max_memory, cancel: None, team }
    }

    /// As [`limits`](Self::limits). From now on Ctrl-C cancels the searches, not the process.
    pub fn interruptible(&self, threads: usize) -> io::Result<Limits> {
        let cancel = Arc::new(AtomicBool::new(false));
        flag::register_conditional_default(SIGINT, Arc::clone(&cancel))?;
        flag::register(SIGINT, Arc::clone(&cancel))?;
        Ok(Limits { cancel: Some(cancel), ..self.limits(threads) })
    }
}
