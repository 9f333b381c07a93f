//! Finds where a straight run ends, 64 cells at a time.

use search_grid::{Pos, Size};

/// For one of the four straight steps, a bit for each cell at which a run must stop. The cells of a
/// line lie in the order of the run, and are followed by a set bit.
#[derive(Debug)]
pub(super) struct Stops {
    bits: Vec<u64>,
    /// A cell's bit is at `first + row * per_row + col * per_col`.
    first: isize,
    per_row: isize,
    per_col: isize,
}

impl Stops {
    /// Every cell is a stop until it is [opened](Self::open).
    pub fn new(Size { rows, cols }: Size, (down, across): (i16, i16)) -> Self {
        let (length, lines) = if down == 0 { (cols, rows) } else { (rows, cols) };
        let (line, along) = (length as isize + 1, isize::from(down + across));
        let (per_row, per_col) = if down == 0 { (line, along) } else { (along, line) };
        let first = if along < 0 { length as isize - 1 } else { 0 };
        Self { bits: vec![u64::MAX; (length + 1) * lines / 64 + 1], first, per_row, per_col }
    }

    #[inline]
    pub fn open(&mut self, pos: Pos, is_open: bool) {
        let at = self.place(pos);
        self.bits[at / 64] &= !(u64::from(is_open) << (at % 64));
    }

    /// The steps from a cell to the next stop, which may be just off the map.
    #[inline]
    pub fn run(&self, from: Pos) -> u16 {
        let here = self.place(from);
        let mut at = here + 1;
        loop {
            match self.bits[at / 64] >> (at % 64) {
                0 => at = (at / 64 + 1) * 64,
                ahead => return (at - here) as u16 + ahead.trailing_zeros() as u16,
            }
        }
    }

    #[inline]
    fn place(&self, pos: Pos) -> usize {
        (self.first + pos.row as isize * self.per_row + pos.col as isize * self.per_col) as usize
    }
}
