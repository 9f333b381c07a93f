//! The *floor* is the board as one flat list of cells, with a wall around it. A cell is its place in
//! that list, so a step is an addition and needs no test for edges.

use crate::divisor::Divisor;
use search_grid::{Direction, Grid, Pos, Size};

#[derive(Clone, Debug)]
pub(crate) struct Floor {
    pub size: Size,
    /// A row of wall, then each row with wall after it, then a row of wall.
    open: Vec<bool>,
    stride: usize,
    by_stride: Divisor,
    steps: [i32; 4],
}

impl Floor {
    pub fn new(cells: &Grid<u8>, wall: u8) -> Self {
        let size = cells.size();
        let stride = size.cols + 1;
        let mut open = vec![false; (size.rows + 2) * stride];
        for (row, cells) in open[stride..].chunks_mut(stride).zip(cells.rows()) {
            row.iter_mut().zip(cells).for_each(|(open, &cell)| *open = cell != wall);
        }
        Self {
            size,
            open,
            stride,
            by_stride: Divisor::new(stride as u32),
            steps: [-(stride as i32), 1, stride as i32, -1],
        }
    }

    #[inline(always)]
    pub fn cells(&self) -> usize {
        self.open.len()
    }

    pub fn cell(&self, pos: Pos) -> u32 {
        ((usize::from(pos.row) + 1) * self.stride + usize::from(pos.col)) as u32
    }

    #[inline(always)]
    pub fn pos(&self, cell: u32) -> Pos {
        let (row, col) = self.by_stride.divide(cell);
        Pos { row: (row - 1) as u16, col: col as u16 }
    }

    #[inline(always)]
    pub fn is_open(&self, cell: u32) -> bool {
        self.open[cell as usize]
    }

    #[inline(always)]
    pub fn neighbor(&self, cell: u32, direction: Direction) -> u32 {
        cell.wrapping_add_signed(self.steps[direction as usize])
    }
}
