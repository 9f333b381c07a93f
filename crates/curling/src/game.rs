//! A board and its limit on throws.

use crate::lanes::Lanes;
use search_grid::{Board, Pos, Size};

/// A board and its limit on throws.
#[derive(Clone, Debug)]
pub struct Curling {
    pub(crate) size: Size,
    pub(crate) rows: Lanes,
    pub(crate) cols: Lanes,
    pub(crate) start: Pos,
    pub(crate) goal: Pos,
    pub(crate) max_throws: u32,
}

impl Curling {
    /// The puzzle on a board read by [`FORMAT`](crate::FORMAT). If it needs more than `max_throws` throws, it is
    /// unsolvable.
    pub fn new(board: &Board, max_throws: u32) -> Self {
        let (rows, cols) = Lanes::rows_and_columns(&board.cells, b'1');
        Self {
            size: board.cells.size(),
            rows,
            cols,
            start: board.start,
            goal: board.goal,
            max_throws,
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The goal.
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// Whether a block stands at `pos` before the first throw.
    pub fn has_block(&self, pos: Pos) -> bool {
        self.rows.get(pos.row, pos.col)
    }
}
