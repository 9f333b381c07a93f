//! The options of every command.

use crate::check::CheckArgs;
use crate::choice::ChoiceParser;
use crate::compare::{CompareArgs, SWEEP};
use crate::generate::GenerateArgs;
use crate::solve::SolveArgs;
use crate::verify::VerifyArgs;
use crate::{Puzzle, Sizes};
use clap::error::ErrorKind;
use clap::{Args, Command, FromArgMatches, ValueHint, arg, value_parser};
use clap_complete::Shell;
use std::path::PathBuf;

pub(crate) enum Task<P> {
    Solve(P, SolveArgs),
    Compare(P, CompareArgs),
    Generate(P, GenerateArgs),
    Verify(P, VerifyArgs),
    Check(P, CheckArgs),
    Completions(Shell),
    Man(PathBuf),
}

pub(crate) fn command<P: Puzzle>() -> Command {
    let puzzle = P::command().mut_args(|arg| arg.help_heading("Puzzle options"));
    let with_options = |name| Command::new(name).args(puzzle.get_arguments().cloned());
    let compare = CompareArgs::augment_args(with_options("compare"))
        .mut_arg("no_tables", |arg| arg.hide(P::EASY.is_none()))
        .mut_arg("strategies", |arg| arg.value_parser(ChoiceParser::new::<P>(true)))
        .mut_arg("cases", |arg| arg.default_value("10"))
        .mut_args(|arg| match arg.get_help_heading() {
            Some(SWEEP) if arg.get_id() == "sweep" => arg.hide(P::SIZES.is_none()),
            Some(SWEEP) => arg.hide(P::SIZES.is_none()).requires("sweep"),
            _ => arg,
        });
    let generate = P::SIZES.map(|Sizes { largest, .. }| {
        let usual =
            if P::FORMAT.is_some() { Sizes::new((20, 20), (20, 20)) } else { largest.into() };
        GenerateArgs::augment_args(with_options("generate"))
            .mut_arg("size", |arg| arg.default_value(usual.to_string()).required(false))
    });
    let verify = VerifyArgs::augment_args(with_options("verify"))
        .mut_args(|arg| {
            if arg.get_id() == "files" {
                arg.help("Files of cases to try first; - is standard input")
            } else {
                arg
            }
        })
        .mut_arg("size", |arg| {
            arg.default_values(P::SIZES.map(|sizes| sizes.to_string())).hide(P::SIZES.is_none())
        });
    let check = CheckArgs::augment_args(with_options("check"));
    let completions = Command::new("completions")
        .about("Print a completion script for a shell")
        .arg(arg!(<SHELL> "The shell").value_parser(value_parser!(Shell)));
    let folder = arg!(<FOLDER> "An existing folder").value_hint(ValueHint::DirPath);
    let man = Command::new("man")
        .about("Write the manual pages into a folder")
        .arg(folder.value_parser(value_parser!(PathBuf)));
    let about = (puzzle.get_about().cloned(), puzzle.get_long_about().cloned());
    SolveArgs::augment_args(puzzle)
        .about(about.0.unwrap_or_default())
        .long_about(about.1.map_or(clap::builder::Resettable::Reset, Into::into))
        .mut_arg("no_tables", |arg| arg.hide(P::EASY.is_none()))
        .mut_arg("strategy", |arg| {
            let arg = arg.value_parser(ChoiceParser::new::<P>(false));
            arg.default_value(P::STRATEGY.to_string()).required(false)
        })
        .subcommands([compare].into_iter().chain(generate).chain([verify, check, completions, man]))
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
    Ok(match name {
        "compare" => Task::Compare(puzzle()?, CompareArgs::from_arg_matches(matches)?),
        "generate" => Task::Generate(puzzle()?, GenerateArgs::from_arg_matches(matches)?),
        "verify" => Task::Verify(puzzle()?, VerifyArgs::from_arg_matches(matches)?),
        "check" => Task::Check(puzzle()?, CheckArgs::from_arg_matches(matches)?),
        "completions" => Task::Completions(*matches.get_one("SHELL").expect("it is required")),
        "man" => Task::Man(matches.get_one("FOLDER").cloned().expect("it is required")),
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
