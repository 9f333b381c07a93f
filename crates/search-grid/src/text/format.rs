//! The description of a board format, and writing boards in it.

use crate::{Grid, Lines, Pos, ReadError, Size, Symbols};
use std::io::{self, Write};

/// A board as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The symbols, spelled as the [`Format`] spells them. The start and the goal are among them.
    pub cells: Grid<u8>,
    /// Where the start symbol is.
    pub start: Pos,
    /// Where the goal symbol is.
    pub goal: Pos,
}

/// The order of the two numbers above a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    /// `rows columns`
    RowsColumns,
    /// `width height`
    WidthHeight,
}

impl Header {
    pub(super) fn size(self, [first, second]: [usize; 2]) -> Size {
        match self {
            Self::RowsColumns => Size { rows: first, cols: second },
            Self::WidthHeight => Size { rows: second, cols: first },
        }
    }

    pub(super) fn words(self) -> &'static str {
        match self {
            Self::RowsColumns => "rows columns",
            Self::WidthHeight => "width height",
        }
    }
}

/// A judge's board format: a header of two numbers, then rows of one symbol a cell, with exactly
/// one start and one goal. A header of `0 0` ends the input.
///
/// Blank lines and a title above the first header are accepted, and all that [`Symbols`] accepts.
#[derive(Clone, Debug)]
pub struct Format {
    pub(super) header: Header,
    pub(super) symbols: Symbols,
    pub(super) start: u8,
    pub(super) goal: u8,
    pub(super) lookalike: Option<(&'static str, &'static str)>,
}

impl Format {
    /// A format whose cells are the characters of `symbols`. To generate boards in it, list the
    /// open cell first and the blocked cell second.
    ///
    /// # Panics
    /// As [`Symbols::new`] does, or if `start` and `goal` are not two of the symbols.
    pub const fn new(header: Header, symbols: &'static str, start: char, goal: char) -> Self {
        let (symbols, start, goal) = (Symbols::new(symbols), start as u8, goal as u8);
        assert!(
            symbols.contains(start) && symbols.contains(goal),
            "the start and the goal must be symbols"
        );
        assert!(start != goal, "the start and the goal must differ");
        Self { header, symbols, start, goal, lookalike: None }
    }

    /// Names another puzzle, and its symbols, whose files people may bring by mistake. An error then
    /// says that the board looks like one of those.
    #[must_use]
    pub const fn unlike(self, puzzle: &'static str, symbols: &'static str) -> Self {
        Self { lookalike: Some((puzzle, symbols)), ..self }
    }

    /// The first board in `text`.
    pub fn parse(&self, text: &str) -> Result<Board, ReadError> {
        let mut lines = Lines::new(text.as_bytes());
        self.read(&mut lines)?.ok_or_else(|| lines.error_at_end("no board", self.a_header()))
    }

    /// The symbol of an open cell, which is the first, or of a blocked one, which is the second.
    pub fn ground(&self, is_blocked: bool) -> u8 {
        self.symbols.list.as_bytes()[usize::from(is_blocked)]
    }

    /// A board of the first two symbols, the second where `blocked` says so.
    ///
    /// # Panics
    /// If `start` or `goal` is outside `size`.
    pub fn board(
        &self,
        size: Size,
        start: Pos,
        goal: Pos,
        mut blocked: impl FnMut(Pos) -> bool,
    ) -> Board {
        let mut cells = Grid::from_fn(size, |pos| self.ground(blocked(pos)));
        (cells[start], cells[goal]) = (self.start, self.goal);
        Board { cells, start, goal }
    }

    /// Writes a board as the judge would: digits with spaces between them, other symbols without.
    pub fn write(&self, board: &Board, out: &mut impl Write) -> io::Result<()> {
        let Size { rows, cols } = board.cells.size();
        let Size { rows: first, cols: second } = self.header.size([rows, cols]);
        writeln!(out, "{first} {second}")?;
        let step = 1 + usize::from(self.symbols.numeric);
        let mut line = vec![b' '; cols.saturating_sub(1) * step + 1];
        line.push(b'\n');
        for row in board.cells.rows() {
            line.iter_mut().step_by(step).zip(row).for_each(|(place, &cell)| *place = cell);
            out.write_all(&line)?;
        }
        Ok(())
    }
}
