//! A lower bound: the blocks that any route to the goal has yet to break, a throw for each.
//!
//! The cells that are `k` blocks from the goal form a zone, with the blocks that border it. The
//! stone can get back to its start and to every block that it has broken, so it is as near as the
//! nearest of those.

use crate::counts::MOST;
use crate::{Curling, Stone};
use search_core::{Budget, Stop};
use search_grid::Pos;

/// A flood needs a sweep for each bend of a maze. This many keep a huge one from taking long.
const MOST_SWEEPS: u32 = 48;

pub(crate) struct Barriers {
    /// For each word of the board, its cells that are in each zone or a nearer one.
    zones: Vec<[u64; MOST as usize + 1]>,
    words_per_row: usize,
    /// The zones that are complete, none of which holds the start.
    count: u32,
}

impl Barriers {
    /// With `wanted` false, the bound is left at zero.
    pub fn new(puzzle: &Curling, wanted: bool, budget: &Budget) -> Result<Self, Stop> {
        let (blocks, width) = (&puzzle.rows.words[..], puzzle.rows.words_per_lane);
        let mut barriers = Self { zones: Vec::new(), words_per_row: width, count: 0 };
        if !wanted {
            return Ok(barriers);
        }
        let place = |pos: Pos| {
            (usize::from(pos.row) * width + usize::from(pos.col / 64), 1 << (pos.col % 64))
        };
        let ((start, start_bit), (goal, goal_bit)) = (place(puzzle.start), place(puzzle.goal));
        let mut scratch = budget.table::<u64>(2 * blocks.len())?;
        let (reached, open) = scratch.split_at_mut(blocks.len());
        let last_word = !0 >> (width * 64 - puzzle.size.cols);
        open.iter_mut().zip(blocks).for_each(|(open, blocks)| *open = !blocks);
        open.iter_mut().skip(width - 1).step_by(width).for_each(|open| *open &= last_word);
        reached[goal] = goal_bit;
        let mut sweeps = 0;
        while barriers.count < puzzle.max_throws.min(MOST) {
            loop {
                budget.check()?;
                sweeps += 1;
                let spread = sweep(reached, open, width, 0..blocks.len())
                    | sweep(reached, open, width, (0..blocks.len()).rev());
                if reached[start] & start_bit != 0 || sweeps > MOST_SWEEPS {
                    return Ok(barriers);
                }
                if !spread {
                    break;
                }
            }
            if barriers.zones.is_empty() {
                barriers.zones = budget.table(blocks.len())?;
            }
            for (at, zones) in barriers.zones.iter_mut().enumerate() {
                zones[barriers.count as usize] =
                    around(reached, width, at) & (open[at] | blocks[at]);
            }
            for (reached, zones) in reached.iter_mut().zip(&barriers.zones) {
                *reached = zones[barriers.count as usize];
            }
            barriers.count += 1;
        }
        Ok(barriers)
    }

    #[inline(always)]
    pub fn ahead_of(&self, stone: &Stone) -> u32 {
        if self.count == 0 {
            return 0;
        }
        stone.broken().fold(self.count, |mut least, block| {
            let zones = &self.zones
                [usize::from(block.row) * self.words_per_row + usize::from(block.col / 64)];
            while least > 0 && zones[least as usize - 1] >> (block.col % 64) & 1 == 1 {
                least -= 1;
            }
            least
        })
    }
}

/// The cells of word `at` that are in `cells` or beside one that is.
#[inline(always)]
fn around(cells: &[u64], width: usize, at: usize) -> u64 {
    let word = |at: usize| cells.get(at).copied().unwrap_or(0);
    let mut around = cells[at]
        | cells[at] << 1
        | cells[at] >> 1
        | word(at.wrapping_sub(width))
        | word(at + width);
    if width > 1 {
        around |= if at.is_multiple_of(width) { 0 } else { cells[at - 1] >> 63 };
        around |= if (at + 1).is_multiple_of(width) { 0 } else { cells[at + 1] << 63 };
    }
    around
}

/// Spreads `reached` over open cells, word by word in the order given. Says whether it grew.
#[inline(always)]
fn sweep(
    reached: &mut [u64],
    open: &[u64],
    width: usize,
    order: impl Iterator<Item = usize>,
) -> bool {
    let mut grew = 0;
    for at in order {
        let seeds = around(reached, width, at) & open[at];
        // A carry runs up through each stretch of open cells; going down takes doubling steps.
        let (mut filled, mut through) =
            (seeds | (open[at] & (open[at].wrapping_add(seeds) ^ open[at])), open[at]);
        for step in [1, 2, 4] {
            filled |= through & filled >> step;
            through &= through >> step;
        }
        grew |= filled & !reached[at];
        reached[at] |= filled;
    }
    grew != 0
}
