//! The characters that cells may be, and reading rows of them.

use super::line::{count, is_separator, quote};
use crate::{Grid, Line, Lines, ReadError, Size};

const SEPARATOR: u8 = 0;
const UNKNOWN: u8 = 0x80;

/// An alphabet of cells, which reads grids that have no header.
///
/// Cells may have separators between them or not. Letters may be in either case, unless the
/// alphabet tells the cases of some letter apart.
///
/// ```
/// use search_grid::{Pos, Symbols};
///
/// const DIGITS: Symbols = Symbols::new("123456789");
///
/// let costs = DIGITS.parse("241\n3, 2, 1")?.map(|digit| u32::from(digit - b'0'));
/// assert_eq!((costs[Pos::new(1, 0)], costs.find(&4)), (3, Some(Pos::new(0, 1))));
/// # Ok::<(), search_grid::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Symbols {
    pub(super) list: &'static str,
    /// Whether every symbol is a digit, so that `10` could be meant as one number.
    pub(super) numeric: bool,
    /// For each byte: its symbol, `SEPARATOR` or `UNKNOWN`.
    classes: [u8; 256],
}

impl Symbols {
    /// The alphabet of the characters in `list`.
    ///
    /// # Panics
    /// If one is not visible ASCII, or is one of `,;"`.
    pub const fn new(list: &'static str) -> Self {
        let (mut classes, mut numeric, mut cased) = ([UNKNOWN; 256], true, false);
        let mut rest = list.as_bytes();
        while let [symbol, others @ ..] = rest {
            assert!(symbol.is_ascii_graphic() && !is_separator(*symbol as char), "a bad symbol");
            classes[*symbol as usize] = *symbol;
            cased |= symbol.is_ascii_alphabetic() && classes[(*symbol ^ 0x20) as usize] != UNKNOWN;
            numeric &= symbol.is_ascii_digit();
            rest = others;
        }
        let mut byte = 0_u8;
        while byte < 128 {
            if is_separator(byte as char) {
                classes[byte as usize] = SEPARATOR;
            } else if !cased && byte.is_ascii_alphabetic() && classes[byte as usize] == UNKNOWN {
                classes[byte as usize] = classes[(byte ^ 0x20) as usize];
            }
            byte += 1;
        }
        Self { list, numeric, classes }
    }

    /// The first grid in `text`.
    pub fn parse(&self, text: &str) -> Result<Grid<u8>, ReadError> {
        let mut lines = Lines::new(text.as_bytes());
        self.read(&mut lines)?.ok_or_else(|| lines.error_at_end("no grid", "rows of cells"))
    }

    /// The next grid, which ends at a blank line or with the input. No title is allowed above it, since
    /// a mistyped row could then be taken for one.
    pub fn read(&self, lines: &mut Lines) -> Result<Option<Grid<u8>>, ReadError> {
        let Some(mut line) = lines.next_filled()? else { return Ok(None) };
        let cols = self.width(line).ok_or_else(|| self.unknown_symbol(line))?;
        let mut cells = Vec::new();
        for rows in 1.. {
            if rows.max(cols) > Size::MAX_SIDE {
                return Err(too_large(line, line.trimmed()));
            }
            self.push_row(line, cols, &mut cells)?;
            match lines.next_any()? {
                Some(next) if !next.is_blank() => line = next,
                _ => break,
            }
        }
        Ok(Some(Grid::new(Size { rows: cells.len() / cols, cols }, cells)))
    }

    /// Appends the cells of `line`, which must be a row of `cols` cells. It serves a reader that
    /// has a header of its own.
    #[inline]
    pub fn push_row(&self, line: Line, cols: usize, cells: &mut Vec<u8>) -> Result<(), ReadError> {
        let first = cells.len();
        // `scan` writes every separator and extra cell somewhere, so it needs one spare place at the end.
        cells.resize(first + cols + 1, 0);
        let width = self.scan(line, &mut cells[first..]);
        cells.pop();
        match width {
            Some(width) if width == cols => Ok(()),
            Some(width) => Err(wrong_width(line, width, cols, "")),
            None => Err(self.unknown_symbol(line)),
        }
    }

    pub(super) const fn contains(&self, symbol: u8) -> bool {
        symbol != SEPARATOR && self.classes[symbol as usize] == symbol
    }

    /// The number of cells in `line`, if it is a row.
    pub(super) fn width(&self, line: Line) -> Option<usize> {
        self.scan(line, &mut [0])
    }

    /// As [`width`](Self::width), and writes the cells that fit before the last place of `cells`.
    #[inline]
    fn scan(&self, line: Line, cells: &mut [u8]) -> Option<usize> {
        self.scan_ascii(line.text, cells).or_else(|| {
            let plain = line.fields().collect::<Vec<_>>().join(" ");
            self.scan_ascii(&plain, cells)
        })
    }

    /// Takes no branch that depends on the text, as the processor could not predict one.
    #[inline]
    fn scan_ascii(&self, text: &str, cells: &mut [u8]) -> Option<usize> {
        let last = cells.len() - 1;
        let (mut count, mut fields, mut seen, mut in_field) = (0, 0, 0, false);
        for byte in text.bytes() {
            let class = self.classes[usize::from(byte)];
            let is_cell = class != SEPARATOR;
            cells[count.min(last)] = class;
            count += usize::from(is_cell);
            fields += usize::from(is_cell & !in_field);
            (seen, in_field) = (seen | class, is_cell);
        }
        // Among separate digits, `10` is a number that is no symbol, not the cells 1 and 0.
        let grouped = self.numeric && fields != 1 && fields != count;
        (seen & UNKNOWN == 0 && !grouped).then_some(count)
    }

    #[cold]
    pub(super) fn unknown_symbol(&self, line: Line) -> ReadError {
        let is_unknown = |cell: &&str| self.classes[usize::from(cell.as_bytes()[0])] == UNKNOWN;
        let spaced = self.numeric && line.fields().nth(1).is_some();
        let number = line.fields().find(|field| spaced && field.len() > 1);
        let at = number.or(line.cells().find(is_unknown)).unwrap_or(line.text);
        line.error(at, format!("unknown symbol {}", quote(at)), self.one_of())
    }

    pub(super) fn one_of(&self) -> String {
        let quoted: Vec<String> = self.list.chars().map(|symbol| format!("`{symbol}`")).collect();
        format!("one of {}", quoted.join(" "))
    }
}

#[cold]
pub(super) fn wrong_width(line: Line, width: usize, cols: usize, remark: &str) -> ReadError {
    let length = if width < cols { "short" } else { "long" };
    let found = format!("this row is too {length}: it has {}{remark}", count(width, "cell"));
    line.error(line.cells().nth(cols).unwrap_or(line.end()), found, count(cols, "cell"))
}

#[cold]
pub(super) fn too_large(line: Line, at: &str) -> ReadError {
    line.error(at, "the board is too large", format!("at most {0}×{0}", Size::MAX_SIDE))
}
