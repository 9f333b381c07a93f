//! The blocks as bits, lane by lane, so that a throw is a bit scan.

use search_grid::{Grid, Pos};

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

    /// The nearest place beyond `from` that holds the goal, or a block that is not `gone`.
    #[inline(always)]
    pub fn next_stop(
        &self,
        from: Pos,
        forward: bool,
        gone: impl Iterator<Item = Pos> + Clone,
        goal: Pos,
    ) -> Option<u16> {
        let (mut word, bit) = (from.col / 64, from.col % 64);
        let mut ahead = if forward { !1 << bit } else { !(!0 << bit) };
        while usize::from(word) < self.words_per_lane {
            let bit_of = |pos: Pos| {
                u64::from((pos.row == from.row) & (pos.col / 64 == word)) << (pos.col % 64)
            };
            let blocks =
                self.words[usize::from(from.row) * self.words_per_lane + usize::from(word)];
            let stops =
                gone.clone().fold(blocks | bit_of(goal), |stops, pos| stops ^ bit_of(pos)) & ahead;
            if stops != 0 {
                return Some(
                    word * 64 + if forward { stops.trailing_zeros() } else { stops.ilog2() } as u16,
                );
            }
            (word, ahead) = (if forward { word + 1 } else { word.wrapping_sub(1) }, !0);
        }
        None
    }
}
