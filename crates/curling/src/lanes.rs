//! The blocks as bits, so that a throw is a bit scan. A *lane* is a row or a column.

use crate::Stone;
use search_grid::{Grid, Pos};
use std::hint::select_unpredictable;

/// The rows of a board, or its columns. Here a [`Pos`] is a lane (`row`) and a place in it (`col`).
#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    pub words_per_lane: usize,
    pub words: Vec<u64>,
}

impl Lanes {
    pub fn rows_and_columns(cells: &Grid<u8>, block: u8) -> (Self, Self) {
        let size = cells.size();
        let (mut rows, mut cols) =
            (Self::new(size.rows, size.cols), Self::new(size.cols, size.rows));
        for (row, cells) in cells.rows().enumerate() {
            for (word, cells) in cells.chunks(64).enumerate() {
                let mut bits = 0;
                for (bit, &cell) in cells.iter().enumerate() {
                    let is_block = u64::from(cell == block);
                    bits |= is_block << bit;
                    cols.words[(word * 64 + bit) * cols.words_per_lane + row / 64] |=
                        is_block << (row % 64);
                }
                rows.words[row * rows.words_per_lane + word] = bits;
            }
        }
        (rows, cols)
    }

    fn new(lanes: usize, length: usize) -> Self {
        let words_per_lane = length.div_ceil(64);
        Self { words_per_lane, words: vec![0; lanes * words_per_lane] }
    }

    pub fn get(&self, lane: u16, place: u16) -> bool {
        self.words[usize::from(lane) * self.words_per_lane + usize::from(place / 64)]
            >> (place % 64)
            & 1
            == 1
    }

    /// The nearest place on each side of the stone that holds the goal or a standing block, or the
    /// stone's own place if there is none. `view` turns a cell into a lane and a place.
    #[inline(always)]
    pub fn nearest_stops(
        &self,
        stone: &Stone,
        goal: Pos,
        view: impl Fn(Pos) -> Pos + Copy,
    ) -> [u16; 2] {
        let from = view(stone.at());
        let (home, bit) = (from.col / 64, from.col % 64);
        let stops = |word| self.stops(from.row, word, stone, goal, view);
        let near = self.stops(from.row, home, stone, goal, view);
        let (mut before, mut after) = ((home, near & !(!0 << bit)), (home, near & !1 << bit));
        if self.words_per_lane > 1 {
            while before.1 == 0 && before.0 > 0 {
                before = (before.0 - 1, stops(before.0 - 1));
            }
            while after.1 == 0 && usize::from(after.0) + 1 < self.words_per_lane {
                after = (after.0 + 1, stops(after.0 + 1));
            }
        }
        let place = |(word, stops): (u16, u64), bit: u32| {
            select_unpredictable(stops == 0, from.col, word * 64 + bit as u16)
        };
        [place(before, (before.1 | 1).ilog2()), place(after, after.1.trailing_zeros())]
    }

    /// One word of a lane, with the goal added and the broken blocks taken out.
    #[inline(always)]
    fn stops(
        &self,
        lane: u16,
        word: u16,
        stone: &Stone,
        goal: Pos,
        view: impl Fn(Pos) -> Pos,
    ) -> u64 {
        let bit = |pos: Pos| {
            u64::from(Pos { col: pos.col & !63, ..pos } == Pos { row: lane, col: word * 64 })
                << (pos.col % 64)
        };
        let blocks = self.words[usize::from(lane) * self.words_per_lane + usize::from(word)];
        stone.fold_broken(blocks | bit(view(goal)), |stops, block| stops & !bit(view(block)))
    }
}
