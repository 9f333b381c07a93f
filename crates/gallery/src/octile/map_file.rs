//! Reads a `.map` file.

use super::map::Map;
use search_grid::{Grid, Lines, ReadError, Size, Symbols};
use std::sync::Arc;

const TERRAIN: Symbols = Symbols::new(".GSW@OT");

impl Map {
    /// Reads a `.map` file.
    pub fn read(lines: &mut Lines) -> Result<Arc<Self>, ReadError> {
        const HEADER: &str = "`type octile`, `height N`, `width N` and `map`, each on a line";
        lines.skip_title(|line| {
            let fields: Vec<String> = line.fields().map(str::to_lowercase).collect();
            matches!(&fields[..], [word, _] if word == "height" || word == "width")
        })?;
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
}
