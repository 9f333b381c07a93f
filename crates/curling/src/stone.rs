//! The state of a game.

use crate::MAX_THROWS;
use search_grid::{Direction, Pos};

/// A game under the judge's limit breaks no more blocks than this, and so allocates nothing.
const RECENT: usize = MAX_THROWS as usize - 1;

/// The stone at rest, and what it has done to the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// Folds over the broken blocks and, some number of times, the start, where no block stood.
    #[inline(always)]
    pub(crate) fn fold_broken<T>(&self, first: T, mut fold: impl FnMut(T, Pos) -> T) -> T {
        let recent = self.recent.iter().copied().fold(first, &mut fold);
        self.older.iter().flatten().copied().fold(recent, fold)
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

    /// The allocator keeps a word of its own beside each block, and rounds up.
    #[inline]
    pub(crate) fn heap_bytes(&self) -> usize {
        self.older
            .as_deref()
            .map_or(0, |older| (size_of_val(older) + 8).next_multiple_of(16).max(32))
    }
}
