//! `generate`: seeded random boards.

use crate::Puzzle;
use crate::failure::{Failure, Status, advice};
use crate::limits::LimitArgs;
use crate::progress;
use crate::puzzle::{CostOf, StateOf};
use clap::Args;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use search_core::Solver;
use search_grid::{Format, Lines, Size};
use std::io::{self, Write};

/// Boards are printed in parts of about this many bytes.
const PART: usize = 1 << 20;

/// Print seeded random cases
#[derive(Args)]
pub(crate) struct GenerateArgs {
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    cases: u64,

    /// Rows, then columns
    #[arg(long, value_name = "RxC", default_value = "20x20", value_parser = parse_size)]
    size: Size,

    /// The chance that a cell is blocked, from 0 to 1
    #[arg(long, value_name = "P", default_value_t = 0.2, value_parser = parse_density)]
    density: f64,

    /// The same seed gives the same boards on every machine
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Only boards that have a solution
    #[arg(long)]
    solvable: bool,

    #[command(flatten)]
    limits: LimitArgs,
}

fn parse_size(text: &str) -> Result<Size, String> {
    let side = |side: &str| side.parse().ok().filter(|side| (1..=Size::MAX_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| Some(Size { rows: side(rows)?, cols: side(cols)? }))
        .filter(|size| size.area() >= 2)
        .ok_or_else(|| {
            format!("expected a size such as 20x30, from 1x2 to {0}x{0}", Size::MAX_SIDE)
        })
}

fn parse_density(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or("expected a number from 0 to 1")
}

pub(crate) fn run<P: Puzzle>(
    puzzle: P,
    format: &Format,
    args: &GenerateArgs,
) -> Result<Status, Failure> {
    let limits = args.limits.limits(1);
    let solver = Solver::new(P::STRATEGY).limits(limits.clone());
    let mut maker = Maker { puzzle, format, args, solver, rng: Pcg64Mcg::seed_from_u64(args.seed) };
    let (mut left, mut part) = (args.cases, Vec::new());
    while left > 0 {
        let made = progress::during("generating", &limits, None, || {
            while left > 0 && part.len() < PART {
                part.extend(maker.next_board()?);
                left -= 1;
            }
            Ok::<_, Failure>(())
        });
        io::stdout().write_all(&std::mem::take(&mut part))?;
        made?;
    }
    writeln!(io::stdout(), "0 0")?;
    Ok(Status::Answered)
}

struct Maker<'a, P: Puzzle> {
    puzzle: P,
    format: &'a Format,
    args: &'a GenerateArgs,
    solver: Solver<StateOf<P>, CostOf<P>>,
    rng: Pcg64Mcg,
}

impl<P: Puzzle> Maker<'_, P> {
    fn next_board(&mut self) -> Result<Vec<u8>, Failure> {
        let attempts = (200_000_000 / self.args.size.area()).clamp(10, 10_000);
        for _ in 0..attempts {
            let text = self.random_board()?;
            if !self.args.solvable || self.is_solvable(&text)? {
                return Ok(text);
            }
        }
        Err(Failure::Other(format!(
            "--solvable cannot be met: none of {attempts} boards in a row had a solution; \
             try another --density or --size"
        )))
    }

    /// Uses the generator's raw output only, which is fixed for all versions and machines.
    fn random_board(&mut self) -> io::Result<Vec<u8>> {
        let (size, rng) = (self.args.size, &mut self.rng);
        let mut below = |count: usize| (rng.next_u64() % count as u64) as usize;
        let start = below(size.area());
        let goal = (start + 1 + below(size.area() - 1)) % size.area();
        let threshold = (self.args.density * (1_u64 << 53) as f64) as u64;
        let blocked = |_| rng.next_u64() >> 11 < threshold;
        let board = self.format.board(size, size.pos(start), size.pos(goal), blocked);
        let mut text = Vec::new();
        self.format.write(&board, &mut text).map(|()| text)
    }

    fn is_solvable(&mut self, text: &[u8]) -> Result<bool, Failure> {
        let Some(space) = self.puzzle.read(&mut Lines::new(text))? else { return Ok(false) };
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
