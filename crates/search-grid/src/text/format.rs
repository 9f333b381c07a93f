//! The description of a board format, and writing boards in it.

use super::line::is_separator;
use crate::{Grid, Lines, Pos, ReadError, Size};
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
/// Blank lines, separators between cells and a title above the first header are all accepted. A
/// letter may be in either case, unless its other case is a symbol too.
#[derive(Clone, Debug)]
pub struct Format {
    pub(super) header: Header,
    pub(super) symbols: &'static str,
    pub(super) start: u8,
    pub(super) goal: u8,
    /// Whether every symbol is a digit, so that `10` could be meant as one number.
    pub(super) numeric: bool,
    pub(super) lookalike: Option<(&'static str, &'static str)>,
    /// For each byte: its symbol, `SEPARATOR` or `UNKNOWN`.
    pub(super) classes: [u8; 256],
}

pub(super) const SEPARATOR: u8 = 0;
pub(super) const UNKNOWN: u8 = 0x80;

impl Format {
    /// A format whose cells are the characters of `symbols`. To generate boards in it, list the
    /// open cell first and the blocked cell second.
    ///
    /// # Panics
    /// If a symbol is not visible ASCII or is one of `,;"`, or if `start` or `goal` is no symbol.
    pub const fn new(header: Header, symbols: &'static str, start: char, goal: char) -> Self {
        let (mut classes, mut numeric) = ([UNKNOWN; 256], true);
        let mut byte = 0;
        while byte < 128 {
            classes[byte as usize] = if is_separator(byte as char) { SEPARATOR } else { UNKNOWN };
            byte += 1_u8;
        }
        let mut rest = symbols.as_bytes();
        while let [symbol, others @ ..] = rest {
            assert!(symbol.is_ascii_graphic() && !is_separator(*symbol as char), "a bad symbol");
            classes[*symbol as usize] = *symbol;
            let other_case = (*symbol ^ 0x20) as usize;
            if symbol.is_ascii_alphabetic() && classes[other_case] == UNKNOWN {
                classes[other_case] = *symbol;
            }
            numeric &= symbol.is_ascii_digit();
            rest = others;
        }
        let (start, goal) = (start as u8, goal as u8);
        assert!(classes[start as usize] == start, "the start is not among the symbols");
        assert!(classes[goal as usize] == goal && goal != start, "the goal needs its own symbol");
        Self { header, symbols, start, goal, numeric, lookalike: None, classes }
    }

    /// Names another puzzle, and its symbols, whose files people may bring by mistake.
    #[must_use]
    pub const fn unlike(self, puzzle: &'static str, symbols: &'static str) -> Self {
        Self { lookalike: Some((puzzle, symbols)), ..self }
    }

    /// The first board in `text`.
    pub fn parse(&self, text: &str) -> Result<Board, ReadError> {
        let mut lines = Lines::new(text.as_bytes());
        self.read(&mut lines)?.ok_or_else(|| lines.error_at_end("no board", self.a_header()))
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
        let mut cells =
            Grid::from_fn(size, |pos| self.symbols.as_bytes()[usize::from(blocked(pos))]);
        (cells[start], cells[goal]) = (self.start, self.goal);
        Board { cells, start, goal }
    }

    /// Writes a board as the judge would: digits with spaces between them, other symbols without.
    pub fn write(&self, board: &Board, out: &mut impl Write) -> io::Result<()> {
        let Size { rows, cols } = board.cells.size();
        let Size { rows: first, cols: second } = self.header.size([rows, cols]);
        writeln!(out, "{first} {second}")?;
        let step = 1 + usize::from(self.numeric);
        let mut line = vec![b' '; cols.saturating_sub(1) * step + 1];
        line.push(b'\n');
        for row in board.cells.rows() {
            line.iter_mut().step_by(step).zip(row).for_each(|(place, &cell)| *place = cell);
            out.write_all(&line)?;
        }
        Ok(())
    }
}
