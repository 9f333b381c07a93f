//! Reads maps and queries.

use super::rules::{Map, Query};
use search_grid::{Grid, Line, Lines, Pos, ReadError, Size, Symbols};
use std::sync::Arc;

const TERRAIN: Symbols = Symbols::new(".GSW@OT");

impl Map {
    /// Reads a `.map` file.
    pub fn read(lines: &mut Lines) -> Result<Arc<Self>, ReadError> {
        const HEADER: &str = "`type octile`, `height N`, `width N` and `map`, each on a line";
        let mut size = Size { rows: 0, cols: 0 };
        loop {
            let Some(line) = lines.next_filled()? else {
                return Err(lines.error_at_end("the header is cut off", HEADER));
            };
            let fields: Vec<&str> = line.fields().collect();
            let side = || match line.parse(fields[1], "a whole number")? {
                side @ 1..=Size::MAX_SIDE => Ok(side),
                _ => {
                    Err(line.unexpected(fields[1], format!("a side from 1 to {}", Size::MAX_SIDE)))
                }
            };
            match (fields[0].to_lowercase().as_str(), fields.len()) {
                ("type", _) => {}
                ("height", 2) => size.rows = side()?,
                ("width", 2) => size.cols = side()?,
                ("map", 1) if size.area() > 0 => break,
                _ if size.rows + size.cols == 0 && line.starts_with_letter() => {}
                _ => return Err(line.unexpected(line.trimmed(), HEADER)),
            }
        }
        let (mut cells, rows) = (Vec::new(), format!("{} rows", size.rows));
        for _ in 0..size.rows {
            let Some(line) = lines.next_filled()? else {
                return Err(lines.error_at_end("the map is cut off", rows));
            };
            TERRAIN.push_row(line, size.cols, &mut cells)?;
        }
        match lines.next_filled()? {
            Some(line) => Err(line.error(line.trimmed(), "the map has a row too many", rows)),
            None => Ok(Self::new(Grid::new(size, cells))),
        }
    }

    /// Reads the next query of a `.scen` file.
    pub fn read_query(self: &Arc<Self>, lines: &mut Lines) -> Result<Option<Query>, ReadError> {
        let first = lines.at_start();
        while let Some(line) = lines.next_filled()? {
            if !(first && line.starts_with_letter() || line.trimmed().starts_with("version")) {
                return self.parse_query(line).map(Some);
            }
        }
        Ok(None)
    }

    fn parse_query(self: &Arc<Self>, line: Line) -> Result<Query, ReadError> {
        const FIELDS: &str = "bucket, map, width, height, start x, start y, goal x, goal y, length";
        // Counted from the end, since the name of a map may have spaces in it.
        let [_, _, .., width, height, x, y, goal_x, goal_y, _] =
            line.fields().collect::<Vec<_>>()[..]
        else {
            return Err(line.error(line.end(), "the line has too few fields", FIELDS));
        };
        let Size { rows, cols } = self.terrain.size();
        if (line.parse(width, FIELDS)?, line.parse(height, FIELDS)?) != (cols, rows) {
            let found = format!("this query is for a map of {width}×{height}");
            return Err(line.error(
                width,
                found,
                format!("the size of the map given, {cols}×{rows}"),
            ));
        }
        let below = |field, side| match line.parse::<usize>(field, FIELDS)? {
            at if at < side => Ok(at),
            _ => Err(line.error(field, "this is off the map", format!("less than {side}"))),
        };
        let pos = |x, y| Ok::<_, ReadError>(Pos::new(below(y, rows)?, below(x, cols)?));
        Ok(Query { map: Arc::clone(self), start: pos(x, y)?, goal: pos(goal_x, goal_y)? })
    }
}
