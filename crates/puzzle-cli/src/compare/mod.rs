//! `compare`: reads the cases, runs [`Comparison`] on them, and publishes the results.

mod cases;
mod formats;
mod page;
mod records;
mod replay;

use crate::failure::{Failure, Status, advice, say};
use crate::input::InputArgs;
use crate::limits::{LimitArgs, parse_time};
use crate::{Answer, Puzzle, progress};
use cases::Cases;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use formats::OutputFormat;
use search_core::compare::{Comparison, Contender, Row};
use search_core::{Stop, Strategy};
use search_grid::printable;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Duration;

/// Run every strategy on the same cases, and compare time, work and memory
#[derive(Args)]
pub(crate) struct CompareArgs {
    /// The rows, separated by commas [default: every strategy]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = entry_parser())]
    strategies: Vec<Entry>,

    /// Run every row without the puzzle's heuristic
    #[arg(long)]
    no_heuristic: bool,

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

/// A strategy, and whether it may use the heuristic.
#[derive(Clone, Copy, PartialEq)]
struct Entry {
    strategy: Strategy,
    heuristic: bool,
}

impl Entry {
    fn all() -> impl Iterator<Item = Entry> + Clone {
        let informed = Strategy::ALL.iter().map(|&strategy| Entry { strategy, heuristic: true });
        let blind = informed.clone().filter(|entry| entry.strategy.uses_heuristic());
        informed.chain(blind.map(|entry| Entry { heuristic: false, ..entry }))
    }

    fn name(self) -> String {
        self.strategy.label(self.heuristic)
    }
}

fn entry_parser() -> impl TypedValueParser<Value = Entry> {
    PossibleValuesParser::new(Entry::all().map(Entry::name))
        .map(|name| Entry::all().find(|entry| entry.name() == name).expect("it is listed"))
}

impl CompareArgs {
    /// The rows, each once.
    fn entries(&self) -> Vec<Entry> {
        let defaults = Entry::all().filter(|entry| entry.heuristic && self.strategies.is_empty());
        let mut entries: Vec<Entry> = Vec::new();
        for mut entry in self.strategies.iter().copied().chain(defaults) {
            entry.heuristic &= !self.no_heuristic;
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
        entries
    }
}

pub(crate) fn run<P: Puzzle>(mut puzzle: P, args: &CompareArgs) -> Result<Status, Failure> {
    let entries = args.entries();
    let cases = Cases::read(&mut puzzle, args, entries.len())?;
    let page = args.html.as_deref().map(page::create).transpose()?;
    let limits = args.limits.interruptible(1)?;
    let contenders = entries.iter().map(|entry| Contender::new(entry.strategy, entry.heuristic));
    let comparison = Comparison::new(contenders).budget(args.budget).limits(limits.clone());
    let results = progress::during("comparing", &limits, || comparison.run(&cases.spaces));

    let disagreements = records::disagreements(&results, &cases);
    if let Some(file) = page {
        let report = page::Report::<P> { args, cases: &cases, results: &results, limits: &limits };
        progress::during("recording", &limits, || report.write(&disagreements, file))?;
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let printed = formats::write::<P>(&mut out, args, &results, &cases).and_then(|()| out.flush());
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
