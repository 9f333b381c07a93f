//! Names the likeliest cause of a board that cannot be read.

use super::line::{count, quote};
use super::read::two_numbers;
use super::symbols::{too_large, wrong_width};
use crate::{Format, Line, Lines, Pos, ReadError, Size};

impl Format {
    pub(super) fn a_header(&self) -> String {
        format!("a header of two numbers, `{}`", self.header.words())
    }

    #[cold]
    pub(super) fn bad_header(&self, lines: &mut Lines, first_board: bool) -> ReadError {
        let line = lines.current();
        let (start, header) = (line.trimmed(), self.a_header());
        let fields: Vec<&str> = line.fields().collect();
        let is_number = |field: &&str| field.bytes().all(|byte| byte.is_ascii_digit());
        let is_row = self.symbols.width(line).is_some();
        if let [first, second] = fields[..]
            && fields.iter().all(is_number)
        {
            let side = |field: &str| field.parse().unwrap_or(usize::MAX);
            return match [first, second].into_iter().find(|field| side(field) > Size::MAX_SIDE) {
                Some(field) => too_large(line, field),
                None => {
                    line.error(start, "only one side is zero", "two sides of 1 or more, or `0 0`")
                }
            };
        }
        let error = if is_row && first_board {
            line.error(start, "this board has no header", format!("{header}, above the first row"))
        } else if is_row {
            let found =
                "this row has no header, or the board above has more rows than its header says";
            line.error(start, found, header)
        } else if let Some(found) = self.other_puzzle(line).filter(|_| fields.len() != 2) {
            line.error(start, found, header)
        } else if let Some(&field) = fields.iter().find(|field| !is_number(field)) {
            let negative = field.parse::<i64>().is_ok_and(|side| side < 0);
            let fault = if negative { "is negative" } else { "is not a whole number" };
            line.error(field, format!("{} in the header {fault}", quote(field)), header)
        } else {
            line.error(start, format!("the header has {}", count(fields.len(), "number")), header)
        };
        if first_board && fields.len() == 1 && is_number(&fields[0]) {
            let expected = format!("no count: start with {}, and end with `0 0`", self.a_header());
            let leading_count = line.error(start, "this looks like a count of cases", expected);
            if matches!(lines.next_filled(), Ok(Some(next)) if two_numbers(next).is_some()) {
                return leading_count;
            }
        }
        error
    }

    /// What else may be wrong when the current line will not do as row `row` of a board.
    #[cold]
    pub(super) fn likelier_cause(
        &self,
        lines: &mut Lines,
        size: Size,
        row: usize,
    ) -> Option<ReadError> {
        let (line, cut_off) = (lines.current(), cut_off_after(size, row));
        let could_be_header = two_numbers(line).is_some();
        let Some(width) = self.symbols.width(line) else {
            // Two numbers are most likely the next header, unless a row of two would fit here. The
            // other puzzle has its header the other way round, so its rows are `size.rows` long.
            let other = self.other_puzzle(line).filter(|_| row == 0);
            let fits = if other.is_some() {
                size.rows == 2
            } else {
                self.symbols.numeric && size.cols == 2
            };
            if could_be_header && !fits {
                return Some(line.error(
                    line.trimmed(),
                    cut_off,
                    format!("a row of {}", count(size.cols, "cell")),
                ));
            }
            return Some(line.error(line.trimmed(), other?, self.symbols.one_of()));
        };
        let remark = format!("; or it is a header, and {cut_off}");
        let either = could_be_header.then(|| wrong_width(line, width, size.cols, &remark));
        let Size { rows: first, cols: second } = self.header.size([size.cols, size.rows]);
        let swapped = line.error(
            line.cells().nth(size.cols).unwrap_or(line.end()),
            format!("width and height look swapped: these rows have {}", count(width, "cell")),
            format!("the header in the order `{}`: `{first} {second}`", self.header.words()),
        );
        let mut next_width = || self.symbols.width(lines.next_filled().ok()??);
        let is_swapped =
            row == 0 && width == size.rows && (1..size.cols).all(|_| next_width() == Some(width));
        is_swapped.then_some(swapped).or(either)
    }

    #[cold]
    pub(super) fn cut_off(&self, lines: &Lines, size: Size, rows: usize) -> ReadError {
        lines.error_at_end(cut_off_after(size, rows), count(size.rows - rows, "more row"))
    }

    #[cold]
    pub(super) fn second_mark(&self, line: Line, col: usize, mark: u8, first: Pos) -> ReadError {
        let (name, row, column) = (self.name(mark), first.row + 1, first.col + 1);
        let found =
            format!("a second {name}; the first is in the board's row {row}, column {column}");
        line.error(line.cells().nth(col).unwrap_or(line.text), found, exactly_one(mark))
    }

    #[cold]
    pub(super) fn no_mark(&self, lines: &Lines, mark: u8) -> ReadError {
        let found = format!("the board that ends here has no {}", self.name(mark));
        lines.error_at_end(found, exactly_one(mark))
    }

    fn other_puzzle(&self, line: Line) -> Option<String> {
        let (puzzle, symbols) = self.lookalike?;
        let theirs = line.cells().all(|cell| symbols.contains(&cell.to_ascii_uppercase()));
        theirs.then(|| format!("this looks like a {puzzle} board"))
    }

    fn name(&self, mark: u8) -> &'static str {
        if mark == self.start { "start" } else { "goal" }
    }
}

fn cut_off_after(size: Size, rows: usize) -> String {
    format!("the board is cut off after {rows} of {}", count(size.rows, "row"))
}

fn exactly_one(mark: u8) -> String {
    format!("exactly one `{}`", char::from(mark))
}
