//! A small number for each cell: its throws to the goal. The cells with the same number are a *layer*,
//! and the table is filled a layer at a time.

use crate::lanes::Lanes;
use search_core::{Budget, Stop};
use search_grid::Pos;

const DIGITS: usize = 4;
/// The most layers that a table holds.
pub(crate) const MOST: u32 = (1 << DIGITS) - 1;
/// The count of a cell that no layer would ever reach.
pub(crate) const NEVER: u32 = u32::MAX;

pub(crate) struct Counts {
    /// For each 64 cells of a row, a word for each binary digit of their counts; 0 is not reached.
    digits: Vec<[u64; DIGITS]>,
    words_per_row: usize,
    /// The number of the next layer, and so a lower bound for every cell that has not been reached.
    next: u32,
}

impl Counts {
    pub fn new(rows: &Lanes, budget: &Budget) -> Result<Self, Stop> {
        Ok(Self {
            digits: budget.table(rows.words.len())?,
            words_per_row: rows.words_per_lane,
            next: 1,
        })
    }

    /// Numbers the cells that are in `after` but not in `before`.
    pub fn add_layer(&mut self, before: &[u64], after: &[u64]) {
        let number: [u64; DIGITS] =
            std::array::from_fn(|place| u64::from(self.next >> place & 1).wrapping_neg());
        for (digits, (before, after)) in self.digits.iter_mut().zip(before.iter().zip(after)) {
            digits.iter_mut().zip(number).for_each(|(digit, bit)| *digit |= bit & after & !before);
        }
        self.next += 1;
    }

    /// Says that there are no more layers.
    pub fn finish(&mut self) {
        self.next = NEVER;
    }

    /// The cell's layer, from 1, or a lower bound on it.
    #[inline(always)]
    pub fn get(&self, pos: Pos) -> u32 {
        let digits =
            &self.digits[usize::from(pos.row) * self.words_per_row + usize::from(pos.col / 64)];
        let count: u64 =
            (0..DIGITS).map(|place| (digits[place] >> (pos.col % 64) & 1) << place).sum();
        if count == 0 { self.next } else { count as u32 }
    }
}
