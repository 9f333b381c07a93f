//! The heuristic: throws to the goal if any block may stand or be gone.
//!
//! On that board a throw can stop at any cell that has a block just beyond it. So the cells that
//! are `k + 1` throws away are those in line behind such a cell that is `k` away. That fill runs
//! backward from the goal, 64 cells at a time.

use crate::Curling;
use search_core::{Budget, Stop};
use search_grid::Pos;

/// The table counts throws in this many bits. Cells farther away share one lower bound.
const DIGITS: usize = 4;
const MOST_COUNTED: u32 = (1 << DIGITS) - 1;

pub(crate) struct Throws {
    /// For each 64 cells of a row, a word for each binary digit of their counts; 0 is not reached.
    digits: Vec<[u64; DIGITS]>,
    words_per_row: usize,
    unreached: Option<u32>,
}

impl Throws {
    pub fn to_goal(puzzle: &Curling, budget: &Budget) -> Result<Self, Stop> {
        let (blocks, width) = (&puzzle.rows.words[..], puzzle.rows.words_per_lane);
        let mut digits = budget.table::<[u64; DIGITS]>(blocks.len())?;
        let mut scratch = budget.table::<u64>(2 * blocks.len())?;
        let (reached, next) = scratch.split_at_mut(blocks.len());
        // One throw away: the goal's row and column.
        let (row, col) = (usize::from(puzzle.goal.row), usize::from(puzzle.goal.col));
        next.iter_mut().skip(col / 64).step_by(width).for_each(|word| *word = 1 << (col % 64));
        next[row * width..][..width].fill(!0);
        let mut unreached = (puzzle.max_throws > MOST_COUNTED).then_some(MOST_COUNTED + 1);
        for throws in 1..=puzzle.max_throws.min(MOST_COUNTED) {
            budget.check()?;
            let mut any_new = 0;
            for ((digits, reached), &next) in digits.iter_mut().zip(&mut *reached).zip(&*next) {
                let new = next & !*reached;
                (*reached, any_new) = (next, any_new | new);
                for (place, digit) in digits.iter_mut().enumerate() {
                    *digit |= if throws >> place & 1 == 1 { new } else { 0 };
                }
            }
            if any_new == 0 {
                unreached = None;
                break;
            }
            fill_rows(blocks, reached, next, width);
            fill_columns(blocks, reached, next, width);
        }
        Ok(Self { digits, words_per_row: width, unreached })
    }

    #[inline(always)]
    pub fn from(&self, pos: Pos) -> Option<u32> {
        let digits =
            &self.digits[usize::from(pos.row) * self.words_per_row + usize::from(pos.col / 64)];
        let throws =
            (0..DIGITS).map(|place| (digits[place] >> (pos.col % 64) & 1) << place).sum::<u64>();
        if throws == 0 { self.unreached } else { Some(throws as u32) }
    }
}

/// Adds to `next` the cells from which a throw left or right can stop on a `reached` cell.
fn fill_rows(blocks: &[u64], reached: &[u64], next: &mut [u64], width: usize) {
    for first in (0..blocks.len()).step_by(width) {
        let (mut filling, mut carry) = (false, 0);
        for at in first..first + width {
            let stops = reached[at] & (blocks[at] << 1 | carry);
            next[at] |= if filling { !0 } else { stops | stops.wrapping_neg() };
            (filling, carry) = (filling | (stops != 0), blocks[at] >> 63);
        }
        let (mut filling, mut carry) = (false, 0);
        for at in (first..first + width).rev() {
            let stops = reached[at] & (blocks[at] >> 1 | carry);
            next[at] |= if filling { !0 } else { u64::MAX.unbounded_shr(stops.leading_zeros()) };
            (filling, carry) = (filling | (stops != 0), blocks[at] << 63);
        }
    }
}

/// Adds to `next` the cells from which a throw up or down can stop on a `reached` cell.
fn fill_columns(blocks: &[u64], reached: &[u64], next: &mut [u64], width: usize) {
    let rows = blocks.len() / width;
    for word in 0..width {
        let (mut thrown_up, mut thrown_down) = (0, 0);
        for row in 1..rows {
            let (low, high) = (row * width + word, (rows - 1 - row) * width + word);
            thrown_up |= reached[low] & blocks[low - width];
            next[low] |= thrown_up;
            thrown_down |= reached[high] & blocks[high + width];
            next[high] |= thrown_down;
        }
    }
}
