//! Positions, directions and sizes.

use std::fmt;
use std::hash::{Hash, Hasher};

/// A cell, counted from 0 at the top left. It takes four bytes, to keep states small.
#[derive(Clone, Copy, Debug, Eq, PartialOrd, Ord)]
#[repr(align(4))]
pub struct Pos {
    /// Grows downward.
    pub row: u16,
    /// Grows to the right.
    pub col: u16,
}

// A search hashes and compares positions all the time, so both take one word, not two halves.
impl PartialEq for Pos {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.word() == other.word()
    }
}

impl Hash for Pos {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.word().hash(hasher);
    }
}

impl Pos {
    #[inline]
    fn word(self) -> u32 {
        u32::from(self.row) | u32::from(self.col) << 16
    }

    /// The cell in a row and a column.
    ///
    /// # Panics
    /// If either is past 65,535.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        assert!((row | col) <= u16::MAX as usize, "a position is past 65,535");
        Self { row: row as u16, col: col as u16 }
    }

    /// The steps to `other` along rows and columns.
    #[inline]
    pub fn manhattan(self, other: Pos) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }
}

/// One of the four ways to a neighbouring cell. `as usize` numbers them from 0, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from up.
    pub const ALL: [Direction; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction so many quarter turns clockwise from up.
    #[inline]
    pub fn from_turns(turns: usize) -> Self {
        match turns % 4 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    /// A quarter turn clockwise.
    #[inline]
    pub fn right(self) -> Self {
        Self::from_turns(self as usize + 1)
    }

    /// A half turn.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::from_turns(self as usize + 2)
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub fn left(self) -> Self {
        Self::from_turns(self as usize + 3)
    }

    /// The change of row and of column that a step makes.
    #[inline]
    pub fn delta(self) -> (i16, i16) {
        static DELTAS: [(i16, i16); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        DELTAS[self as usize]
    }
}

/// `up`, `right`, `down` or `left`.
impl fmt::Display for Direction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["up", "right", "down", "left"][*self as usize])
    }
}

/// The extent of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
}

impl Size {
    /// The most rows, and the most columns, that the readers accept.
    pub const MAX_SIDE: usize = 4096;

    /// The number of cells.
    #[inline]
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Whether `pos` is one of the cells.
    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        usize::from(pos.row) < self.rows && usize::from(pos.col) < self.cols
    }

    /// A cell's place in reading order, below [`area`](Self::area): the basis of a dense numbering.
    #[inline]
    pub fn index(self, pos: Pos) -> usize {
        usize::from(pos.row) * self.cols + usize::from(pos.col)
    }

    /// The cell at a place in reading order.
    #[inline]
    pub fn pos(self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    /// The cell at the bottom right.
    pub fn last(self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The cell so many rows and columns from `pos`, unless that is over an edge.
    #[inline]
    pub fn offset(self, pos: Pos, (rows, cols): (i16, i16)) -> Option<Pos> {
        let (row, col) = (pos.row.checked_add_signed(rows)?, pos.col.checked_add_signed(cols)?);
        Some(Pos { row, col }).filter(|&to| self.contains(to))
    }
}
