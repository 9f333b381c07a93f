//! `generate`: seeded random cases.

use crate::failure::{Failure, Status, advice};
use crate::limits::LimitArgs;
use crate::puzzle::{CostOf, StateOf, closing, read_text};
use crate::{Puzzle, Recipe, Shape, Sizes, progress};
use clap::Args;
use search_core::{Limits, Solver, Strategy};
use search_grid::ReadError;
use std::io::{self, Write};
use std::ops::RangeInclusive;

/// Cases are printed in parts of about this many bytes.
const PART: usize = 1 << 20;

/// Print seeded random cases
#[derive(Args)]
pub(crate) struct GenerateArgs {
    /// Rows, then columns; or a range to choose from, such as 5x5..20x30
    #[arg(long, value_name = "RxC")]
    size: Sizes,

    #[command(flatten)]
    recipe: RecipeArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

/// All that is asked of generated cases but their size.
#[derive(Args)]
pub(crate) struct RecipeArgs {
    /// How many cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub cases: u64,

    /// The pattern of the walls
    #[arg(long, value_enum, default_value_t = Shape::Scattered)]
    shape: Shape,

    /// The chance that a cell is blocked, or how well a puzzle with no walls is shuffled: from 0 to 1, or
    /// a range such as 0.1..0.4 [default: 0.2 if scattered, and otherwise 0]
    #[arg(long, value_name = "P", value_parser = parse_densities)]
    density: Option<RangeInclusive<f64>>,

    /// The same seed gives the same cases on every machine
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Only cases that have a solution
    #[arg(long)]
    solvable: bool,
}

fn parse_densities(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    match (least.parse(), most.parse()) {
        (Ok(least), Ok(most)) if 0.0 <= least && least <= most && most <= 1.0 => Ok(least..=most),
        _ => Err("expected a number from 0 to 1, or a range such as 0.1..0.4"),
    }
}

pub(crate) fn run<P: Puzzle>(mut puzzle: P, args: &GenerateArgs) -> Result<Status, Failure> {
    let limits = args.limits.limits(1);
    let mut maker = Maker::new(&mut puzzle, &args.recipe, args.size, &limits);
    let (mut left, mut part) = (args.recipe.cases, String::new());
    while left > 0 {
        let made = progress::during("generating", &limits, None, || {
            while left > 0 && part.len() < PART {
                part += &maker.next_case()?;
                left -= 1;
            }
            Ok::<_, Failure>(())
        });
        io::stdout().write_all(std::mem::take(&mut part).as_bytes())?;
        made?;
    }
    io::stdout().write_all(closing::<P>().as_bytes())?;
    Ok(Status::Answered)
}

/// Makes one case after another.
pub(crate) struct Maker<'a, P: Puzzle> {
    puzzle: &'a mut P,
    recipe: Recipe,
    /// Any solution shows that a case is solvable, and the best may be far out of reach.
    solver: Solver<StateOf<P>, CostOf<P>>,
}

impl<'a, P: Puzzle> Maker<'a, P> {
    pub fn new(puzzle: &'a mut P, args: &RecipeArgs, sizes: Sizes, limits: &Limits) -> Self {
        let usual = if args.shape == Shape::Scattered { 0.2 } else { 0.0 };
        let densities = args.density.clone().unwrap_or(usual..=usual);
        let mut recipe = Recipe::new(args.seed, sizes, args.shape, densities);
        recipe.solvable = args.solvable;
        Self { puzzle, recipe, solver: Solver::new(Strategy::Greedy).limits(limits.clone()) }
    }

    pub fn next_case(&mut self) -> Result<String, Failure> {
        let attempts = (200_000_000 / self.recipe.sizes.largest.area()).clamp(10, 10_000);
        let (mut unsolvable, mut refusal) = (0, String::new());
        for _ in 0..attempts {
            match self.puzzle.generate(&mut self.recipe) {
                Ok(text) if !self.recipe.solvable || self.is_solvable(&text)? => return Ok(text),
                Ok(_) => unsolvable += 1,
                Err(reason) => refusal = reason,
            }
        }
        Err(Failure::Other(match unsolvable {
            0 => format!("cannot generate such a case: {refusal}"),
            _ => format!(
                "--solvable cannot be met: none of {unsolvable} boards in a row had a solution; \
                 try another --density or --size"
            ),
        }))
    }

    pub fn read(&mut self, text: &str) -> Result<Option<P::Space>, ReadError> {
        read_text(self.puzzle, text)
    }

    fn is_solvable(&mut self, text: &str) -> Result<bool, Failure> {
        let Some(space) = self.read(text)? else {
            return Ok(false);
        };
        let outcome = self.solver.solve(&space);
        match outcome.stopped() {
            Some(reason) => Err(Failure::Other(format!(
                "--solvable cannot be met: a search stopped: {reason}; {}",
                advice(reason)
            ))),
            None => Ok(outcome.solution().is_some()),
        }
    }
}
