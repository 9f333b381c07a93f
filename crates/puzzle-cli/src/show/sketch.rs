//! A whole board, scaled down if need be.

use crate::puzzle::StateOf;
use crate::{Puzzle, Tile};
use search_grid::{Grid, Pos, Size};

/// A straight wall of this many cells, or one that spans the board, is a *barrier*. It stays visible
/// when the board is scaled down, while scattered walls fade.
const BARRIER: usize = 12;
/// How solid a barrier looks, at the least.
const SOLID: f32 = 0.8;

/// For each block of cells: the mover, a goal or a piece if it has one, or else its ground; and how solid its
/// walls are, from 0 to 1. That is the share of its cells that they take, or more if a barrier runs through it.
pub(crate) struct Sketch(pub Grid<(Tile, f32)>);

impl Sketch {
    /// The board in `state`, with `scale` cells to a block along each side.
    pub fn new<P: Puzzle>(space: &P::Space, state: &StateOf<P>, scale: usize) -> Self {
        let board = P::size(space);
        let mut blocks = Grid::from_fn(scaled(board, scale), |_| (Tile::Outside, 0.0_f32));
        let walls = Grid::from_fn(board, |pos| {
            let (tile, at) = (P::tile(space, state, pos), shrink(pos, scale));
            let len = |at: u16, len: usize| scale.min(len - usize::from(at) * scale);
            let (shown, solid) = &mut blocks[at];
            *shown = std::cmp::max_by_key(tile, *shown, |&tile| importance(tile));
            if tile == Tile::Wall {
                *solid += 1.0 / (len(at.row, board.rows) * len(at.col, board.cols)) as f32;
            }
            tile == Tile::Wall
        });
        if scale > 1 {
            barriers(&walls, scale.max(BARRIER), |pos| {
                let (_, solid) = &mut blocks[shrink(pos, scale)];
                *solid = solid.max(SOLID);
            });
        }
        Self(blocks)
    }

    /// For drawing with no shades: ground that is more than half solid is a wall.
    pub fn plain(&self) -> Grid<Tile> {
        let is_ground = |tile| importance(tile) < importance(Tile::Piece(' '));
        self.0.map(|&(tile, solid)| if solid > 0.5 && is_ground(tile) { Tile::Wall } else { tile })
    }
}

/// The size of a board's sketch.
pub(crate) fn scaled(board: Size, scale: usize) -> Size {
    Size { rows: board.rows.div_ceil(scale), cols: board.cols.div_ceil(scale) }
}

/// The block of a sketch that holds a cell of the board.
pub(crate) fn shrink(pos: Pos, scale: usize) -> Pos {
    Pos { row: pos.row / scale as u16, col: pos.col / scale as u16 }
}

/// Shows `visit` each cell of each straight or diagonal wall that is `long`, or that spans the board.
fn barriers(walls: &Grid<bool>, long: usize, mut visit: impl FnMut(Pos)) {
    let size = walls.size();
    for (step, span) in [((0, 1), size.cols), ((1, 0), size.rows), ((1, 1), long), ((1, -1), long)]
    {
        let next = |pos: Pos, step| size.offset(pos, step).filter(|&to| walls[to]);
        for first in
            size.positions().filter(|&pos| walls[pos] && next(pos, (-step.0, -step.1)).is_none())
        {
            let wall = || std::iter::successors(Some(first), |&pos| next(pos, step));
            if wall().count() >= long.min(span) {
                wall().for_each(&mut visit);
            }
        }
    }
}

fn importance(tile: Tile) -> u8 {
    match tile {
        Tile::Outside => 0,
        Tile::Wall => 1,
        Tile::Floor | Tile::Terrain(_) => 2,
        Tile::Piece(_) | Tile::Placed(_) | Tile::Number(_) => 3,
        Tile::Goal => 4,
        Tile::Mover(_) | Tile::TintedMover(..) => 5,
    }
}
