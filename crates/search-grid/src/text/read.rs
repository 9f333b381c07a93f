//! Reading a board that is right. What to say of one that is wrong is in `diagnose`.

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
            if let Err(error) = self.symbols.push_row(line, size.cols, &mut cells) {
                return Err(self.likelier_cause(lines, size, row).unwrap_or(error));
            }
            let row_cells = &cells[row * size.cols..];
            for col in memchr::memchr2_iter(self.start, self.goal, row_cells) {
                let place = if row_cells[col] == self.start { &mut start } else { &mut goal };
                if let Some(first) = place.replace(Pos::new(row, col)) {
                    return Err(self.second_mark(line, col, row_cells[col], first));
                }
            }
        }
        let start = start.ok_or_else(|| self.no_mark(lines, self.start))?;
        let goal = goal.ok_or_else(|| self.no_mark(lines, self.goal))?;
        Ok(Some(Board { cells: Grid::new(size, cells), start, goal }))
    }

    fn read_header(&self, lines: &mut Lines) -> Result<Option<Size>, ReadError> {
        let first_board = lines.at_start();
        lines.skip_title(|line| self.symbols.width(line).is_some())?;
        match lines.next_filled()?.map(two_numbers) {
            None => Ok(None),
            Some(Some([0, 0])) => {
                lines.close();
                Ok(None)
            }
            Some(Some(sides @ [1..=Size::MAX_SIDE, 1..=Size::MAX_SIDE])) => {
                Ok(Some(self.header.size(sides)))
            }
            Some(_) => Err(self.bad_header(lines, first_board)),
        }
    }
}

/// The line's two fields, if it has just two and both are whole numbers.
pub(super) fn two_numbers(line: Line) -> Option<[usize; 2]> {
    let mut fields = line.fields();
    let numbers = [fields.next()?.parse().ok()?, fields.next()?.parse().ok()?];
    fields.next().is_none().then_some(numbers)
}
