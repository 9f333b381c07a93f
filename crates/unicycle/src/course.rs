//! A board, and the rules for riding on it.

use crate::floor::Floor;
use crate::rider::Rider;
use search_grid::{Board, Pos, Size};

/// The wheel and the clock. The default is the judge's: five colours, and a second for any move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The colours on the wheel, from 1 to [`Rules::MAX_COLORS`].
    pub colors: u32,
    /// The seconds that a cell forward takes.
    pub move_cost: u32,
    /// The seconds that a quarter turn takes.
    pub turn_cost: u32,
}

impl Rules {
    /// The most colours that a state has room for.
    pub const MAX_COLORS: u32 = 1_000_000_000;
}

impl Default for Rules {
    fn default() -> Self {
        Self { colors: 5, move_cost: 1, turn_cost: 1 }
    }
}

/// A board and its rules.
#[derive(Clone, Debug)]
pub struct Unicycle {
    pub(crate) floor: Floor,
    pub(crate) start: u32,
    pub(crate) target: u32,
    pub(crate) rules: Rules,
}

impl Unicycle {
    /// The puzzle on a board read by [`FORMAT`](crate::FORMAT).
    ///
    /// # Panics
    /// If the number of colours is out of range.
    pub fn new(board: &Board, rules: Rules) -> Self {
        assert!((1..=Rules::MAX_COLORS).contains(&rules.colors), "the colours are out of range");
        let floor = Floor::new(&board.cells, b'#');
        Self { start: floor.cell(board.start), target: floor.cell(board.goal), floor, rules }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.floor.size
    }

    /// The target.
    pub fn target(&self) -> Pos {
        self.floor.pos(self.target)
    }

    /// Whether the cell at `pos` is blocked.
    pub fn is_blocked(&self, pos: Pos) -> bool {
        !self.floor.is_open(self.floor.cell(pos))
    }

    /// Where a rider stands.
    pub fn position(&self, rider: Rider) -> Pos {
        self.floor.pos(rider.cell())
    }
}
