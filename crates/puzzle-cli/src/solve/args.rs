//! The options of solving.

use crate::choice::{Choice, ChoiceParser, HeuristicArgs};
use crate::input::InputArgs;
use crate::limits::LimitArgs;
use crate::show::FRAMES;
use clap::Args;
use std::num::NonZeroUsize;

#[derive(Args)]
pub(crate) struct SolveArgs {
    /// How to search. A weight may be any number from 1 up, and a beam of any width
    #[arg(long, value_parser = ChoiceParser::UNSET)]
    pub strategy: Choice,

    #[command(flatten)]
    pub heuristic: HeuristicArgs,

    #[command(flatten)]
    pub input: InputArgs,

    /// Draw each solution on its board, move by move
    #[arg(long, conflicts_with = "json")]
    pub show: bool,

    /// The most frames that --show draws of a solution, or `all` for one of every move
    #[arg(long, value_name = "N", requires = "show", default_value_t = FRAMES, value_parser = parse_frames)]
    pub frames: usize,

    /// Print one JSON object for each case
    #[arg(long)]
    pub json: bool,

    /// Print statistics on standard error, for each case and in total
    #[arg(long)]
    pub stats: bool,

    /// Threads, for several cases at once or for one hard one [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    #[command(flatten)]
    pub limits: LimitArgs,
}

fn parse_frames(text: &str) -> Result<usize, &'static str> {
    let count = if text == "all" { Ok(NonZeroUsize::MAX) } else { text.parse() };
    count.map(NonZeroUsize::get).map_err(|_| "expected a number from 1 up, or `all`")
}

impl SolveArgs {
    pub fn choice(&self) -> Choice {
        self.strategy.blinded(self.heuristic.no_heuristic)
    }

    pub fn prints_only_least_costs(&self) -> bool {
        self.strategy.is_exact()
            && !(self.json || self.show || self.stats || self.limits.limits_expansions())
    }
}
