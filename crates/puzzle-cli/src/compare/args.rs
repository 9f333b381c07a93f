//! The options of `compare`.

use crate::Sizes;
use crate::choice::{Choice, ChoiceParser, HeuristicArgs};
use crate::generate::RecipeArgs;
use crate::input::InputArgs;
use crate::limits::{LimitArgs, parse_time};
use clap::{Args, ValueEnum, ValueHint};
use search_core::Strategy;
use search_grid::Size;
use std::path::PathBuf;
use std::time::Duration;

/// The heading of the options of a sweep.
pub(crate) const SWEEP: &str = "Sweep";

/// Run strategies on the same cases, and compare time, work and memory
#[derive(Args)]
pub(crate) struct CompareArgs {
    /// The rows, separated by commas [default: dfs,bfs,dijkstra,astar,idastar]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = ChoiceParser::UNSET)]
    strategies: Vec<Choice>,

    #[command(flatten)]
    pub heuristic: HeuristicArgs,

    #[command(flatten)]
    pub input: InputArgs,

    /// How to print the results
    #[arg(long, value_enum, default_value_t = OutputFormat::Table)]
    pub format: OutputFormat,

    /// Print a row for each case and strategy
    #[arg(long)]
    pub per_case: bool,

    /// Also write a page with charts, and a replay of each search
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub html: Option<PathBuf>,

    /// The time that each strategy gets, for its warm-up and all its repeats; in a sweep, at each size
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = parse_time)]
    pub budget: Duration,

    /// Generate cases of each of these sizes, in place of reading any
    #[arg(long, value_name = "RxC,RxC", value_delimiter = ',', value_parser = parse_size)]
    #[arg(conflicts_with_all = ["files", "case"], help_heading = SWEEP)]
    sweep: Vec<Size>,

    #[command(flatten, next_help_heading = SWEEP)]
    pub recipe: RecipeArgs,

    #[command(flatten)]
    pub limits: LimitArgs,
}

impl CompareArgs {
    /// The sizes of a sweep, each once, from the smallest.
    pub fn sizes(&self) -> Vec<Size> {
        let mut sizes = self.sweep.clone();
        sizes.sort_by_key(|size| (size.area(), size.rows));
        sizes.dedup();
        sizes
    }

    /// The rows, each once.
    pub fn choices(&self) -> Vec<Choice> {
        let defaults = Strategy::ALL.iter().map(|&strategy| strategy.into());
        let defaults = defaults.filter(|_| self.strategies.is_empty());
        let mut choices: Vec<Choice> = Vec::new();
        for choice in self.strategies.iter().copied().chain(defaults) {
            let choice = choice.blinded(self.heuristic.no_heuristic);
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        choices
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum OutputFormat {
    Table,
    Json,
    Csv,
    Markdown,
}

impl OutputFormat {
    pub fn is_for_people(self) -> bool {
        matches!(self, Self::Table | Self::Markdown)
    }
}

fn parse_size(text: &str) -> Result<Size, String> {
    match text.parse()? {
        Sizes { smallest, largest } if smallest == largest => Ok(largest),
        _ => Err("expected sizes with commas between them, such as 10x10,30x30".to_owned()),
    }
}
