//! Records searches for the page to replay. This runs after the timing, and apart from it.

use super::page::Report;
use crate::choice::Choice;
use crate::puzzle::CostOf;
use crate::record::split;
use crate::show::sketch::{Sketch, shrink};
use crate::{Answer, Puzzle, Tile};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use search_core::{Limits, StateSpace};
use search_grid::Size;
use serde::Serialize;
use std::collections::BTreeSet;
use std::time::Duration;

// These bound the page: 12 boards of 316×316 take 1.2 MB, and 570,000 cells of 6 bytes 3.4 MB.
const MOST_CASES: usize = 12;
const LONGEST_SIDE: usize = 316;
const MOST_CELLS: usize = 570_000;
const MOST_CELLS_IN_A_RUN: usize = 50_000;
const MOST_LABELS: usize = 1024;
const LONGEST_TITLE: usize = 200;
/// A search that was stopped when it was timed is recorded for no longer than this.
pub(super) const GLIMPSE: Duration = Duration::from_millis(100);

#[derive(Serialize)]
pub(super) struct CaseReplay<C> {
    number: u64,
    title: Option<String>,
    rows: usize,
    columns: usize,
    scale: usize,
    height: usize,
    width: usize,
    kinds: String,
    labels: Vec<(usize, String)>,
    runs: Vec<RunReplay<C>>,
}

#[derive(Serialize)]
struct RunReplay<C> {
    outcome: &'static str,
    cost: Option<C>,
    moves: Option<usize>,
    reason: Option<String>,
    expanded: u64,
    stride: u64,
    trace: Vec<usize>,
    path: Vec<usize>,
}

/// Replays of some cases in dispute, and of others spread evenly through the input.
pub(super) fn record<P: Puzzle>(report: &Report<P>) -> Vec<CaseReplay<CostOf<P>>> {
    let disputed = report.results.disagreements.iter().copied().take(MOST_CASES / 2);
    let (last, spread) = (report.cases.spaces.len() - 1, MOST_CASES - disputed.len());
    let places: BTreeSet<usize> =
        (0..spread).map(|i| i * last / (spread - 1)).chain(disputed).collect();
    let cells = (MOST_CELLS / places.len() / report.results.rows.len()).min(MOST_CELLS_IN_A_RUN);
    places.into_iter().map(|place| record_case(report, place, cells)).collect()
}

fn record_case<P: Puzzle>(report: &Report<P>, place: usize, cells: usize) -> CaseReplay<CostOf<P>> {
    let space = &report.cases.spaces[place];
    let Sketch { tiles, scale } = match space.starts().into_iter().next() {
        Some(start) => Sketch::new::<P>(space, &start, LONGEST_SIDE),
        None => Sketch::blank(),
    };
    let (Size { rows, cols: columns }, size) = (P::size(space), tiles.size());
    let algorithms = P::algorithms();
    let run = |(choice, row): (Choice, &search_core::compare::Row<_>)| {
        let timed = row.cases[place].answer;
        let glimpse = report.limits.timeout.map_or(GLIMPSE, |timeout| timeout.min(GLIMPSE));
        let timeout = matches!(timed, Answer::Stopped(_)).then_some(glimpse);
        let limits = Limits { timeout, ..report.limits.clone() };
        let mut solver = choice.solver().limits(limits);
        let cell = |state: &_| size.index(shrink(P::position(space, state), scale));
        let mut sampler = Sampler::new(cells / 8 * 6);
        let observer = |state: &_| sampler.offer(|| cell(state));
        let result = match choice.own(&algorithms) {
            Some(algorithm) => solver.solve_by_observed(algorithm, space, observer),
            None => solver.solve_observed(space, observer),
        };
        let states = result.solution().map_or(&[][..], |solution| &solution.states);
        let sampled = states.iter().step_by(states.len() / (cells / 4) + 1).chain(states.last());
        let mut path: Vec<usize> = sampled.map(cell).collect();
        path.dedup();
        let (outcome, cost, reason) = split((&result).into());
        let (moves, expanded) = (states.len().checked_sub(1), result.stats.expanded);
        RunReplay {
            outcome,
            cost,
            moves,
            reason,
            expanded,
            stride: sampler.stride,
            trace: sampler.kept,
            path,
        }
    };
    let labels =
        tiles.cells().iter().enumerate().filter_map(|(at, &tile)| Some((at, label(tile)?)));
    CaseReplay {
        number: report.cases.number(place),
        title: P::title(space).map(|title| title.chars().take(LONGEST_TITLE).collect()),
        rows,
        columns,
        scale,
        height: size.rows,
        width: size.cols,
        kinds: tiles.cells().iter().copied().map(kind).collect(),
        labels: labels.filter(|_| size.area() <= MOST_LABELS).collect(),
        runs: report.args.choices().into_iter().zip(&report.results.rows).map(run).collect(),
    }
}

fn kind(tile: Tile) -> char {
    match tile {
        Tile::Outside => ' ',
        Tile::Floor => '.',
        Tile::Terrain(_) => '~',
        Tile::Wall => '#',
        Tile::Goal => 'G',
        Tile::Mover(_) | Tile::TintedMover(..) => 'S',
        Tile::Piece(_) | Tile::Number(_) => 'o',
        Tile::Placed(_) => '*',
    }
}

fn label(tile: Tile) -> Option<String> {
    match tile {
        Tile::Number(number) => Some(number.to_string()),
        Tile::Terrain(symbol) | Tile::Piece(symbol) if symbol.is_alphanumeric() => {
            Some(symbol.into())
        }
        _ => None,
    }
}

/// Keeps one item from each window of `stride`, and doubles the stride whenever it is full. The
/// item is chosen at random, as a fixed place would draw stripes across a wavefront.
struct Sampler {
    kept: Vec<usize>,
    capacity: usize,
    stride: u64,
    seen: u64,
    next: u64,
    rng: Pcg64Mcg,
}

impl Sampler {
    fn new(even_capacity: usize) -> Self {
        let rng = Pcg64Mcg::seed_from_u64(0);
        Self { kept: Vec::new(), capacity: even_capacity, stride: 1, seen: 0, next: 0, rng }
    }

    fn offer(&mut self, item: impl FnOnce() -> usize) {
        if self.seen == self.next {
            self.kept.push(item());
            if self.kept.len() == self.capacity {
                let either = |pair: &[usize]| pair[self.rng.next_u32() as usize % 2];
                self.kept = self.kept.chunks_exact(2).map(either).collect();
                self.stride *= 2;
            }
            self.next = self.kept.len() as u64 * self.stride + self.rng.next_u64() % self.stride;
        }
        self.seen += 1;
    }
}
