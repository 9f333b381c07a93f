//! Turns rows into a level.

use super::kind::CELLS;
use crate::sokoban::level::Sokoban;
use search_grid::{Grid, Line, Pos, ReadError, Size};

/// The most rows or columns in a level.
pub(in crate::sokoban) const MAX_SIDE: usize = 255;
/// The symbols of the largest level, with a `|` after each row.
const MOST_SYMBOLS: usize = (MAX_SIDE + 1) * MAX_SIDE;

const PLAYERS: [char; 4] = ['@', '+', 'p', 'P'];
const ONE_PLAYER: &str = "exactly one `@` or `+`";

#[derive(Default)]
pub(super) struct Board {
    rows: Vec<Vec<u8>>,
    player: Option<Pos>,
    /// The number and the text of the last line.
    last: (u64, String),
}

impl Board {
    /// Whether `line` is another level. Those that are written on one line need no blank line between them.
    pub fn ends_before(&self, line: Line) -> bool {
        self.player.is_some() && line.text.contains('|') && line.text.contains(PLAYERS)
    }

    /// Adds the row on a line, or the rows if it has `|` between them.
    pub fn push(&mut self, line: Line) -> Result<(), ReadError> {
        let symbols = expand(line)?;
        for symbols in
            symbols.strip_suffix(&["|"]).unwrap_or(&symbols).split(|&symbol| symbol == "|")
        {
            if self.rows.len() == MAX_SIDE {
                return Err(too_large(line, symbols.first().unwrap_or(&line.text)));
            }
            let row = self.row(line, symbols)?;
            self.rows.push(row);
        }
        self.last = (line.number, line.text.to_owned());
        Ok(())
    }

    fn row(&mut self, line: Line, symbols: &[&str]) -> Result<Vec<u8>, ReadError> {
        let mut row = Vec::new();
        for &symbol in symbols {
            if symbol.contains(PLAYERS)
                && self.player.replace(Pos::new(self.rows.len(), row.len())).is_some()
            {
                return Err(line.error(symbol, "a second player", ONE_PLAYER));
            }
            match symbol {
                "\t" => row.resize((row.len() + 1).next_multiple_of(8), b' '),
                "\u{a0}" | "\u{3000}" => row.push(b' '),
                "p" => row.push(b'@'),
                "P" => row.push(b'+'),
                "b" => row.push(b'$'),
                "B" => row.push(b'*'),
                _ if CELLS.contains(symbol) => row.extend(symbol.bytes()),
                _ => {
                    let expected = "one of `#` `@` `+` `$` `*` `.` `-` `_` or a space";
                    return Err(line.unexpected(symbol, expected));
                }
            }
            if row.len() > MAX_SIDE {
                return Err(too_large(line, symbol));
            }
        }
        Ok(row)
    }

    /// The level, or `None` if there were no rows.
    pub fn finish(self) -> Result<Option<Sokoban>, ReadError> {
        let Some(cols) = self.rows.iter().map(Vec::len).max() else { return Ok(None) };
        let symbols = Grid::from_fn(Size { rows: self.rows.len(), cols }, |pos| {
            *self.rows[usize::from(pos.row)].get(usize::from(pos.col)).unwrap_or(&b' ')
        });
        let last = Line { number: self.last.0, text: &self.last.1 };
        let fault = |found: &str, expected| {
            last.error(last.end(), format!("the level that ends here {found}"), expected)
        };
        let player = self.player.ok_or_else(|| fault("has no player", ONE_PLAYER))?;
        let count =
            |marks: &[u8]| symbols.cells().iter().filter(|symbol| marks.contains(symbol)).count();
        let (boxes, goals) = (count(b"$*"), count(b".*+"));
        if boxes != goals {
            let found = format!("has boxes: {boxes}, goals: {goals}");
            return Err(fault(&found, "as many boxes as goals"));
        }
        let level = Sokoban::new(symbols, player);
        if level.positions.iter().any(|&pos| level.symbols.neighbors(pos).count() < 4) {
            let expected = "walls all around the player, and no blank line within a level";
            return Err(fault("is open, or cut off", expected));
        }
        Ok(Some(level))
    }
}

/// The symbols of a line, as pieces of it, with each count written out: `2(3#-)` is `###-###-`.
fn expand(line: Line<'_>) -> Result<Vec<&str>, ReadError> {
    // For each open bracket: where its symbols start, and how often they repeat.
    let (mut symbols, mut groups) = (Vec::new(), Vec::new());
    let mut count: Option<usize> = None;
    for symbol in line.text.trim_end().matches(|c| c != '\u{feff}') {
        if let Ok(digit) = symbol.parse() {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit));
            continue;
        }
        let (start, times) = match (symbol, count.take()) {
            (_, Some(0)) => return Err(line.error(symbol, "this has a count of 0", "1 or more")),
            (")" | "|", Some(_)) => return Err(line.unexpected(symbol, "a cell after a count")),
            ("(", times) => {
                groups.push((symbols.len(), times.unwrap_or(1)));
                continue;
            }
            (")", _) => groups.pop().ok_or_else(|| line.unexpected(symbol, "a `(` before it"))?,
            (_, times) => {
                symbols.push(symbol);
                (symbols.len() - 1, times.unwrap_or(1))
            }
        };
        let length = (symbols.len() - start).saturating_mul(times);
        if length > MOST_SYMBOLS - start {
            return Err(too_large(line, symbol));
        }
        while symbols.len() < start + length {
            symbols.extend_from_within(start..start + length / times);
        }
    }
    match (count, groups.is_empty()) {
        (Some(_), _) => Err(line.unexpected(line.end(), "a cell after a count")),
        (_, false) => Err(line.unexpected(line.end(), "a closing `)`")),
        _ => Ok(symbols),
    }
}

fn too_large(line: Line, at: &str) -> ReadError {
    line.error(at, "the level is too large", format!("at most {MAX_SIDE}×{MAX_SIDE}"))
}
