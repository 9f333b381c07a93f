//! `compare`: reads the cases, runs [`Comparison`] on them, and publishes the results.

mod cases;
mod formats;
mod page;
mod records;
mod replay;

use crate::choice::{Choice, ChoiceParser};
use crate::failure::{Failure, Status, advice, say};
use crate::input::InputArgs;
use crate::limits::{LimitArgs, parse_time};
use crate::{Answer, Puzzle, progress};
use cases::Cases;
use clap::{Args, ValueHint};
use formats::OutputFormat;
use search_core::compare::{Comparison, Row};
use search_core::{Stop, Strategy};
use search_grid::printable;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Duration;

/// Run strategies on the same cases, and compare time, work and memory
#[derive(Args)]
pub(crate) struct CompareArgs {
    /// The rows, separated by commas [default: dfs,bfs,dijkstra,astar,idastar]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = ChoiceParser::UNSET)]
    strategies: Vec<Choice>,

    /// Run every row without the puzzle's heuristic
    #[arg(long)]
    no_heuristic: bool,

    /// Build no tables for hard cases, and keep to the plain heuristic
    #[arg(long)]
    no_tables: bool,

    #[command(flatten)]
    input: InputArgs,

    /// How to print the results
    #[arg(long, value_enum, default_value_t = OutputFormat::Table)]
    format: OutputFormat,

    /// Print a row for each case and strategy
    #[arg(long)]
    per_case: bool,

    /// Also write a page with charts, and a replay of each search
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    html: Option<PathBuf>,

    /// The time that each strategy gets, for its warm-up and all its repeats
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = parse_time)]
    budget: Duration,

    #[command(flatten)]
    limits: LimitArgs,
}

impl CompareArgs {
    /// The rows, each once.
    fn choices(&self) -> Vec<Choice> {
        let defaults = Strategy::ALL.iter().map(|&strategy| strategy.into());
        let defaults = defaults.filter(|_| self.strategies.is_empty());
        let mut choices: Vec<Choice> = Vec::new();
        for choice in self.strategies.iter().copied().chain(defaults) {
            let choice = choice.blinded(self.no_heuristic);
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        choices
    }
}

pub(crate) fn run<P: Puzzle>(mut puzzle: P, args: &CompareArgs) -> Result<Status, Failure> {
    let (choices, algorithms) = (args.choices(), P::algorithms());
    let mut cases = Cases::read(&mut puzzle, args, choices.len())?;
    let page = args.html.as_deref().map(page::create).transpose()?;
    let (mut limits, mut set_up) = (args.limits.interruptible(1)?, Vec::new());
    if !args.no_tables && choices.iter().any(|choice| choice.can_use_tables()) {
        set_up = cases.equip::<P>(&mut limits);
    }
    let contenders = choices.iter().map(|choice| choice.contender(&algorithms));
    let comparison = Comparison::new(contenders).budget(args.budget).limits(limits.clone());
    let results = progress::during("comparing", &limits, None, || comparison.run(&cases.spaces));

    let disagreements = records::disagreements(&results, &cases);
    if let Some(file) = page {
        let report = page::Report::<P> {
            args,
            cases: &cases,
            results: &results,
            limits: &limits,
            set_up: &set_up,
        };
        progress::during("recording", &limits, None, || report.write(&disagreements, file))?;
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let printed = formats::write::<P>(&mut out, args, &results, &cases).and_then(|()| out.flush());
    set_up.iter().for_each(say);
    if !limits.is_cancelled() {
        results.rows.iter().for_each(|row| advise(row, limits.timeout.is_some()));
    }
    disagreements.iter().for_each(|sentence| say(printable(sentence)));
    if disagreements.is_empty() {
        printed?;
        return Ok(Status::Answered);
    }
    say("The heuristic or the dense numbering may be wrong; `search_core::check` tests both.");
    Ok(Status::Disagreement)
}

/// Says what to try, once for each reason that stopped a case of the row.
fn advise<C>(row: &Row<C>, has_timeout: bool) {
    let mut reasons = Vec::new();
    for case in &row.cases {
        if let Answer::Stopped(reason) = case.answer
            && !reasons.contains(&reason)
        {
            reasons.push(reason);
            let advice = match reason {
                Stop::Timeout if has_timeout => "try a longer --timeout or --budget",
                Stop::Timeout => "try a longer --budget",
                _ => advice(reason),
            };
            say(format_args!("{} stopped: {reason}; {advice}", row.name));
        }
    }
}
