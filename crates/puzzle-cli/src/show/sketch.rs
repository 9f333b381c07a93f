//! A whole board, scaled down if need be.

use crate::puzzle::StateOf;
use crate::{Puzzle, Tile};
use search_grid::{Grid, Pos, Size};

pub(crate) struct Sketch {
    pub tiles: Grid<Tile>,
    /// Board cells to a tile, along each side.
    pub scale: usize,
}

impl Sketch {
    /// The board in `state`, in at most `side` tiles each way. A tile shows the mover, a goal or a
    /// piece if its cells have one, and otherwise wall if most of them are wall.
    pub fn new<P: Puzzle>(space: &P::Space, state: &StateOf<P>, side: usize) -> Self {
        let board = P::size(space);
        let scale = board.rows.max(board.cols).div_ceil(side).max(1);
        let size = Size { rows: board.rows.div_ceil(scale), cols: board.cols.div_ceil(scale) };
        let tiles = Grid::from_fn(size, |at| {
            let span = |at: u16, len: usize| {
                usize::from(at) * scale..len.min((usize::from(at) + 1) * scale)
            };
            let (mut shown, mut lead_of_walls) = (Tile::Outside, 0_i64);
            for row in span(at.row, board.rows) {
                for col in span(at.col, board.cols) {
                    let tile = P::tile(space, state, Pos::new(row, col));
                    lead_of_walls += if tile == Tile::Wall { 1 } else { -1 };
                    shown = std::cmp::max_by_key(tile, shown, |&tile| importance(tile));
                }
            }
            if lead_of_walls > 0 && importance(shown) < importance(Tile::Piece(' ')) {
                Tile::Wall
            } else {
                shown
            }
        });
        Self { tiles, scale }
    }

    /// For a case that has no state to draw.
    pub fn blank() -> Self {
        Self { tiles: Grid::new(Size { rows: 1, cols: 1 }, vec![Tile::Outside]), scale: 1 }
    }
}

/// The tile of a sketch that holds a cell of the board.
pub(crate) fn shrink(pos: Pos, scale: usize) -> Pos {
    Pos { row: pos.row / scale as u16, col: pos.col / scale as u16 }
}

fn importance(tile: Tile) -> u8 {
    match tile {
        Tile::Outside | Tile::Wall => 0,
        Tile::Floor | Tile::Terrain(_) => 1,
        Tile::Piece(_) | Tile::Placed(_) | Tile::Number(_) => 2,
        Tile::Goal => 3,
        Tile::Mover(_) | Tile::TintedMover(..) => 4,
    }
}
