//! The state of a game.

use search_grid::{Direction, Pos};
use std::hash::{Hash, Hasher};

/// The judge's limit on throws.
pub const MAX_THROWS: u32 = 10;

/// A game under the judge's limit breaks no more blocks than this, and so allocates nothing.
const RECENT: usize = MAX_THROWS as usize - 1;

/// The fraction of the golden ratio in 64 bits: the usual multiplier for hashing.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The stone at rest, and what it has done to the board.
///
/// Two stones are equal if they rest on the same cell and have broken the same blocks, in any order.
#[derive(Clone, Debug)]
pub struct Stone {
    at: Pos,
    count: u32,
    /// The broken blocks, newest first. A list of fixed length is copied without a branch.
    recent: [Pos; RECENT],
    older: Option<Box<[Pos]>>,
}

impl Stone {
    pub(crate) fn new(at: Pos) -> Self {
        Self { at, count: 0, recent: [at; RECENT], older: None }
    }

    /// Where it rests.
    #[inline]
    pub fn at(&self) -> Pos {
        self.at
    }

    /// How many blocks it has broken.
    #[inline]
    pub fn blocks_broken(&self) -> u32 {
        self.count
    }

    /// The blocks that it has broken, newest first.
    pub fn broken(&self) -> impl Iterator<Item = Pos> {
        self.recent.iter().chain(self.older.iter().flatten()).copied().take(self.count as usize)
    }

    /// Folds over the broken blocks. The unused places of `recent` hold the start, so that may be
    /// visited too; no block stood there.
    #[inline(always)]
    pub(crate) fn fold_broken<T>(&self, first: T, mut fold: impl FnMut(T, Pos) -> T) -> T {
        let recent = self.recent.iter().copied().fold(first, &mut fold);
        match &self.older {
            None => recent,
            Some(older) => older.iter().copied().fold(recent, fold),
        }
    }

    #[inline]
    pub(crate) fn won(&self, goal: Pos) -> Self {
        Self { at: goal, ..self.clone() }
    }

    #[inline(always)]
    pub(crate) fn stopped_by(&self, block: Pos, direction: Direction) -> Self {
        let (rows, cols) = direction.opposite().delta();
        Self {
            at: Pos {
                row: block.row.wrapping_add_signed(rows),
                col: block.col.wrapping_add_signed(cols),
            },
            count: self.count + 1,
            recent: std::array::from_fn(|i| if i == 0 { block } else { self.recent[i - 1] }),
            older: (self.count as usize >= RECENT).then(|| self.spill()),
        }
    }

    #[cold]
    fn spill(&self) -> Box<[Pos]> {
        [&self.recent[RECENT - 1..], self.older.as_deref().unwrap_or_default()].concat().into()
    }

    /// The allocator keeps a word of its own beside each allocation, and rounds up.
    #[inline]
    pub(crate) fn heap_bytes(&self) -> usize {
        self.older
            .as_deref()
            .map_or(0, |older| (size_of_val(older) + 8).next_multiple_of(16).max(32))
    }
}

impl PartialEq for Stone {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let is_shared = |block| other.fold_broken(false, |found, pos| found | (pos == block));
        // No block is broken twice, so if one of two equally long lists is within the other, they are
        // the same set.
        (self.at, self.count) == (other.at, other.count)
            && self.broken().zip(other.broken()).all(|(own, its)| own == its || is_shared(own))
    }
}

impl Eq for Stone {}

impl Hash for Stone {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // A sum is the same in any order.
        let sum = self.broken().map(scramble).fold(0, u64::wrapping_add);
        (self.at, sum).hash(hasher);
    }
}

/// A number for a cell that looks random, so that different sets of cells seldom have the same sum.
#[inline(always)]
fn scramble(pos: Pos) -> u64 {
    let spread = (u64::from(pos.row) << 16 | u64::from(pos.col)).wrapping_mul(GOLDEN_RATIO);
    spread ^ spread >> 32
}
