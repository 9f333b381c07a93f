//! The two usual goals. The search knows only the first.

use puzzle_cli::clap;
use search_grid::Direction;

/// Where the blank ends up. The tiles end in order either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Goal {
    /// 0 1 2 and so on, as in Korf's instances
    #[default]
    BlankFirst,
    /// 1 2 3 and so on, then 0
    BlankLast,
}

impl Goal {
    /// Turns an instance with this goal into one with the blank first, and back again. A half turn of the
    /// board brings the blank from last to first, and numbering the tiles backward puts them in order again.
    pub(super) fn convert(self, tiles: &[usize]) -> Vec<usize> {
        let count = tiles.len();
        (0..count).map(|cell| self.tile(tiles[self.cell(cell, count)], count)).collect()
    }

    /// What that does to one of `count` cells.
    pub(super) fn cell(self, cell: usize, count: usize) -> usize {
        if self == Self::BlankLast { count - 1 - cell } else { cell }
    }

    /// What it does to a tile's number.
    pub(super) fn tile(self, tile: usize, count: usize) -> usize {
        if self == Self::BlankLast { (count - tile) % count } else { tile }
    }

    /// What it does to a move.
    #[inline]
    pub(super) fn way(self, way: Direction) -> Direction {
        if self == Self::BlankLast { way.opposite() } else { way }
    }

    /// The other goal, and its name as an option.
    pub(super) fn other(self) -> (Self, &'static str) {
        match self {
            Self::BlankFirst => (Self::BlankLast, "blank-last"),
            Self::BlankLast => (Self::BlankFirst, "blank-first"),
        }
    }
}
