//! A puzzle whose heuristic overestimates, for `compare` to catch. Each line of input is a case.

use puzzle_cli::{Puzzle, Tile, clap};
use search_core::StateSpace;
use search_grid::{Lines, Pos, ReadError, Size};

/// From 0 to 2 by way of 1 for a cost of 2, or directly for 3.
struct Shortcut;

impl StateSpace for Shortcut {
    type State = usize;
    type Action = u32;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = usize> {
        [0]
    }
    fn successors(&self, &at: &usize, mut emit: impl FnMut(u32, usize)) {
        [&[(1, 1), (3, 2)][..], &[(1, 2)], &[]][at].iter().for_each(|&(cost, to)| emit(cost, to));
    }
    fn is_goal(&self, &at: &usize) -> bool {
        at == 2
    }
    fn cost(&self, _: &usize, &cost: &u32, _: &usize) -> u32 {
        cost
    }
    fn heuristic(&self, &at: &usize) -> Option<u32> {
        Some([0, 9, 0][at])
    }
}

#[derive(clap::Parser)]
struct Command {}

impl Puzzle for Command {
    type Space = Shortcut;

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Shortcut>, ReadError> {
        Ok(lines.next_filled()?.map(|_| Shortcut))
    }
    fn size(_: &Shortcut) -> Size {
        Size { rows: 1, cols: 3 }
    }
    fn position(_: &Shortcut, &at: &usize) -> Pos {
        Pos::new(0, at)
    }
    fn tile(_: &Shortcut, _: &usize, _: Pos) -> Tile {
        Tile::Floor
    }
}

fn main() -> std::process::ExitCode {
    puzzle_cli::run::<Command>()
}
