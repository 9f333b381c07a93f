//! Names the likeliest cause of a board that cannot be read.

use super::format::UNKNOWN;
use super::line::{is_separator, quote};
use super::read::two_numbers;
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
        let is_row = self.width(line).is_some();
        if let [first, second] = fields[..]
            && fields.iter().all(is_number)
        {
            let side = |field: &str| field.parse().unwrap_or(usize::MAX);
            let max = Size::MAX_SIDE;
            return match [first, second].into_iter().find(|field| side(field) > max) {
                Some(field) => {
                    line.error(field, "the board is too large", format!("at most {max}×{max}"))
                }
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

    /// For the current line, which should have been row `row` of a board.
    #[cold]
    pub(super) fn bad_row(&self, lines: &mut Lines, size: Size, row: usize) -> ReadError {
        let line = lines.current();
        let (start, expected) = (line.trimmed(), count(size.cols, "cell"));
        let cut_off = cut_off_after(size, row);
        let Some(width) = self.width(line) else {
            // Two numbers are most likely the next header, unless a row of two would fit here. The
            // other puzzle has its header the other way round, so its rows are `size.rows` long.
            let other = self.other_puzzle(line).filter(|_| row == 0);
            let fits =
                if other.is_some() { size.rows == 2 } else { self.numeric && size.cols == 2 };
            return match other {
                _ if two_numbers(line).is_some() && !fits => {
                    line.error(start, cut_off, format!("a row of {expected}"))
                }
                Some(found) => line.error(start, found, self.the_symbols()),
                None => self.unknown_symbol(line),
            };
        };
        let at = cells(line).nth(size.cols).unwrap_or(line.end());
        let length = if width < size.cols { "short" } else { "long" };
        let mut found = format!("this row is too {length}: it has {}", count(width, "cell"));
        if two_numbers(line).is_some() {
            found = format!("{found}; or it is a header, and {cut_off}");
        }
        let wrong_length = line.error(at, found, expected);
        let Size { rows: first, cols: second } = self.header.size([size.cols, size.rows]);
        let swapped = line.error(
            at,
            format!("width and height look swapped: these rows have {}", count(width, "cell")),
            format!("the header in the order `{}`: `{first} {second}`", self.header.words()),
        );
        let mut fits =
            || matches!(lines.next_filled(), Ok(Some(next)) if self.width(next) == Some(width));
        if row == 0 && width == size.rows && (1..size.cols).all(|_| fits()) {
            swapped
        } else {
            wrong_length
        }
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
        line.error(cells(line).nth(col).unwrap_or(line.text), found, exactly_one(mark))
    }

    #[cold]
    pub(super) fn no_mark(&self, lines: &Lines, mark: u8) -> ReadError {
        let found = format!("the board that ends here has no {}", self.name(mark));
        lines.error_at_end(found, exactly_one(mark))
    }

    fn unknown_symbol(&self, line: Line) -> ReadError {
        let is_unknown = |cell: &&str| self.classes[usize::from(cell.as_bytes()[0])] == UNKNOWN;
        let number = line.fields().find(|field| field.len() > 1);
        let spaced = self.numeric && line.fields().nth(1).is_some();
        let at = number.filter(|_| spaced).or(cells(line).find(is_unknown)).unwrap_or(line.text);
        line.error(at, format!("unknown symbol {}", quote(at)), self.the_symbols())
    }

    fn other_puzzle(&self, line: Line) -> Option<String> {
        let (puzzle, symbols) = self.lookalike?;
        let theirs = cells(line).all(|cell| symbols.contains(&cell.to_ascii_uppercase()));
        theirs.then(|| format!("this looks like a {puzzle} board"))
    }

    fn the_symbols(&self) -> String {
        let symbols: Vec<String> =
            self.symbols.chars().map(|symbol| format!("`{symbol}`")).collect();
        format!("one of {}", symbols.join(" "))
    }

    fn name(&self, mark: u8) -> &'static str {
        if mark == self.start { "start" } else { "goal" }
    }
}

/// The characters of a line that are not separators, as pieces of it.
fn cells<'a>(line: Line<'a>) -> impl Iterator<Item = &'a str> {
    line.text.matches(|c| !is_separator(c))
}

fn cut_off_after(size: Size, rows: usize) -> String {
    format!("the board is cut off after {rows} of {}", count(size.rows, "row"))
}

fn exactly_one(mark: u8) -> String {
    format!("exactly one `{}`", char::from(mark))
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
