//! A lower bound: the blocks that any route to the goal has yet to break, a throw for each.
//!
//! Zone `k` is the cells from which a walk to the goal must break `k` blocks, with the blocks that
//! border them. Zones are found by flood fill from the goal. The stone has opened a way from its
//! start to every block that it has broken, so its bound is the lowest zone among all of those.

use crate::{Curling, Stone};
use search_core::{Budget, Stop};
use search_grid::{Pos, Size};

/// The flood fill needs a sweep over the board for each bend of a maze. It gives up after this many,
/// so that a huge maze does not take long.
const MOST_SWEEPS: u32 = 48;

pub(crate) struct Barriers {
    /// For each block, its zone plus one, or 0 if it is no nearer than the start.
    zones: Vec<u8>,
    size: Size,
    /// The zones that are complete, none of which holds the start.
    count: u8,
}

impl Barriers {
    /// With `wanted` false, the bound is left at zero.
    pub fn new(puzzle: &Curling, wanted: bool, budget: &Budget) -> Result<Self, Stop> {
        let (blocks, width) = (&puzzle.rows.words[..], puzzle.rows.words_per_lane);
        let mut barriers = Self { zones: Vec::new(), size: puzzle.size, count: 0 };
        if !wanted {
            return Ok(barriers);
        }
        let place = |pos: Pos| {
            (usize::from(pos.row) * width + usize::from(pos.col / 64), 1 << (pos.col % 64))
        };
        let ((start, start_bit), (goal, goal_bit)) = (place(puzzle.start), place(puzzle.goal));
        let mut scratch = budget.table::<u64>(3 * blocks.len())?;
        let (reached, rest) = scratch.split_at_mut(blocks.len());
        let (open, numbered) = rest.split_at_mut(blocks.len());
        let last_word = !0 >> (width * 64 - puzzle.size.cols);
        open.iter_mut().zip(blocks).for_each(|(open, blocks)| *open = !blocks);
        open.iter_mut().skip(width - 1).step_by(width).for_each(|open| *open &= last_word);
        reached[goal] = goal_bit;
        let mut sweeps = 0;
        while u32::from(barriers.count) < puzzle.max_throws {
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
                barriers.zones = budget.table(puzzle.size.area())?;
            }
            barriers.count += 1;
            for at in 0..blocks.len() {
                let mut border = around(reached, width, at) & blocks[at] & !numbered[at];
                numbered[at] |= border;
                let first = at / width * puzzle.size.cols + at % width * 64;
                while border != 0 {
                    barriers.zones[first + border.trailing_zeros() as usize] = barriers.count;
                    border &= border - 1;
                }
            }
            reached.iter_mut().zip(&*numbered).for_each(|(reached, border)| *reached |= border);
        }
        Ok(barriers)
    }

    #[inline(always)]
    pub fn ahead_of(&self, stone: &Stone) -> u32 {
        if self.count == 0 {
            return 0;
        }
        let zone = |pos| self.zones[self.size.index(pos)].wrapping_sub(1);
        stone.fold_broken(self.count, |least, pos| least.min(zone(pos))).into()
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
