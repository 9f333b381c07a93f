//! Reading a board that is right. What to say of one that is wrong is in `diagnose`.

use super::format::{SEPARATOR, UNKNOWN};
use crate::{Board, Format, Grid, Line, Lines, Pos, ReadError, Size};

impl Format {
    /// The next board, or `None` after `0 0` or at the end of the input. It reads no further than
    /// the board's last row.
    pub fn read(&self, lines: &mut Lines) -> Result<Option<Board>, ReadError> {
        let Some(size) = self.read_header(lines)? else { return Ok(None) };
        let (mut cells, mut start, mut goal) = (Vec::new(), None, None);
        cells.try_reserve_exact(size.area() + 1).map_err(std::io::Error::from)?;
        for row in 0..size.rows {
            let Some(line) = lines.next_filled()? else {
                return Err(self.cut_off(lines, size, row));
            };
            // The spare cell takes the stray writes of `scan`.
            cells.resize((row + 1) * size.cols + 1, 0);
            let row_cells = &mut cells[row * size.cols..];
            if self.scan(line, row_cells) != Some(size.cols) {
                return Err(self.bad_row(lines, size, row));
            }
            for col in memchr::memchr2_iter(self.start, self.goal, &row_cells[..size.cols]) {
                let place = if row_cells[col] == self.start { &mut start } else { &mut goal };
                if let Some(first) = place.replace(Pos::new(row, col)) {
                    return Err(self.second_mark(line, col, row_cells[col], first));
                }
            }
        }
        cells.truncate(size.area());
        let start = start.ok_or_else(|| self.no_mark(lines, self.start))?;
        let goal = goal.ok_or_else(|| self.no_mark(lines, self.goal))?;
        Ok(Some(Board { cells: Grid::new(size, cells), start, goal }))
    }

    fn read_header(&self, lines: &mut Lines) -> Result<Option<Size>, ReadError> {
        let first_board = lines.at_start();
        while let Some(line) = lines.next_filled()? {
            match two_numbers(line) {
                Some([0, 0]) => {
                    lines.close();
                    break;
                }
                Some(sides @ [1..=Size::MAX_SIDE, 1..=Size::MAX_SIDE]) => {
                    return Ok(Some(self.header.size(sides)));
                }
                None if first_board && line.starts_with_letter() && self.width(line).is_none() => {}
                _ => return Err(self.bad_header(lines, first_board)),
            }
        }
        Ok(None)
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

    /// Takes no branch that depends on the text, as boards are as good as random.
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
}

/// The line's two fields, if it has just two and both are whole numbers.
pub(super) fn two_numbers(line: Line) -> Option<[usize; 2]> {
    let mut fields = line.fields();
    let numbers = [fields.next()?.parse().ok()?, fields.next()?.parse().ok()?];
    fields.next().is_none().then_some(numbers)
}
