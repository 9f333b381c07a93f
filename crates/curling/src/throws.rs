//! A lower bound: the throws to the goal if any block may stand or be gone.
//!
//! On that board a throw can stop at any cell that has a block just beyond it. So if such a cell is
//! `k` throws from the goal, every cell from which a throw can slide to it is at most `k + 1` away.
//! The counts are filled in backward from the goal, 64 cells at a time.

use crate::Curling;
use crate::counts::{self, Counts};
use search_core::{Budget, Stop};

pub(crate) fn to_goal(puzzle: &Curling, budget: &Budget) -> Result<Counts, Stop> {
    let (blocks, width) = (&puzzle.rows.words[..], puzzle.rows.words_per_lane);
    let mut counts = Counts::new(&puzzle.rows, budget)?;
    let mut scratch = budget.table::<u64>(2 * blocks.len())?;
    let (reached, next) = scratch.split_at_mut(blocks.len());
    // One throw away: the goal's row and column.
    let (row, col) = (usize::from(puzzle.goal.row), usize::from(puzzle.goal.col));
    next.iter_mut().skip(col / 64).step_by(width).for_each(|word| *word = 1 << (col % 64));
    next[row * width..][..width].fill(!0);
    for _ in 0..puzzle.max_throws.min(counts::MOST) {
        budget.check()?;
        if next == reached {
            counts.finish();
            break;
        }
        counts.add_layer(reached, next);
        reached.copy_from_slice(next);
        fill_rows(blocks, reached, next, width);
        fill_columns(blocks, reached, next, width);
    }
    Ok(counts)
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
